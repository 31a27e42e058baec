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

// Users lists users. Only an admin sees those with no Discord id, and searches emails.
func (s *Service) Users(ctx context.Context, by game.User, filter Filter, q game.Query) (game.Page[game.User], error) {
	filter.WithDiscordID = filter.WithDiscordID || !by.Can(game.Admin)
	filter.SearchEmails = by.Can(game.Admin)
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (game.Page[game.User], error) { return store.Users(tx, filter, q) })
}

// Accounts lists every user for an admin, the deleted too.
func (s *Service) Accounts(ctx context.Context, by game.User, search string, slice game.Slice) (game.Counted[game.User], error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (game.Counted[game.User], error) { return store.Accounts(tx, search, slice) })
}

// Member finds a user who is not deleted. The door shows only what its caller may see of them.
func (s *Service) Member(ctx context.Context, by game.User, userID string) (game.User, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (game.User, error) { return store.ActiveUser(tx, userID) })
}

// SetRole grants or removes moderator or admin. The other roles follow from the whitelist and from playing.
func (s *Service) SetRole(ctx context.Context, by game.User, userID string, role game.Role, granted bool) error {
	return s.changeAsAdmin(ctx, by, func(tx *db.Tx) error { return s.setRole(tx, by, userID, role, granted) })
}

// SetRank makes player, moderator or admin the highest of those three that a user has. It never touches dm.
func (s *Service) SetRank(ctx context.Context, by game.User, userID string, rank game.Role) (game.User, error) {
	err := s.changeAsAdmin(ctx, by, func(tx *db.Tx) error {
		if err := s.setRole(tx, by, userID, game.Admin, rank == game.Admin); err != nil || rank == game.Admin {
			return err
		}
		return s.setRole(tx, by, userID, game.Moderator, rank == game.Moderator)
	})
	if err != nil {
		return anonymous, err
	}
	return s.Member(ctx, by, userID)
}

func (s *Service) setRole(tx *db.Tx, by game.User, userID string, role game.Role, granted bool) error {
	user, err := store.ActiveUser(tx, userID)
	switch {
	case err != nil:
		return err
	case role != game.Admin && role != game.Moderator:
		return game.Refuse(game.Invalid, "Aquí solo se cambian los roles de moderador y administrador.")
	case role == game.Admin && granted && !user.Whitelisted:
		return game.Refuse(game.Conflict, "%s debe estar en la lista de permitidos para ser administrador.", user.Name)
	case role == game.Admin && granted && !user.HasWayIn():
		return game.Refuse(game.Conflict, "%s debe registrarse antes de ser administrador.", user.Name)
	case user.Has(role) == granted:
		return nil
	}
	act := game.Act{Kind: game.RoleRemoved, Detail: string(role), Subject: game.Named{UserID: user.ID}}
	if granted {
		act.Kind = game.RoleGranted
	}
	if err := s.record(tx, by, act); err != nil {
		return err
	}
	return store.SetRole(tx, user.ID, role, granted)
}
