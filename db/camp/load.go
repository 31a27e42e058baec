// Package camp holds the queries of the camp.
package camp

import (
	"time"

	"meaculpa/db"
	"meaculpa/game/camp"
)

// Load reads a player's camp as it is at a moment. Stored is the camp as its rows have it, for Save,
// and is nil for a player who has no rows yet and so gets the starter kit.
func Load(tx *db.Tx, userID string, now time.Time) (current, stored *camp.Camp, err error) {
	tuning, err := Tuning(tx)
	if err != nil {
		return nil, nil, err
	}
	if stored, err = read(tx, userID); err != nil || stored == nil {
		return camp.New(now, tuning), nil, err
	}
	current = stored.Clone()
	current.Tuning = tuning
	current.Advance(now)
	return current, stored, nil
}

func read(tx *db.Tx, userID string) (*camp.Camp, error) {
	c, err := db.One(tx, func(c *camp.Camp) []any {
		return []any{&c.Played, &c.Coins, &c.HP, db.Time(&c.HPAt), db.Time(&c.FatigueUntil), &c.Weapon, &c.LastToolID,
			&c.Plot.Level, db.Time(&c.Plot.ReadyAt), db.JSON(&c.Last)}
	}, nil, `SELECT played, coins, hp, hp_at, fatigue_until, weapon, last_tool_id, plot_level, plot_ready_at, last_result
		FROM camps WHERE user_id = ?`, userID)
	if err != nil || c.HPAt.IsZero() {
		return nil, err
	}
	c.Tools, err = db.All(tx, func(t *camp.Tool) []any { return []any{&t.ID, &t.Key, &t.Remaining, &t.Mutated, &t.Carry} },
		`SELECT id, item, remaining, mutated, carry FROM camp_tools WHERE user_id = ? ORDER BY id`, userID)
	if err != nil {
		return nil, err
	}
	if c.Stock, err = readMap[camp.Key](tx, db.Single[int64], `SELECT item, quantity FROM camp_stock WHERE user_id = ?`, userID); err != nil {
		return nil, err
	}
	c.Progress, err = readMap[camp.AreaKey](tx, func(p *camp.Progress) []any { return []any{db.JSON(&p.Wins), db.Time(&p.ReadyAt)} },
		`SELECT area, wins, ready_at FROM camp_progress WHERE user_id = ?`, userID)
	if err != nil {
		return nil, err
	}
	c.Attacks, err = db.All(tx, attackColumns, selectAttacks+`WHERE a.user_id = ? AND a.seen = 0 AND a.state <> 'cancelled' ORDER BY a.due_at, a.id`, userID)
	return &c, err
}

// readMap reads a query whose first column is a key, and whose others are its value.
func readMap[K comparable, V any](tx *db.Tx, columns db.Columns[V], query string, args ...any) (map[K]V, error) {
	type entry struct {
		key   K
		value V
	}
	entries, err := db.All(tx, func(e *entry) []any { return append([]any{&e.key}, columns(&e.value)...) }, query, args...)
	all := make(map[K]V, len(entries))
	for _, e := range entries {
		all[e.key] = e.value
	}
	return all, err
}
