package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// TakeBack undoes a claim made by the wrong person, whether they registered the id or attached an email to it.
// The player keeps their characters and history.
func (s *Service) TakeBack(ctx context.Context, by game.User, discordID string) error {
	return s.changeAsAdmin(ctx, by, func(tx *db.Tx) error {
		user, err := store.KnownUser(tx, discordID)
		if err != nil {
			return err
		}
		if !user.Whitelisted && !user.HasWayIn() && user.Email == "" {
			return game.Refuse(game.NotFound, "%s no tiene ningún registro que retirar.", user.Name)
		}
		err = action.Confirm(ctx, "Se borrarán la contraseña, el correo y las sesiones de %s, y hará falta un enlace nuevo. Sus personajes se conservan. ¿Retirar el registro?", user.Name)
		if err != nil {
			return err
		}
		return s.takeBack(tx, by, user)
	})
}

// takeBack clears all that came with a claim. A whitelist entry stays, open only to a new invite link.
func (s *Service) takeBack(tx *db.Tx, by, user game.User) error {
	for _, role := range []game.Role{game.DM, game.Moderator, game.Admin} {
		if err := store.SetRole(tx, user.ID, role, false); err != nil {
			return err
		}
	}
	if err := store.ClearPassword(tx, user.ID); err != nil {
		return err
	}
	if err := store.ClearProfile(tx, user.ID); err != nil {
		return err
	}
	if err := store.ForgetDiscordLogin(tx, user.ID); err != nil {
		return err
	}
	if err := s.record(tx, by, onUser(game.ClaimTakenBack, user.ID)); err != nil {
		return err
	}
	entry, err := store.Allowed(tx, user.DiscordID)
	if err != nil || entry.DiscordID == "" {
		return err
	}
	return store.SaveAllowed(tx, game.Allowed{
		DiscordID: entry.DiscordID, Note: entry.Note, OnlyByLink: true, CreatedAt: entry.CreatedAt, RenewedAt: s.env.Now(),
	})
}
