package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// MergePreview is what someone should know before their email account joins a player.
type MergePreview struct {
	Player  game.User
	Clashes []game.HistoryClash
}

// PreviewMerge says what spending a merge link would do to the caller's account.
func (s *Service) PreviewMerge(ctx context.Context, by game.User, token string) (MergePreview, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (preview MergePreview, err error) {
		link, err := s.findLink(tx, token, game.MergeLink)
		if err != nil {
			return preview, err
		}
		if preview.Player, err = store.User(tx, link.Subject); err != nil {
			return preview, err
		}
		preview.Clashes, err = historyClashes(tx, by, preview.Player)
		return preview, err
	})
}

// Merge is MergeKeeping with no history chosen. It is refused if both accounts have played one game.
func (s *Service) Merge(ctx context.Context, by game.User, token string) (Session, error) {
	return s.MergeKeeping(ctx, by, token, nil)
}

// MergeKeeping spends a merge link: the caller's email account becomes a way in to the link's player.
// A link does not prove who its holder is, so a password that the player has stays.
func (s *Service) MergeKeeping(ctx context.Context, by game.User, token string, keep game.Keep) (Session, error) {
	return action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (Session, error) {
		account, err := store.ActiveUser(tx, by.ID)
		if err != nil {
			return Session{}, err
		}
		if account.DiscordID != "" {
			return Session{}, game.Refuse(game.Conflict, "Tu cuenta ya tiene un ID de Discord. Abre el enlace con la cuenta de correo que quieras vincular.")
		}
		link, err := s.spendLink(tx, token, game.MergeLink)
		if err != nil {
			return Session{}, err
		}
		player, err := store.User(tx, link.Subject)
		if err != nil {
			return Session{}, err
		}
		if err := s.mergeAccounts(tx, account, player, keep); err != nil {
			return Session{}, err
		}
		return s.startSession(tx, player.ID, store.ByEmail)
	})
}

// mergeAccounts makes an email account, with all that it has played, part of a player.
func (s *Service) mergeAccounts(tx *db.Tx, from, into game.User, keep game.Keep) error {
	if err := canReceiveEmail(into); err != nil {
		return err
	}
	if err := moveHistories(tx, from, into, keep); err != nil {
		return err
	}
	s.env.Publish(tx, live.Access)
	return store.Merge(tx, from, into.ID)
}
