package camp

import (
	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/camp"
)

// Ledger lists a player's ledger, newest first. Each balance is counted back from the camp's coins,
// so a page costs no more as the ledger grows.
func Ledger(tx *db.Tx, userID string, slice game.Slice) ([]camp.Entry, error) {
	return db.All(tx, func(e *camp.Entry) []any {
		return []any{db.Time(&e.At), &e.Reason, &e.Coins, &e.Area, &e.Level, &e.AttackID, db.JSON(&e.Items), &e.Balance}
	}, `SELECT moved_at, reason, coins, ifnull(area, ''), ifnull(level, 0), ifnull(attack_id, 0), items,
			(SELECT coins FROM camps WHERE user_id = ?1) + coins - sum(coins) OVER (ORDER BY id DESC)
		FROM (SELECT * FROM camp_ledger WHERE user_id = ?1 ORDER BY id DESC LIMIT ?2 + ?3)
		ORDER BY id DESC LIMIT ?2 OFFSET ?3`, userID, slice.Limit, slice.Offset)
}

// ledger moves a camp's new entries to its table. A change in its coins that they do not explain is entered as an adjustment.
func (w *writer) ledger(c *camp.Camp, storedCoins int64) {
	unexplained := c.Coins - storedCoins
	for _, entry := range c.Ledger {
		unexplained -= entry.Coins
		w.entry(entry)
	}
	c.Ledger = nil
	if unexplained != 0 {
		w.entry(camp.Entry{At: c.Now, Reason: camp.Adjustment, Coins: unexplained})
	}
}

func (w *writer) entry(e camp.Entry) {
	w.exec(`INSERT INTO camp_ledger (user_id, moved_at, reason, coins, area, level, attack_id, items)
		VALUES (?, ?, ?, ?, nullif(?, ''), nullif(?, 0), nullif(?, 0), ?)`,
		db.Time(&e.At), e.Reason, e.Coins, e.Area, e.Level, e.AttackID, db.JSON(&e.Items))
}
