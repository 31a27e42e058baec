package camp

import (
	"time"

	"meaculpa/game"
)

// Outcome is how a run ended.
type Outcome string

// The outcomes.
const (
	Win       Outcome = "win"
	Defeat    Outcome = "defeat"
	Planted   Outcome = "planted"
	Harvested Outcome = "harvested"
)

// Result is what a run did. Its JSON is both what is stored and what the API answers.
type Result struct {
	Area       AreaKey   `json:"area"`
	Level      int       `json:"level"`
	Outcome    Outcome   `json:"outcome"`
	Tool       *ToolUse  `json:"tool,omitempty"`
	SecondTool *ToolUse  `json:"secondTool,omitempty"` // the watering can
	WeaponTool *ToolUse  `json:"weaponTool,omitempty"` // the sword, if it only defended
	Rewards    Rewards   `json:"rewards"`
	Combat     *Combat   `json:"combat,omitempty"`
	HP         int       `json:"hp"`
	MaxHP      int       `json:"maxHp"`
	Penalty    *Penalty  `json:"penalty,omitempty"`
	ReadyAt    time.Time `json:"readyAt"`
	AmbushAt   time.Time `json:"ambushAt,omitzero"`
	Attacks    []Report  `json:"attacks,omitempty"` // that came before this run
}

// Rewards are what a run paid.
type Rewards struct {
	Coins int64   `json:"coins"`
	Items []Stack `json:"items"`
}

// Run works an area at a level. On the farm it plants, or harvests a ripe plot whatever the level.
func (c *Camp) Run(area AreaKey, level int, dice Dice) (Result, error) {
	if err := c.Allow(area, level); err != nil {
		return Result{}, err
	}
	result := Result{Area: area, Level: level, Rewards: Rewards{Items: []Stack{}}}
	switch {
	case area != Farm:
		c.gatherOrFight(&result, dice)
	case c.Plot.Sown():
		c.harvest(&result, dice)
	default:
		c.plant(&result)
	}
	result.HP, result.MaxHP = c.HP, c.MaxHP()
	c.Played, c.Last = true, new(result)
	return result, nil
}

// Allow refuses a run that the player cannot make now, and says what to do about it.
func (c *Camp) Allow(area AreaKey, level int) error {
	if err := game.InRange("nivel", level, 1, Levels); err != nil {
		return err
	}
	missing, wait := c.WinsMissing(area, level), c.Until(c.Progress[area].ReadyAt)
	switch {
	case area == Farm && c.Plot.Sown():
		return c.requireRipe()
	case area == Farm && missing > 0:
		return game.Refuse(game.Conflict, "El nivel %d está cerrado. Se abre con %d cosechas del nivel %d, y llevas %d.",
			level, area.Level(level).Wins, level-1, c.Progress[area].Wins[level-2])
	case missing > 0:
		return game.Refuse(game.Conflict, "El nivel %d está cerrado. Se abre con %d victorias en el nivel %d de esta zona, y llevas %d.",
			level, area.Level(level).Wins, level-1, c.Progress[area].Wins[level-2])
	case c.TooTiredFor(area, level):
		return game.Refuse(game.Conflict, "La fatiga te cierra los niveles 2 y 3. Descansa %v, o quédate en el nivel 1.", Span(c.Until(c.FatigueUntil)))
	case wait > 0:
		return &game.Error{Kind: game.TooMany, RetryAfter: wait, Text: game.Say("Acabas de volver de ahí. Espera %v, o prueba en otra zona.", Span(wait))}
	}
	for _, kind := range area.Area().Needs {
		if err := c.requireTool(kind, area.Level(level)); err != nil {
			return err
		}
	}
	return nil
}

// WinsMissing is how many more wins at the level below would open a level.
func (c *Camp) WinsMissing(area AreaKey, level int) int {
	if level == 1 {
		return 0
	}
	return max(0, area.Level(level).Wins-c.Progress[area].Wins[level-2])
}

// OpenLevel is the highest level of an area that the player's wins have opened.
func (c *Camp) OpenLevel(area AreaKey) int {
	level := Levels
	for c.WinsMissing(area, level) > 0 {
		level--
	}
	return level
}

// TooTiredFor reports whether fatigue closes a level.
func (c *Camp) TooTiredFor(area AreaKey, level int) bool {
	return c.Fatigued() && level > 1 && area != Farm
}

// gatherOrFight is a run in the mine, the lagoon or the arena.
func (c *Camp) gatherOrFight(result *Result, dice Dice) {
	area, level, on := result.Area.Area(), result.Area.Level(result.Level), Occasion{Area: result.Area, Level: result.Level}
	tool, sword := c.ToolFor(area.Needs[0], level), c.Weapon
	if area.Key == Arena {
		sword = tool
	}
	if mobs := level.Mobs.draw(dice); mobs != nil {
		result.Combat = new(c.fight(mobs, sword, dice))
	}
	if result.Penalty = c.applyDefeat(on); result.Penalty != nil {
		result.Outcome = Defeat
	} else {
		c.win(result, level, dice)
	}
	result.Tool = c.use(tool, Gathering, on)
	if result.Combat != nil && sword != tool {
		result.WeaponTool = c.wearWeapon(on)
	}
	result.ReadyAt = c.Now.Add(area.Cooldown)
	c.Progress[area.Key] = Progress{c.Progress[area.Key].Wins, result.ReadyAt}
}

func (c *Camp) win(result *Result, level Level, dice Dice) {
	result.Outcome, result.Rewards.Coins = Win, int64(c.weakened(dice(level.Coins)))
	if level.Loot != nil {
		result.Rewards.Items = []Stack{level.Loot.draw(dice)}
	}
	c.collect(result)
	if level.Ambusher != "" {
		result.AmbushAt = c.riskAmbush(level.Ambusher, dice)
	}
}

// collect pays a result's rewards, and counts it towards the next level.
func (c *Camp) collect(result *Result) {
	on := Occasion{Area: result.Area, Level: result.Level}
	c.moveCoins(Entry{Occasion: on, Reason: RunReward, Coins: result.Rewards.Coins})
	for _, stack := range result.Rewards.Items {
		c.Stock[stack.Key] += stack.Qty
	}
	progress := c.Progress[result.Area]
	progress.Wins[result.Level-1]++
	c.Progress[result.Area] = progress
}
