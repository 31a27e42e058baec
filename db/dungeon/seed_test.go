package dungeon_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game/dice"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/internal/apptest"
	"meaculpa/internal/samples"
)

func starter(t *testing.T) (catalog *dungeon.Catalog) {
	t.Helper()
	database := apptest.Must(db.Open(t.Context(), filepath.Join(t.TempDir(), "a.db")))
	defer database.Close()
	if err := database.Read(t.Context(), func(tx *db.Tx) (err error) {
		catalog, err = new(store.Catalogs).Get(tx)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return catalog
}

func middle(notation string) float64 {
	low, high := apptest.Must(dice.Parse(notation)).Range()
	return float64(low+high) / 2
}

// walker reads every face of a table, and of all that it leads to.
type walker struct {
	*testing.T
	catalog *dungeon.Catalog
	floor   dungeon.Floor
	room    dungeon.RoomType
	reached map[string]bool
}

// worth is the mean gold and item value of one roll.
func (w walker) worth(name string, depth int) (mean float64) {
	table, found := w.catalog.Table(name, w.floor.Number, w.room)
	if !found || depth >= rolltable.MaxDepth {
		w.Fatalf("floor %d, %s: no table %q at depth %d", w.floor.Number, w.room, name, depth)
	}
	w.reached[name] = true
	for face := 1; face <= table.Die; face++ {
		throw := dungeon.Throw{Table: table, Floor: w.floor, Face: face, FirstVariant: true}
		rows := table.Lookup(face + throw.Bonus())
		if _, err := w.catalog.Resolve(throw); err != nil || (len(rows) > 1 && slices.ContainsFunc(rows, func(r rolltable.Row) bool { return r.Variant == "" })) {
			w.Fatalf("floor %d, %s, %s %d: %d rows, %v", w.floor.Number, w.room, name, face, len(rows), err)
		}
		for _, row := range rows {
			mean += w.rowWorth(row, depth) / float64(table.Die*len(rows))
		}
	}
	return mean
}

func (w walker) rowWorth(row rolltable.Row, depth int) (worth float64) {
	switch row.Outcome {
	case rolltable.Gold:
		return middle(row.GoldDice) * float64(row.GoldRate)
	case rolltable.Subtable:
		return w.worth(row.Table, depth+1)
	case rolltable.Special:
		w.reached[dungeon.SpecialTable] = true
	case rolltable.Encounter:
		covered := 0
		for _, foe := range row.Foes {
			covered += foe.Max
			if !slices.ContainsFunc(w.catalog.Enemies, func(e dungeon.Enemy) bool { return e.Name == foe.Name && e.Floor == w.floor.Number }) {
				w.Errorf("%s does not live on floor %d", foe.Name, w.floor.Number)
			}
		}
		if covered < row.Enemies {
			w.Errorf("floor %d, %s: the maximums of %v do not cover %d", w.floor.Number, w.room, row.Foes, row.Enemies)
		}
	}
	for _, id := range row.Items {
		item := apptest.Must(w.catalog.Item(id))
		if item.BasePrice != nil {
			item.PriceDice = fmt.Sprint(*item.BasePrice)
		}
		worth += middle(item.PriceDice) * float64(row.Quantity) / float64(len(row.Items))
	}
	return worth
}

func TestEveryFaceResolvesAndLootImprovesByTier(t *testing.T) {
	catalog, reached := starter(t), map[string]bool{}
	for _, room := range dungeon.RoomTypes {
		byTier := make([]float64, len(catalog.Tiers))
		for _, floor := range catalog.Floors {
			w := walker{t, catalog, floor, room, reached}
			for _, name := range append(catalog.LootTables(floor.Number, room), dungeon.EncounterTable, dungeon.BossTable) {
				w.worth(name, 0)
			}
			byTier[floor.Tier.Number-1] += w.worth(dungeon.RewardTable, 0) / 5
		}
		t.Logf("%s: mean worth of a reward by tier: %.0f", room, byTier)
		for i := 1; i < len(byTier); i++ {
			if byTier[i] <= byTier[i-1] {
				t.Errorf("%s: tier %d pays no more than the one before: %v", room, i+1, byTier)
			}
		}
	}
	for _, name := range []string{"armas", "armaduras", "objetos_curiosos", "items_boss", "pociones", "tesoro_menor", "critico", "especial", "botin_alternativo"} {
		if !reached[name] {
			t.Errorf("no roll reaches %s", name)
		}
	}
}

func TestFloorsTiersAndItems(t *testing.T) {
	catalog := starter(t)
	if len(catalog.Floors) != 20 || len(catalog.Tiers) != 4 {
		t.Fatalf("%d floors in %d tiers", len(catalog.Floors), len(catalog.Tiers))
	}
	for i, f := range catalog.Floors {
		if f.Bonus != i%5*2 || f.Tier.WeaponMod != i/5 || f.Tier.ArmourMod != i/5 || f.Tier.FirstFloor != i/5*5+1 || f.CommonRooms != 4 || f.Theme == "" {
			t.Errorf("floor %+v", f)
		}
	}
	for _, item := range catalog.Items {
		if _, err := item.Checked(); err != nil || item.Description == "" {
			t.Errorf("%+v: %v", item, err)
		}
	}
}

func facts(t *testing.T, name string) (records []map[string]string) {
	lines := apptest.Must(csv.NewReader(bytes.NewReader(samples.Read(t, "dungeon/"+name))).ReadAll())
	for _, line := range lines[1:] {
		record := map[string]string{}
		for i, column := range lines[0] {
			record[column] = line[i]
		}
		records = append(records, record)
	}
	return records
}

func TestTheCommunitysFiguresAreKept(t *testing.T) {
	catalog := starter(t)
	number := func(text string) int { return apptest.Must(strconv.Atoi(text)) }
	// each checks a fact against the row with its range, on each of its floors.
	each := func(name, first, last string, fact map[string]string, matches func(dungeon.Table, rolltable.Row) bool) {
		room := dungeon.RoomTypes[max(0, slices.IndexFunc(dungeon.RoomTypes, func(r dungeon.RoomType) bool { return r.String() == fact["room_type"] }))]
		for floor := number(first); floor <= number(last); floor++ {
			table, _ := catalog.Table(name, floor, room)
			if table.Source != dungeon.Community || !slices.ContainsFunc(table.Rows, func(r rolltable.Row) bool {
				return r.Min == number(fact["min"]) && r.Max == number(fact["max"]) && r.Variant == fact["variant"] && matches(table, r)
			}) {
				t.Errorf("floor %d, %s (%s) lacks %v", floor, name, table.Source, fact)
			}
		}
	}
	gives := func(r rolltable.Row, name string) bool {
		return slices.ContainsFunc(r.Items, func(id int64) bool { return catalog.Items[id].Name == name })
	}
	for _, f := range facts(t, "encounters.csv") {
		each("encuentro", f["floor"], f["floor"], f, func(_ dungeon.Table, r rolltable.Row) bool { return r.Enemies == number(f["total_enemies"]) })
	}
	for _, f := range facts(t, "rewards.csv") {
		each("recompensa", f["floor_min"], f["floor_max"], f, func(_ dungeon.Table, r rolltable.Row) bool {
			return r.GoldDice == f["gold_dice"] && (r.GoldDice == "" || fmt.Sprint(r.GoldRate) == f["gold_each"]) &&
				(r.Table == f["subtable"] || (r.Outcome == rolltable.Special && f["subtable"] == "especial"))
		})
	}
	for _, f := range facts(t, "special.csv") {
		each("recompensa", f["floor_min"], f["floor_max"], f, func(_ dungeon.Table, r rolltable.Row) bool { return gives(r, f["item"]) })
	}
	for _, f := range facts(t, "subtables.csv") {
		each(f["subtable"], f["floor_min"], f["floor_max"], f, func(table dungeon.Table, r rolltable.Row) bool {
			return table.Die == number(f["die"]) && gives(r, f["item"])
		})
	}
	items := catalog.ItemList(true)
	for _, f := range facts(t, "items.csv") {
		if f["name"] == "Gemas varias" {
			f["price_dice"] += "x5" // the dice count gems of 5 gold each
		}
		if !slices.ContainsFunc(items, func(i dungeon.Item) bool {
			return i.Name == f["name"] && string(i.Type) == f["type"] && i.PriceDice == f["price_dice"] && i.Source == dungeon.Community &&
				fmt.Sprint(i.Modifiable) == f["takes_tier_modifier"] && (i.BasePrice == nil || fmt.Sprint(*i.BasePrice) == f["base_price"])
		}) {
			t.Errorf("no item is %v", f)
		}
	}
}
