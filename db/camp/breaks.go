package camp

import (
	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/camp"
)

// Breaks lists a player's lines of the break log, newest first.
func Breaks(tx *db.Tx, userID string, slice game.Slice) ([]camp.Break, error) {
	return breaks(tx, `b.user_id = ?3`, slice, userID)
}

// AllBreaks lists everyone's, or those of the players whose name holds a search or whose id it is.
func AllBreaks(tx *db.Tx, search string, slice game.Slice) ([]camp.Break, error) {
	if search = game.Fold(search); search == "" {
		return breaks(tx, `true`, slice)
	}
	return breaks(tx, `b.user_id IN (SELECT id FROM users WHERE instr(fold(name), ?3) OR ?3 IN (id, discord_id))`, slice, search)
}

func breaks(tx *db.Tx, condition string, slice game.Slice, args ...any) ([]camp.Break, error) {
	return db.All(tx, func(b *camp.Break) []any {
		return []any{db.Time(&b.At), &b.Player.ID, &b.Player.Name, &b.Key, &b.ToolID, &b.Usage, &b.Area, &b.Level, &b.AttackID, &b.Mutated, &b.CopiesLeft}
	}, `SELECT b.broken_at, u.id, u.name, b.item, b.tool_id, b.usage, ifnull(b.area, ''), ifnull(b.level, 0), ifnull(b.attack_id, 0), b.mutated, b.copies_left
		FROM camp_breaks b JOIN users u ON u.id = b.user_id WHERE `+condition+` ORDER BY b.id DESC LIMIT ?1 OFFSET ?2`,
		append([]any{slice.Limit, slice.Offset}, args...)...)
}
