package account

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

// AddLinkSession stores the login that a personal link opens.
func AddLinkSession(tx *db.Tx, id string, link game.Link, now, expires time.Time) error {
	return tx.Exec(`INSERT INTO sessions (id, user_id, way, created_at, expires_at, maker_id)
		VALUES (?, ?, ?, ?, ?, ?)`, id, link.Subject, ByLink, db.Time(&now), db.Time(&expires), link.MakerID)
}

// EndPersonalLink ends a user's personal link and the sessions that it opened. Their other logins stay.
func EndPersonalLink(tx *db.Tx, userID string) error {
	if err := DeleteLink(tx, game.PersonalLink, userID); err != nil {
		return err
	}
	return tx.Exec(`DELETE FROM sessions WHERE user_id = ? AND way = ?`, userID, ByLink)
}

// PersonalLinkStatus says how a user's last personal link stands.
func PersonalLinkStatus(tx *db.Tx, userID string, now time.Time) (game.LinkStatus, error) {
	return db.One(tx, func(s *game.LinkStatus) []any { return []any{db.Time(&s.UnusedUntil), db.Time(&s.SessionUntil)} }, nil,
		`SELECT (SELECT expires_at FROM links WHERE purpose = ?3 AND subject = ?1 AND expires_at > ?2),
			(SELECT max(expires_at) FROM sessions WHERE user_id = ?1 AND way = ?4 AND expires_at > ?2)`,
		userID, db.Time(&now), game.PersonalLink, ByLink)
}

// endSessionsGrantedBy ends the sessions opened by the personal links that a user made.
// A DM who is being removed could have spent those links themselves.
func endSessionsGrantedBy(tx *db.Tx, userID string) error {
	return tx.Exec(`DELETE FROM sessions WHERE maker_id = ?`, userID)
}
