package dungeon_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game/dungeon"
	"meaculpa/internal/seeded"
)

func TestTheRemainderNeverVanishes(t *testing.T) {
	for total, want := range map[int64]string{3: "1 1 1 0 0", 6: "2 1 1 1 1", 9: "2 2 2 2 1"} {
		x := sit(t, 1, 5)
		x.splitByHand(total)
		x.want("shares", x.gold(), want)
	}
}

func TestSharesAreFairAndRotatingKeepsThemSo(t *testing.T) {
	seeded.Check(t, func(r *rapid.T) {
		x := sit(t, 1, rapid.IntRange(1, dungeon.MaxParty).Draw(r, "players"))
		x.RotateSpare = rapid.Bool().Draw(r, "rotate")
		totals := rapid.SliceOfN(rapid.Int64Range(1, 1e9), 1, 7).Draw(r, "totals")
		var split int64
		for _, total := range totals {
			x.splitByHand(total)
			split += total
		}
		var gold []int64
		for _, account := range x.Summary() {
			gold = append(gold, account.Gross)
		}
		gap := slices.Max(gold) - slices.Min(gold)
		if x.Summary().Earned() != split || gap > int64(len(totals)) || (x.RotateSpare && gap > 1) {
			r.Fatalf("%v became %v", totals, gold)
		}
	})
}

func TestEachRateGetsItsOwnTotal(t *testing.T) {
	x := sit(t, 1, 2)
	x.enter("10 13 10 6 1")
	x.want("first", x.asks(), "4d6 x2")
	x.enter("23")
	x.want("product", x.firstCard().Coins[0].Sum(), "23 × 2 = 46")
	x.want("second", x.asks(), "2d6 + 1d8 x1")
	x.enter("5")
	x.want("gold", x.gold(), "26 25")
}

func TestALeaverSharesUpToTheExitRoom(t *testing.T) {
	x := sit(t, 1, 5)
	x.must(x.Leave(2, 1))
	x.splitByHand(5)
	x.splitByHand(20)
	x.want("four shares of five", x.gold(), "6 1 6 6 6")
	x.join("F")
	x.must(x.Leave(1, 0))
	x.splitByHand(4)
	x.must(x.Return(2))
	x.splitByHand(5)
	x.want("replaced, then back", x.gold(), "6 2 8 8 8 2")
	_, err := x.Join(dungeon.Character{Name: "Otro", UserID: "A"})
	x.refused(err, "ya participa")
	x.refused(x.Remove(1), "ya tiene botín")
}

func TestWithNobodyLeftTheGoldWaits(t *testing.T) {
	x := sit(t, 1, 1)
	x.enter("3 10")
	x.must(x.Leave(1, 0))
	x.refused(x.try("7"), "No hay nadie")
	x.want("still asked", x.asks(), "2d6 x1")
	x.must(x.Return(1))
	x.enter("7")
	x.want("gold", x.gold(), "7")
}

func TestSellingOnTheSpotAndUnticking(t *testing.T) {
	x := sit(t, 1, 3)
	x.enter("10 17 17 10 1 1 1", "v", "v4")
	x.must(x.in(0, false, func(r dungeon.RoomPlay) error { return r.SetSharer(2, false) }))
	x.enter("6")
	x.want("15 + 4 + 6 between two", x.gold(), "13 0 12")
	x.must(x.in(1, false, func(r dungeon.RoomPlay) error { return r.SetSharer(2, true) }))
	x.want("split again", x.gold(), "9 8 8")
}

func TestLootIsMovedNotCopied(t *testing.T) {
	x := sit(t, 1, 2)
	x.enter("3 15 1", "1")
	for _, to := range []string{"1", "2", "2"} {
		x.must(x.in(1, false, func(r dungeon.RoomPlay) error { return r.Move(x.Finds[0].ID, to, "") }))
	}
	x.want("A has none", len(x.Summary()[0].Items), 0)
	x.want("B has the stack", x.Summary()[1].Items[0].Find.Label(), "Poción ×4")
	x.want("one line", len(x.Lines), 1)
	x.refused(x.in(1, false, func(r dungeon.RoomPlay) error { return r.Move(x.Finds[0].ID, "b", "1") }), "ha cambiado")
}

func TestCorrectingChangesOnlyItsOwnChain(t *testing.T) {
	x := sit(t, 1, 3)
	x.enter("10 17 17 10 6 1 2", "1 2", "9")
	x.must(x.Leave(3, 1))
	x.join("D")
	correct := func(enemy int, text string, confirmed bool) error {
		return x.in(1, confirmed, func(r dungeon.RoomPlay) error { return r.Correct(x.firstCard().Strands[enemy-1].Rolls[0].ID, text) })
	}
	x.must(correct(1, "18", false))
	x.must(correct(3, "11", false))
	x.want("the same results take nothing back", []any{x.gold(), len(x.Finds), x.Rooms[0].Completed}, "[3 3 3 0 2 true]")

	x.refused(correct(1, "1", false), "A pierde «Espada larga»")
	x.must(correct(1, "1", true))
	x.want("the other sword", []any{len(x.Finds), x.Holder(x.Finds[0].ID)}, "[1 B]")

	x.must(x.in(1, true, func(r dungeon.RoomPlay) error { return r.Correct(x.firstCard().Coins[0].ID, "14") }))
	x.want("among the room's own sharers", x.gold(), "5 5 4 0")

	x.must(correct(1, "6", false))
	x.want("only the new dice are asked", x.asks(), "1d8 x1")
	x.enter("1")
	x.want("and added", x.gold(), "5 5 5 0")

	x.refused(correct(3, "1", false), "se retiran 14 de oro")
	x.must(correct(3, "1", true))
	x.enter("2")
	x.want("after a new total", x.gold(), "1 1 1 0")
}

func TestFewerDefeatedEnemiesGiveFewerRewards(t *testing.T) {
	x := sit(t, 1, 1)
	x.enter("10 1 1 1 19", "1")
	x.refused(x.try("e3"), "A pierde")
	x.insist("e3")
	x.want("finds and lines", len(x.Finds)+len(x.Lines), 0)
	x.refused(x.try("e101"), "entre 0 y 100")
}

func TestSettlement(t *testing.T) {
	x := sit(t, 1, 2)
	x.enter("10 17 17 17 10 1 1 1", "1 2 b", "9")
	sell := func(price int64) dungeon.Settlement {
		return dungeon.Settlement{Sales: []dungeon.SaleMark{{LootID: x.Summary()[0].Items[0].Line.ID, Price: &price}}}
	}
	accumulated := func() []int64 { return []int64{x.Summary()[0].Accumulated, x.Summary()[1].Accumulated} }
	x.want("before", accumulated(), "[0 0]")
	x.must(x.Settle(sell(15)))
	x.must(x.Settle(sell(10)))
	x.want("replaced, not added", accumulated(), "[15 4]")
	x.must(x.SetGold(2, 1, "una multa"))
	x.must(x.Settle(dungeon.Settlement{}))
	x.want("the adjustment is kept", []any{accumulated(), x.Summary()[1].Adjustments}, "[[15 1] -3]")

	x.refused(x.Settle(dungeon.Settlement{Complete: true}), "botín sin dueño")
	x.must(x.in(1, false, func(r dungeon.RoomPlay) error { return r.Move(x.Bag()[0].ID, "v5", "") }))
	x.must(x.in(2, false, func(r dungeon.RoomPlay) error { return r.AddGold(2) }))
	x.must(x.Settle(dungeon.Settlement{Complete: true, Fallen: map[int64]string{1: "un dragón"}}))
	x.want("the fallen lose it all", []any{x.Status, accumulated()}, "[completada [0 5]]")
	x.refused(x.try("3"), "cerrada")

	x.must(x.Edit(dungeon.Edit{Status: new(dungeon.Underway)}))
	x.want("reopening gives it back", x.gold(), "18 5")
}

func TestChangesOfState(t *testing.T) {
	allowed := map[dungeon.Status][]dungeon.Status{
		dungeon.Pending: {dungeon.Underway, dungeon.Cancelled}, dungeon.Underway: {dungeon.Completed, dungeon.Cancelled},
		dungeon.Completed: {dungeon.Underway}, dungeon.Cancelled: {dungeon.Underway},
	}
	for _, from := range dungeon.Statuses {
		for _, to := range dungeon.Statuses {
			x := sit(t, 1, 1)
			x.Status, x.Confirmed = from, true
			x.want(string(from+" to "+to), x.Edit(dungeon.Edit{Status: &to}) == nil, from == to || slices.Contains(allowed[from], to))
		}
	}
	x := sit(t, 1, 1)
	x.refused(x.Edit(dungeon.Edit{Status: new(dungeon.Cancelled)}), "no paga nada")
	x.Status, x.By.ID = dungeon.Completed, "someone else"
	x.refused(x.Edit(dungeon.Edit{Status: new(dungeon.Underway)}), "pueden reabrir")
}
