package dungeon

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

// Upload is a file that is waiting to be confirmed.
type Upload struct {
	Kind    dungeon.ImportKind
	Name    string
	Content []byte
}

// SaveUpload keeps a file until it expires.
func SaveUpload(tx *db.Tx, id string, upload Upload, expires time.Time) error {
	return tx.Exec(`INSERT INTO imports (id, kind, name, expires_at, content) VALUES (?, ?, ?, ?, ?)`, id, upload.Kind, upload.Name, db.Time(&expires), upload.Content)
}

// FindUpload reads it back.
func FindUpload(tx *db.Tx, id string, now time.Time) (Upload, error) {
	return db.One(tx, func(u *Upload) []any { return []any{&u.Kind, &u.Name, &u.Content} },
		game.Refuse(game.NotFound, "Esa importación ha caducado. Vuelve a subir el archivo."),
		`SELECT kind, name, content FROM imports WHERE id = ? AND expires_at > ?`, id, db.Time(&now))
}
