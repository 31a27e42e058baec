package trivia

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

const selectSolos = `SELECT id, user_id, mode, ended, active_at, state FROM solo_games `

func soloColumns(s *trivia.Solo) []any {
	return []any{&s.ID, &s.UserID, &s.Mode, &s.Over, db.Time(&s.ActiveAt), db.JSON(s)}
}

// Solo finds one of a user's games in a mode, open or over.
func Solo(tx *db.Tx, userID string, mode trivia.Mode, id string) (trivia.Solo, error) {
	return db.One(tx, soloColumns, game.Refuse(game.NotFound, "Esa partida no existe."),
		selectSolos+`WHERE id = ? AND user_id = ? AND mode = ?`, id, userID, mode)
}

// OpenSolo gives a user's open game in a mode, or the zero Solo.
func OpenSolo(tx *db.Tx, userID string, mode trivia.Mode) (trivia.Solo, error) {
	return db.One(tx, soloColumns, nil, selectSolos+`WHERE user_id = ? AND mode = ? AND ended = 0`, userID, mode)
}

// IdleSoloIDs lists the open games that have not been played since a moment, longest idle first.
func IdleSoloIDs(tx *db.Tx, since time.Time) ([]string, error) {
	return db.All(tx, db.Single[string],
		`SELECT id FROM solo_games WHERE ended = 0 AND active_at <= ? ORDER BY active_at`, db.Time(&since))
}

// IdleSolo gives a game if it is still open and has not been played since a moment, or else the zero Solo.
func IdleSolo(tx *db.Tx, id string, since time.Time) (trivia.Solo, error) {
	return db.One(tx, soloColumns, nil, selectSolos+`WHERE id = ? AND ended = 0 AND active_at <= ?`, id, db.Time(&since))
}

// IdleSolos lists some of the open games that have not been played since a moment.
//
// Deprecated: one damaged row fails the whole list. Use IdleSoloIDs and IdleSolo.
func IdleSolos(tx *db.Tx, since time.Time, limit int) ([]trivia.Solo, error) {
	return db.All(tx, soloColumns, selectSolos+`WHERE ended = 0 AND active_at <= ? ORDER BY active_at LIMIT ?`, db.Time(&since), limit)
}

// SaveSolo adds or updates a game.
func SaveSolo(tx *db.Tx, s trivia.Solo) error {
	return tx.Exec(`INSERT INTO solo_games (id, user_id, mode, ended, active_at, state) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET ended = excluded.ended, active_at = excluded.active_at, state = excluded.state`,
		s.ID, s.UserID, s.Mode, s.Over, db.Time(&s.ActiveAt), db.JSON(&s))
}

// DeleteEndedSolos forgets the games that are over and were last played before a moment. Their records stay.
func DeleteEndedSolos(tx *db.Tx, before time.Time) error {
	return tx.Exec(`DELETE FROM solo_games WHERE ended = 1 AND active_at < ?`, db.Time(&before))
}

// DeleteSolosOf forgets a user's games, without recording those that are open.
func DeleteSolosOf(tx *db.Tx, userID string) error {
	return tx.Exec(`DELETE FROM solo_games WHERE user_id = ?`, userID)
}
