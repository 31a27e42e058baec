package dungeon_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game/dungeon"
	"meaculpa/internal/seeded"
)

func (x table) correctIn(order int, roll *dungeon.Roll, text string) {
	x.Helper()
	x.must(x.in(order, true, func(r dungeon.RoomPlay) error { return r.Correct(roll.ID, text) }))
}

func (x table) cardOf(order int) dungeon.Card { return x.Card(x.Catalog, x.Rooms[order-1]) }

func TestACorrectionMovesLaterSpareCoins(t *testing.T) {
	x := sit(t, 1, 5)
	x.RotateSpare = true
	x.enter("3 10", "6", "3 10", "7", "3 10", "6")
	first := x.cardOf(1).Coins[0]
	x.refused(x.in(1, false, func(r dungeon.RoomPlay) error { return r.Correct(first.ID, "8") }), "monedas sobrantes de la sala 2")
	x.correctIn(1, first, "8")
	x.want("gold", x.gold(), "5 4 4 4 4")
}

func TestACorrectionGoesBackToTheRoomBeingPlayed(t *testing.T) {
	x := sit(t, 1, 2)
	x.must(x.in(7, true, func(r dungeon.RoomPlay) error { return r.Enter("3 10", "") }))
	x.enter("s", "7")
	x.must(x.Layout(2, false, false))
	x.must(x.in(10, true, func(r dungeon.RoomPlay) error { return r.Enter("3", "") }))
	x.correctIn(7, x.cardOf(7).Strands[0].Last(), "6")
	x.want("asks for the new total", x.asks(), "1d8 x1")
	x.enter("5")
	x.want("floor and room", []int{x.Floor, x.CurrentRoom().Order}, []int{2, 10})
}

func TestThePromptNamesTheRateOfItsGold(t *testing.T) {
	x := sit(t, 1, 2)
	x.enter("3 13")
	x.want("prompt", x.firstCard().Next().Words(x.Rooms[0]), "4d6 × 2 de oro")
}

// script is what the DM types in one room: each enemy's reward, who gets each item, and the gold.
type script struct {
	rewards []int
	holder  string
	gold    int
}

func drawScript(t *rapid.T) script {
	return script{
		rewards: rapid.SliceOfN(rapid.SampledFrom([]int{1, 6, 10, 13, 17}), 4, 4).Draw(t, "rewards"),
		holder:  rapid.SampledFrom([]string{"1", "2", "3", "v"}).Draw(t, "holder"),
		gold:    rapid.IntRange(0, 30).Draw(t, "gold"),
	}
}

// answer plays a room to its end, whatever it still asks. The script's gold is the first total of each rate.
func (x table) answer(order int, s script) {
	for prompt := x.cardOf(order).Next(); prompt.Kind != dungeon.AskNothing; prompt = x.cardOf(order).Next() {
		line := "c"
		switch {
		case prompt.Purpose == dungeon.ForEncounter:
			line = "10"
		case prompt.Kind == dungeon.AskDie && prompt.Depth == 0:
			line = fmt.Sprint(s.rewards[prompt.Number-1])
		case prompt.Kind == dungeon.AskDie:
			line = "1"
		case prompt.Kind == dungeon.AskHolder:
			line = s.holder
		case prompt.Kind == dungeon.AskGold:
			line = "0"
			if !slices.ContainsFunc(x.cardOf(order).Coins, func(r *dungeon.Roll) bool { return r.Result.Rate == prompt.Rate() }) {
				line = fmt.Sprint(s.gold)
			}
		}
		x.must(x.in(order, true, func(r dungeon.RoomPlay) error { return r.Enter(line, "") }))
	}
}

// mend corrects a finished room, roll by roll, until it says what the script does.
func (x table) mend(order int, s script) {
	for enemy, face := range s.rewards {
		x.correctIn(order, x.cardOf(order).Strands[enemy].Rolls[0], fmt.Sprint(face))
	}
	x.answer(order, s)
	for _, find := range x.cardOf(order).Finds {
		x.must(x.in(order, true, func(r dungeon.RoomPlay) error { return r.Move(find.ID, s.holder, "") }))
	}
	totalled := map[int64]bool{}
	for _, roll := range x.cardOf(order).Coins {
		total := s.gold
		if totalled[roll.Result.Rate] {
			total = 0
		}
		totalled[roll.Result.Rate] = true
		x.correctIn(order, roll, fmt.Sprint(total))
	}
}

// books is what each member has from each room.
func (x table) books() (lines []string) {
	for _, line := range x.Lines {
		if line.Gold != 0 || line.Quantity != 0 {
			lines = append(lines, fmt.Sprint(x.RoomOrder(line.RoomID), x.MemberName(line.MemberID), line.Gold, line.Item, line.Quantity))
		}
	}
	return slices.Sorted(slices.Values(lines))
}

func TestMistakesOnceCorrectedLeaveTheBooksOfTypingItRight(t *testing.T) {
	seeded.Check(t, func(r *rapid.T) {
		players, rotating := rapid.IntRange(3, 5).Draw(r, "players"), rapid.Bool().Draw(r, "rotating")
		right, mended := sit(t, 1, players), sit(t, 1, players)
		wrong := map[int]script{} // the right scripts of rooms that were typed wrong
		mend := func(order int) {
			mended.mend(order, wrong[order])
			delete(wrong, order)
		}
		for _, order := range rapid.Permutation([]int{1, 2, 3, 4, 5, 6}).Draw(r, "rooms") {
			rotating = rotating != (rapid.IntRange(0, 7).Draw(r, "switch") == 7)
			right.RotateSpare, mended.RotateSpare = rotating, rotating
			s := drawScript(r)
			right.answer(order, s)
			if rapid.Bool().Draw(r, "mistake") {
				wrong[order], s = s, drawScript(r)
			}
			mended.answer(order, s)
			if earlier := rapid.IntRange(1, 6).Draw(r, "noticed"); wrong[earlier].rewards != nil {
				mend(earlier)
			}
		}
		for order := 1; order <= 6; order++ {
			if wrong[order].rewards != nil {
				mend(order)
			}
		}
		if !slices.Equal(mended.books(), right.books()) {
			r.Fatalf("corrected:\n%v\ntyped right:\n%v", mended.books(), right.books())
		}
	})
}
