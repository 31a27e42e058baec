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
// Someone whose claim on a player is unproven may be a stranger, so they only take their registration back.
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
		if err := confirmDeletion(ctx, by, user); err != nil {
			return err
		}
		if err := trivia.DeleteSolosOf(tx, user.ID); err != nil {
			return err
		}
		if err := trivia.Dequeue(tx, user.ID); err != nil {
			return err
		}
		if user.ID == by.ID && user.IsUnprovenClaim() {
			return s.takeBack(tx, by, user)
		}
		if err := s.record(tx, by, onUser(game.AccountDeleted, user.ID)); err != nil {
			return err
		}
		return store.Anonymise(tx, user, s.env.Now())
	})
}

func confirmDeletion(ctx context.Context, by, user game.User) error {
	switch {
	case !user.IsUnprovenClaim():
		return action.Confirm(ctx, "La cuenta de %s se borrará para siempre. Sus partidas y los libros de cuentas quedarán sin su nombre. ¿Eliminarla?", user.PublicName())
	case user.ID == by.ID:
		return action.Confirm(ctx, "Ni Discord ni una invitación han confirmado que este ID es tuyo, así que solo se borran tu contraseña, tu correo y tu perfil. El jugador y sus personajes se quedan; un administrador puede borrarlos. ¿Retirar tu registro?")
	default:
		return action.Confirm(ctx, "La cuenta de %s se borrará para siempre, y sus personajes quedarán sin dueño. Si solo la registró quien no debía, usa «Retirar el registro». ¿Eliminarla?", user.PublicName())
	}
}
