package account

import (
	"context"

	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// ProfileChange is what a user changes of their own profile. A nil field stays as it is.
type ProfileChange struct{ Username, AvatarURL *string }

// EditProfile applies a change. Sending a value back as it is changes nothing, and is never refused.
func (s *Service) EditProfile(ctx context.Context, by game.User, change ProfileChange) (game.User, error) {
	return s.editSelf(ctx, by, func(tx *db.Tx) error {
		stored, err := store.User(tx, by.ID)
		if err != nil {
			return err
		}
		if err := action.Fresh(ctx, change.overwrites(stored)); err != nil {
			return err
		}
		if change.Username != nil && *change.Username != by.PublicName() {
			if err := setUsername(tx, by, *change.Username); err != nil {
				return err
			}
		}
		if change.AvatarURL == nil || (*change.AvatarURL == by.AvatarURL && by.AvatarURL != "") {
			return nil
		}
		if err := game.CheckAvatarURL(*change.AvatarURL); err != nil {
			return err
		}
		return store.SetAvatarURL(tx, by.ID, *change.AvatarURL)
	})
}

func (c ProfileChange) overwrites(user game.User) (facts game.Facts) {
	if c.Username != nil {
		facts = append(facts, user.UsernameFacts()...)
	}
	if c.AvatarURL != nil {
		facts = append(facts, user.AvatarFacts()...)
	}
	return facts
}

// editSelf runs a user's change to their own row, unless it has just been deleted, and reads them back.
func (s *Service) editSelf(ctx context.Context, by game.User, change func(*db.Tx) error) (game.User, error) {
	return action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (game.User, error) {
		if _, err := store.ActiveUser(tx, by.ID); err != nil {
			return anonymous, err
		}
		if err := change(tx); err != nil {
			return anonymous, err
		}
		return store.User(tx, by.ID)
	})
}

func setUsername(tx *db.Tx, user game.User, typed string) error {
	username, err := game.Username(typed)
	if err == nil {
		err = checkUsernameFree(tx, username, user)
	}
	if err != nil {
		return err
	}
	return store.SetUsername(tx, user.ID, username)
}

// checkUsernameFree refuses a name that is shown for someone else, unless the user already goes by it too.
func checkUsernameFree(tx *db.Tx, username string, user game.User) error {
	taken, err := store.UsernameTaken(tx, username, user.ID)
	if err == nil && !taken && game.NameKey(username) != game.NameKey(user.PublicName()) {
		taken, err = store.NameShown(tx, username, user.ID)
	}
	if taken {
		return game.InField("username", game.Refuse(game.Conflict, "Ese nombre de usuario ya está en uso. Elige otro."))
	}
	return err
}

// UploadAvatar makes a PNG or a JPEG the user's avatar.
func (s *Service) UploadAvatar(ctx context.Context, by game.User, file []byte) (game.User, error) {
	if err := by.Require(game.Player); err != nil {
		return anonymous, err
	}
	image, err := s.pictures.resize(ctx, by.ID, file)
	if err != nil {
		return anonymous, err
	}
	return s.editSelf(ctx, by, func(tx *db.Tx) error { return store.SaveAvatar(tx, by.ID, uuid.NewString()+".jpg", image) })
}

// Avatar gives an uploaded picture, as a JPEG.
func (s *Service) Avatar(ctx context.Context, name string) ([]byte, error) {
	return action.Read(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) ([]byte, error) { return store.Avatar(tx, name) })
}
