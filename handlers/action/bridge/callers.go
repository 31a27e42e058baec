package bridge

import (
	"context"
	"time"

	"github.com/google/uuid"

	"meaculpa/db"
	accounts "meaculpa/db/account"
	store "meaculpa/db/discord"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
)

// Member gives the user behind a slash command. Their first command makes them a player.
func (s *Service) Member(ctx context.Context, person discord.Person) (user game.User, err error) {
	if _, err := game.DiscordID("", person.ID); err != nil {
		return user, err
	}
	avatar, err := action.Read(ctx, s.env, server, action.Anyone, func(tx *db.Tx) (_ string, err error) {
		if user, err = accounts.UserByDiscordID(tx, person.ID); err != nil {
			return "", err
		}
		return store.Avatar(tx, user.ID)
	})
	if err != nil || avatar == person.AvatarURL() {
		return user, err
	}
	return action.WriteSecret(ctx, s.env, server, action.Anyone, func(tx *db.Tx) (game.User, error) {
		user, err := accounts.UserByDiscordID(tx, person.ID)
		if err == nil && user.ID == "" {
			user, err = accounts.AddDiscordPlayer(tx, uuid.NewString(), person, s.env.Now())
		}
		if err != nil {
			return user, err
		}
		return user, store.SaveAvatar(tx, user.ID, person.AvatarURL())
	})
}

// refusalLifetime is longer than the time for which a signed interaction is accepted.
const refusalLifetime = time.Hour

func refusalKey(interactionID string) string { return "refused:" + interactionID }

// EarlierRefusal gives the answer to an interaction that was refused, or "". Sent again, it must not succeed.
func (s *Service) EarlierRefusal(ctx context.Context, by game.User, interactionID string) (string, error) {
	earlier, err := action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (db.Request, error) {
		return db.FindRequest(tx, by.ID, refusalKey(interactionID))
	})
	return earlier.Reply, err
}

// NoteRefusal stores that answer.
func (s *Service) NoteRefusal(ctx context.Context, by game.User, interactionID, answer string) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		return db.SaveRequest(tx, by.ID, refusalKey(interactionID), db.Request{BodyHash: []byte{}, Reply: answer}, s.env.Now().Add(refusalLifetime))
	})
}

// WasApplied reports whether a user has already made the write with this key.
func (s *Service) WasApplied(ctx context.Context, by game.User, key string) (bool, error) {
	earlier, err := action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (db.Request, error) { return db.FindRequest(tx, by.ID, key) })
	return earlier.Reply != "", err
}

// IsFirstSending uses up the context's request, and reports whether it was new.
func (s *Service) IsFirstSending(ctx context.Context, by game.User) (first bool, err error) {
	err = action.Do(ctx, s.env, by, game.Player, func(*db.Tx) error {
		first = true
		return nil
	})
	return first, err
}
