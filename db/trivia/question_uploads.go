package trivia

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
)

// QuestionUpload is a file of questions that is waiting to be confirmed.
type QuestionUpload struct {
	Name, Category string
	Content        []byte
}

// SaveQuestionUpload keeps a file until it expires, and drops those that have.
func SaveQuestionUpload(tx *db.Tx, id string, upload QuestionUpload, now, expires time.Time) error {
	if err := tx.Exec(`DELETE FROM question_imports WHERE expires_at <= ?`, db.Time(&now)); err != nil {
		return err
	}
	return tx.Exec(`INSERT INTO question_imports VALUES (?, ?, ?, ?, ?)`, id, upload.Name, upload.Category, db.Time(&expires), upload.Content)
}

// FindQuestionUpload reads it back.
func FindQuestionUpload(tx *db.Tx, id string, now time.Time) (QuestionUpload, error) {
	return db.One(tx, func(u *QuestionUpload) []any { return []any{&u.Name, &u.Category, &u.Content} },
		game.Refuse(game.NotFound, "Esa importación ha caducado. Vuelve a subir el archivo."),
		`SELECT name, category, content FROM question_imports WHERE id = ? AND expires_at > ?`, id, db.Time(&now))
}
