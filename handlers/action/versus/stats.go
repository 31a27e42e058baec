package versus

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// Profile gives a player with their XP and achievements.
func (s *Service) Profile(ctx context.Context, by game.User, userID string) (trivia.Profile, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (profile trivia.Profile, err error) {
		if profile.Player, err = store.Player(tx, userID); err != nil {
			return profile, err
		}
		career, err := store.Career(tx, userID)
		if err != nil {
			return profile, err
		}
		profile.XP = career.XP()
		profile.Achievements, err = store.Achievements(tx, userID)
		return profile, err
	})
}
