package trivia

import "meaculpa/db"

// MoveBankRows hands one user's reports and seen questions to another, when two accounts become one.
// Where both have a pending report of a question, the one that stays is the second user's.
func MoveBankRows(tx *db.Tx, fromUserID, intoUserID string) error {
	for _, statement := range []string{
		`INSERT INTO questions_seen (user_id, question_number, times)
			SELECT ?2, question_number, times FROM questions_seen WHERE user_id = ?1
			ON CONFLICT DO UPDATE SET times = times + excluded.times`,
		`DELETE FROM questions_seen WHERE user_id = ?1 AND user_id <> ?2`,
		`UPDATE OR IGNORE question_reports SET user_id = ?2 WHERE user_id = ?1`,
		`DELETE FROM question_reports WHERE user_id = ?1 AND user_id <> ?2`,
		`UPDATE question_reports SET resolved_by = ?2 WHERE resolved_by = ?1`,
	} {
		if err := tx.Exec(statement, fromUserID, intoUserID); err != nil {
			return err
		}
	}
	return nil
}
