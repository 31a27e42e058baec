package camp

import "time"

// The rules of health and defeat.
const (
	baseHP         = 100
	HealEvery      = 6 * time.Second
	FatigueLasts   = 5 * time.Minute
	FatiguePercent = 85 // of damage and coin rewards
	DefeatPercent  = 5  // of coins, lost
)

// Penalty is what a defeat cost.
type Penalty struct {
	CoinsLost    int64     `json:"coinsLost"`
	FatigueUntil time.Time `json:"fatigueUntil"`
}

// MaxHP is the player's health when full.
func (c *Camp) MaxHP() int { return baseHP + int(c.Stock[Cape])*Cape.Item().ExtraHP }

// Advance brings the camp to a moment, with the health that has returned by then.
func (c *Camp) Advance(now time.Time) {
	c.Now = now
	c.LimitWaits(now)
	points := now.Sub(c.HPAt) / HealEvery
	c.HP, c.HPAt = c.HP+int(points), c.HPAt.Add(points*HealEvery)
	if c.HP >= c.MaxHP() {
		c.HP, c.HPAt = c.MaxHP(), now
	}
}

// Fatigued reports whether the player is still weakened by a defeat.
func (c *Camp) Fatigued() bool { return c.Now.Before(c.FatigueUntil) }

func (c *Camp) weakened(n int) int {
	if c.Fatigued() {
		return n * FatiguePercent / 100
	}
	return n
}

// applyDefeat applies a defeat to a player at 0 HP, and gives nil for any other.
func (c *Camp) applyDefeat(on Occasion) *Penalty {
	if c.HP > 0 {
		return nil
	}
	lost := divideUp(c.Coins*DefeatPercent, 100)
	c.moveCoins(Entry{Occasion: on, Reason: DefeatLoss, Coins: -lost})
	c.HP, c.HPAt, c.FatigueUntil = c.MaxHP()/2, c.Now, c.Now.Add(FatigueLasts)
	return &Penalty{lost, c.FatigueUntil}
}
