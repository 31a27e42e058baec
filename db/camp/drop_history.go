package camp

import "meaculpa/db"

// DropHistory deletes a user's camp, before their account is merged with another's.
func DropHistory(tx *db.Tx, userID string) error {
	return tx.Exec(`DELETE FROM camps WHERE user_id = ?`, userID)
}

// Holdings is enough to tell one camp from another.
type Holdings struct{ Coins, Items int64 }

// HoldingsOf counts a user's coins, and the things in their bag.
func HoldingsOf(tx *db.Tx, userID string) (Holdings, error) {
	return db.One(tx, func(h *Holdings) []any { return []any{&h.Coins, &h.Items} }, nil,
		`SELECT coins, (SELECT ifnull(sum(quantity), 0) FROM camp_stock WHERE user_id = ?1) FROM camps WHERE user_id = ?1`, userID)
}
