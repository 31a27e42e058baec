package camp

import (
	"slices"

	"meaculpa/db"
	"meaculpa/game/camp"
)

// Save writes what has changed since Load, and gives new attacks their ids.
func Save(tx *db.Tx, userID string, c, stored *camp.Camp) error {
	if stored == nil {
		stored = &camp.Camp{}
	}
	w := &writer{tx: tx, userID: userID}
	w.exec(`INSERT INTO camps (user_id, played, coins, hp, hp_at, fatigue_until, weapon, last_tool_id, plot_level, plot_ready_at, last_result)
		VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11) ON CONFLICT DO UPDATE SET
		played = ?2, coins = ?3, hp = ?4, hp_at = ?5, fatigue_until = ?6, weapon = ?7, last_tool_id = ?8,
		plot_level = ?9, plot_ready_at = ?10, last_result = ?11`,
		c.Played, c.Coins, c.HP, db.Time(&c.HPAt), db.Time(&c.FatigueUntil), c.Weapon, c.LastToolID,
		c.Plot.Level, db.Time(&c.Plot.ReadyAt), db.JSON(&c.Last))
	w.tools(c.Tools, stored.Tools)
	w.stock(c.Stock, stored.Stock)
	for area, progress := range c.Progress {
		if progress != stored.Progress[area] {
			w.exec(`REPLACE INTO camp_progress (user_id, area, wins, ready_at)
				VALUES (?, ?, ?, ?)`, area, db.JSON(&progress.Wins), db.Time(&progress.ReadyAt))
		}
	}
	w.attacks(c.Attacks, stored.Attacks)
	w.ledger(c, stored.Coins)
	for _, b := range c.Breaks {
		w.exec(`INSERT INTO camp_breaks (user_id, broken_at, item, tool_id, usage, area, level, attack_id, mutated, copies_left)
			VALUES (?, ?, ?, ?, ?, nullif(?, ''), nullif(?, 0), nullif(?, 0), ?, ?)`,
			db.Time(&b.At), b.Key, b.ToolID, b.Usage, b.Area, b.Level, b.AttackID, b.Mutated, b.CopiesLeft)
	}
	return w.err
}

// writer runs one camp's statements until one fails.
type writer struct {
	tx     *db.Tx
	userID string
	err    error
}

// exec runs a statement whose first parameter is the player.
func (w *writer) exec(query string, args ...any) {
	if w.err == nil {
		w.err = w.tx.Exec(query, append([]any{w.userID}, args...)...)
	}
}

func (w *writer) tools(tools, stored []camp.Tool) {
	for _, old := range stored {
		if !slices.ContainsFunc(tools, func(t camp.Tool) bool { return t.ID == old.ID }) {
			w.exec(`DELETE FROM camp_tools WHERE user_id = ? AND id = ?`, old.ID)
		}
	}
	for _, t := range tools {
		if !slices.Contains(stored, t) {
			w.exec(`REPLACE INTO camp_tools (user_id, id, item, remaining, mutated, carry)
				VALUES (?, ?, ?, ?, ?, ?)`, t.ID, t.Key, t.Remaining, t.Mutated, t.Carry)
		}
	}
}

func (w *writer) stock(stock, stored map[camp.Key]int64) {
	for key := range stored {
		if stock[key] == 0 {
			w.exec(`DELETE FROM camp_stock WHERE user_id = ? AND item = ?`, key)
		}
	}
	for key, qty := range stock {
		if qty != stored[key] {
			w.exec(`REPLACE INTO camp_stock (user_id, item, quantity) VALUES (?, ?, ?)`, key, qty)
		}
	}
}

func (w *writer) attacks(attacks, stored []camp.Attack) {
	for i, a := range attacks {
		switch {
		case w.err != nil, slices.Contains(stored, a):
		case a.ID == 0:
			attacks[i].ID, w.err = w.tx.Insert(`INSERT INTO camp_attacks (user_id, mob, due_at, state, result, seen)
				VALUES (?, ?, ?, 'pending', 'null', 0)`, w.userID, a.Mob, db.Time(&a.DueAt))
		default:
			w.exec(`UPDATE camp_attacks SET state = ?2, result = ?3, seen = ?4, due_at = ?5 WHERE user_id = ?1 AND id = ?6`,
				a.State, db.JSON(&a.Report), a.Seen, db.Time(&a.DueAt), a.ID)
		}
	}
}
