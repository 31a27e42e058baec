package account

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

// SaveLink is SaveLinkOf for a link that no user made.
func SaveLink(tx *db.Tx, hash []byte, purpose game.LinkPurpose, subject string, expires time.Time) error {
	return SaveLinkOf(tx, hash, game.Link{Purpose: purpose, Subject: subject}, expires)
}

// SaveLinkOf stores a link's hash, replacing any other of its purpose and subject.
func SaveLinkOf(tx *db.Tx, hash []byte, link game.Link, expires time.Time) error {
	return tx.Exec(`INSERT OR REPLACE INTO links (hash, purpose, subject, expires_at, maker_id)
		VALUES (?, ?, ?, ?, nullif(?, ''))`, hash, link.Purpose, link.Subject, db.Time(&expires), link.MakerID)
}

// Link finds a link that has not expired.
func Link(tx *db.Tx, hash []byte, now time.Time) (game.Link, error) {
	return db.One(tx, func(l *game.Link) []any { return []any{&l.Purpose, &l.Subject, &l.MakerID, &l.Name} },
		game.Refuse(game.NotFound, "Este enlace ya se usó o ha caducado, o lo han anulado o cambiado por otro. Pide uno nuevo a quien te lo dio."),
		`SELECT purpose, subject, ifnull(maker_id, ''), ifnull((SELECT name FROM users WHERE id = subject OR discord_id = subject), '')
		FROM links WHERE hash = ? AND expires_at > ?`, hash, db.Time(&now))
}

// DeleteLink spends a link.
func DeleteLink(tx *db.Tx, purpose game.LinkPurpose, subject string) error {
	return tx.Exec(`DELETE FROM links WHERE purpose = ? AND subject = ?`, purpose, subject)
}

// endLinks ends the links that a user made, and those for their account. Setting a password, a change
// of the admin role and leaving the whitelist call it, so a link of any purpose ends with what granted it.
func endLinks(tx *db.Tx, userID string) error {
	return tx.Exec(`DELETE FROM links
		WHERE maker_id = ?1 OR subject = ?1 OR subject = (SELECT discord_id FROM users WHERE id = ?1)`, userID)
}

// endMakerlessAdminLinks ends the links for admins' accounts that were stored without their maker.
// An admin who is being removed may have made them.
func endMakerlessAdminLinks(tx *db.Tx) error {
	return tx.Exec(`DELETE FROM links
		WHERE maker_id IS NULL AND subject IN (SELECT user_id FROM user_roles WHERE role = 'admin')`)
}

func endLinksOnAdminChange(tx *db.Tx, userID string, granted bool) error {
	wasAdmin, err := db.Value[bool](tx, `SELECT 1 FROM user_roles WHERE user_id = ? AND role = 'admin'`, userID)
	if err != nil || wasAdmin == granted {
		return err
	}
	if wasAdmin {
		if err := endMakerlessAdminLinks(tx); err != nil {
			return err
		}
	}
	return endLinks(tx, userID)
}
