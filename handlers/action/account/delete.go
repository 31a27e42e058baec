package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

func accountDeleted() error {
	return game.Refuse(game.Conflict, "Esa cuenta se eliminó, y no se puede recuperar.")
}

// Delete anonymises an account and ends its logins. A user may delete their own, and an admin anyone's.
func (s *Service) Delete(ctx context.Context, by game.User, userID string) error {
	role := game.Admin
	if userID == by.ID {
		role = game.Player
	}
	return s.changeAccess(ctx, by, role, func(tx *db.Tx) error {
		user, err := store.ActiveUser(tx, userID)
		if err != nil {
			return err
		}
		if err := action.Confirm(ctx, "La cuenta de %s se borrará para siempre. Sus partidas y los libros de cuentas quedarán sin su nombre. ¿Eliminarla?", user.PublicName()); err != nil {
			return err
		}
		if err := trivia.DeleteSolosOf(tx, user.ID); err != nil {
			return err
		}
		if err := trivia.Dequeue(tx, user.ID); err != nil {
			return err
		}
		return store.Anonymise(tx, user, s.env.Now())
	})
}
