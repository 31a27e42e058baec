package dungeon

import (
	"meaculpa/db"
	"meaculpa/game/dungeon"
)

// Marks gives an expedition's marks.
func Marks(tx *db.Tx, expeditionID int64) (dungeon.Marks, error) {
	return db.All(tx, func(m *dungeon.Mark) []any { return []any{&m.FindID, &m.MemberID, &m.Choice, &m.Settled} },
		`SELECT find_id, participation_id, choice, settled FROM loot_marks WHERE expedition_id = ? ORDER BY find_id`, expeditionID)
}

// LastMark gives a number that grows whenever a player marks something in an expedition. It is 0 until then.
func LastMark(tx *db.Tx, expeditionID int64) (int64, error) {
	return db.Value[int64](tx, `SELECT ifnull(max(id), 0) FROM loot_marks WHERE expedition_id = ?`, expeditionID)
}

// SaveMark stores a mark, over the member's earlier one of that kind.
func SaveMark(tx *db.Tx, expeditionID int64, m dungeon.Mark) error {
	return tx.Exec(`INSERT OR REPLACE INTO loot_marks (expedition_id, find_id, participation_id, about_sale, choice) VALUES (?, ?, ?, ?, ?)`,
		expeditionID, m.FindID, m.MemberID, m.Choice.AboutSale(), m.Choice)
}

// SettleMark notes that the DM has saved the settlement with a mark in sight, if the mark still says the same.
func SettleMark(tx *db.Tx, expeditionID int64, m dungeon.Mark) error {
	return tx.Exec(`UPDATE loot_marks SET settled = 1 WHERE expedition_id = ? AND find_id = ? AND participation_id = ? AND choice = ?`,
		expeditionID, m.FindID, m.MemberID, m.Choice)
}

// ExpeditionOfFind gives the id of a find's expedition, or 0.
func ExpeditionOfFind(tx *db.Tx, findID int64) (int64, error) {
	return db.Value[int64](tx, `SELECT expedition_id FROM finds WHERE id = ?`, findID)
}

// RollOffs gives an expedition's latest roll-offs that are not undone, newest first.
func RollOffs(tx *db.Tx, expeditionID int64, limit int) ([]dungeon.Step, error) {
	return db.All(tx, func(s *dungeon.Step) []any { return []any{&s.ID, &s.Kind, db.JSON(&s.Args)} },
		`SELECT id, kind, args FROM steps WHERE expedition_id = ? AND kind = ? AND undone_at IS NULL ORDER BY id DESC LIMIT ?`,
		expeditionID, dungeon.StepRollOff, limit)
}
