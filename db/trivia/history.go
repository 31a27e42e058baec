package trivia

import (
	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

const recordFields = `g.id, g.user_id, g.mode, g.outcome, g.score, g.rounds, g.best_streak, g.deviation_count, g.deviation_sum, g.elo_delta, g.finished_at`

func recordColumns(r *trivia.Record) []any {
	return []any{&r.ID, &r.UserID, &r.Mode, &r.Outcome, &r.Score, &r.Rounds, &r.BestStreak,
		&r.Accuracy.Answers, &r.Accuracy.Hundredths, &r.EloDelta, db.Time(&r.FinishedAt)}
}

// History lists a player's games, newest first, in one mode or in all if it is empty.
func History(tx *db.Tx, userID string, mode trivia.Mode, slice game.Slice) (list game.Counted[trivia.Record], err error) {
	filter := `user_id = ?1`
	if mode != "" {
		filter += ` AND mode = ?2`
	}
	if list.Total, err = db.Value[int](tx, `SELECT ifnull(sum(played), 0) FROM versus_totals WHERE user_id = ?1 AND ?2 IN ('', mode)`, userID, mode); err != nil {
		return list, err
	}
	list.Rows, err = db.All(tx, func(r *trivia.Record) []any { return append(recordColumns(r), db.JSON(&r.Opponent)) },
		`SELECT `+recordFields+`, iif(u.id IS NULL, 'null', json_object('id', u.id, 'username', ifnull(u.username, u.name), 'avatarUrl', u.avatar_url))
		FROM versus_games g LEFT JOIN users u ON u.id = g.opponent_id
		WHERE g.number IN (SELECT number FROM versus_games WHERE `+filter+` ORDER BY number DESC LIMIT ?3 OFFSET ?4)
		ORDER BY g.number DESC`, userID, mode, slice.Limit, slice.Offset)
	return list, err
}
