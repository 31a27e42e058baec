package camp

import (
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/camp"
)

const selectAttacks = `SELECT a.id, u.id, u.name, a.mob, a.due_at, a.state, a.result, a.seen FROM camp_attacks a JOIN users u ON u.id = a.user_id `

func attackColumns(a *camp.Attack) []any {
	return []any{&a.ID, &a.Player.ID, &a.Player.Name, &a.Mob, db.Time(&a.DueAt), &a.State, db.JSON(&a.Report), &a.Seen}
}

// Attack finds an attack by id.
func Attack(tx *db.Tx, id int64) (camp.Attack, error) {
	return db.One(tx, attackColumns, game.Refuse(game.NotFound, "Ese ataque no existe."), selectAttacks+`WHERE a.id = ?`, id)
}

// Attacks lists everyone's attacks, the latest to be scheduled first.
func Attacks(tx *db.Tx, slice game.Slice) ([]camp.Attack, error) {
	return db.All(tx, attackColumns, selectAttacks+`ORDER BY a.id DESC LIMIT ? OFFSET ?`, slice.Limit, slice.Offset)
}

// PendingAttacks lists those still to come, soonest first.
func PendingAttacks(tx *db.Tx, slice game.Slice) ([]camp.Attack, error) {
	return db.All(tx, attackColumns, selectAttacks+`WHERE a.state = 'pending' ORDER BY a.due_at, a.id LIMIT ? OFFSET ?`, slice.Limit, slice.Offset)
}

// Cancel calls off an attack if it is still pending.
func Cancel(tx *db.Tx, id int64) error {
	return tx.Exec(`UPDATE camp_attacks SET state = 'cancelled' WHERE id = ? AND state = 'pending'`, id)
}

// Besieged lists the players with an attack due, the longest overdue first.
// The list is empty while the camp is switched off.
func Besieged(tx *db.Tx, now time.Time) ([]string, error) {
	return db.All(tx, db.Single[string], `SELECT user_id FROM camp_attacks INDEXED BY camp_attacks_pending
		WHERE state = 'pending' AND due_at <= ? AND (SELECT camp FROM settings) GROUP BY user_id ORDER BY min(due_at)`, db.Time(&now))
}

// AttackDue reports whether a player has an attack due.
func AttackDue(tx *db.Tx, userID string, now time.Time) (bool, error) {
	return db.Value[bool](tx, `SELECT 1 FROM camp_attacks WHERE user_id = ? AND seen = 0 AND state = 'pending' AND due_at <= ?`, userID, db.Time(&now))
}
