package account

import (
	"context"
	"crypto/rand"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// IssuePersonalLink gives a DM the token of a player's new personal link. The last one ends, with its sessions.
func (s *Service) IssuePersonalLink(ctx context.Context, by game.User, discordID string) (string, error) {
	return action.WriteSecret(ctx, s.env, by, game.DM, func(tx *db.Tx) (string, error) {
		if err := stillMay(tx, by, game.DM); err != nil {
			return "", err
		}
		return s.replacePersonalLink(tx, by, discordID)
	})
}

// IssueOwnLink is IssuePersonalLink for the caller's own account. A link's session cannot renew itself this way.
func (s *Service) IssueOwnLink(ctx context.Context, by game.User) (string, error) {
	if err := by.RequireFullLogin(); err != nil {
		return "", err
	}
	if by.DiscordID == "" {
		return "", game.Refuse(game.Forbidden, "Tu cuenta aún no está vinculada a ningún jugador. Pide a un administrador el enlace para vincularla.")
	}
	return action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (string, error) {
		return s.replacePersonalLink(tx, by, by.DiscordID)
	})
}

func (s *Service) replacePersonalLink(tx *db.Tx, by game.User, discordID string) (string, error) {
	player, err := s.endPersonalLink(tx, discordID)
	if err != nil {
		return "", err
	}
	return s.issueLink(tx, by, game.PersonalLink, player.ID)
}

// EndPersonalLink ends a player's personal link and its sessions. A login by password or by Discord stays.
func (s *Service) EndPersonalLink(ctx context.Context, by game.User, discordID string) error {
	// A repeat runs again, since the same page may be sent after the player has made another link.
	_, err := action.WriteSecret(ctx, s.env, by, game.DM, func(tx *db.Tx) (none action.Done, err error) {
		if err := stillMay(tx, by, game.DM); err != nil {
			return none, err
		}
		player, err := s.endPersonalLink(tx, discordID)
		if err != nil {
			return none, err
		}
		return none, s.record(tx, by, onUser(game.LinkEnded, player.ID))
	})
	return err
}

func (s *Service) endPersonalLink(tx *db.Tx, discordID string) (game.User, error) {
	player, err := store.KnownUser(tx, discordID)
	if err != nil {
		return player, err
	}
	if player.Deleted {
		return player, game.Refuse(game.Conflict, "Esa cuenta se eliminó, y ya nadie puede entrar en ella.")
	}
	s.env.Publish(tx, live.Access)
	return player, store.EndPersonalLink(tx, player.ID)
}

// PersonalLinkStatus tells a DM how a user's last personal link stands.
func (s *Service) PersonalLinkStatus(ctx context.Context, by game.User, userID string) (game.LinkStatus, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (game.LinkStatus, error) {
		return store.PersonalLinkStatus(tx, userID, s.env.Now())
	})
}

// EnterByLink spends a personal link. Unlike startSession, it grants no role and claims no whitelist entry.
func (s *Service) EnterByLink(ctx context.Context, token string) (Session, error) {
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Session, error) {
		link, err := s.spendLink(tx, token, game.PersonalLink)
		if err != nil {
			return Session{}, err
		}
		id, now := rand.Text(), s.env.Now()
		if err := store.AddLinkSession(tx, id, link, now, now.Add(SessionLifetime)); err != nil {
			return Session{}, err
		}
		return s.identify(tx, id)
	})
}
