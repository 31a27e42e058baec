package dungeon

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"meaculpa/db"
	"meaculpa/game/dungeon"
)

// Revise stores the difference between two catalogs, and keeps what it replaces.
// It gives the real id of each new item and version, by the negative one it had.
func Revise(tx *db.Tx, before, after *dungeon.Catalog, actorID string, now time.Time) (map[int64]int64, error) {
	b, ids := &batch{tx: tx}, map[int64]int64{}
	sameVersion := func(a, b dungeon.Table) bool { return a.VersionID == b.VersionID }
	if before.Equal(after.Plan) && maps.EqualFunc(before.Items, after.Items, dungeon.Item.Equal) && maps.EqualFunc(before.Tables, after.Tables, sameVersion) {
		return ids, nil // the revision stays, so that a workbook exported before is not taken for an old one
	}
	for _, id := range slices.Backward(slices.Sorted(maps.Keys(after.Items))) {
		if b.err == nil && !after.Items[id].Equal(before.Items[id]) {
			ids[id], b.err = saveItem(tx, after.Items[id])
		}
	}
	if !before.Equal(after.Plan) {
		b.exec(`INSERT INTO earlier_plans (plan, replaced_by, replaced_at) VALUES (?, ?, ?)`, db.JSON(&before.Plan), actorID, db.Time(&now))
		b.savePlan(after.Plan)
	}
	for place, table := range before.Tables {
		if after.Tables[place].VersionID != table.VersionID {
			b.exec(`UPDATE roll_tables SET retired_at = ? WHERE name = ? AND floor = ? AND room_type = ? AND retired_at IS NULL`,
				db.Time(&now), place.Name, place.Floor, place.Room)
		}
	}
	for place, table := range after.Tables {
		if before.Tables[place].VersionID == table.VersionID {
			continue
		}
		version := table.VersionID
		if version < 0 {
			if ids[version] == 0 {
				ids[version] = b.addVersion(table, ids)
			}
			version = ids[version]
		}
		b.exec(`INSERT INTO roll_tables (name, floor, room_type, version_id, placed_by, placed_at) VALUES (?, ?, ?, ?, ?, ?)`,
			place.Name, place.Floor, place.Room, version, actorID, db.Time(&now))
	}
	if b.err != nil {
		return nil, b.err
	}
	return ids, touchCatalog(tx)
}

func (b *batch) insertID(query string, args ...any) (id int64) {
	if b.err == nil {
		id, b.err = b.tx.Insert(query, args...)
	}
	return id
}

func (b *batch) addVersion(table dungeon.Table, ids map[int64]int64) int64 {
	version := b.insertID(`INSERT INTO table_versions (die, formula, source) VALUES (?, ?, ?)`, table.Die, table.Formula, table.Source)
	for _, r := range table.Rows {
		row := b.insertID(`INSERT INTO table_rows (version_id, low, high, variant, outcome, text, gold_dice, gold_rate, quantity, next_table, enemies,
			quantity_dice, event) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			version, r.Min, r.Max, r.Variant, r.Outcome, r.Text, r.GoldDice, r.GoldRate, r.Quantity, r.Table, r.Enemies, r.QuantityDice, db.JSON(&r.Event))
		for _, item := range r.Items {
			b.exec(`INSERT INTO row_items (row_id, item_id) VALUES (?, ?)`, row, cmp.Or(ids[item], item))
		}
		for _, foe := range r.Foes {
			b.exec(`INSERT INTO row_foes (row_id, name, maximum) VALUES (?, ?, ?)`, row, foe.Name, foe.Max)
		}
	}
	return version
}

func (b *batch) savePlan(plan dungeon.Plan) {
	for _, table := range []string{"enemies", "floors", "tiers"} {
		b.exec(`DELETE FROM ` + table)
	}
	for _, t := range plan.Tiers {
		b.exec(`INSERT INTO tiers (number, weapon_mod, armour_mod, description) VALUES (?, ?, ?, ?)`, t.Number, t.WeaponMod, t.ArmourMod, t.Description)
	}
	for _, f := range plan.Floors {
		b.exec(`INSERT INTO floors (number, tier, bonus, common_rooms, theme, description) VALUES (?, ?, ?, ?, ?, ?)`,
			f.Number, f.Tier.Number, f.Bonus, f.CommonRooms, f.Theme, f.Description)
	}
	for _, e := range plan.Enemies {
		b.exec(`INSERT INTO enemies (floor, name, description, stats) VALUES (?, ?, ?, ?)`, e.Floor, e.Name, e.Description, e.Stats)
	}
}
