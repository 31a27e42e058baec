package camp_test

import (
	"errors"
	"testing"
	"time"

	. "meaculpa/game/camp"
)

func TestTheStarterKit(t *testing.T) {
	c := newCamp()
	are(t, "kit", "20 100 sword.iron [{1 pickaxe.basic 100 false 0} {2 rod.basic 80 false 0} {3 sword.iron 150 false 0} {4 hoe 60 false 0} {5 watering_can 60 false 0}]",
		c.Coins, c.HP, c.Weapon, c.Tools)
}

func TestMiningWearsThePickInFullAndTheSwordByHalf(t *testing.T) {
	c := veteran()
	c.Tools[pick].Remaining, c.HP = 95, 93
	same(t, "result", run(t, c, Mine, 2, 90, 3, 2, 3, 50, 60, 50), Result{
		Area: Mine, Level: 2, Outcome: Win, HP: 85, MaxHP: 100, ReadyAt: dawn.Add(10 * time.Second),
		Tool:       &ToolUse{Key: BasicPick, DurabilityDelta: 5, Remaining: 90, Max: 100, InstancesRemaining: 1, Source: FromBag},
		WeaponTool: &ToolUse{Key: IronSword, DurabilityDelta: 1, Remaining: 149, Max: 150, InstancesRemaining: 1, Source: FromSlot},
		Rewards:    Rewards{50, []Stack{{IronOre, 3}}}, Combat: &Combat{Mobs: []MobKey{Slime, Goblin}, Defeated: 2, Dealt: 45, Taken: 8},
	})
	are(t, "coins, ore, wins", "70 3 [50 51 0]", c.Coins, c.Stock[IronOre], c.Progress[Mine].Wins)
}

func TestFishingWithNoMobsSparesTheSword(t *testing.T) {
	c := newCamp()
	r := run(t, c, Lagoon, 1, 1, 10, 1)
	are(t, "rod, sword, weapon, combat, rewards, cooldown", "77 150 <nil> <nil> {10 [{fish.common 2}]} 12s",
		r.Tool.Remaining, c.Tools[sword].Remaining, r.WeaponTool, r.Combat, r.Rewards, c.Until(r.ReadyAt))
}

func TestInTheArenaTheSwordWearsOnceAsTheMainTool(t *testing.T) {
	c := newCamp()
	r := run(t, c, Arena, 1, 1, 3, 25)
	are(t, "sword, source, weapon, dealt, HP, rewards, cooldown", "148 equipped <nil> 18 97 {25 []} 15s",
		c.Tools[sword].Remaining, r.Tool.Source, r.WeaponTool, r.Combat.Dealt, r.HP, r.Rewards, c.Until(r.ReadyAt))
}

func TestDefeatAndThenFatigue(t *testing.T) {
	c := veteran()
	c.HP, c.Coins = 3, 101
	r := run(t, c, Mine, 1, 100, 4)
	are(t, "outcome, combat, rewards, lost, coins, HP, pick, sword, wins", "defeat {[slime] 0 10 3} {0 []} 6 95 50 95 149 50",
		r.Outcome, *r.Combat, r.Rewards, r.Penalty.CoinsLost, c.Coins, r.HP, r.Tool.Remaining, r.WeaponTool.Remaining, c.Progress[Mine].Wins[0])

	wait(c, 10*time.Second)
	r = run(t, c, Mine, 1, 100, 2, 2, 16, 1)
	are(t, "damage, coins, HP", "8 13 47", c.Damage(IronSword), r.Rewards.Coins, r.HP)
	runRefused(t, c, Lagoon, 2, "Descansa 4 min 50 s")
	same(t, "the farm", run(t, c, Farm, 3).Outcome, Planted)

	c.HP = 1
	same(t, "a second defeat restarts fatigue", run(t, c, Arena, 1, 1, 2).Penalty.FatigueUntil, c.Now.Add(5*time.Minute))
	wait(c, 5*time.Minute)
	are(t, "rested", "10 <nil>", c.Damage(IronSword), c.Allow(Lagoon, 2))
}

func TestADefeatEndsTheFightBeforeTheNextMob(t *testing.T) {
	c := veteran()
	c.HP = 2
	are(t, "combat", "{[slime goblin] 0 10 2}", *run(t, c, Mine, 2, 90, 2).Combat)
}

func TestHealthReturnsAPointEverySixSeconds(t *testing.T) {
	c := newCamp()
	c.HP = 50
	wait(c, 10*time.Second)
	same(t, "at 10 s", c.HP, 51)
	wait(c, 2*time.Second)
	same(t, "at 12 s", c.HP, 52)
	wait(c, -time.Hour)
	same(t, "with the clock set back", c.HP, 52)
	wait(c, 1000*time.Hour+time.Second)
	are(t, "full", "100 true", c.HP, c.HPAt.Equal(c.Now))
	give(c, Cape)
	wait(c, time.Minute)
	are(t, "with a cape", "110 120", c.HP, c.MaxHP())
}

func TestArmourAndBareHands(t *testing.T) {
	c := newCamp()
	give(c, Armor)
	same(t, "unequip", c.Equip(""), nil)
	r := run(t, c, Mine, 1, 100, 2, 3, 4, 4, 2, 8, 1)
	are(t, "six blows of 3, and hits of at least 1", "{[slime] 1 18 7} <nil> 150", *r.Combat, r.WeaponTool, c.Tools[sword].Remaining)
	r = run(t, c, Arena, 1, 1, 4, 18)
	are(t, "the arena takes a sword from the bag", "sword.iron auto 148 <nil> true", r.Tool.Key, r.Tool.Source, r.Tool.Remaining, r.WeaponTool, c.Weapon == "")
}

func TestRefusalsComeInOrder(t *testing.T) {
	c := newCamp()
	must(c.SellTool("1"))
	c.FatigueUntil, c.Progress[Mine] = dawn.Add(time.Minute), Progress{Wins: [Levels]int{9}, ReadyAt: dawn.Add(2500 * time.Millisecond)}
	runRefused(t, c, Mine, 4, "entre 1 y 3")
	runRefused(t, c, Mine, 2, "Se abre con 10 victorias en el nivel 1 de esta zona, y llevas 9")
	c.Progress[Mine] = Progress{[Levels]int{10, 49}, c.Progress[Mine].ReadyAt}
	runRefused(t, c, Mine, 3, "50 victorias")
	runRefused(t, c, Mine, 2, "La fatiga")
	c.FatigueUntil = dawn
	runRefused(t, c, Mine, 2, "Espera 3 s")
	same(t, "another area", c.Allow(Lagoon, 1), nil)
	wait(c, 2500*time.Millisecond)
	runRefused(t, c, Mine, 2, "Necesitas Pico Básico. En la tienda cuesta 100 monedas y tienes 60")
	runRefused(t, c, Mine, 1, "Pide un Pico Prestado")
}

func TestTheLowestTierThatSufficesIsUsed(t *testing.T) {
	c := veteran()
	must(c.SellTool("1"))
	must(c.Borrow())
	missing, _ := errors.AsType[*MissingTool](c.Allow(Mine, 2))
	same(t, "a loan at level 2", missing.Get.Key, BasicPick)
	give(c, IronPick, BasicPick)
	for level, want := range []Key{LoanPick, BasicPick, IronPick} {
		same(t, "pick", must(c.Run(Mine, level+1, func(r Range) int { return r.Low })).Tool.Key, want)
		wait(c, time.Minute)
	}

	runRefused(t, c, Arena, 3, "Necesitas Espada de Acero")
	give(c, SteelSword)
	runRefused(t, c, Arena, 3, "Tu Espada de Hierro no basta para este nivel. Equipa tu Espada de Acero.")
	same(t, "equip", c.Equip(SteelSword), nil)
	r := run(t, c, Arena, 1, 1, 2, 18)
	are(t, "the equipped sword, even if a lower one would do", "sword.steel 4", r.Tool.Key, r.Tool.DurabilityDelta)
	refused(t, c, "Solo se equipan las espadas", func() error { return c.Equip(BasicPick) })
	must(c.SellTool("sword.iron"))
	refused(t, c, "Cómprala", func() error { return c.Equip(IronSword) })
}

func TestTheFarm(t *testing.T) {
	c := newCamp()
	for range 3 {
		runRefused(t, c, Farm, 2, "Se abre con 3 cosechas")
		same(t, "ripe at", run(t, c, Farm, 1).ReadyAt, c.Now.Add(10*time.Minute))
		wait(c, 10*time.Minute-time.Second)
		runRefused(t, c, Farm, 1, "Trigo sigue creciendo. Vuelve a cosechar en 1 s")
		wait(c, time.Second)
		r := run(t, c, Farm, 3, 8)
		are(t, "a harvest ignores the level", "harvested 1 <nil> {0 [{crop.wheat 8}]}", r.Outcome, r.Level, r.Tool, r.Rewards)
	}
	runRefused(t, c, Farm, 3, "Se abre con 6 cosechas")
	same(t, "carrots", c.Until(run(t, c, Farm, 2).ReadyAt), 30*time.Minute)
	must(c.SellTool("regadera"))
	wait(c, 9000*time.Hour)
	are(t, "nothing rots, and harvesting needs no tool", "[{crop.carrot 12}]", run(t, c, Farm, 1, 12).Rewards.Items)
	runRefused(t, c, Farm, 1, "Necesitas Regadera")
}

func TestEveryLevelsOddsAddUp(t *testing.T) {
	for _, area := range Areas[:3] {
		for _, level := range area.Levels {
			loot, mobs := 0, 0
			for _, chance := range level.Loot {
				loot += chance.Percent
			}
			for _, chance := range level.Mobs {
				mobs += chance.Percent
			}
			if mobs != 100 || (loot != 100 && area.Key != Arena) {
				t.Errorf("%s: loot %d%%, mobs %d%%", area.Key, loot, mobs)
			}
		}
	}
	are(t, "70 is the first row and 71 the second", "[{stone 2}] [{ore.copper 1}]",
		run(t, newCamp(), Mine, 1, 70, 8, 70).Rewards.Items, run(t, newCamp(), Mine, 1, 71, 2, 8, 71).Rewards.Items)
}

func TestAnAmbushFollowsAWinAndComesOnce(t *testing.T) {
	c := veteran()
	same(t, "on 6", run(t, c, Lagoon, 2, 1, 25, 1, 6).AmbushAt, time.Time{})
	same(t, "on 5", run(t, c, Mine, 2, 1, 30, 1, 5).AmbushAt, dawn.Add(10*time.Minute))
	wait(c, 10*time.Minute-time.Millisecond)
	same(t, "with one pending", run(t, c, Mine, 2, 1, 30, 1, 1).AmbushAt, time.Time{})
	c.Endure(loaded(t))
	wait(c, time.Millisecond)
	coins := c.Coins
	c.Endure(loaded(t, 2, 3))
	c.Endure(loaded(t))
	reports := c.TakeReports()
	are(t, "reports, combat, HP, sword, coins won, told again", "1 {[goblin] 1 27 5} 95 149 0 0",
		len(reports), reports[0].Combat, c.HP, c.Tools[sword].Remaining, c.Coins-coins, len(c.TakeReports()))
}

func TestAttacksComeOldestFirstAndCanDefeat(t *testing.T) {
	c := newCamp()
	must(c.Schedule(Slime, 2))
	must(c.Schedule(Troll, 1)).ID = 7
	wait(c, 2*time.Minute)
	c.HP, c.Tools[sword].Remaining = 8, 1
	c.Endure(loaded(t, 8, 2, 2, 2, 2, 2, 2, 2, 2))
	reports := c.TakeReports()
	are(t, "the troll", "defeat 1 true", reports[0].Outcome, reports[0].Penalty.CoinsLost, reports[0].WeaponTool.Broken)
	are(t, "the slime, fatigued and bare-handed", "win 34 <nil>", reports[1].Outcome, reports[1].HP, reports[1].WeaponTool)
	same(t, "log", c.Breaks, []Break{{Occasion: Occasion{AttackID: 7}, At: c.Now, Key: IronSword, ToolID: 3, Usage: Defending}})
}

func TestSpan(t *testing.T) {
	are(t, "spans", "1 s 59 s 1 min 1 min 1 s 11 min 60 min 2 h 5 min", Span(time.Millisecond), Span(59*time.Second), Span(59001*time.Millisecond),
		Span(61*time.Second), Span(601*time.Second), Span(time.Hour), Span(125*time.Minute))
}
