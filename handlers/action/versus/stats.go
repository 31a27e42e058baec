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

// Career gives a player's totals in every mode.
func (s *Service) Career(ctx context.Context, by game.User, userID string) (trivia.Career, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (trivia.Career, error) { return store.Career(tx, userID) })
}

// History lists the player's own games, newest first, in one mode or in all if it is empty.
func (s *Service) History(ctx context.Context, by game.User, mode trivia.Mode, slice game.Slice) (game.Counted[trivia.Record], error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (game.Counted[trivia.Record], error) {
		return store.History(tx, by.ID, mode, slice)
	})
}

// Ranking lists the best players of a mode.
func (s *Service) Ranking(ctx context.Context, by game.User, mode trivia.Mode) ([]trivia.Rank, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]trivia.Rank, error) { return store.Ranking(tx, mode) })
}

// OwnRank gives the player's place in a mode, however far down.
func (s *Service) OwnRank(ctx context.Context, by game.User, mode trivia.Mode) (trivia.Rank, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (trivia.Rank, error) { return store.RankOf(tx, by.ID, mode) })
}
