// Package dungeon holds the queries on the dungeon's tables, on expeditions and on the ledger.
package dungeon

import (
	"sync/atomic"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
)

// Catalogs caches the last catalog it loaded, for as long as the database's revision stays the same.
type Catalogs struct{ last atomic.Pointer[loadedCatalog] }

type loadedCatalog struct {
	revision int64
	catalog  *dungeon.Catalog
}

// Get gives the catalog as this transaction sees it.
func (c *Catalogs) Get(tx *db.Tx) (*dungeon.Catalog, error) {
	revision, err := db.Value[int64](tx, `SELECT value FROM catalog_revision`)
	if err != nil {
		return nil, err
	}
	if last := c.last.Load(); last != nil && last.revision == revision {
		return last.catalog, nil
	}
	catalog := &dungeon.Catalog{Stamp: dungeon.Stamp{Revision: game.ID(revision)}}
	if catalog.Stamp.Origin, err = db.Value[string](tx, `SELECT origin FROM catalog_revision`); err != nil {
		return nil, err
	}
	for _, load := range []func(*db.Tx, *dungeon.Catalog) error{loadFloors, loadItems, loadTables} {
		if err := load(tx, catalog); err != nil {
			return nil, err
		}
	}
	c.last.Store(&loadedCatalog{revision, catalog})
	return catalog, nil
}

// touchCatalog marks the catalog as changed. The value is random, since a counter would repeat a value after a
// rollback.
func touchCatalog(tx *db.Tx) error { return tx.Exec(`UPDATE catalog_revision SET value = random()`) }

func loadFloors(tx *db.Tx, c *dungeon.Catalog) (err error) {
	c.Floors, err = db.All(tx, func(f *dungeon.Floor) []any {
		t := &f.Tier
		return []any{&f.Number, &f.Bonus, &f.CommonRooms, &f.Theme, &f.Description,
			&t.Number, &t.FirstFloor, &t.LastFloor, &t.WeaponMod, &t.ArmourMod, &t.Description}
	}, `SELECT f.number, f.bonus, f.common_rooms, f.theme, f.description,
			t.number, min(f.number) OVER run, max(f.number) OVER run, t.weapon_mod, t.armour_mod, t.description
		FROM floors f JOIN tiers t ON t.number = f.tier WINDOW run AS (PARTITION BY t.number) ORDER BY f.number`)
	if err != nil {
		return err
	}
	for _, floor := range c.Floors {
		if floor.Number == floor.Tier.FirstFloor {
			c.Tiers = append(c.Tiers, floor.Tier)
		}
	}
	c.Enemies, err = db.All(tx, func(e *dungeon.Enemy) []any { return []any{&e.Floor, &e.Name, &e.Description, &e.Stats} },
		`SELECT floor, name, description, stats FROM enemies ORDER BY floor, id`)
	return err
}

func loadItems(tx *db.Tx, c *dungeon.Catalog) (err error) {
	if c.Items, err = itemsByID(tx, false); err != nil {
		return err
	}
	if c.Removed, err = itemsByID(tx, true); err != nil {
		return err
	}
	c.PricePerPlus, err = db.Value[int64](tx, `SELECT price_per_plus FROM belongings_rules`)
	return err
}

func itemsByID(tx *db.Tx, removed bool) (map[int64]dungeon.Item, error) {
	items, err := db.All(tx, func(i *dungeon.Item) []any {
		return []any{&i.ID, &i.Name, &i.Type, &i.BasePrice, &i.PriceDice, &i.Description, &i.Modifiable, &i.Archived, &i.Source, &i.Effect}
	}, `SELECT id, name, type, base_price, price_dice, description, modifiable, archived, source, effect FROM items WHERE removed = ?`, removed)
	byID := make(map[int64]dungeon.Item, len(items))
	for _, item := range items {
		item.Key = game.Fold(item.Name)
		byID[item.ID] = item
	}
	return byID, err
}

func loadTables(tx *db.Tx, c *dungeon.Catalog) error {
	rows, err := loadRows(tx, `SELECT version_id FROM roll_tables WHERE retired_at IS NULL`)
	if err != nil {
		return err
	}
	tables, err := db.All(tx, func(t *dungeon.Table) []any {
		return []any{&t.Name, &t.Floor, &t.Room, &t.VersionID, &t.Die, &t.Formula, &t.Source}
	}, `SELECT t.name, t.floor, t.room_type, v.id, v.die, v.formula, v.source
		FROM roll_tables t JOIN table_versions v ON v.id = t.version_id WHERE t.retired_at IS NULL`)
	c.Tables = make(map[dungeon.Place]dungeon.Table, len(tables))
	for _, table := range tables {
		table.Rows = rows[table.VersionID]
		c.Tables[table.Place] = table
	}
	return err
}

// loadRows reads the rows of the versions that a subquery selects, by version.
func loadRows(tx *db.Tx, versions string, args ...any) (map[int64][]rolltable.Row, error) {
	type storedRow struct {
		version int64
		rolltable.Row
	}
	stored, err := db.All(tx, func(r *storedRow) []any {
		return []any{&r.version, &r.Min, &r.Max, &r.Variant, &r.Outcome, &r.Text, &r.GoldDice, &r.GoldRate, &r.Quantity,
			&r.QuantityDice, &r.Table, &r.Enemies, db.JSON(&r.Event), db.JSON(&r.Items), db.JSON(&r.Foes)}
	}, `SELECT version_id, low, high, variant, outcome, text, gold_dice, gold_rate, quantity, quantity_dice, next_table, enemies, event,
			(SELECT json_group_array(item_id ORDER BY id) FROM row_items WHERE row_id = r.id),
			(SELECT json_group_array(json_object('name', name, 'max', maximum) ORDER BY id) FROM row_foes WHERE row_id = r.id)
		FROM table_rows r WHERE version_id IN (`+versions+`) ORDER BY version_id, low, id`, args...)
	rows := map[int64][]rolltable.Row{}
	for _, row := range stored {
		rows[row.version] = append(rows[row.version], row.Row)
	}
	return rows, err
}
