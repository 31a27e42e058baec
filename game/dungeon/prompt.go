package dungeon

import (
	"fmt"
	"slices"

	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
)

// PromptKind is the sort of answer a room is waiting for.
type PromptKind string

// What a room can ask for.
const (
	AskDie     PromptKind = "die"
	AskVariant PromptKind = "variant"
	AskHolder  PromptKind = "holder"
	AskGold    PromptKind = "gold"
	AskCount   PromptKind = "count" // of those who earned an event's roll
	AskFinish  PromptKind = "finish"
	AskNothing PromptKind = "nothing" // the room is completed
)

// Prompt is one thing a room is waiting for.
type Prompt struct {
	Kind PromptKind
	Chain
	Depth int
	Table string
	Die   int       // 0 when the table is missing
	Roll  *Roll     // AskVariant: the undecided roll. In a correction, the one to replace
	Find  *Find     // AskHolder
	Owed  []Owed    // AskGold: dice of one rate
	Pool  dice.Pool // AskGold: the same, parsed

	Formula string // AskDie: as in rolltable.Dice
	Item    string // AskDie: if not empty, the dice are this item's quantity

	Event  rolltable.EventKind // AskCount; AskFinish, while characters can still trade
	Prizes int                 // AskDie: how many rolls the room's event gives
}

// Key tells prompts apart. A form carries it, so that an answer is never applied to another prompt.
func (p Prompt) Key() string {
	var about int64
	if p.Find != nil {
		about = p.Find.ID
	} else if p.Roll != nil {
		about = p.Roll.ID
	}
	key := fmt.Sprintf("%s.%s%d.%d.%s.%d", p.Kind, p.Purpose, p.Number, p.Depth, p.Table, about)
	if p.Kind == AskGold {
		key += fmt.Sprintf(".%s.%d", p.Pool, p.Rate())
	}
	if p.Item != "" {
		key += fmt.Sprintf(".%s.%s", p.Dice(), p.Item)
	}
	return key
}

// Rate is the gold that each point of an AskGold is worth.
func (p Prompt) Rate() int64 { return p.Owed[0].Rate }

// CanSkip reports whether the DM may pass over the prompt without a roll.
func (p Prompt) CanSkip() bool {
	return p.Kind == AskDie && (p.Die == 0 || ((p.Purpose == ForBoss || p.Purpose == ForEvent) && p.Depth == 0))
}

// dicePrompts lists the encounter, each enemy's reward, the event's prizes, second rolls in that order,
// the boss's roll, and choices of variant.
func (c *Card) dicePrompts(catalog *Catalog) []Prompt {
	prompts := make([]Prompt, 0, len(c.Strands)+1)
	die := func(chain Chain, depth int, name string) {
		prompt := Prompt{Kind: AskDie, Chain: chain, Depth: depth, Table: name, Prizes: c.prizes()}
		if table, found := catalog.Table(name, c.Room.Floor, c.Room.Type); found && depth < rolltable.MaxDepth {
			prompt.Table, prompt.Die, prompt.Formula = table.Name, table.Die, table.Formula
		}
		prompts = append(prompts, prompt)
	}
	switch {
	case c.Encounter == nil && c.Room.Defeated == 0:
		die(Chain{Purpose: ForEncounter}, 0, EncounterTable)
	case c.Encounter != nil && c.Encounter.Result.Outcome == Undecided:
		prompts = append(prompts, variantPrompt(c.Encounter))
	}
	bossIsDue := c.Room.Type == BossRoom && len(prompts) == 0
	for _, strand := range c.Strands {
		if bossIsDue = bossIsDue && strand.Purpose != ForBoss; len(strand.Rolls) == 0 {
			die(strand.Chain, 0, RewardTable)
		}
	}
	for _, prompt := range c.eventPrompts() {
		if prompt.Kind == AskDie {
			die(prompt.Chain, 0, prompt.Table)
		} else {
			prompts = append(prompts, prompt)
		}
	}
	for _, strand := range c.Strands {
		if strand.endsIn(rolltable.Subtable) {
			die(strand.Chain, len(strand.Rolls), strand.Last().Result.Table)
		} else if len(strand.Rolls) > 0 && strand.Last().Result.QuantityDice != "" {
			prompts = append(prompts, quantityPrompt(strand.Last()))
		}
	}
	if bossIsDue {
		die(Chain{Purpose: ForBoss}, 0, BossTable)
	}
	for _, strand := range c.Strands {
		if strand.endsIn(Undecided) {
			prompts = append(prompts, variantPrompt(strand.Last()))
		}
	}
	return prompts
}

func variantPrompt(roll *Roll) Prompt {
	return Prompt{Kind: AskVariant, Chain: roll.Chain, Depth: roll.Depth, Table: roll.Table, Roll: roll}
}

func (c *Card) holderPrompts(prompts []Prompt) []Prompt {
	add := func(find *Find) {
		if find != nil && find.Where == Unassigned {
			prompts = append(prompts, Prompt{Kind: AskHolder, Find: find})
		}
	}
	for _, strand := range c.Strands {
		if len(strand.Rolls) > 0 {
			add(c.FindOf(strand.Last()))
		}
	}
	for i := range c.Finds {
		if c.Finds[i].RollID == 0 {
			add(&c.Finds[i])
		}
	}
	return prompts
}

// goldDice lists the gold dice that the room's chains gave.
func (c *Card) goldDice() []Owed {
	var owed []Owed
	for _, strand := range c.Strands {
		if strand.endsIn(rolltable.Gold) {
			owed = append(owed, Owed{strand.Chain, strand.Last().Result.Dice, strand.Last().Result.Rate})
		}
	}
	return owed
}

// goldPrompts adds one total for each rate that has dice not yet counted.
func (c *Card) goldPrompts(prompts []Prompt) []Prompt {
	uncounted := where(c.goldDice(), func(o Owed) bool {
		return !slices.ContainsFunc(c.Coins, func(r *Roll) bool { return slices.Contains(r.Result.Covers, o) })
	})
	for len(uncounted) > 0 {
		rate := uncounted[0].Rate
		prompts = append(prompts, goldPrompt(where(uncounted, func(o Owed) bool { return o.Rate == rate })))
		uncounted = where(uncounted, func(o Owed) bool { return o.Rate != rate })
	}
	return prompts
}

func goldPrompt(owed []Owed) Prompt {
	notations := make([]string, len(owed))
	for i, o := range owed {
		notations[i] = o.Dice
	}
	// Tables are checked when saved. Dice that still fail to parse leave an empty pool,
	// and the DM is asked to confirm whatever total is typed.
	pool, _ := dice.NewPool(notations)
	return Prompt{Kind: AskGold, Chain: Chain{Purpose: ForGold}, Owed: owed, Pool: pool}
}

// PromptFor is the question that a roll answered, for asking it again.
func PromptFor(roll *Roll) Prompt {
	switch {
	case roll.Chain == headcountChain:
		return Prompt{Kind: AskCount, Chain: roll.Chain, Event: roll.Result.Event.Kind, Roll: roll}
	case roll.Purpose != ForGold:
		prompt := Prompt{Kind: AskDie, Chain: roll.Chain, Depth: roll.Depth, Table: roll.Table, Die: roll.Die, Roll: roll}
		if prompt.Formula = roll.Result.Formula; roll.Result.Counted {
			prompt.Item = roll.Result.Item
		}
		return prompt
	case len(roll.Result.Covers) == 0:
		return Prompt{Kind: AskGold, Chain: roll.Chain, Owed: []Owed{{Rate: 1}}, Roll: roll}
	default:
		prompt := goldPrompt(roll.Result.Covers)
		prompt.Chain, prompt.Roll = roll.Chain, roll
		return prompt
	}
}
