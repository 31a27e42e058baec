package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// AskAgain checks the password of someone who is logged in, before an action that a session alone must not allow.
func (s *Service) AskAgain(ctx context.Context, by game.User, field, password string) error {
	if err := by.RequireFullLogin(); err != nil {
		return err
	}
	stored, err := action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (string, error) { return store.PasswordHash(tx, by.ID) })
	if err != nil {
		return err
	}
	if stored == "" {
		return game.Refuse(game.Forbidden, "Tu cuenta entra con Discord y no tiene contraseña. Pide a un administrador un enlace para ponerte una.")
	}
	return s.checkPassword(ctx, field, password, stored)
}

func (s *Service) checkPassword(ctx context.Context, field, password, stored string) error {
	right, err := s.passwords.matches(ctx, password, stored)
	if err == nil && !right {
		return game.InField(field, game.Refuse(game.Forbidden, "La contraseña actual no es correcta."))
	}
	return err
}
