package dungeon

import (
	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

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

// PlansBackTo lists the earlier plans from the latest back to a given one.
func PlansBackTo(tx *db.Tx, id int64) ([]dungeon.EarlierPlan, error) {
	if _, err := EarlierPlan(tx, id); err != nil {
		return nil, err
	}
	return db.All(tx, planColumns, selectPlans+`WHERE p.id >= ? ORDER BY p.id DESC`, id)
}

const selectVersions = `SELECT t.id, t.name, t.floor, t.room_type, v.id, v.die, v.formula, v.source, ifnull(u.name, ''), t.placed_at, t.retired_at IS NOT NULL
	FROM roll_tables t JOIN table_versions v ON v.id = t.version_id LEFT JOIN users u ON u.id = t.placed_by `

func versionColumns(v *dungeon.Version) []any {
	return []any{&v.ID, &v.Name, &v.Floor, &v.Room, &v.VersionID, &v.Die, &v.Formula, &v.Source, &v.PlacedBy, db.Time(&v.PlacedAt), &v.Retired}
}

// Versions lists the tables that a place has had, latest first, without rows.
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
