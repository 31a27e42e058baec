package camp_test

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"meaculpa/game"
	. "meaculpa/game/camp"
	"meaculpa/internal/seeded"
)

// anyMove draws one thing that a player, an admin or the clock might do, and gives the coins that it says it moved.
func anyMove(t *rapid.T, c *Camp) (int64, error) {
	dice := func(r Range) int { return rapid.IntRange(r.Low, r.High).Draw(t, "roll") }
	item, tool := rapid.SampledFrom(Items).Draw(t, "item"), game.ID(rapid.Int64Range(0, c.LastToolID+1).Draw(t, "tool"))
	traded := func(r Receipt, err error) (int64, error) { return r.CoinsDelta, err }
	lost := func(p *Penalty) int64 {
		if p == nil {
			return 0
		}
		return p.CoinsLost
	}
	switch rapid.IntRange(0, 13).Draw(t, "move") {
	case 6:
		return traded(c.Buy(item))
	case 7:
		return traded(c.SellGoods(item, rapid.Int64Range(-1, 4).Draw(t, "qty")))
	case 8:
		return traded(c.SellTool(tool))
	case 9:
		return traded(c.Repair(tool))
	case 10:
		return traded(c.Mutate(tool))
	case 11:
		return traded(c.Borrow())
	case 12:
		return 0, c.Equip(rapid.SampledFrom([]Key{"", IronSword, SteelSword, BasicPick}).Draw(t, "weapon"))
	case 13:
		must(c.Schedule(rapid.SampledFrom(Mobs).Draw(t, "mob").Key, 0))
		c.Endure(dice)
		var coins int64
		for _, report := range c.TakeReports() {
			coins -= lost(report.Penalty)
		}
		return coins, nil
	}
	r, err := c.Run(rapid.SampledFrom(Areas).Draw(t, "area").Key, rapid.IntRange(1, Levels).Draw(t, "level"), dice)
	return r.Rewards.Coins - lost(r.Penalty), err
}

func anyTuning(t *rapid.T) Tuning {
	tuning := Tuning{rapid.IntRange(MinFarmingFactor, MaxFarmingFactor).Draw(t, "factor"), map[Key]Wear{}}
	for _, item := range Tools {
		tuning.Wear[item.Key] = Wear{MaxPerUse - rapid.IntRange(0, MaxPerUse-MinPerUse).Draw(t, "perUse"), rapid.IntRange(0, 5).Draw(t, "enabled") != 5}
	}
	return tuning
}

// canEarn reports whether a player who waits, and buys or borrows a pick if they need one, can mine.
func canEarn(c *Camp) bool {
	c = c.Clone()
	wait(c, time.Minute)
	if c.Allow(Mine, 1) != nil && errorOf(c.Borrow()) != nil && errorOf(c.Buy(BasicPick.Item())) != nil {
		return false
	}
	wait(c, time.Hour)
	r, err := c.Run(Mine, 1, func(r Range) int { return r.Low })
	return err == nil && r.Rewards.Coins > 0
}

func TestNothingGoesBelowZeroNothingBrokenComesBackAndNobodyIsStuck(t *testing.T) {
	breaks, refusals := 0, 0
	seeded.Check(t, func(t *rapid.T) {
		c, gone := veteran(), map[int64]bool{}
		c.Tuning, c.Coins = anyTuning(t), rapid.SampledFrom([]int64{0, 99, 500, 30_000}).Draw(t, "coins")
		for range 120 {
			wait(c, rapid.SampledFrom([]time.Duration{15 * time.Second, 0, time.Hour}).Draw(t, "wait"))
			before := c.Clone()
			moved, err := anyMove(t, c)
			if err != nil {
				if refusals++; game.KindOf(err) == 0 || !reflect.DeepEqual(c, before) {
					t.Fatalf("%v changed\n%+v into\n%+v", err, before, c)
				}
			}
			for _, tool := range before.Tools {
				gone[tool.ID] = !slices.ContainsFunc(c.Tools, func(t Tool) bool { return t.ID == tool.ID })
			}
			for _, line := range c.Breaks {
				gone[line.ToolID] = true
			}
			if back := slices.IndexFunc(c.Tools, func(t Tool) bool { return gone[t.ID] }); back >= 0 {
				t.Fatalf("%+v came back", c.Tools[back])
			}
			var entered int64
			for _, entry := range c.Ledger[len(before.Ledger):] {
				entered += entry.Coins
			}
			if entered != moved {
				t.Fatalf("%d coins moved, and the ledger says %d", moved, entered)
			}
			if faults := c.Faults(); faults != nil || c.Coins != before.Coins+moved || !canEarn(c) {
				t.Fatalf("faults %v; coins %d%+d = %d; can earn %v", faults, before.Coins, moved, c.Coins, canEarn(c))
			}
		}
		breaks += len(c.Breaks)
	})
	if breaks < 100 || refusals < 100 {
		t.Errorf("the games had only %d breaks and %d refusals", breaks, refusals)
	}
}
