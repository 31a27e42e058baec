package trivia

import (
	"meaculpa/db"
	"meaculpa/game/trivia"
)

// AddRecord stores a finished game, and counts it in its player's totals.
func AddRecord(tx *db.Tx, r trivia.Record) error {
	var opponentID *string
	if r.Opponent != nil {
		opponentID = &r.Opponent.ID
	}
	number, err := db.Value[int64](tx, `INSERT INTO versus_games (id, user_id, mode, outcome, score, rounds, best_streak, deviation_count, deviation_sum, opponent_id, elo_delta, finished_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number`,
		r.ID, r.UserID, r.Mode, r.Outcome, r.Score, r.Rounds, r.BestStreak, r.Accuracy.Answers, r.Accuracy.Hundredths,
		opponentID, r.EloDelta, db.Time(&r.FinishedAt))
	if err != nil {
		return err
	}
	before, err := Totals(tx, r.UserID, r.Mode)
	if err != nil {
		return err
	}
	t := before.With(r, number)
	return tx.Exec(`INSERT OR REPLACE INTO versus_totals (user_id, mode, played, won, best_streak, win_streak, deviation_count, deviation_sum, value, reached_in)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		r.UserID, t.Mode, t.Played, t.Won, t.BestStreak, t.WinStreak, t.Accuracy.Answers, t.Accuracy.Hundredths, t.Value, t.ReachedIn)
}

const totalsFields = `mode, played, won, best_streak, win_streak, deviation_count, deviation_sum, value, reached_in`

func totalsColumns(t *trivia.Totals) []any {
	return []any{&t.Mode, &t.Played, &t.Won, &t.BestStreak, &t.WinStreak, &t.Accuracy.Answers, &t.Accuracy.Hundredths, &t.Value, &t.ReachedIn}
}

// Totals gives a player's totals in one mode.
func Totals(tx *db.Tx, userID string, mode trivia.Mode) (trivia.Totals, error) {
	totals, err := db.One(tx, totalsColumns, nil, `SELECT `+totalsFields+` FROM versus_totals WHERE user_id = ? AND mode = ?`, userID, mode)
	totals.Mode = mode
	return totals, err
}

// Career gives a player's totals in every mode, played or not.
func Career(tx *db.Tx, userID string) (trivia.Career, error) {
	played, err := db.All(tx, totalsColumns, `SELECT `+totalsFields+` FROM versus_totals WHERE user_id = ?`, userID)
	career := make(trivia.Career, len(trivia.Modes))
	for i, mode := range trivia.Modes {
		career[i] = trivia.Career(played).In(mode)
	}
	return career, err
}
