package camp

import (
	"time"

	"meaculpa/game"
)

// Levels is how many levels each area has.
const Levels = 3

// AreaKey names an area.
type AreaKey string

// The areas.
const (
	Mine   AreaKey = "mine.cavern"
	Lagoon AreaKey = "lagoon.shore"
	Arena  AreaKey = "fight.arena"
	Farm   AreaKey = "farm.field"
)

// Area is a place to work.
type Area struct {
	Key      AreaKey
	Command  string // its slash command, and the end of its routes
	Name     game.Text
	Verb     game.Text
	Needs    []Kind // the main tool first
	Cooldown time.Duration
	Levels   [Levels]Level
}

// Level is what an area holds at one depth.
type Level struct {
	Wins  int // at the level below, to open this one
	Tier  int // of the main tool
	Coins Range
	Loot  Odds[Stack]
	Mobs  Odds[[]MobKey]
	// Ambusher may follow a winner home.
	Ambusher MobKey
	Crop     Key
	Growth   time.Duration
}

// Stack is so many of one good.
type Stack struct {
	Key Key   `json:"key"`
	Qty int64 `json:"qty"`
}

// Harvest is how many units a ripe plot gives.
var Harvest = Range{8, 12}

type (
	loot = Odds[Stack]
	mobs = Odds[[]MobKey]
	band = []MobKey
)

// Areas lists every area.
var Areas = []Area{
	{Mine, "mina", game.Say("Mina"), game.Say("Minar"), []Kind{Pick}, 10 * time.Second, [Levels]Level{
		{Coins: Range{8, 16},
			Loot: loot{{70, Stack{Stone, 2}}, {30, Stack{Copper, 1}}},
			Mobs: mobs{{70, nil}, {30, band{Slime}}}},
		{Wins: 10, Tier: 1, Coins: Range{30, 50}, Ambusher: Goblin,
			Loot: loot{{50, Stack{Copper, 2}}, {45, Stack{IronOre, 3}}, {5, Stack{Gem, 1}}},
			Mobs: mobs{{50, nil}, {30, band{Goblin}}, {20, band{Slime, Goblin}}}},
		{Wins: 50, Tier: 2, Coins: Range{180, 280}, Ambusher: Orc,
			Loot: loot{{50, Stack{IronOre, 4}}, {40, Stack{GoldOre, 2}}, {10, Stack{Gem, 1}}},
			Mobs: mobs{{40, nil}, {40, band{Orc}}, {20, band{Goblin, Orc}}}},
	}},
	{Lagoon, "pescar", game.Say("Laguna"), game.Say("Pescar"), []Kind{Rod}, 12 * time.Second, [Levels]Level{
		{Coins: Range{6, 12},
			Loot: loot{{80, Stack{CommonFish, 2}}, {20, Stack{RareFish, 1}}},
			Mobs: mobs{{85, nil}, {15, band{Slime}}}},
		{Wins: 10, Tier: 1, Coins: Range{25, 45}, Ambusher: Goblin,
			Loot: loot{{50, Stack{CommonFish, 4}}, {45, Stack{RareFish, 2}}, {5, Stack{Pearl, 1}}},
			Mobs: mobs{{60, nil}, {40, band{Crab}}}},
		{Wins: 50, Tier: 2, Coins: Range{140, 220}, Ambusher: Orc,
			Loot: loot{{85, Stack{RareFish, 3}}, {15, Stack{Pearl, 1}}},
			Mobs: mobs{{50, nil}, {50, band{Crab, Crab}}}},
	}},
	{Arena, "pelear", game.Say("Arena"), game.Say("Pelear"), []Kind{Sword}, 15 * time.Second, [Levels]Level{
		{Coins: Range{18, 30},
			Mobs: mobs{{70, band{Slime}}, {30, band{Goblin}}}},
		{Wins: 10, Tier: 1, Coins: Range{110, 170}, Ambusher: Goblin,
			Mobs: mobs{{60, band{Slime, Goblin}}, {40, band{Orc}}}},
		{Wins: 50, Tier: 2, Coins: Range{400, 600}, Ambusher: Orc,
			Mobs: mobs{{60, band{Goblin, Orc}}, {40, band{Troll}}}},
	}},
	{Farm, "plantar", game.Say("Huerto"), game.Say("Plantar"), []Kind{Hoe, Can}, 0, [Levels]Level{
		{Crop: Wheat, Growth: 10 * time.Minute},
		{Wins: 3, Crop: Carrot, Growth: 30 * time.Minute},
		{Wins: 6, Crop: Pumpkin, Growth: time.Hour},
	}},
}

// Area looks a key up. An unknown key gives the zero Area.
func (k AreaKey) Area() Area {
	for i := range Areas {
		if Areas[i].Key == k {
			return Areas[i]
		}
	}
	return Area{}
}

// Level gives one of the area's levels, numbered from 1.
func (k AreaKey) Level(number int) Level { return k.Area().Levels[number-1] }
