package trivia

import (
	"time"

	"meaculpa/db"
	"meaculpa/game/trivia"
)

// QueuePlace is a user who waits for a rival.
type QueuePlace struct {
	Mode     trivia.Mode
	UserID   string
	QueuedAt time.Time
}

func queuePlaceColumns(p *QueuePlace) []any { return []any{&p.Mode, &p.UserID, db.Time(&p.QueuedAt)} }

// QueuePlaces lists who waits, in any mode.
func QueuePlaces(tx *db.Tx) ([]QueuePlace, error) {
	return db.All(tx, queuePlaceColumns, `SELECT mode, user_id, queued_at FROM match_queue`)
}

// QueuedIn gives the id of the user who waits in a mode, or "".
func QueuedIn(tx *db.Tx, mode trivia.Mode) (string, error) {
	return db.Value[string](tx, `SELECT user_id FROM match_queue WHERE mode = ?`, mode)
}

// Enqueue takes a mode's free place.
func Enqueue(tx *db.Tx, place QueuePlace) error {
	return tx.Exec(`INSERT INTO match_queue (mode, user_id, queued_at)
		VALUES (?, ?, ?)`, place.Mode, place.UserID, db.Time(&place.QueuedAt))
}

// Dequeue frees a user's place, if they have one.
func Dequeue(tx *db.Tx, userID string) error {
	return tx.Exec(`DELETE FROM match_queue WHERE user_id = ?`, userID)
}

// LapseQueuePlace frees a place, unless its user has queued again since it was read.
func LapseQueuePlace(tx *db.Tx, place QueuePlace) error {
	return tx.Exec(`DELETE FROM match_queue WHERE user_id = ? AND queued_at = ?`, place.UserID, db.Time(&place.QueuedAt))
}
