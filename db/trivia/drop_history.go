package trivia

import (
	"meaculpa/db"
	"meaculpa/game"
)

// DropHistory deletes a user's games, ratings and achievements, before their account is merged with another's.
// Rivals keep their own rows. It refuses while the user is in a match.
func DropHistory(tx *db.Tx, userID, mergingWithID string) error {
	standing, err := DuelStanding(tx, userID)
	if err != nil {
		return err
	}
	if standing.MatchID != "" {
		return game.Refuse(game.Conflict, "Esa cuenta está en un duelo. Vuelve a intentarlo cuando termine.")
	}
	for _, table := range []string{"versus_games", "versus_totals", "achievements", "solo_games"} {
		if err := tx.Exec(`DELETE FROM `+table+` WHERE user_id = ?`, userID); err != nil {
			return err
		}
	}
	// A duel between the two would become one against oneself.
	err = tx.Exec(`UPDATE versus_games SET opponent_id = NULL WHERE opponent_id = ? AND user_id = ?`, userID, mergingWithID)
	if err != nil {
		return err
	}
	return tx.Exec(`DELETE FROM matches WHERE id IN (
		SELECT match_id FROM match_seats WHERE user_id = ? INTERSECT SELECT match_id FROM match_seats WHERE user_id = ?)`,
		userID, mergingWithID)
}

// GamesPlayed counts a user's recorded games in every mode.
func GamesPlayed(tx *db.Tx, userID string) (int64, error) {
	return db.Value[int64](tx, `SELECT ifnull(sum(played), 0) FROM versus_totals WHERE user_id = ?`, userID)
}
