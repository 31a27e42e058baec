package db

import (
	"time"

	"meaculpa/game"
)

// Upload is a file that is waiting to be confirmed.
type Upload struct {
	Kind, Name string
	Category   string // for the questions that name none
	Content    []byte
}

// SaveUpload keeps a file until it expires.
func SaveUpload(tx *Tx, id string, u Upload, expires time.Time) error {
	return tx.Exec(`INSERT INTO uploads (id, kind, name, category, expires_at, content)
		VALUES (?, ?, ?, ?, ?, ?)`, id, u.Kind, u.Name, u.Category, Time(&expires), u.Content)
}

// FindUpload reads it back, if it is of one of these kinds.
func FindUpload[K ~string](tx *Tx, id string, kinds []K, now time.Time) (Upload, error) {
	return One(tx, func(u *Upload) []any { return []any{&u.Kind, &u.Name, &u.Category, &u.Content} },
		game.Refuse(game.NotFound, "Esa importación ha caducado. Vuelve a subir el archivo."),
		`SELECT kind, name, category, content FROM uploads WHERE id = ? AND kind IN (SELECT value FROM json_each(?)) AND expires_at > ?`,
		id, JSON(&kinds), Time(&now))
}
