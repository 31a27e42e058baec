package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// Filter narrows a list of users.
type Filter = store.Filter

// Users lists users. Only an admin sees those with no Discord id.
func (s *Service) Users(ctx context.Context, by game.User, filter Filter, q game.Query) (game.Page[game.User], error) {
	filter.WithDiscordID = filter.WithDiscordID || !by.Can(game.Admin)
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (game.Page[game.User], error) { return store.Users(tx, filter, q) })
}

// SetRole grants or removes moderator or admin. The other roles follow from the whitelist and from playing.
func (s *Service) SetRole(ctx context.Context, by game.User, userID string, role game.Role, granted bool) error {
	return s.administer(ctx, by, func(tx *db.Tx) error {
		user, err := store.User(tx, userID)
		switch {
		case err != nil:
			return err
		case role != game.Admin && role != game.Moderator:
			return game.Refuse(game.Invalid, "Aquí solo se cambian los roles de moderador y administrador.")
		case role == game.Admin && granted && !user.Whitelisted:
			return game.Refuse(game.Conflict, "%s debe estar en la lista de permitidos para ser administrador.", user.Name)
		case role == game.Admin && granted && !user.HasPassword:
			return game.Refuse(game.Conflict, "%s debe registrarse antes de ser administrador.", user.Name)
		}
		return store.SetRole(tx, user.ID, role, granted)
	})
}
