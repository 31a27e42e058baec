package camp

import (
	"time"

	"meaculpa/game"
)

// Usage is what a tool is being used for, which sets how much it wears.
type Usage string

// The usages. A sword that is a run's main tool counts as Gathering.
const (
	Gathering Usage = "gather"
	Defending Usage = "combat"
	Farming   Usage = "farming"
)

// Usage is how a kind of tool wears as a run's own tool.
func (k Kind) Usage() Usage {
	if k == Hoe || k == Can {
		return Farming
	}
	return Gathering
}

// Source says how a tool was chosen.
type Source string

// The sources.
const (
	FromBag  Source = "auto"
	FromSlot Source = "equipped"
)

// ToolUse is what one run did to one tool.
type ToolUse struct {
	Key                Key    `json:"key"`
	DurabilityDelta    int    `json:"durabilityDelta"` // points really lost
	Remaining          int    `json:"remaining"`
	Max                int    `json:"max"`
	BrokenInstance     bool   `json:"brokenInstance"` // this copy broke
	Broken             bool   `json:"broken"`         // and it was the last
	InstancesRemaining int    `json:"instancesRemaining"`
	Source             Source `json:"toolSource"`
	Unbreakable        bool   `json:"unbreakable,omitempty"`
}

// Occasion is where a tool was used: an area and a level, or else an attack.
type Occasion struct {
	Area     AreaKey
	Level    int
	AttackID int64
}

// Break is a line of the break log.
type Break struct {
	Occasion
	At         time.Time
	Player     Player // when read from the log
	Key        Key
	ToolID     int64
	Usage      Usage
	Mutated    bool
	CopiesLeft int
}

// Player names a camp's owner.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Cost is the points that one use takes from a plain copy: 0 only if its wear is switched off.
func (t Tuning) Cost(key Key, usage Usage) int {
	wear, percent := t.Of(key), 100
	switch {
	case !wear.Enabled:
		return 0
	case usage == Defending:
		percent = 50
	case usage == Farming:
		percent = t.FarmingFactor
	}
	return max(1, divideUp(wear.PerUse*percent, 100))
}

// after gives the copy after a use. Durabilidad+ counts in quarters, so that it saves exactly 25% even of a cost of 1.
func (t Tool) after(cost int) Tool {
	if t.Mutated {
		quarters := 3*cost + t.Carry
		cost, t.Carry = quarters/4, quarters%4
	}
	t.Remaining = max(0, t.Remaining-cost)
	return t
}

// use wears the oldest copy of a tool that the player has, and logs it if it breaks.
func (c *Camp) use(key Key, usage Usage, on Occasion) *ToolUse {
	i, cost := c.oldest(key), c.Tuning.Cost(key, usage)
	tool := c.Tools[i].after(cost)
	use := &ToolUse{Key: key, DurabilityDelta: c.Tools[i].Remaining - tool.Remaining, Remaining: tool.Remaining, Max: key.Item().Max,
		InstancesRemaining: len(c.Copies(key)), Source: FromBag, Unbreakable: cost == 0}
	if key == c.Weapon {
		use.Source = FromSlot
	}
	if c.Tools[i] = tool; tool.Remaining == 0 {
		c.removeTool(tool.ID)
		use.InstancesRemaining--
		use.BrokenInstance, use.Broken = true, use.InstancesRemaining == 0
		c.Breaks = append(c.Breaks, Break{Occasion: on, At: c.Now, Key: key, ToolID: tool.ID, Usage: usage, Mutated: tool.Mutated, CopiesLeft: use.InstancesRemaining})
	}
	return use
}

// wearWeapon wears the equipped sword after it has defended the player. With none it gives nil.
func (c *Camp) wearWeapon(on Occasion) *ToolUse {
	if c.Weapon == "" {
		return nil
	}
	return c.use(c.Weapon, Defending, on)
}

// UsesLeft is how many runs a copy has left as their own tool, the one that breaks it included. It is 0 if it never wears.
func (c *Camp) UsesLeft(tool Tool) int {
	cost := c.Tuning.Cost(tool.Key, tool.Key.Item().Kind.Usage())
	switch {
	case cost == 0:
		return 0
	case tool.Mutated:
		return divideUp(4*tool.Remaining-tool.Carry, 3*cost)
	default:
		return divideUp(tool.Remaining, cost)
	}
}

// Lifespan is UsesLeft for a new copy of an item.
func (c *Camp) Lifespan(item Item) int { return c.UsesLeft(Tool{Key: item.Key, Remaining: item.Max}) }

// Warning is what to tell the player about a copy that has three uses or a tenth of its life left.
func (c *Camp) Warning(tool Tool) (warning game.Text, due bool) {
	switch uses := c.UsesLeft(tool); {
	case uses == 0, uses > 3 && tool.Remaining*10 > tool.Key.Item().Max:
		return warning, false
	case uses == 1:
		return game.Say("Se rompe en 1 salida"), true
	default:
		return game.Say("Se rompe en %d salidas", uses), true
	}
}
