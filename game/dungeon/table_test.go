package dungeon_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
)

const (
	sword = iota + 1
	mail
	enchanted
	potion
	scroll
	chart
	gems
	leatherCap
	ironCap
)

// smallCatalog holds the tables of the design's worked examples, which the real ones differ from.
func smallCatalog() *dungeon.Catalog {
	c := &dungeon.Catalog{Items: map[int64]dungeon.Item{}, Tables: map[dungeon.Place]dungeon.Table{}}
	for n := range dungeon.Floors {
		c.Floors = append(c.Floors, dungeon.Floor{Number: n + 1, Bonus: n % 5 * 2, CommonRooms: 4, Tier: dungeon.Tier{WeaponMod: n / 5, ArmourMod: n / 10}})
	}
	for id, name := range map[int64]string{sword: "Espada larga", mail: "Cota", enchanted: "Espadón +1", potion: "Poción",
		scroll: "Pergamino", chart: "Mapa", gems: "Gemas", leatherCap: "Casco de cuero", ironCap: "Casco de hierro"} {
		item := dungeon.Item{ID: id, Name: name, Key: game.Fold(name), Type: dungeon.Weapon, BasePrice: new(int64(15)), Modifiable: id <= enchanted}
		if id == mail {
			item.Type = dungeon.Armour
		}
		c.Items[id] = item
	}
	type row = rolltable.Row
	add := func(name string, die int, rows ...row) {
		c.Tables[dungeon.Place{Name: name}] = dungeon.Table{Place: dungeon.Place{Name: name}, Table: rolltable.Table{Die: die, Rows: rows}}
	}
	item := func(low, high int, id int64, quantity int, variant string) row {
		return row{Min: low, Max: high, Outcome: rolltable.Item, Items: []int64{id}, Quantity: quantity, Variant: variant}
	}
	add("encuentro", 20, row{Min: 1, Max: 2, Outcome: rolltable.Encounter}, row{Min: 3, Max: 9, Outcome: rolltable.Encounter, Enemies: 1},
		row{Min: 10, Max: 20, Outcome: rolltable.Encounter, Enemies: 4, Foes: []rolltable.Foe{{Name: "Esqueleto", Max: 2}, {Name: "Zombie", Max: 2}}})
	add("recompensa", 20, row{Min: 1, Max: 5, Outcome: rolltable.Nothing},
		row{Min: 6, Max: 9, Outcome: rolltable.Gold, GoldDice: "1d8", GoldRate: 1}, row{Min: 10, Max: 12, Outcome: rolltable.Gold, GoldDice: "2d6", GoldRate: 1},
		row{Min: 13, Max: 13, Outcome: rolltable.Gold, GoldDice: "4d6", GoldRate: 2}, row{Min: 14, Max: 14, Outcome: rolltable.Subtable, Table: "pociones"},
		row{Min: 15, Max: 15, Outcome: rolltable.Subtable, Table: "botin_alternativo"}, row{Min: 16, Max: 16, Outcome: rolltable.Subtable, Table: "armaduras"},
		row{Min: 17, Max: 18, Outcome: rolltable.Subtable, Table: "armas"},
		row{Min: 19, Max: 20, Outcome: rolltable.Special, Items: []int64{scroll, chart, gems}, Quantity: 1})
	add("armas", 20, item(1, 19, sword, 1, ""), item(20, 20, enchanted, 1, ""))
	add("armaduras", 20, item(1, 19, mail, 1, ""), item(20, 20, leatherCap, 1, "cuero"), item(20, 20, ironCap, 1, "metal"))
	add("objetos_curiosos", 20, item(1, 19, potion, 4, ""), row{Min: 20, Max: 20, Outcome: rolltable.Subtable, Table: "armas"})
	add("items_boss", 6, item(1, 6, gems, 1, ""))
	return c
}

// table is an expedition played straight on the rules, with nothing stored.
type table struct {
	*testing.T
	*dungeon.Play
}

func sit(t *testing.T, floor, players int) table {
	t.Helper()
	play := &dungeon.Play{State: &dungeon.State{}, Catalog: smallCatalog(), Random: rand.New(rand.NewPCG(1, 2))}
	play.Status = dungeon.Underway
	x := table{t, play}
	for i := range players {
		x.join(string(rune('A' + i)))
	}
	x.must(play.Layout(floor, true, true))
	return x
}

func (x table) must(err error) {
	x.Helper()
	if err != nil {
		x.Fatal(err)
	}
}

func (x table) join(name string) {
	_, err := x.Join(dungeon.Character{Name: name, UserID: name})
	x.must(err)
}

// in runs a rule on a room, by order or the current one with 0. Like an action, it keeps nothing of a refused rule.
func (x table) in(order int, confirmed bool, rule func(dungeon.RoomPlay) error) error {
	before, id := x.Clone(), x.CurrentRoomID
	if order > 0 {
		id = x.Rooms[order-1].ID
	}
	x.Confirmed = confirmed
	room, err := x.In(id)
	if err == nil {
		err = rule(room)
	}
	if err != nil {
		x.State = before
	}
	return err
}

func (x table) try(line string) error {
	return x.in(0, false, func(r dungeon.RoomPlay) error { return r.Enter(line, "") })
}

func (x table) insist(line string) {
	x.Helper()
	x.must(x.in(0, true, func(r dungeon.RoomPlay) error { return r.Enter(line, "") }))
}

func (x table) enter(lines ...string) {
	x.Helper()
	for _, line := range lines {
		x.must(x.try(line))
	}
}

func (x table) firstCard() dungeon.Card { return x.Card(x.Catalog, x.Rooms[0]) }

func (x table) asks() string {
	p := x.Card(x.Catalog, *x.CurrentRoom()).Next()
	switch p.Kind {
	case dungeon.AskDie:
		return fmt.Sprintf("d%d %s %d", p.Die, p.Table, p.Number)
	case dungeon.AskHolder:
		return p.Find.Label()
	case dungeon.AskGold:
		return fmt.Sprintf("%s x%d", p.Pool, p.Rate())
	default:
		return string(p.Kind)
	}
}

func (x table) gold() string {
	var totals []int64
	for _, account := range x.Summary() {
		totals = append(totals, account.Total())
	}
	return strings.Trim(fmt.Sprint(totals), "[]")
}

func (x table) want(what string, got, want any) {
	x.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		x.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (x table) refused(err error, part string) {
	x.Helper()
	if game.KindOf(err) == 0 || !strings.Contains(err.Error(), part) {
		x.Errorf("got %v, want a refusal with %q", err, part)
	}
}

// splitByHand shares an amount in the current room and completes it.
func (x table) splitByHand(gold int64) {
	x.Helper()
	x.must(x.in(0, false, func(r dungeon.RoomPlay) error { return r.AddGold(gold) }))
	x.insist("c")
}
