package dungeon_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/internal/seeded"
)

// withEvents seats two on floor 6, whose tier gives weapons +1, with these rows as its encounters, one to a face.
func withEvents(t *testing.T, rows ...[3]string) table {
	t.Helper()
	x := sit(t, 6, 2)
	draft := rolltable.Draft{Die: len(rows)}
	for i, row := range rows {
		wording := rolltable.Wording{Kind: row[0], Value: row[1], Amount: row[2]}
		draft.Rows = append(draft.Rows, rolltable.DraftRow{Min: i + 1, Max: i + 1, Wording: wording})
	}
	w := x.Catalog.Workshop()
	x.must(dungeon.RefuseAll(w.Place(dungeon.Placement{Name: "encuentro"}, draft, dungeon.Build{}, dungeon.Custom).Problems))
	x.Catalog = &w.Catalog
	return x
}

func (x table) amend(roll *dungeon.Roll, text string, confirmed bool) error {
	return x.in(1, confirmed, func(r dungeon.RoomPlay) error { return r.Correct(roll.ID, text) })
}

func (x table) tick(number int, fallen bool) error {
	return x.in(1, false, func(r dungeon.RoomPlay) error { return r.Tick(x.firstCard().Encounter.ID, number, fallen) })
}

// trade has the first member deal, with this much saved gold and one potion.
func (x table) trade(saved int64, trade dungeon.Trade) error {
	x.Packs = belongings.Packs{0: {
		Character: belongings.Character{Name: "A", Profile: belongings.Profile{Life: belongings.Active}},
		Gold:      belongings.Amount{Saved: saved},
		Holdings: []belongings.Holding{{
			Stack: belongings.Stack{ItemID: potion}, Amount: belongings.Amount{Saved: 1}, Item: belongings.Item{Name: "Poción"}}},
	}}
	trade.EncounterID, trade.LastTradeID, trade.MemberID = x.firstCard().Encounter.ID, x.firstCard().LastTradeID(), x.Party[0].ID
	return x.in(1, false, func(r dungeon.RoomPlay) error { return r.Trade(trade) })
}

func TestALineUpIsWholeAndWithinItsMaximums(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		result := dungeon.Result{Enemies: rapid.IntRange(0, 100).Draw(t, "enemies")}
		room, most := 0, map[string]int{}
		for i, limit := range rapid.SliceOfN(rapid.IntRange(1, 40), 0, 6).Draw(t, "maximums") {
			name := fmt.Sprint("kind ", i)
			result.Foes, most[name], room = append(result.Foes, rolltable.Foe{Name: name, Max: limit}), limit, room+limit
		}
		most[""] = max(result.Enemies-room, 0)
		card := dungeon.Card{
			Room:      dungeon.Room{ID: rapid.Int64Min(1).Draw(t, "room"), Type: rapid.SampledFrom(dungeon.RoomTypes).Draw(t, "type")},
			Encounter: &dungeon.Roll{Face: 7, Result: result},
		}
		squads, next := card.LineUp(&dungeon.Catalog{}), 1
		for _, squad := range squads {
			if squad.First != next || squad.Count < 1 || squad.Count > most[squad.Name] {
				t.Fatalf("%+v, in %+v", squad, squads)
			}
			next += squad.Count
		}
		if next-1 != result.Enemies || !slices.Equal(squads, card.LineUp(&dungeon.Catalog{})) {
			t.Fatalf("%d enemies gave %+v", result.Enemies, squads)
		}
		if card.Room.Type == dungeon.BossRoom && min(result.Enemies, room) > 0 && squads[0].Name != "kind 0" {
			t.Fatalf("the boss is not in %+v", squads)
		}
	})
}

func TestTickingEnemiesSetsTheDefeated(t *testing.T) {
	x := sit(t, 1, 2)
	state := func() string { return fmt.Sprint(x.Rooms[0].Defeated, x.firstCard().Fallen()) }
	x.enter("14")
	x.want("at first", state(), "4 []")
	x.must(x.tick(3, true))
	x.must(x.tick(3, true))
	x.want("one, twice", state(), "1 [3]")
	x.must(x.tick(3, false))
	x.want("taken back", state(), "4 []")
	x.refused(x.tick(5, true), "no está en este encuentro")
	x.must(x.tick(4, true))
	x.must(x.tick(2, true))
	x.enter("e2")
	x.want("the same number, typed", state(), "2 [4 2]")
	x.enter("e3")
	x.want("another number", state(), "3 [1 2 3]")
	x.enter("e4", "1 1 1 1")
	x.want("once rewards are rolled", state(), "4 [1 2 3 4]")
	x.refused(x.tick(1, false), "Se borrará la recompensa ya tirada del enemigo 4")
	seen := x.firstCard().Encounter
	x.must(x.in(1, true, func(r dungeon.RoomPlay) error { return r.Tick(seen.ID, 1, false) }))
	x.want("one fled", state(), "3 [2 3 4]")
	x.must(x.amend(seen, "5", true))
	x.want("another encounter", state(), "1 [1]")
	x.refused(x.in(1, false, func(r dungeon.RoomPlay) error { return r.Tick(seen.ID, 1, false) }), "La sala ha cambiado")
}

func TestAChestRollsWithItsOwnModifier(t *testing.T) {
	x := withEvents(t, [3]string{"evento cofre", "objetos_curiosos +3", "2"}, [3]string{"Event: chest", "Armas", ""})
	x.enter("1")
	x.want("prompt", x.firstCard().Next().Words(x.Rooms[0]), "d20 de objetos curiosos · premio 1 de 2")
	x.enter("20", "s", "4")
	x.want("through a second table", x.asks(), "Espada larga +3")
	x.enter("1")
	x.must(x.in(1, false, func(r dungeon.RoomPlay) error { return r.AddRoll("armaduras", "1") }))
	x.want("by hand", x.asks(), "Cota +3")
	x.enter("x", "e1", "17", "4")
	x.want("an enemy's loot", x.asks(), "Espada larga +1")
	x.refused(x.amend(x.firstCard().Encounter, "2", false), "A pierde «Espada larga +3»")
	x.must(x.amend(x.firstCard().Encounter, "2", true))
	x.want("by hand, as if the chest had been right", x.firstCard().FindOf(x.Rolls[len(x.Rolls)-1]).Title(), "Cota")
	x.enter("4", "x")
	x.want("with none, the tier's", x.firstCard().FindOf(x.Rolls[len(x.Rolls)-1]).Title(), "Espada larga +1")
}

func TestARescueAsksHowManyWereSaved(t *testing.T) {
	x := withEvents(t, [3]string{"evento rescate", "armas +2", ""})
	x.enter("1")
	x.refused(x.try("t"), "No queda ningún dado")
	x.refused(x.try("101"), "entre 0 y 100")
	x.enter("3", "4 4 4", "1 1 2")
	x.want("done", x.asks(), "finish")
	x.refused(x.amend(x.firstCard().Headcount, "2", false), "B pierde «Espada larga +2»")
	x.must(x.amend(x.firstCard().Headcount, "0", true))
	x.want("nobody", fmt.Sprint(x.asks(), len(x.Finds), len(x.Lines)), "finish0 0")
	x.must(x.amend(x.firstCard().Headcount, "1", false))
	x.want("one", x.asks(), "d20 armas 1")
}

func TestAMerchantSellsItsWaresAtItsPrices(t *testing.T) {
	x := withEvents(t, [3]string{"evento mercader", "objetos_curiosos | armaduras +2", "75 | 50"}, [3]string{"encuentro", "", "0"})
	x.enter("1")
	var wares []string
	for _, shelf := range x.Catalog.Shelves(x.firstCard().Event(), x.Rooms[0]) {
		for _, ware := range shelf.Wares {
			wares = append(wares, shelf.Table+": "+ware.Title())
		}
	}
	x.want("wares", wares, "[objetos_curiosos: Poción armaduras: Cota +2 armas: Espada larga +2]")
	x.refused(x.trade(74, dungeon.Trade{ItemID: sword, Price: 75}), "le faltan 1 de oro")
	x.refused(x.trade(74, dungeon.Trade{ItemID: sword, Price: 60}), "solo vende por 75 / 50")
	x.refused(x.trade(74, dungeon.Trade{ItemID: gems, Price: 50}), "no vende ese objeto")
	x.refused(x.trade(74, dungeon.Trade{Price: 50}), "Elige primero")
	x.must(x.trade(74, dungeon.Trade{ItemID: sword, Price: 50}))
	x.want("step", x.Step.Words(), "Sala 1: A compra Espada larga +2 por 50")
	x.want("gold", x.gold(), "-50 0")
	x.refused(x.amend(x.firstCard().Encounter, "2", false), "se anula «A compra Espada larga +2 por 50»")
	x.must(x.amend(x.firstCard().Encounter, "2", true))
	x.want("given back", x.gold(), "0 0")
	x.refused(x.trade(74, dungeon.Trade{ItemID: sword, Price: 50}), "La sala ha cambiado")
}

func TestEachOfferingEarnsARoll(t *testing.T) {
	x := withEvents(t, [3]string{"evento ofrenda", "recompensa", "60"}, [3]string{"evento ofrenda", "items_boss", "Objeto"})
	x.enter("1")
	x.want("unpaid", x.asks(), "finish")
	x.refused(x.trade(59, dungeon.Trade{}), "le faltan 1")
	x.must(x.trade(60, dungeon.Trade{}))
	x.enter("6", "4")
	x.want("its gold leaves the room open for the next", fmt.Sprint(x.Rooms[0].Completed, " ", x.gold()), "false -60 0")
	x.must(x.amend(x.firstCard().Encounter, "2", true))
	x.refused(x.trade(0, dungeon.Trade{Item: "Mapa"}), "no tiene «Mapa»")
	x.must(x.trade(0, dungeon.Trade{Item: "pocion"}))
	x.want("an item", fmt.Sprint(x.Step.Words(), "; ", x.asks(), "; ", x.gold()), "Sala 1: A ofrece Poción; d6 items_boss 1; 0 0")
}

func TestAFaultyEventRowNamesItsCause(t *testing.T) {
	for _, c := range [][5]string{
		{"recompensa", "evento cofre", "armas", "", "van en la tabla de encuentros"},
		{"encuentro", "evento", "armas", "", "evento cofre"},
		{"encuentro", "evento cofre", "+1", "", "a qué tabla"},
		{"encuentro", "evento cofre", "encuentro", "", "a qué tabla"},
		{"encuentro", "evento cofre", "armas +0", "", "de +1 a +100"},
		{"encuentro", "evento cofre", "armas", "1d4", "son sus tiradas"},
		{"encuentro", "evento cofre", "armas | armaduras", "", "Deja una"},
		{"encuentro", "evento rescate", "armas", "3", "no lleva cantidad"},
		{"encuentro", "evento ofrenda", "armas", "", "su precio en oro"},
		{"encuentro", "evento mercader", "armas", "75 o 50", "75 | 50"},
		{"encuentro", "evento mercader", "armas +1 | armaduras +2", "75", "una sola vez"},
	} {
		row := rolltable.DraftRow{Min: 1, Max: 2, Wording: rolltable.Wording{Kind: c[1], Value: c[2], Amount: c[3]}}
		draft := rolltable.Draft{Die: 2, Rows: []rolltable.DraftRow{row}}
		_, problems := smallCatalog().Workshop().Build(dungeon.Placement{Name: c[0]}, draft, dungeon.Build{})
		table{T: t}.refused(dungeon.RefuseAll(problems), c[4])
	}
}

func TestOnlyFreePrizesCountInARoomsWorth(t *testing.T) {
	x := withEvents(t, [3]string{"evento cofre", "armas", "2"}, [3]string{"evento rescate", "armas", ""},
		[3]string{"evento mercader", "armas", "5"}, [3]string{"evento ofrenda", "altar", "5"})
	spot := dungeon.Spot{Floor: 1, Type: dungeon.CommonRoom}
	x.want("three weapons of 15 in four faces", x.Catalog.Appraiser().Room(spot), dungeon.Worth{Items: 11.25})
	x.want("its missing table", slices.Contains(x.Catalog.Missing(spot), "altar"), true)
}

func TestASumShowsTheRowThatWasRead(t *testing.T) {
	for _, c := range []struct {
		die, first, last    int
		formula, face, want string
	}{
		{66, 11, 66, "d66", "16", "16 + 2 → 21"},
		{66, 11, 66, "d66", "13", "13 + 2 = 15"},
		{100, 0, 99, "", "100", "00 + 2 = 2"},
		{100, 0, 99, "", "7", "7 + 2 = 9"},
		{10, 0, 9, "", "10", "0 + 2 = 2"},
		{100, 1, 100, "", "100", "100 + 2 = 102"},
	} {
		x, place := sit(t, 2, 1), dungeon.Place{Name: "recompensa"}
		rows := []rolltable.Row{{Min: c.first, Max: c.last, Outcome: rolltable.Nothing}}
		x.Catalog.Tables[place] = dungeon.Table{Place: place, Table: rolltable.Table{Die: c.die, Formula: c.formula, Rows: rows}}
		x.enter("5", c.face)
		x.want("sum", x.firstCard().Strands[0].Last().Sum(), c.want)
	}
}
