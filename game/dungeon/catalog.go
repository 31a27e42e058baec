// Package dungeon holds the rules of expeditions.
package dungeon

import (
	"cmp"
	"slices"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// RoomType is a kind of room. The numbers are the API's ids.
type RoomType int

// The kinds of room.
const (
	AnyRoom RoomType = iota
	CommonRoom
	BonusRoom
	BossRoom
	EventRoom
)

// RoomTypes lists the kinds of room by id.
var RoomTypes = []RoomType{CommonRoom, BonusRoom, BossRoom, EventRoom}

// PlaceRooms lists the room types that a table can be placed in, by id: any room, or one type.
var PlaceRooms = append([]RoomType{AnyRoom}, RoomTypes...)

// String is the type's name in routes and JSON.
func (t RoomType) String() string { return [...]string{"", "comun", "bonus", "jefe", "evento"}[t] }

// Label is the type's display name.
func (t RoomType) Label() game.Text {
	return [...]game.Text{game.Say("Cualquier sala"), game.Say("Común"), game.Say("Bonus"), game.Say("Jefe"), game.Say("Evento")}[t]
}

// Description says what happens in a room of this type.
func (t RoomType) Description() game.Text {
	return [...]game.Text{
		{},
		game.Say("Un encuentro y una recompensa por enemigo."),
		game.Say("Opcional. Más enemigos y mejor botín."),
		game.Say("Cierra el piso. Añade una tirada en el botín del jefe."),
		game.Say("Opcional. Un cofre, un mercader o un rescate."),
	}[t]
}

// The tables that the rules reach by name.
const (
	EncounterTable   = "encuentro"
	RewardTable      = "recompensa"
	BossTable        = "items_boss"
	CuriosTable      = "objetos_curiosos"
	AlternativeTable = "botin_alternativo" // reads CuriosTable unless it has rows of its own
	SpecialTable     = "especial"          // the name shown for a rolltable.Special row
)

// TableLabel is a table's display name.
func TableLabel(name string) game.Text {
	if label, known := tableLabels[name]; known {
		return label
	}
	return game.Plain(name)
}

var tableLabels = map[string]game.Text{
	EncounterTable: game.Say("encuentro"), RewardTable: game.Say("recompensa"), BossTable: game.Say("botín del jefe"),
	CuriosTable: game.Say("objetos curiosos"), AlternativeTable: game.Say("botín alternativo"),
	"armas": game.Say("armas"), "armaduras": game.Say("armaduras"), "pociones": game.Say("pociones"),
	"tesoro_menor": game.Say("tesoro menor"), "critico": game.Say("crítico"), "cofre": game.Say("cofre"),
}

// Floors is how many floors the dungeon has.
const Floors = 20

// Source says who wrote a table or an item.
type Source string

// The sources of content.
const (
	Community Source = "community"
	Starter   Source = "starter"
	Custom    Source = "custom"
)

// Place says where a table applies: its name, floor and room type. Floor 0 and AnyRoom mean everywhere.
type Place struct {
	Name  string
	Floor int
	Room  RoomType
}

// Table is a roll table in its place.
type Table struct {
	Place
	rolltable.Table
	Source Source
}

// Catalog is everything the rules look up. It is shared, and never changed once loaded.
type Catalog struct {
	Plan
	Items  map[int64]Item
	Tables map[Place]Table
	// PricePerPlus is added to an item's price for each +1.
	PricePerPlus int64
	// Removed are the deleted items that old versions of tables still name.
	Removed map[int64]Item
	Stamp   Stamp
}

// Floor finds a floor by its number.
func (c *Catalog) Floor(number int) (Floor, error) {
	for _, floor := range c.Floors {
		if floor.Number == number {
			return floor, nil
		}
	}
	return Floor{}, game.Refuse(game.NotFound, "Piso %d no encontrado.", number)
}

// Item finds an item by its id.
func (c *Catalog) Item(id int64) (Item, error) {
	item, found := c.Items[id]
	if !found {
		return Item{}, game.Refuse(game.NotFound, "Ese objeto no existe.")
	}
	return item, nil
}

// ItemList gives the items by name, with or without the archived ones.
func (c *Catalog) ItemList(archived bool) []Item {
	var items []Item
	for _, item := range c.Items {
		if archived || !item.Archived {
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b Item) int { return cmp.Or(cmp.Compare(a.Key, b.Key), cmp.Compare(a.ID, b.ID)) })
	return items
}

// ItemNames names the items that are not archived.
func (c *Catalog) ItemNames() (names []string) {
	for _, item := range c.ItemList(false) {
		names = append(names, item.Name)
	}
	return names
}

// Table finds the most specific table of a name: for the floor and room type,
// then for the floor, then for the room type, then the general one.
func (c *Catalog) Table(name string, floor int, room RoomType) (Table, bool) {
	for _, place := range []Place{{name, floor, room}, {name, floor, AnyRoom}, {name, 0, room}, {name, 0, AnyRoom}} {
		if table, found := c.Tables[place]; found {
			return table, true
		}
	}
	if name == AlternativeTable {
		return c.Table(CuriosTable, floor, room)
	}
	return Table{}, false
}

// TablesOn lists the tables that can be reached on a floor: encounters, rewards, then the rest by name.
func (c *Catalog) TablesOn(floor int) []Table {
	var tables []Table
	for place, table := range c.Tables {
		winner, _ := c.Table(place.Name, floor, place.Room)
		if winner.Place == place {
			tables = append(tables, table)
		}
	}
	first := []string{RewardTable, EncounterTable}
	slices.SortFunc(tables, func(a, b Table) int {
		return cmp.Or(cmp.Compare(slices.Index(first, b.Name), slices.Index(first, a.Name)),
			cmp.Compare(a.Name, b.Name), cmp.Compare(a.Room, b.Room))
	})
	return tables
}

// LootTables names the tables that the DM can roll on by hand in a room.
func (c *Catalog) LootTables(floor int, room RoomType) []string {
	var names []string
	for _, table := range c.TablesOn(floor) {
		if table.Name != EncounterTable && (table.Room == AnyRoom || table.Room == room) {
			names = append(names, table.Name)
		}
	}
	return slices.Compact(names)
}
