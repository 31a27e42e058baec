package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// FirstRunLink issues the token of the link that makes the first admin, or "" if there is an admin.
func (s *Service) FirstRunLink(ctx context.Context) (string, error) {
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (string, error) {
		if hasAdmin, err := store.HasAdmin(tx); err != nil || hasAdmin {
			return "", err
		}
		token, hash := newToken()
		return token, store.SaveLink(tx, hash, game.FirstRunLink, "", s.env.Now().Add(game.FirstRunLink.Lifetime()))
	})
}

// AwaitsFirstRun reports whether there is still no admin.
func (s *Service) AwaitsFirstRun(ctx context.Context) (bool, error) {
	hasAdmin, err := action.Read(ctx, s.env, anonymous, action.Anyone, store.HasAdmin)
	return !hasAdmin, err
}

// SetUp spends the first-run link: it makes the first admin and stores the community's settings.
func (s *Service) SetUp(ctx context.Context, token string, admin Registration, settings game.Settings) (Session, error) {
	return s.makeAdmin(ctx, admin, func(tx *db.Tx) error {
		if _, err := s.spendLink(tx, token, game.FirstRunLink); err != nil {
			return err
		}
		return saveSettings(tx, settings)
	})
}

// CreateAdmin makes a whitelisted admin. It is for the command line: whoever can open the data folder may.
func (s *Service) CreateAdmin(ctx context.Context, admin Registration) error {
	session, err := s.makeAdmin(ctx, admin, func(tx *db.Tx) error { return store.DeleteLink(tx, game.FirstRunLink, "") })
	if err != nil {
		return err
	}
	return s.Logout(ctx, session.ID)
}

func (s *Service) makeAdmin(ctx context.Context, in Registration, admit func(*db.Tx) error) (Session, error) {
	in, err := in.checked()
	if err != nil {
		return Session{}, err
	}
	return s.withPassword(ctx, in.Password, func(tx *db.Tx) (string, store.Way, error) {
		if err := admit(tx); err != nil {
			return "", "", err
		}
		user, err := s.unclaimedUser(tx, in)
		if err != nil {
			return "", "", err
		}
		now := s.env.Now()
		if err := store.SaveAllowed(tx, game.Allowed{DiscordID: in.DiscordID, CreatedAt: now, RenewedAt: now}); err != nil {
			return "", "", err
		}
		if err := store.MarkInvited(tx, user.ID); err != nil {
			return "", "", err
		}
		if err := s.record(tx, anonymous, onUser(game.AdminCreated, user.ID)); err != nil {
			return "", "", err
		}
		return user.ID, store.ByDiscordID, store.SetRole(tx, user.ID, game.Admin, true)
	})
}

// ForcePassword sets the password of a Discord id and ends its logins. It is for the command line.
func (s *Service) ForcePassword(ctx context.Context, discordID, password string) error {
	hash, err := s.passwords.hash(ctx, password)
	if err != nil {
		return err
	}
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		user, err := store.KnownUser(tx, discordID)
		if err != nil {
			return err
		}
		if user.Deleted {
			return accountDeleted()
		}
		if err := s.record(tx, anonymous, onUser(game.PasswordForced, user.ID)); err != nil {
			return err
		}
		return store.SetPassword(tx, user.ID, hash)
	})
}
