package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// issueLink makes a link that lasts no longer than its maker's right to make it.
func (s *Service) issueLink(tx *db.Tx, by game.User, purpose game.LinkPurpose, subject string) (string, error) {
	link := game.Link{Purpose: purpose, Subject: subject, MakerID: by.ID}
	if err := s.record(tx, by, onLink(game.LinkMade, link)); err != nil {
		return "", err
	}
	token, hash := newToken()
	return token, store.SaveLinkOf(tx, hash, link, s.env.Now().Add(purpose.Lifetime()))
}

// findLink gives a live link, if it is for this purpose.
func (s *Service) findLink(tx *db.Tx, token string, purpose game.LinkPurpose) (game.Link, error) {
	link, err := store.Link(tx, hashToken(token), s.env.Now())
	if err == nil && link.Purpose != purpose {
		return link, game.Refuse(game.Invalid, "Este enlace es para otra cosa.")
	}
	return link, err
}

func (s *Service) spendLink(tx *db.Tx, token string, purpose game.LinkPurpose) (game.Link, error) {
	link, err := s.findLink(tx, token, purpose)
	if err == nil && purpose != game.FirstRunLink {
		err = s.record(tx, anonymous, onLink(game.LinkUsed, link))
	}
	if err != nil {
		return link, err
	}
	return link, store.DeleteLink(tx, purpose, link.Subject)
}

// Link says what a one-time link is for, without spending it.
func (s *Service) Link(ctx context.Context, token string) (game.Link, error) {
	return action.Read(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (game.Link, error) {
		return store.Link(tx, hashToken(token), s.env.Now())
	})
}

// AcceptInvite registers the id that an invite link is for.
func (s *Service) AcceptInvite(ctx context.Context, token, name, password string) (Session, error) {
	link, err := s.Link(ctx, token)
	if err != nil {
		return Session{}, err
	}
	return s.register(ctx, Registration{link.Subject, name, password}, func(tx *db.Tx, user game.User, _ game.Allowed) error {
		if _, err := s.spendLink(tx, token, game.InviteLink); err != nil {
			return err
		}
		return store.MarkInvited(tx, user.ID)
	})
}

// IssueReset gives the token of a link that sets a user's password.
func (s *Service) IssueReset(ctx context.Context, by game.User, userID string) (string, error) {
	return s.issueFor(ctx, by, userID, game.ResetLink, func(user game.User) error {
		if !user.CanHavePassword() {
			return game.Refuse(game.Conflict, "%s no entra con contraseña, así que no hay ninguna que cambiar.", user.Name)
		}
		return nil
	})
}

// IssueMerge gives the token of a link that joins an email account to a player.
func (s *Service) IssueMerge(ctx context.Context, by game.User, userID string) (string, error) {
	return s.issueFor(ctx, by, userID, game.MergeLink, canReceiveEmail)
}

func canReceiveEmail(player game.User) error {
	if player.DiscordID == "" || player.Email != "" {
		return game.Refuse(game.Conflict, "%s ya tiene un correo vinculado.", player.Name)
	}
	return nil
}

func (s *Service) issueFor(ctx context.Context, by game.User, userID string, purpose game.LinkPurpose, check func(game.User) error) (string, error) {
	return action.WriteSecret(ctx, s.env, by, game.Admin, func(tx *db.Tx) (string, error) {
		if err := stillMay(tx, by, game.Admin); err != nil {
			return "", err
		}
		user, err := store.ActiveUser(tx, userID)
		if err != nil {
			return "", err
		}
		if err := check(user); err != nil {
			return "", err
		}
		return s.issueLink(tx, by, purpose, user.ID)
	})
}

// ResetPassword spends a reset link.
func (s *Service) ResetPassword(ctx context.Context, token, password string) (Session, error) {
	return s.withPassword(ctx, password, func(tx *db.Tx) (string, store.Way, error) {
		link, err := s.spendLink(tx, token, game.ResetLink)
		if err != nil {
			return "", "", err
		}
		user, err := store.User(tx, link.Subject)
		if user.Email != "" {
			return user.ID, store.ByEmail, err
		}
		return user.ID, store.ByDiscordID, err
	})
}
