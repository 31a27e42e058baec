package trivia

import "meaculpa/db"

// HasHistory reports whether a user has a recorded game.
func HasHistory(tx *db.Tx, userID string) (bool, error) {
	return db.Value[bool](tx, `SELECT 1 FROM versus_totals WHERE user_id = ? LIMIT 1`, userID)
}

// MoveVersusRows hands one user's games and achievements to another. At most one of them may have a history.
// Where both have a solo game open in a mode, the first user's stays.
func MoveVersusRows(tx *db.Tx, fromUserID, intoUserID string) error {
	for _, statement := range []string{
		`UPDATE versus_games SET user_id = ?2 WHERE user_id = ?1`,
		`UPDATE versus_games SET opponent_id = ?2 WHERE opponent_id = ?1`,
		`UPDATE versus_totals SET user_id = ?2 WHERE user_id = ?1`,
		`UPDATE OR REPLACE achievements SET user_id = ?2 WHERE user_id = ?1`,
		`UPDATE OR REPLACE solo_games SET user_id = ?2 WHERE user_id = ?1`,
	} {
		if err := tx.Exec(statement, fromUserID, intoUserID); err != nil {
			return err
		}
	}
	return nil
}
