package dungeon_test

import (
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
)

func TestTheWorkedExampleOfFloorThree(t *testing.T) {
	x := sit(t, 3, 5)
	x.enter("14")
	x.want("encounter, with no bonus", x.firstCard().Encounter.Sum(), "14")
	x.want("enemies", dungeon.ListFoes(x.firstCard().Encounter.Result.Foes), "Esqueleto (máx. 2); Zombie (máx. 2)")
	x.enter("14 1 6 2")
	x.want("reward", x.firstCard().Strands[0].Last().Sum(), "14 + 4 = 18")
	x.want("second roll", x.asks(), "d20 armas 1")
	x.enter("7")
	x.want("no bonus on it", x.firstCard().Strands[0].Last().Sum(), "7")
	x.want("item", x.asks(), "Espada larga")
	x.enter("1")
	x.want("gold", x.asks(), "2d6 + 1d8 x1")
	x.want("nobody is paid yet", x.gold(), "0 0 0 0 0")
	x.enter("9")
	x.want("shares", x.gold(), "2 2 2 2 1")
	x.want("the next room is open", x.CurrentRoom().Order, 2)
}

func TestTierModifier(t *testing.T) {
	for _, c := range []struct {
		floor      int
		line, want string
	}{{12, "3 15 7", "Espada larga +2"}, {1, "3 17 7", "Espada larga"}, {6, "3 17 20", "Espadón +1"}, {11, "3 16 1", "Cota +1"}, {16, "3 15 1", "Poción ×4"}} {
		x := sit(t, c.floor, 1)
		x.enter(c.line)
		x.want(c.line, x.asks(), c.want)
	}
}

func TestABonusPastTheTableReadsItsLastRow(t *testing.T) {
	x := sit(t, 5, 1)
	x.enter("3")
	x.refused(x.try("25"), "no tiene la cara 25")
	x.enter("17")
	roll := x.firstCard().Strands[0].Last()
	x.want("sum", roll.Sum(), "17 + 8 = 25")
	x.want("row", roll.Result.Outcome, rolltable.Special)
}

func TestASpecialPickIsFixedForItsRoomEnemyAndRollAndFair(t *testing.T) {
	x := sit(t, 1, 1)
	x.enter("3 19")
	first := x.asks()
	for _, face := range []string{"1", "19"} {
		x.must(x.in(1, true, func(r dungeon.RoomPlay) error { return r.Correct(x.firstCard().Strands[0].Last().ID, face) }))
	}
	x.want("rolled again", x.asks(), first)
	var picks [3]int
	for room := range int64(3000) {
		picks[dungeon.SpecialSeed(room, 1, 19)%3]++
	}
	if min(picks[0], picks[1], picks[2]) < 900 {
		t.Errorf("3000 picks among three fell %v", picks)
	}
}

func TestLayoutOrder(t *testing.T) {
	x := sit(t, 7, 1)
	x.must(x.Layout(2, false, false))
	var types []dungeon.RoomType
	for _, room := range x.Rooms {
		types = append(types, room.Type)
	}
	x.want("types", types, "[comun comun comun comun bonus evento jefe comun comun comun comun jefe]")
	x.want("order runs on", x.CurrentRoom().Order, 8)
	x.refused(x.Layout(7, false, false), "ya se generó")
	x.refused(x.Layout(25, false, false), "Piso 25 no encontrado")
}

func TestTheMostSpecificTableWins(t *testing.T) {
	x := sit(t, 1, 1)
	for die, place := range map[int]dungeon.Place{8: {Name: "armas", Floor: 2}, 4: {Name: "armas", Floor: 2, Room: dungeon.BossRoom}} {
		x.Catalog.Tables[place] = dungeon.Table{Place: place, Table: rolltable.Table{Die: die}}
	}
	for want, spot := range map[int]dungeon.Spot{4: {Floor: 2, Type: dungeon.BossRoom}, 8: {Floor: 2, Type: dungeon.CommonRoom}, 20: {Floor: 3, Type: dungeon.BossRoom}} {
		got, _ := x.Catalog.Table("armas", spot.Floor, spot.Type)
		x.want("die", got.Die, want)
	}
}

func TestAMissingTableLetsTheDMGoOnByHand(t *testing.T) {
	x := sit(t, 1, 1)
	x.enter("3 14")
	x.want("prompt", x.asks(), "d0 pociones 1")
	x.refused(x.try("2"), "Falta la tabla «pociones»")
	x.enter("s")
	x.must(x.in(0, false, func(r dungeon.RoomPlay) error { return r.AddItem("pocion", 2, nil) }))
	x.enter("1", "")
	x.want("holder", x.Holder(x.Finds[0].ID), "A")

	delete(x.Catalog.Tables, dungeon.Place{Name: "encuentro"})
	x.enter("2")
	x.want("enemies by hand", x.CurrentRoom().Defeated, 2)
}

func TestChainsGoThroughSeveralTablesAndStopAtALoop(t *testing.T) {
	x := sit(t, 1, 1)
	x.enter("3 15")
	x.want("botin_alternativo", x.asks(), "d20 objetos_curiosos 1")
	x.enter("20 3")
	x.want("third table", x.asks(), "Espada larga")

	x = sit(t, 1, 1)
	x.Catalog.Tables[dungeon.Place{Name: "armas"}].Rows[0] = rolltable.Row{Min: 1, Max: 19, Outcome: rolltable.Subtable, Table: "armas"}
	x.Catalog.Tables[dungeon.Place{Name: "armas"}].Rows[1] = rolltable.Row{Min: 20, Max: 20, Outcome: rolltable.Subtable, Table: "armas"}
	x.enter("3 17", "t")
	x.want("depth", len(x.firstCard().Strands[0].Rolls), rolltable.MaxDepth)
}

func TestAVariantIsAskedOnceARoom(t *testing.T) {
	x := sit(t, 1, 1)
	x.enter("10 16 16 16 1 20 20")
	x.enter("1")
	x.want("prompt", x.asks(), "variant")
	x.refused(x.try("3"), "de 1 a 2")
	x.enter("2")
	x.want("first", x.asks(), "Casco de hierro")
	x.enter("1")
	x.want("second", x.asks(), "Casco de hierro")
	x.insist("c")
	x.enter("3 16 20")
	x.want("the next room asks again", x.asks(), "variant")
}

func TestTheBossRollCanBeMadeOrSkipped(t *testing.T) {
	for line, want := range map[string]string{"6": "Gemas", "s": "finish"} {
		x := sit(t, 1, 1)
		x.must(x.in(7, false, func(r dungeon.RoomPlay) error { return r.Enter("3 1", "") }))
		x.want("prompt", x.asks(), "d6 items_boss 0")
		x.refused(x.try("7"), "Un d6 no tiene la cara 7")
		x.enter(line)
		x.want(line, x.asks(), want)
	}
}

func TestSpareNumbersNeverSpill(t *testing.T) {
	x := sit(t, 1, 3)
	x.refused(x.try("3 17 4 2"), "sobran: 1")
	x.want("nothing was kept", x.asks(), "d20 encuentro 0")
	x.refused(x.try("10 1 1 21 1"), "cara 21")
	x.refused(x.try("3 10 7"), "sobran: 1")
	x.enter("10 17 17 10 1 4 4")
	x.refused(x.try("1 2 9"), "Nadie del grupo lleva el número 9")
	x.refused(x.try("1 2 3"), "sobran: 1")
	x.refused(x.try("v 2"), "Escribe v2")
	x.enter("1 2")
	x.want("prompt", x.asks(), "2d6 x1")
}

func TestPastesAreShownFirstAndNeverGuessed(t *testing.T) {
	x := sit(t, 3, 1)
	x.enter("10")
	const avrae = "Result: 1d20 (14) + 4\nTotal: 18"
	x.refused(x.try(avrae), "He leído 14, e ignoro el +4")
	x.insist(avrae)
	x.want("the bonus counts once", x.firstCard().Strands[0].Last().Sum(), "14 + 4 = 18")
	x.refused(x.try("Result: 1d6 (4)\nTotal: 4"), "Has pegado un d6")
	x.refused(x.try("Ana Request: s 1d20 = 7"), "necesita la cara")
	x.insist("Ana Request: 2d20 Roll: [6, 1] = 7")
	x.refused(x.try("Ana Request: 2d20 Roll: [9, 1] = 10"), "Dice Maiden ordena los dados")
	x.enter("1 9", "1")
	x.refused(x.try("Result: 2d6 (3, 4) * 100\nTotal: 700"), "no son los que pide")
	x.refused(x.try("13"), "2d6 da entre 2 y 12")
	x.refused(x.try("Result: 2d6 (3, 4)\nTotal: 7"), "He leído un total de 7")
	x.enter("3 4")
	x.want("gold", x.gold(), "7")
}

func TestRollingForMeTakesTwoSteps(t *testing.T) {
	x := sit(t, 1, 2)
	x.Catalog.Tables[dungeon.Place{Name: "pociones"}] = x.Catalog.Tables[dungeon.Place{Name: "armas"}]
	x.enter("t")
	x.want("only the encounter", len(x.Rolls), 1)
	x.enter("e4", "t")
	for _, prompt := range x.firstCard().Prompts {
		if prompt.Kind == dungeon.AskDie || prompt.Kind == dungeon.AskGold {
			t.Errorf("still to roll: %+v", prompt)
		}
	}
	for _, roll := range x.Rolls {
		x.want("marked", roll.ByApp, true)
	}
	x.want("nobody is paid yet", x.gold(), "0 0")
}

func TestAnEmptyRoomIsCompletedAtOnce(t *testing.T) {
	x := sit(t, 1, 0)
	x.enter("1", "")
	x.want("completed", x.Rooms[0].Completed, true)
}
