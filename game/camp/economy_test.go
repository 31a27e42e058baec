package camp_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"meaculpa/game"
	. "meaculpa/game/camp"
)

func fairDice() Dice { return FairDice(rand.New(rand.NewPCG(7, 7))) }

// meanProfit is what a rested player nets from a run, with goods sold and wear paid at the price of new tools.
func meanProfit(area AreaKey, level int, weapon Key, runs int) float64 {
	c, dice, total := veteran(), fairDice(), 0.0
	give(c, IronPick, StrongRod, SteelSword)
	c.Weapon = weapon
	kit := slices.Clone(c.Tools)
	for range runs {
		c.Coins, c.Attacks = 0, nil
		copy(c.Tools, kit)
		for r := (Result{Outcome: Planted}); r.Outcome == Planted; {
			wait(c, time.Hour)
			r = must(c.Run(area, level, dice))
			total += float64(r.Rewards.Coins + Worth(r.Rewards.Items...))
			for _, use := range []*ToolUse{r.Tool, r.SecondTool, r.WeaponTool} {
				if use != nil {
					total -= float64(use.Key.Item().Price) * float64(use.DurabilityDelta) / float64(use.Max)
				}
			}
		}
	}
	return total / float64(runs)
}

func TestEveryLevelPaysWhatItWasDesignedTo(t *testing.T) {
	designed := map[AreaKey][Levels]float64{Mine: {11, 59, 258}, Lagoon: {13, 54, 208}, Arena: {20, 136, 482}, Farm: {94, 394, 994}}
	for _, area := range Areas {
		for i, want := range designed[area.Key] {
			cheapest := IronSword
			if area.Key == Arena && i == 2 {
				cheapest = SteelSword
			}
			got, withSteel := meanProfit(area.Key, i+1, cheapest, 10_000), meanProfit(area.Key, i+1, SteelSword, 2000)
			t.Logf("%s %d: %.1f a run; %.1f with the steel sword", area.Key, i+1, got, withSteel)
			if math.Abs(got-want) > 0.6+want/100 || withSteel <= 0 {
				t.Errorf("%s %d nets %.1f, want %.0f; with the steel sword, %.1f", area.Key, i+1, got, want, withSteel)
			}
		}
	}
}

func TestLoansLiftARuinedPlayerToAPickOfTheirOwn(t *testing.T) {
	dice, lengths := fairDice(), make([]int, 5000)
	for i := range lengths {
		c := newCamp()
		c.Tools, c.Weapon, c.Coins, c.HP = nil, "", 0, 1
		for ; errorOf(c.Buy(BasicPick.Item())) != nil && lengths[i] < 100; lengths[i]++ {
			if c.CanBorrow() {
				must(c.Borrow())
			}
			if must(c.Run(Mine, 1, dice)).Outcome == Win {
				must(c.SellGoods(Item{}, 0))
			}
			wait(c, 10*time.Second)
		}
	}
	slices.Sort(lengths)
	median, worst := lengths[len(lengths)/2], slices.Max(lengths)
	if t.Logf("runs to a new pick: median %d, worst %d", median, worst); median != 8 || worst > 15 {
		t.Error("want a median of 8, and never more than 15")
	}
}

func TestNoToolGainsFromRepairMutationOrResaleAtAnyDurability(t *testing.T) {
	type step func(*Camp, string) (Receipt, error)
	for _, item := range Tools[1:] {
		for remaining := 1; remaining <= item.Max; remaining++ {
			asItIs := Tool{Key: item.Key, Remaining: remaining}.Resale()
			for _, steps := range [][]step{{}, {(*Camp).Repair}, {(*Camp).Mutate}, {(*Camp).Mutate, (*Camp).Repair}} {
				c := newCamp()
				c.Tools, c.Coins = []Tool{{ID: 1, Key: item.Key, Remaining: remaining}}, 10_000
				for _, step := range append(steps, (*Camp).SellTool) {
					_, _ = step(c, "1") // a full copy is not repaired
				}
				if gained := c.Coins - 10_000; len(c.Tools) > 0 || gained > asItIs || gained >= item.Price {
					t.Fatalf("%s at %d fetches %d, and %d as it is", item.Key, remaining, gained, asItIs)
				}
			}
		}
	}
}

// A seeded player works now and then, and between runs trades at random. No trade may raise what they could cash in.
func TestNoLoopThroughTheShopMakesMoney(t *testing.T) {
	random, c, made := rand.New(rand.NewPCG(3, 4)), veteran(), map[Deal]int{}
	cash := func() int64 {
		total := c.Coins + Worth(c.Held(Goods)...)
		for _, tool := range c.Tools {
			total += tool.Resale()
		}
		return total
	}
	for range 40_000 {
		wait(c, 15*time.Second)
		_, _ = c.Run(Areas[random.IntN(len(Areas))].Key, 1+random.IntN(Levels), FairDice(random)) // many are refused
		item, tool := Items[random.IntN(len(Items))], "0"
		if len(c.Tools) > 0 {
			tool = game.ID(c.Tools[random.IntN(len(c.Tools))].ID)
		}
		before := cash()
		receipt, err := []func() (Receipt, error){c.Borrow,
			func() (Receipt, error) { return c.Buy(item) }, func() (Receipt, error) { return c.SellGoods(item, 0) },
			func() (Receipt, error) { return c.SellTool(tool) }, func() (Receipt, error) { return c.Repair(tool) },
			func() (Receipt, error) { return c.Mutate(tool) }}[random.IntN(6)]()
		if made[receipt.Deal]++; cash() > before || !canEarn(c) {
			t.Fatalf("%+v, %v: cash went from %d to %d; can earn %v", receipt, err, before, cash(), canEarn(c))
		}
	}
	for _, deal := range []Deal{Bought, Borrowed, SoldTool, SoldGoods, Repaired, Mutated} {
		if made[deal] < 20 {
			t.Errorf("only %d trades were %s", made[deal], deal)
		}
	}
}
