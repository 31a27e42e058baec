package dungeon_test

import (
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
)

// rewardsOn seats two players at two enemies whose rewards are rolled on these dice.
func rewardsOn(t *testing.T, formula string, rows ...rolltable.Row) table {
	x := sit(t, 1, 2)
	dice, err := rolltable.ParseDice(formula)
	x.must(err)
	place := dungeon.Place{Name: dungeon.RewardTable}
	x.Catalog.Tables[place] = dungeon.Table{Place: place, Table: rolltable.Table{Die: dice.Die, Formula: dice.Formula, Rows: rows}}
	x.enter("3", "e2")
	return x
}

func says(low, high int, text string) rolltable.Row {
	return rolltable.Row{Min: low, Max: high, Outcome: rolltable.Text, Text: text}
}

func (x table) prompt() string { return x.firstCard().Next().Words(x.Rooms[0]).String() }

func (x table) gave(enemy int) string {
	return x.firstCard().Strands[enemy-1].Last().Result.Label().String()
}

// correct replaces a roll of the first enemy.
func (x table) correct(depth int, text string) {
	x.Helper()
	id := x.firstCard().Strands[0].Rolls[depth].ID
	x.must(x.in(1, true, func(r dungeon.RoomPlay) error { return r.Correct(id, text) }))
}

func TestASumTakesItsTotalOrABotsDice(t *testing.T) {
	x := rewardsOn(t, "2d6", says(2, 6, "bajo"), says(7, 12, "alto"))
	x.want("prompt", x.prompt(), "2d6 de recompensa · enemigo 1 de 2")
	x.refused(x.try("1"), "Con 2d6 no puede salir 1")
	x.refused(x.try("Result: 1d12 (7)\nTotal: 7"), "no son los que pide")
	x.refused(x.try("Result: 1d6 (4)\nTotal: 4"), "no son los que pide")
	x.refused(x.try("🎲 Ana Request: 4d6 Roll: [6, 5, 2, 1] = 14"), "ordena los dados")
	x.refused(x.try("Result: 2d6 (3, 4) + 2\nTotal: 9"), "He leído 7, e ignoro el +2")
	x.insist("🎲 Ana Request: 2d6 Roll: [4, 3] = 7")
	x.enter("6")
	x.want("results", x.gave(1)+" "+x.gave(2), "alto bajo")
	x.want("correcting", dungeon.PromptFor(x.firstCard().Strands[0].Last()).Dice(), "2d6")
	x.correct(0, "Result: 2d6 (1, 2)\nTotal: 3")
	x.want("corrected", x.gave(1), "bajo")
}

func TestAD66ReadsItsDiceInOrder(t *testing.T) {
	x := rewardsOn(t, "d66", says(11, 36, "bajo"), says(41, 66, "alto"))
	x.refused(x.try("17"), "Con d66 no puede salir 17")
	x.refused(x.try("🎲 Ana Request: 2d6 Roll: [5, 2] = 7"), "ordena los dados")
	x.refused(x.try("Result: 2d6 (2, 5)\nTotal: 7"), "He leído 25. ")
	x.refused(x.try("Result: 1d6 (5) * 10 + 1d6 (2)\nTotal: 52"), "He leído 52. ")
	x.enter("25 52")
	x.want("results", x.gave(1)+" "+x.gave(2), "bajo alto")
}

func TestATyped00IsTheTopFace(t *testing.T) {
	x := rewardsOn(t, "d100", says(1, 99, "poco"), says(100, 100, "premio"))
	x.refused(x.try("0"), "no tiene la cara 0")
	x.enter("00 07")
	x.want("from 01", x.gave(1)+" "+x.gave(2), "premio poco")
	x = rewardsOn(t, "d100", says(0, 29, "moho"), says(30, 99, "sebo"))
	x.enter("00 100")
	x.want("from 00", x.gave(1)+" "+x.gave(2), "moho moho")
}

func TestAQuantityInDiceIsAskedFor(t *testing.T) {
	x := rewardsOn(t, "d4", rolltable.Row{Min: 1, Max: 3, Outcome: rolltable.Item, Items: []int64{potion}, Quantity: 1, QuantityDice: "2d4"}, says(4, 4, "nada"))
	x.enter("1 4")
	x.want("prompt", x.prompt(), "2d4 para la cantidad de Poción")
	x.want("finds before the count", len(x.Finds), 0)
	x.refused(x.try("9"), "Con 2d4 no puede salir 9")
	x.enter("5", "2")
	x.want("stack", x.Finds[0].Label()+" "+x.Holder(x.Finds[0].ID), "Poción ×5 B")
	x.want("price and second roll", []int64{x.Finds[0].Price, int64(x.Finds[0].SubFace)}, []int64{75, 0})
	x.correct(0, "2")
	x.want("the same row keeps its holder", x.Holder(x.Finds[0].ID), "B")
	x.correct(1, "3")
	x.want("another count", x.asks(), "Poción ×3")
	x.correct(0, "4")
	x.want("another row", len(x.Finds), 0)
	x.correct(0, "1")
	x.enter("t")
	if quantity := x.Finds[0].Quantity; quantity < 2 || quantity > 8 {
		t.Errorf("the app counted %d", quantity)
	}
}

func TestAPreviewThrowsAQuantityItself(t *testing.T) {
	x := rewardsOn(t, "2d6", rolltable.Row{Min: 2, Max: 12, Outcome: rolltable.Item, Items: []int64{potion}, Quantity: 1, QuantityDice: "1d2+10"})
	reward, err := x.Catalog.PreviewReward(dungeon.Spot{Floor: 1, Type: dungeon.CommonRoom}, dungeon.RewardDice{Face: 7}, func(int) uint64 { return 1 })
	x.must(err)
	if label := reward.Result.Label().String(); label != "Poción ×11" && label != "Poción ×12" {
		t.Errorf("got %s", label)
	}
}
