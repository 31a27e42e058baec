package camp_test

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	. "meaculpa/game/camp"
	"meaculpa/internal/seeded"
)

func TestTheOldestCopyBreaksAndTheRunStillCounts(t *testing.T) {
	c := newCamp()
	give(c, BasicPick)
	c.Tools[pick].Remaining = 3
	r := run(t, c, Mine, 1, 1, 8, 1)
	same(t, "tool", *r.Tool, ToolUse{Key: BasicPick, DurabilityDelta: 3, Max: 100, BrokenInstance: true, InstancesRemaining: 1, Source: FromBag})
	same(t, "log", c.Breaks, []Break{{Occasion: Occasion{Area: Mine, Level: 1}, At: dawn, Key: BasicPick, ToolID: 1, Usage: Gathering, CopiesLeft: 1}})
	are(t, "coins, picks", "8 [{6 pickaxe.basic 100 false 0}]", r.Rewards.Coins, c.Copies(BasicPick))
}

func TestTheLastSwordEmptiesTheSlot(t *testing.T) {
	c := newCamp()
	c.Tools[sword].Remaining = 2
	r := run(t, c, Arena, 1, 1, 3, 25)
	are(t, "coins, broken, source, weapon, slot empty", "25 true equipped <nil> true", r.Rewards.Coins, r.Tool.Broken, r.Tool.Source, r.WeaponTool, c.Weapon == "")
	wait(c, 15*time.Second)
	runRefused(t, c, Arena, 1, "Necesitas Espada de Hierro")
	give(c, SteelSword, IronSword)
	same(t, "the first sword bought fills the slot", c.Weapon, SteelSword)
}

func TestASpareSwordKeepsTheSlotAndDoesNotWearInTheSameRun(t *testing.T) {
	c := newCamp()
	give(c, IronSword)
	c.Tools[sword].Remaining = 1
	run(t, c, Arena, 1, 1, 3, 25)
	are(t, "slot, swords", "sword.iron [{6 sword.iron 150 false 0}]", c.Weapon, c.Copies(IronSword))
}

func TestTheMutationSavesAQuarter(t *testing.T) {
	c := newCamp()
	c.Coins = 1000
	for _, id := range []string{"1", "2", "3"} {
		must(c.Mutate(id))
	}
	var picks, rods, swords []int
	for range 4 {
		mined := run(t, c, Mine, 1, 100, 2, 8, 1)
		picks, swords = append(picks, mined.Tool.DurabilityDelta), append(swords, mined.WeaponTool.DurabilityDelta)
		rods = append(rods, run(t, c, Lagoon, 1, 1, 6, 1).Tool.DurabilityDelta)
		wait(c, time.Minute)
	}
	are(t, "pick, rod, sword in defence", "[3 4 4 4] [2 2 2 3] [0 1 1 1]", picks, rods, swords)
}

func TestTheFarmingFactor(t *testing.T) {
	for factor, want := range map[int]string{75: "3 2", 10: "1 1", 200: "8 4"} {
		c := newCamp()
		c.Tuning.FarmingFactor = factor
		r := run(t, c, Farm, 1)
		are(t, "hoe, can", want, r.Tool.DurabilityDelta, r.SecondTool.DurabilityDelta)
		are(t, "what they have lost", want, 60-c.Tools[hoe].Remaining, 60-c.Tools[can].Remaining)
	}
}

func TestTheWeaponsHalfIsRoundedUp(t *testing.T) {
	for perUse, want := range map[int]int{1: 1, 2: 1, 3: 2, 5: 3, 100: 50} {
		c := newCamp()
		c.Tuning.Wear = map[Key]Wear{IronSword: {perUse, true}}
		same(t, "wear", run(t, c, Mine, 1, 100, 2, 8, 1).WeaponTool.DurabilityDelta, want)
	}
}

func TestAToolWhoseWearIsOffNeverBreaks(t *testing.T) {
	c := newCamp()
	c.Tuning.Wear = map[Key]Wear{BasicRod: {100, false}}
	c.Tools[rod] = Tool{ID: 2, Key: BasicRod, Remaining: 1, Mutated: true, Carry: 3}
	r := run(t, c, Lagoon, 1, 1, 6, 1)
	_, warned := c.Warning(c.Tools[rod])
	are(t, "delta, unbreakable, rod, warned", "0 true {2 rod.basic 1 true 3} false", r.Tool.DurabilityDelta, r.Tool.Unbreakable, c.Tools[rod], warned)
}

func TestUsesLeftIsWhatTheCopyThenLasts(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		c := newCamp()
		c.Tuning.Wear = map[Key]Wear{BasicPick: {rapid.IntRange(1, 100).Draw(t, "perUse"), true}}
		c.Tools[pick].Remaining = rapid.IntRange(1, 100).Draw(t, "remaining")
		if rapid.Bool().Draw(t, "mutated") {
			c.Tools[pick].Mutated, c.Tools[pick].Carry = true, rapid.IntRange(0, 3).Draw(t, "carry")
		}
		for left := c.UsesLeft(c.Tools[pick]); left > 0; left-- {
			if _, warned := c.Warning(c.Tools[pick]); left <= 3 && !warned {
				t.Fatalf("no warning with %d uses left", left)
			}
			if broke := must(c.Run(Mine, 1, func(r Range) int { return r.Low })).Tool.Broken; broke != (left == 1) {
				t.Fatalf("broke: %v, with %d uses left", broke, left)
			}
			wait(c, time.Minute)
		}
	})
}
