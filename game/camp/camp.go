package camp

import (
	"maps"
	"slices"
	"time"

	"meaculpa/game"
)

const starterCoins = 20

var starterKit = []Key{BasicPick, BasicRod, IronSword, PlainHoe, WateringCan}

// Camp is one player's camp at a moment.
type Camp struct {
	Now    time.Time
	Tuning Tuning

	Played       bool // the player has worked or traded
	Coins        int64
	HP           int
	HPAt         time.Time // health returns from this moment on
	FatigueUntil time.Time
	Weapon       Key    // empty for bare hands
	Tools        []Tool // oldest first
	LastToolID   int64
	Stock        map[Key]int64 // goods and upgrades; never 0
	Progress     map[AreaKey]Progress
	Plot         Plot
	Attacks      []Attack // pending, or done and not yet seen
	Last         *Result  // of the latest run
	Breaks       []Break  // since the camp was loaded
	Ledger       []Entry  // not yet saved
}

// Progress is a player's record in an area.
type Progress struct {
	Wins    [Levels]int // on the farm, harvests
	ReadyAt time.Time
}

// New gives a camp with the starter kit.
func New(now time.Time, tuning Tuning) *Camp {
	c := &Camp{Now: now, Tuning: tuning, HP: baseHP, HPAt: now, Stock: map[Key]int64{}, Progress: map[AreaKey]Progress{}}
	c.moveCoins(Entry{Reason: StarterCoins, Coins: starterCoins})
	for _, key := range starterKit {
		c.addTool(key)
	}
	return c
}

// Clone gives a copy that later rules leave alone.
func (c *Camp) Clone() *Camp {
	clone := *c
	clone.Tools, clone.Attacks, clone.Breaks = slices.Clone(c.Tools), slices.Clone(c.Attacks), slices.Clone(c.Breaks)
	clone.Stock, clone.Progress = maps.Clone(c.Stock), maps.Clone(c.Progress)
	clone.Ledger = slices.Clone(c.Ledger)
	return &clone
}

// Until is how long is left before a moment, and 0 once it has come.
func (c *Camp) Until(moment time.Time) time.Duration { return max(0, moment.Sub(c.Now)) }

// Held lists what the player has of these goods or upgrades.
func (c *Camp) Held(items []Item) []Stack {
	held := []Stack{}
	for _, item := range items {
		if qty := c.Stock[item.Key]; qty > 0 {
			held = append(held, Stack{item.Key, qty})
		}
	}
	return held
}

// Span formats a wait, rounded up to the second; past ten minutes, to the minute.
func Span(wait time.Duration) game.Text {
	seconds := divideUp(int64(wait), int64(time.Second))
	minutes := divideUp(seconds, 60)
	switch {
	case seconds < 60:
		return game.Say("%d s", seconds)
	case seconds < 600 && seconds%60 != 0:
		return game.Say("%d min %d s", seconds/60, seconds%60)
	case minutes <= 90:
		return game.Say("%d min", minutes)
	default:
		return game.Say("%d h %d min", minutes/60, minutes%60)
	}
}
