package account

import (
	"context"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

const (
	accessLifetime  = 15 * time.Minute
	refreshLifetime = 7 * 24 * time.Hour
	// refreshGrace lets two tabs that refresh with one token at the same moment both stay logged in.
	refreshGrace = 10 * time.Second
)

// Tokens are the API's credentials, and whose they are.
type Tokens struct {
	Access, Refresh string
	User            game.User
}

// claims are what clients read from an access token. The server trusts only the session id.
type claims struct {
	jwt.RegisteredClaims
	UserID    string      `json:"uid"`
	SessionID string      `json:"sid"`
	Roles     []game.Role `json:"roles"`
	DiscordID string      `json:"discord_id,omitempty"`
	Name      string      `json:"nombre"`
	Highest   string      `json:"rol"`
}

// IssueTokens turns a fresh session into a pair of tokens.
func (s *Service) IssueTokens(ctx context.Context, session Session) (Tokens, error) {
	if err := session.User.RequireFullLogin(); err != nil {
		return Tokens{}, err
	}
	return action.WriteSecret(ctx, s.env, session.User, game.Player, func(tx *db.Tx) (Tokens, error) { return s.issueTokens(tx, session) })
}

func (s *Service) issueTokens(tx *db.Tx, session Session) (Tokens, error) {
	now, user := s.env.Now(), session.User
	c := claims{
		RegisteredClaims: jwt.RegisteredClaims{Subject: user.DiscordID, IssuedAt: jwt.NewNumericDate(now), ExpiresAt: jwt.NewNumericDate(now.Add(accessLifetime))},
		UserID:           user.ID, SessionID: session.ID, Roles: user.Roles, DiscordID: user.DiscordID, Name: user.Name, Highest: "JUGADOR",
	}
	if user.DiscordID == "" {
		c.Subject = user.ID
	}
	if user.Can(game.Admin) {
		c.Highest = "ADMIN"
	} else if user.Can(game.DM) {
		c.Highest = "DM"
	}
	access, err := jwt.NewWithClaims(jwt.SigningMethodHS256, c).SignedString(s.env.Keys.For("access token"))
	if err != nil {
		return Tokens{}, err
	}
	refresh, hash := newToken()
	return Tokens{access, refresh, user}, store.AddRefreshToken(tx, hash, session.ID, now.Add(refreshLifetime))
}

// Refresh spends a refresh token for a new pair.
func (s *Service) Refresh(ctx context.Context, token string) (Tokens, error) {
	return action.WriteSecret(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (Tokens, error) {
		now, hash := s.env.Now(), hashToken(token)
		stored, err := store.FindRefreshToken(tx, hash, now)
		if err != nil {
			return Tokens{}, err
		}
		spent := !stored.UsedAt.IsZero()
		if stored.SessionID == "" || (spent && now.Sub(stored.UsedAt) > refreshGrace) {
			return Tokens{}, game.Refuse(game.Forbidden, "El refresh token no existe, ya se usó o ha caducado. Vuelve a entrar.")
		}
		session, err := s.identify(tx, stored.SessionID)
		if err == nil && !spent {
			err = store.SpendRefreshToken(tx, hash, session.ID, now)
		}
		if err != nil {
			return Tokens{}, err
		}
		return s.issueTokens(tx, session)
	})
}

// RefreshTokenOwner gives the user of a refresh token, or the zero User if it names no session.
func (s *Service) RefreshTokenOwner(ctx context.Context, token string) (game.User, error) {
	return action.Read(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (game.User, error) {
		stored, err := store.FindRefreshToken(tx, hashToken(token), s.env.Now())
		if err != nil || stored.SessionID == "" {
			return anonymous, err
		}
		session, err := s.identify(tx, stored.SessionID)
		return session.User, err
	})
}

// Revoke ends the session of a refresh token. One that names no session has nothing to end.
func (s *Service) Revoke(ctx context.Context, token string) error {
	stored, err := action.Read(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (store.RefreshToken, error) {
		return store.FindRefreshToken(tx, hashToken(token), s.env.Now())
	})
	if err != nil || stored.SessionID == "" {
		return err
	}
	return s.Logout(ctx, stored.SessionID)
}

// IdentifyToken gives the session that an access token names.
func (s *Service) IdentifyToken(ctx context.Context, token string) (Session, error) {
	var c claims
	_, err := jwt.ParseWithClaims(token, &c, func(*jwt.Token) (any, error) { return s.env.Keys.For("access token"), nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithExpirationRequired(), jwt.WithTimeFunc(s.env.Now))
	if err != nil {
		return Session{}, game.Refuse(game.Unauthenticated, "El token no es válido o ha caducado.")
	}
	return s.Identify(ctx, c.SessionID)
}
