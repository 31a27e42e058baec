package account

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

// SaveLink stores a link's hash, replacing any other of its purpose and subject.
func SaveLink(tx *db.Tx, hash []byte, purpose game.LinkPurpose, subject string, expires time.Time) error {
	return tx.Exec(`INSERT OR REPLACE INTO links (hash, purpose, subject, expires_at)
		VALUES (?, ?, ?, ?)`, hash, purpose, subject, db.Time(&expires))
}

// Link finds a link that has not expired.
func Link(tx *db.Tx, hash []byte, now time.Time) (game.Link, error) {
	return db.One(tx, func(l *game.Link) []any { return []any{&l.Purpose, &l.Subject, &l.Name} },
		game.Refuse(game.NotFound, "Este enlace ya se usó o ha caducado. Pide uno nuevo a un administrador."),
		`SELECT purpose, subject, ifnull((SELECT name FROM users WHERE id = subject OR discord_id = subject), '')
		FROM links WHERE hash = ? AND expires_at > ?`, hash, db.Time(&now))
}

// DeleteLink spends a link.
func DeleteLink(tx *db.Tx, purpose game.LinkPurpose, subject string) error {
	return tx.Exec(`DELETE FROM links WHERE purpose = ? AND subject = ?`, purpose, subject)
}
