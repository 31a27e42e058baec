package dungeon

import (
	"maps"
	"slices"
	"strings"
	"time"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Workshop is an editable copy of the catalog. Until they are stored, new items
// and new versions of tables have negative ids.
type Workshop struct {
	Catalog
	NewItems []string         // names, in the order they were made
	itemIDs  map[string]int64 // by Item.Key
	lastID   int64

	before      *Catalog
	singularIDs map[string]int64 // by singular(Item.Key); nil until it is needed
	priced      map[int64]bool   // the items that a row of a table has priced
}

// Workshop copies the catalog for changing.
func (c *Catalog) Workshop() *Workshop {
	w := &Workshop{Catalog: *c, before: c, itemIDs: map[string]int64{}, priced: map[int64]bool{}}
	w.Plan = Plan{slices.Clone(c.Tiers), slices.Clone(c.Floors), slices.Clone(c.Enemies)}
	w.Items, w.Tables = map[int64]Item{}, map[Place]Table{}
	maps.Copy(w.Tables, c.Tables)
	for id, item := range c.Items {
		w.Items[id], w.itemIDs[item.Key] = item, id
	}
	return w
}

func (w *Workshop) newID() int64 {
	w.lastID--
	return w.lastID
}

// ItemNamed finds an item, ignoring case and accents. With none it gives a new one that has only that name.
func (w *Workshop) ItemNamed(name string) Item {
	if id, found := w.itemIDs[game.Fold(name)]; found {
		return w.Items[id]
	}
	return Item{Name: name, Type: "otro", Source: Custom}
}

// PutItem adds an item whose ID is 0, or replaces one. Tables and files name items, so no two share a name.
func (w *Workshop) PutItem(item Item) (Item, error) {
	item, err := item.Checked()
	if err != nil {
		return item, err
	}
	if twin, taken := w.itemIDs[item.Key]; taken && twin != item.ID {
		return item, game.InField("nombre", game.Refuse(game.Conflict, "Ya hay un objeto llamado «%s».", w.Items[twin].Name))
	}
	if item.ID == 0 {
		item.ID, w.NewItems = w.newID(), append(w.NewItems, item.Name)
	}
	delete(w.itemIDs, w.Items[item.ID].Key)
	w.Items[item.ID], w.itemIDs[item.Key] = item, item.ID
	if w.singularIDs != nil {
		w.singularIDs[singular(item.Key)] = item.ID
	}
	return item, nil
}

// Put places a table. One with no VersionID is a new version, unless its rows are those already there.
func (w *Workshop) Put(at Placement, table rolltable.Table, source Source) {
	isNew := table.VersionID == 0
	if isNew {
		table.VersionID = w.newID()
	}
	for _, place := range at.Places() {
		if old := w.Tables[place]; !isNew || !sameRows(old.Table, table) {
			w.Tables[place] = Table{place, table, source}
		}
	}
}

// Uncover makes sure that a table just placed is used somewhere. If more specific tables override it everywhere, it
// retires them and reports that.
func (w *Workshop) Uncover(at Placement) (retired bool) {
	for _, place := range at.Places() {
		var winners []Place
		for spot := range w.allSpots() {
			if (place.Floor == 0 || place.Floor == spot.Floor) && (place.Room == AnyRoom || place.Room == spot.Type) {
				winner, _ := w.Table(place.Name, spot.Floor, spot.Type)
				winners = append(winners, winner.Place)
			}
		}
		if !slices.Contains(winners, place) {
			maps.DeleteFunc(w.Tables, func(other Place, _ Table) bool { return slices.Contains(winners, other) })
			retired = true
		}
	}
	return retired
}

// HidingRetired tells the user what Uncover did.
func HidingRetired(name string) game.Text {
	return game.Say("se retirarán las tablas «%s» más específicas, que taparían a esta", name)
}

// SetEnemy adds an enemy, changes the one named old, or removes that one if enemy has no name.
// A new name reaches the floor's encounter tables too.
func (w *Workshop) SetEnemy(old string, enemy Enemy) error {
	if old == "" {
		w.Enemies = append(w.Enemies, enemy)
		return nil
	}
	i := slices.IndexFunc(w.Enemies, func(e Enemy) bool { return e.Floor == enemy.Floor && e.Name == old })
	if i < 0 {
		return game.Refuse(game.NotFound, "«%s» ya no vive en este piso.", old)
	}
	if enemy.Name = strings.TrimSpace(enemy.Name); enemy.Name == "" {
		w.Enemies = slices.Delete(w.Enemies, i, i+1)
	} else {
		w.Enemies[i] = enemy
	}
	if w.renameInEncounters(enemy.Floor, old, enemy.Name) && enemy.Name == "" {
		return game.Refuse(game.Conflict, "«%s» sale en los encuentros de este piso. Quítalo antes de esas tablas.", old)
	}
	return nil
}

// keepStats gives each enemy the stat note that it had in the catalog.
func (w *Workshop) keepStats() {
	stats := map[Enemy]string{}
	for _, enemy := range w.before.Enemies {
		stats[enemy.key()] = enemy.Stats
	}
	w.Enemies = slices.Clone(w.Enemies)
	for i, enemy := range w.Enemies {
		w.Enemies[i].Stats = stats[enemy.key()]
	}
}

// Finish checks the whole, and adds to each floor the enemies that its encounters name.
func (w *Workshop) Finish() (err error) {
	known := map[Enemy]bool{}
	for _, enemy := range w.Enemies {
		known[enemy.key()] = true
	}
	for floor := 1; floor <= Floors; floor++ {
		for _, room := range PlaceRooms {
			for _, row := range w.Tables[Place{EncounterTable, floor, room}].Rows {
				for _, foe := range row.Foes {
					if enemy := (Enemy{Floor: floor, Name: foe.Name}); !known[enemy.key()] {
						w.Enemies, known[enemy.key()] = append(w.Enemies, enemy), true
					}
				}
			}
		}
	}
	if w.Plan, err = w.Checked(); err != nil {
		return err
	}
	return w.CheckChains()
}

// Version is a table as it stood in a place.
type Version struct {
	Table
	ID       int64 // of its time in that place
	PlacedBy string
	PlacedAt time.Time // zero for the starter dungeon
	Retired  bool
}
