// Package account holds the use cases of logging in, the whitelist, roles and settings.
package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"

	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// Service is the account use cases.
type Service struct {
	env       *action.Env
	passwords *hasher
	pictures  *avatarQueue
}

// New makes the service.
func New(env *action.Env) *Service { return &Service{env, newHasher(), newAvatarQueue()} }

// anonymous is the actor of use cases that come before a login.
var anonymous game.User

// Settings gives the community's choices.
func (s *Service) Settings(ctx context.Context) (game.Settings, error) {
	return action.Read(ctx, s.env, anonymous, action.Anyone, store.Settings)
}

// SaveSettings replaces them.
func (s *Service) SaveSettings(ctx context.Context, by game.User, settings game.Settings) error {
	return s.changeAsAdmin(ctx, by, func(tx *db.Tx) error {
		stored, err := store.Settings(tx)
		if err != nil {
			return err
		}
		if err := action.Fresh(ctx, stored.Facts()); err != nil {
			return err
		}
		if err := saveSettings(tx, settings); err != nil {
			return err
		}
		return s.record(tx, by, game.Act{Kind: game.SettingsSaved})
	})
}

func saveSettings(tx *db.Tx, settings game.Settings) error {
	settings, err := settings.Checked()
	if err != nil {
		return err
	}
	return store.SaveSettings(tx, settings)
}

// changeAsAdmin runs an admin's change. It must leave an admin who can log in, and open streams check their access after it.
func (s *Service) changeAsAdmin(ctx context.Context, by game.User, change func(*db.Tx) error) error {
	return s.changeAccess(ctx, by, game.Admin, change)
}

func (s *Service) changeAccess(ctx context.Context, by game.User, role game.Role, change func(*db.Tx) error) error {
	return action.Do(ctx, s.env, by, role, func(tx *db.Tx) error {
		if err := stillMay(tx, by, role); err != nil {
			return err
		}
		if err := change(tx); err != nil {
			return err
		}
		s.env.Publish(tx, live.Access)
		hasAdmin, err := store.HasAdmin(tx)
		if err == nil && !hasAdmin {
			err = game.Refuse(game.Conflict, "Es el último administrador con contraseña. Nombra antes a otro que tenga una.")
		}
		return err
	})
}

// stillMay reads the actor again inside a write. They may have lost the role since their request began.
func stillMay(tx *db.Tx, by game.User, role game.Role) error {
	now, err := store.ActiveUser(tx, by.ID)
	if err != nil && game.KindOf(err) != game.NotFound {
		return err
	}
	now.ByLink = by.ByLink
	return now.Require(role)
}

// addUser stores a new user with one role.
func (s *Service) addUser(tx *db.Tx, user game.User, role game.Role) (game.User, error) {
	user.ID = uuid.NewString()
	return store.AddUser(tx, user, role, s.env.Now())
}

// newToken makes a secret, and the hash that is stored in its place.
func newToken() (token string, hash []byte) {
	token = rand.Text()
	return token, hashToken(token)
}

func hashToken(token string) []byte {
	hash := sha256.Sum256([]byte(token))
	return hash[:]
}
