package account

import (
	"slices"
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

// Way is how a session logged in.
type Way string

// The ways in.
const (
	ByDiscordID Way = "discord_id"
	ByDiscord   Way = "discord" // Discord vouched for the user
	ByEmail     Way = "email"
	ByLink      Way = "link" // a personal link
)

// Session is one login.
type Session struct {
	ID   string
	Way  Way
	User game.User
}

// AddSession stores a login.
func AddSession(tx *db.Tx, s Session, now, expires time.Time) error {
	return tx.Exec(`INSERT INTO sessions (id, user_id, way, created_at, expires_at)
		VALUES (?, ?, ?, ?, ?)`, s.ID, s.User.ID, s.Way, db.Time(&now), db.Time(&expires))
}

// Visit is what every page needs to know.
type Visit struct {
	Session  Session
	Settings game.Settings
}

// FindVisit gives a live session with its user as they are now, or the zero Visit.
func FindVisit(tx *db.Tx, sessionID string, now time.Time) (Visit, error) {
	visit, err := db.One(tx, func(v *Visit) []any {
		return slices.Concat([]any{&v.Session.ID, &v.Session.Way}, userColumns(&v.Session.User), settingsColumns(&v.Settings))
	}, nil, `SELECT s.id, s.way, `+userFields+`, `+settingsFields+`
		FROM settings, discord_application, sessions s JOIN users u ON u.id = s.user_id
		WHERE s.id = +? AND s.expires_at > ?`, sessionID, db.Time(&now))
	visit.Session.User.ByLink = visit.Session.Way == ByLink
	return visit, err
}

// DeleteSession ends a login.
func DeleteSession(tx *db.Tx, id string) error {
	return tx.Exec(`DELETE FROM sessions WHERE id = ?`, id)
}

// DeleteDiscordSessions ends the logins made with a Discord id.
func DeleteDiscordSessions(tx *db.Tx, discordID string) error {
	return tx.Exec(`DELETE FROM sessions WHERE way = ? AND user_id = (SELECT id FROM users WHERE discord_id = ?)`, ByDiscordID, discordID)
}

// RefreshToken is a stored refresh token.
type RefreshToken struct {
	SessionID string
	UsedAt    time.Time
}

// AddRefreshToken stores a token's hash, and keeps its session alive as long.
func AddRefreshToken(tx *db.Tx, hash []byte, sessionID string, expires time.Time) error {
	if err := tx.Exec(`INSERT INTO refresh_tokens (hash, session_id, used_at, expires_at)
		VALUES (?, ?, NULL, ?)`, hash, sessionID, db.Time(&expires)); err != nil {
		return err
	}
	return tx.Exec(`UPDATE sessions SET expires_at = ? WHERE id = ?`, db.Time(&expires), sessionID)
}

// FindRefreshToken gives a token that has not expired, or the zero RefreshToken.
func FindRefreshToken(tx *db.Tx, hash []byte, now time.Time) (RefreshToken, error) {
	return db.One(tx, func(t *RefreshToken) []any { return []any{&t.SessionID, db.Time(&t.UsedAt)} }, nil,
		`SELECT session_id, used_at FROM refresh_tokens WHERE hash = ? AND expires_at > ?`, hash, db.Time(&now))
}

// SpendRefreshToken marks a token as used, and forgets those that its session used before.
func SpendRefreshToken(tx *db.Tx, hash []byte, sessionID string, now time.Time) error {
	if err := tx.Exec(`DELETE FROM refresh_tokens WHERE session_id = ? AND used_at IS NOT NULL`, sessionID); err != nil {
		return err
	}
	return tx.Exec(`UPDATE refresh_tokens SET used_at = ? WHERE hash = ?`, db.Time(&now), hash)
}
