package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
)

// CheckLinker refuses a trip that left to link an account which is no longer the one logged in.
func (t Trip) CheckLinker(by game.User) error {
	if t.Linking == "" || t.Linking != by.ID || by.ByLink {
		return game.Refuse(game.Forbidden, "Tu sesión terminó por el camino, así que no se ha vinculado nada. Entra con tu correo y vuelve a vincular desde Mi cuenta.")
	}
	return nil
}

// PreviewLink says what linking the caller's account to a Discord id would do. Its Player is zero if nobody has the id.
func (s *Service) PreviewLink(ctx context.Context, by game.User, person discord.Person) (MergePreview, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (preview MergePreview, err error) {
		if preview.Player, err = store.UserByDiscordID(tx, person.ID); err != nil || preview.Player.ID == "" {
			return preview, err
		}
		if err := canReceiveEmail(preview.Player); err != nil {
			return preview, err
		}
		preview.Clashes, err = historyClashes(tx, by, preview.Player)
		return preview, err
	})
}

// LinkDiscord gives an email account the id that Discord has vouched for, with the player who has it if there is one.
// It is refused if both have played one game: see Hold and LinkKeeping.
func (s *Service) LinkDiscord(ctx context.Context, by game.User, person discord.Person) (Session, error) {
	return action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (Session, error) {
		return s.linkDiscord(tx, by, person, nil)
	})
}

// LinkKeeping finishes a held link, with the histories that the person has chosen.
func (s *Service) LinkKeeping(ctx context.Context, by game.User, held Trip, keep game.Keep) (Session, error) {
	if err := held.CheckLinker(by); err != nil {
		return Session{}, err
	}
	return action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (Session, error) {
		if _, err := s.heldUser(tx, held); err != nil {
			return Session{}, err
		}
		if err := s.spendTrip(tx, held); err != nil {
			return Session{}, err
		}
		return s.linkDiscord(tx, by, held.Person, keep)
	})
}

func (s *Service) linkDiscord(tx *db.Tx, by game.User, person discord.Person, keep game.Keep) (Session, error) {
	account, err := store.ActiveUser(tx, by.ID)
	if err != nil {
		return Session{}, err
	}
	if account.DiscordID != "" {
		return Session{}, game.Refuse(game.Conflict, "Tu cuenta ya está vinculada a Discord.")
	}
	player, err := store.UserByDiscordID(tx, person.ID)
	if err != nil {
		return Session{}, err
	}
	if player.ID == "" {
		return s.startDiscordSession(tx, account.ID, person)
	}
	if err := s.dropPlayersPassword(tx, player); err != nil {
		return Session{}, err
	}
	if err := s.mergeAccounts(tx, account, player, keep); err != nil {
		return Session{}, err
	}
	return s.startDiscordSession(tx, player.ID, person)
}

// dropPlayersPassword makes way for the email account's, which the person has just typed.
func (s *Service) dropPlayersPassword(tx *db.Tx, player game.User) error {
	switch {
	case player.IsUnprovenClaim(): // a stranger may have set it, and given out links with it
		return s.disown(tx, player)
	case player.HasPassword && !player.KeepsPasswordOnLink():
		return store.SetPassword(tx, player.ID, "")
	}
	return nil
}
