package trivia

import (
	"fmt"

	"meaculpa/db"
	"meaculpa/game/trivia"
)

// Check adds up every player's recorded games again, and describes the totals that disagree with them.
func Check(tx *db.Tx) (problems []string, err error) {
	type subject struct {
		userID string
		mode   trivia.Mode
	}
	subjects, err := db.All(tx, func(s *subject) []any { return []any{&s.userID, &s.mode} },
		`SELECT user_id, mode FROM versus_totals UNION SELECT user_id, mode FROM versus_games`)
	if err != nil {
		return nil, err
	}
	for _, s := range subjects {
		kept, err := Totals(tx, s.userID, s.mode)
		if err != nil {
			return nil, err
		}
		summed, err := sumGames(tx, s.userID, s.mode)
		if err != nil {
			return nil, err
		}
		if describeTotals(kept) != describeTotals(summed) {
			problems = append(problems, fmt.Sprintf("user %s in %s: the totals say %s, and the games add up to %s",
				s.userID, s.mode, describeTotals(kept), describeTotals(summed)))
		}
	}
	return problems, nil
}

func sumGames(tx *db.Tx, userID string, mode trivia.Mode) (sum trivia.Totals, err error) {
	type numbered struct {
		trivia.Record
		number int64
	}
	games, err := db.All(tx, func(g *numbered) []any { return append(recordColumns(&g.Record), &g.number) },
		`SELECT `+recordFields+`, g.number FROM versus_games g WHERE g.user_id = ? AND g.mode = ? ORDER BY g.number`, userID, mode)
	for _, g := range games {
		sum = sum.With(g.Record, g.number)
	}
	return sum, err
}

func describeTotals(t trivia.Totals) string {
	standing := "unranked"
	if t.Value != nil {
		standing = fmt.Sprintf("ranked at %d since game %d", *t.Value, t.ReachedIn)
	}
	return fmt.Sprintf("(%d played, %d won, %d won in a row, best streak %d, %d deviations summing %d, %s)",
		t.Played, t.Won, t.WinStreak, t.BestStreak, t.Accuracy.Answers, t.Accuracy.Hundredths, standing)
}
