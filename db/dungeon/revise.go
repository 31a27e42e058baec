package dungeon

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

// Revise stores the difference between two catalogs, and keeps what it replaces.
// It gives the real id of each new item and version, by the negative one it had.
func Revise(tx *db.Tx, before, after *dungeon.Catalog, actorID string, now time.Time) (map[int64]int64, error) {
	b, ids := &batch{tx: tx}, map[int64]int64{}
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
		id, b.err = db.Value[int64](b.tx, query+` RETURNING id`, args...)
	}
	return id
}

func (b *batch) addVersion(table dungeon.Table, ids map[int64]int64) int64 {
	version := b.insertID(`INSERT INTO table_versions (die, source) VALUES (?, ?)`, table.Die, table.Source)
	for _, r := range table.Rows {
		row := b.insertID(`INSERT INTO table_rows (version_id, low, high, variant, outcome, text, gold_dice, gold_rate, quantity, next_table, enemies)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`, version, r.Min, r.Max, r.Variant, r.Outcome, r.Text, r.GoldDice, r.GoldRate, r.Quantity, r.Table, r.Enemies)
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
		b.exec(`INSERT INTO enemies (floor, name, description) VALUES (?, ?, ?)`, e.Floor, e.Name, e.Description)
	}
}

const selectPlans = `SELECT p.id, p.plan, u.name, p.replaced_at FROM earlier_plans p JOIN users u ON u.id = p.replaced_by `

func planColumns(p *dungeon.EarlierPlan) []any {
	return []any{&p.ID, db.JSON(&p.Plan), &p.ReplacedBy, db.Time(&p.ReplacedAt)}
}

// EarlierPlans lists the plans that were replaced, latest first.
func EarlierPlans(tx *db.Tx, q game.Query) (game.Page[dungeon.EarlierPlan], error) {
	limit, offset := q.Window()
	plans, err := db.All(tx, planColumns, selectPlans+`ORDER BY p.id DESC LIMIT ? OFFSET ?`, limit, offset)
	return game.PageOf(q, plans), err
}

func noVersion() error { return game.Refuse(game.NotFound, "Esa versión no existe.") }

// EarlierPlan finds one.
func EarlierPlan(tx *db.Tx, id int64) (dungeon.EarlierPlan, error) {
	return db.One(tx, planColumns, noVersion(), selectPlans+`WHERE p.id = ?`, id)
}

const selectVersions = `SELECT t.id, t.name, t.floor, t.room_type, v.id, v.die, v.source, ifnull(u.name, ''), t.placed_at, t.retired_at IS NOT NULL
	FROM roll_tables t JOIN table_versions v ON v.id = t.version_id LEFT JOIN users u ON u.id = t.placed_by `

func versionColumns(v *dungeon.Version) []any {
	return []any{&v.ID, &v.Name, &v.Floor, &v.Room, &v.VersionID, &v.Die, &v.Source, &v.PlacedBy, db.Time(&v.PlacedAt), &v.Retired}
}

// Versions lists what has stood in a place, latest first, without rows.
func Versions(tx *db.Tx, place dungeon.Place) ([]dungeon.Version, error) {
	return db.All(tx, versionColumns, selectVersions+`WHERE t.name = ? AND t.floor = ? AND t.room_type = ? ORDER BY t.id DESC`, place.Name, place.Floor, place.Room)
}

// Vacated lists the last version of each place that once had a table and now has none, without rows.
func Vacated(tx *db.Tx) ([]dungeon.Version, error) {
	return db.All(tx, versionColumns, selectVersions+`WHERE t.retired_at IS NOT NULL
		AND t.id IN (SELECT max(id) FROM roll_tables GROUP BY name, floor, room_type) ORDER BY t.name, t.floor, t.room_type`)
}

// Version finds one, with its rows.
func Version(tx *db.Tx, id int64) (dungeon.Version, error) {
	version, err := db.One(tx, versionColumns, noVersion(), selectVersions+`WHERE t.id = ?`, id)
	if err != nil {
		return version, err
	}
	rows, err := loadRows(tx, `?`, version.VersionID)
	version.Rows = rows[version.VersionID]
	return version, err
}
