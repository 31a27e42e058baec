package chat

import (
	"strings"
	"testing"
	"time"

	"meaculpa/game/camp"
)

func TestHeartsRoundHalfUpAndNeverRunOut(t *testing.T) {
	for _, c := range []struct{ hp, maxHP, want int }{{1, 100, 1}, {29, 100, 1}, {30, 100, 2}, {89, 100, 4}, {90, 100, 5}, {60, 120, 3}, {59, 120, 2}} {
		line := healthLine(c.hp, c.maxHP)
		if strings.Count(line, "❤️") != c.want || strings.Count(line, "🤍") != 5-c.want {
			t.Errorf("got %s, want %d hearts", line, c.want)
		}
	}
}

func TestTheFullestCampFitsInOneMessage(t *testing.T) {
	c := camp.New(time.Unix(0, 0), camp.Tuning{FarmingFactor: camp.DefaultFarmingFactor})
	c.Coins, c.Tools, c.FatigueUntil, c.Plot = 1e9, nil, c.Now.Add(299*time.Second), camp.Plot{Level: 2, ReadyAt: c.Now.Add(599 * time.Second)}
	c.Attacks = []camp.Attack{{Mob: camp.Crab, State: camp.Pending, DueAt: c.Now.Add(100 * time.Hour)}}
	for _, item := range camp.Items {
		if !item.IsTool() {
			c.Stock[item.Key] = 999_999
		}
		for i := 0; item.IsTool() && i < camp.MaxCopies; i++ {
			c.Tools = append(c.Tools, camp.Tool{ID: 9999, Key: item.Key, Remaining: item.Max / 10, Mutated: true})
		}
	}
	use := &camp.ToolUse{Key: camp.IronSword, DurabilityDelta: 100, Max: 1200, BrokenInstance: true, Source: camp.FromSlot}
	fight, penalty := camp.Combat{Mobs: []camp.MobKey{camp.Crab, camp.Crab}, Dealt: 100, Taken: 100}, &camp.Penalty{CoinsLost: 5e7}
	reports := make([]camp.Report, camp.MaxReports)
	for i := range reports {
		reports[i] = camp.Report{WeaponTool: use, Combat: fight, Penalty: penalty, HP: 120, MaxHP: 120}
	}
	for name, lines := range map[string][]string{
		"inventory": CampInventory(c), "shop": CampShop(c), "status": CampStatus(camp.Visit{Camp: c, Reports: reports}),
		"result": CampResult(camp.Result{Area: camp.Lagoon, Level: 3, Tool: use, WeaponTool: use, Combat: &fight, Penalty: penalty, HP: 120, MaxHP: 120,
			AmbushAt: c.Now, Attacks: reports, Rewards: camp.Rewards{Coins: 600, Items: []camp.Stack{{Key: camp.IronOre, Qty: 4}}}}),
	} {
		if size := units(strings.Join(lines, "\n")); size > MaxMessage {
			t.Errorf("the %s takes %d units", name, size)
		}
	}
}
