package dungeon

import (
	"meaculpa/db"
	"meaculpa/game/dungeon"
)

func (b *batch) setTurn(expeditionID int64, turn dungeon.Turn) {
	if turn.RoomID == 0 {
		b.exec(`DELETE FROM turns WHERE expedition_id = ?`, expeditionID)
		return
	}
	b.exec(`INSERT OR REPLACE INTO turns (expedition_id, room_id, stage, participation_id, die_key, due_since)
		VALUES (?, ?, ?, nullif(?, 0), ?, ?)`,
		expeditionID, turn.RoomID, turn.Stage, turn.MemberID, turn.Die, db.Time(&turn.DueSince))
}

// TurnsOpenTo lists the expeditions in which a user may roll now.
func TurnsOpenTo(tx *db.Tx, userID string) ([]int64, error) {
	return db.All(tx, db.Single[int64], `SELECT t.expedition_id FROM turns t JOIN expeditions e ON e.id = t.expedition_id AND NOT e.binned
		JOIN participations p ON p.expedition_id = t.expedition_id AND p.user_id = ? AND p.voided_in IS NULL
		WHERE ifnull(t.participation_id, p.id) = p.id AND (p.active OR p.exit_position >= (SELECT position FROM rooms WHERE id = t.room_id))
		ORDER BY t.expedition_id`, userID)
}
