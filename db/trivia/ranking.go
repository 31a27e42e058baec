package trivia

import (
	"meaculpa/db"
	"meaculpa/game/trivia"
)

// Ranking lists the best players of a mode, but for the deleted.
func Ranking(tx *db.Tx, mode trivia.Mode) ([]trivia.Rank, error) {
	ranks, err := db.All(tx, func(r *trivia.Rank) []any {
		return append(playerColumns(&r.User), &r.Value, &r.GamesPlayed, &r.GamesWon)
	},
		`SELECT `+playerFields+`, t.value, t.played, t.won FROM versus_totals t INDEXED BY versus_ranking CROSS JOIN users u ON u.id = t.user_id
		WHERE t.mode = ? AND t.value IS NOT NULL AND u.deleted_at IS NULL ORDER BY t.value DESC, t.reached_in LIMIT ?`, mode, trivia.RankingSize)
	for i := range ranks {
		ranks[i].Position = new(i + 1)
	}
	return ranks, err
}

// RankOf gives a player's place in a mode. It counts those ahead in the ranking's index alone.
func RankOf(tx *db.Tx, userID string, mode trivia.Mode) (rank trivia.Rank, err error) {
	if rank.User, err = Player(tx, userID); err != nil {
		return rank, err
	}
	totals, err := Totals(tx, userID, mode)
	rank.Value, rank.GamesPlayed, rank.GamesWon = totals.Value, totals.Played, totals.Won
	if err != nil || totals.Value == nil {
		return rank, err
	}
	rank.Position, err = db.Value[*int](tx, `SELECT 1 + count(*) FROM versus_totals INDEXED BY versus_ranking
		WHERE mode = ?1 AND value >= ?2 AND (value > ?2 OR reached_in < ?3)
		  AND user_id NOT IN (SELECT id FROM users INDEXED BY users_deleted WHERE deleted_at IS NOT NULL)`, mode, *totals.Value, totals.ReachedIn)
	return rank, err
}
