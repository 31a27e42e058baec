package dungeon

import (
	"meaculpa/db"
	"meaculpa/game/dungeon"
)

const (
	liveRows   = ` WHERE expedition_id = ? AND voided_in IS NULL ORDER BY id`
	lineFields = `l.id, l.kind, l.character_id, ifnull(l.participation_id, 0), ifnull(l.room_id, 0), ifnull(l.split_id, 0),
		ifnull(l.find_id, 0), l.gold, l.spare, l.item, l.quantity, ifnull(l.item_id, 0), l.modifier, l.reason, l.created_at`
)

// Load reads an expedition's live rows.
func Load(tx *db.Tx, expedition dungeon.Expedition) (s *dungeon.State, err error) {
	s = &dungeon.State{Expedition: expedition}
	if s.Party, err = db.All(tx, memberColumns, `SELECT `+characterFields+`, p.id, p.number, p.active, p.exit_position, p.settled_gold, p.fall_reason,
		p.died, p.levels_gained, p.created_at
		FROM participations p JOIN characters c ON c.id = p.character_id JOIN users u ON u.id = c.user_id
		WHERE p.expedition_id = ? AND p.voided_in IS NULL ORDER BY p.id`, s.ID); err != nil {
		return nil, err
	}
	if s.Rooms, err = db.All(tx, roomColumns, `SELECT id, floor, type, position, enemies_defeated, completed, notes, variants, unticked, sharers,
		pay_order, rotated, ticked, created_at
		FROM rooms`+liveRows, s.ID); err != nil {
		return nil, err
	}
	return s, loadRoomRows(tx, s, liveRows, s.ID)
}

// loadRoomRows reads the rolls, finds, splits and lines that a clause picks.
func loadRoomRows(tx *db.Tx, s *dungeon.State, which string, args ...any) (err error) {
	if s.Rolls, err = db.All(tx, db.Pointers(rollColumns), `SELECT id, room_id, purpose, number, depth, table_name, ifnull(version_id, 0),
		die, face, bonus, by_app, result FROM rolls`+which, args...); err != nil {
		return err
	}
	if s.Finds, err = db.All(tx, findColumns, `SELECT id, room_id, item_id, name, modifier, quantity, price, price_dice,
		whereabouts, sold_for, ifnull(roll_id, 0), face, sub_face, asking, asking_units FROM finds`+which, args...); err != nil {
		return err
	}
	if s.Splits, err = db.All(tx, splitColumns, `SELECT id, room_id, total, pot FROM splits`+which, args...); err != nil {
		return err
	}
	s.Lines, err = db.All(tx, db.Pointers(lineColumns), `SELECT `+lineFields+` FROM ledger l`+which, args...)
	return err
}

// LastIDs reads the highest id of each table that steps add rows to.
func LastIDs(tx *db.Tx) (dungeon.LastIDs, error) {
	return db.One(tx, func(l *dungeon.LastIDs) []any { return []any{&l.Member, &l.Room, &l.Roll, &l.Find, &l.Split, &l.Line} }, nil,
		`SELECT ifnull((SELECT max(id) FROM participations), 0), ifnull((SELECT max(id) FROM rooms), 0), ifnull((SELECT max(id) FROM rolls), 0),
			ifnull((SELECT max(id) FROM finds), 0), ifnull((SELECT max(id) FROM splits), 0), ifnull((SELECT max(id) FROM ledger), 0)`)
}

func memberColumns(m *dungeon.Member) []any {
	return append(characterColumns(&m.Character), &m.ID, &m.Number, &m.Active, &m.ExitRoom, &m.Settled, &m.Fallen, &m.Died, &m.Levels, db.Time(&m.CreatedAt))
}

func roomColumns(r *dungeon.Room) []any {
	return []any{&r.ID, &r.Floor, &r.Type, &r.Order, &r.Defeated, &r.Completed, &r.Notes, db.JSON(&r.Variants), db.JSON(&r.Unticked), db.JSON(&r.Sharers),
		&r.PayOrder, &r.Rotated, db.JSON(&r.Ticked), db.Time(&r.CreatedAt)}
}

func rollColumns(r *dungeon.Roll) []any {
	return []any{&r.ID, &r.RoomID, &r.Purpose, &r.Number, &r.Depth, &r.Table, &r.VersionID, &r.Die, &r.Face, &r.Bonus, &r.ByApp, db.JSON(&r.Result)}
}

func findColumns(f *dungeon.Find) []any {
	return []any{&f.ID, &f.RoomID, &f.ItemID, &f.Name, &f.Modifier, &f.Quantity, &f.Price, &f.PriceDice, &f.Where, &f.SoldFor, &f.RollID, &f.Face, &f.SubFace,
		&f.Asking, &f.AskingUnits}
}

func splitColumns(s *dungeon.Split) []any { return []any{&s.ID, &s.RoomID, &s.Total, &s.Pot} }

func lineColumns(l *dungeon.Line) []any {
	return []any{&l.ID, &l.Kind, &l.CharacterID, &l.MemberID, &l.RoomID, &l.SplitID, &l.FindID, &l.Gold, &l.Spare, &l.Item, &l.Quantity,
		&l.ItemID, &l.Modifier, &l.Reason, db.Time(&l.CreatedAt)}
}
