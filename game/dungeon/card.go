package dungeon

import (
	"cmp"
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
	Roll  Roll      // AskVariant: the undecided roll
	Find  Find      // AskHolder
	Owed  []Owed    // AskGold: dice of one rate
	Pool  dice.Pool // AskGold: the same, parsed
}

// Key tells prompts apart. A form carries it, so that an answer never lands on another question.
func (p Prompt) Key() string {
	key := fmt.Sprintf("%s.%s%d.%d.%s.%d", p.Kind, p.Purpose, p.Number, p.Depth, p.Table, p.Find.ID+p.Roll.ID)
	if p.Kind == AskGold {
		key += fmt.Sprintf(".%s.%d", p.Pool, p.Rate())
	}
	return key
}

// Rate is the gold that each point of an AskGold is worth.
func (p Prompt) Rate() int64 { return p.Owed[0].Rate }

// CanSkip reports whether the DM may pass over the prompt without a roll.
func (p Prompt) CanSkip() bool {
	return p.Kind == AskDie && (p.Die == 0 || (p.Purpose == ForBoss && p.Depth == 0))
}

// Strand is a chain with its rolls, first to last.
type Strand struct {
	Chain
	Rolls []Roll
}

// Last is the roll that the chain has reached. The strand must have one.
func (s Strand) Last() Roll { return s.Rolls[len(s.Rolls)-1] }

func (s Strand) endsIn(outcome rolltable.Outcome) bool {
	return len(s.Rolls) > 0 && s.Rolls[len(s.Rolls)-1].Result.Outcome == outcome
}

// Card is a room as the DM sees it. It is derived from the room's rows, and never stored.
type Card struct {
	Room      Room
	Encounter *Roll
	Strands   []Strand // each enemy, rolled or not; then the boss and rolls by hand
	Coins     []Roll
	Finds     []Find
	Lines     []Line
	Pot       int64    // gold rolled, added by hand or got from sales on the spot
	Paid      int64    // gold already split, from the pot or through the API
	Prompts   []Prompt // what is still open, in the order it is asked
}

// Next is what the card is asking for now.
func (c Card) Next() Prompt {
	switch {
	case c.Room.Completed:
		return Prompt{Kind: AskNothing}
	case len(c.Prompts) == 0:
		return Prompt{Kind: AskFinish}
	default:
		return c.Prompts[0]
	}
}

// Started reports whether anything has happened in the room.
func (c Card) Started() bool {
	return c.Encounter != nil || len(c.Strands)+len(c.Coins)+len(c.Finds)+len(c.Lines) > 0
}

// FindOf gives the find that a roll made, or nil.
func (c Card) FindOf(roll Roll) *Find {
	return first(c.Finds, func(f Find) bool { return f.RollID == roll.ID })
}

// Card derives a room's card.
func (s *State) Card(catalog *Catalog, room Room) Card {
	card := Card{
		Room:  room,
		Finds: ofRoom(s.Finds, room.ID, func(f *Find) int64 { return f.RoomID }),
		Lines: ofRoom(s.Lines, room.ID, func(l *Line) int64 { return l.RoomID }),
	}
	card.arrange(ofRoom(s.Rolls, room.ID, func(r *Roll) int64 { return r.RoomID }))
	for _, roll := range card.Coins {
		card.Pot += roll.Gold()
	}
	for _, find := range card.Finds {
		card.Pot += find.SoldFor
	}
	for _, line := range card.Lines {
		if line.Kind == Share {
			card.Paid += line.Gold
		}
	}
	card.Prompts = card.goldPrompts(card.holderPrompts(card.dicePrompts(catalog)))
	return card
}

// ofRoom copies one room's rows. Every roll does this several times over the whole expedition, so it looks without copying.
func ofRoom[T any](rows []T, id int64, roomOf func(*T) int64) []T {
	count := 0
	for i := range rows {
		if roomOf(&rows[i]) == id {
			count++
		}
	}
	found := make([]T, count)
	for i := len(rows) - 1; count > 0; i-- {
		if roomOf(&rows[i]) == id {
			count--
			found[count] = rows[i]
		}
	}
	return found
}

var purposeOrder = []Purpose{ForEncounter, ForEnemy, ForBoss, ByHand, ForGold}

func (c *Card) arrange(rolls []Roll) {
	c.Strands = make([]Strand, c.Room.Defeated, c.Room.Defeated+1)
	for enemy := range c.Strands {
		c.Strands[enemy].Chain = Chain{ForEnemy, enemy + 1}
	}
	slices.SortFunc(rolls, func(a, b Roll) int {
		if a.Purpose != b.Purpose {
			return slices.Index(purposeOrder, a.Purpose) - slices.Index(purposeOrder, b.Purpose)
		}
		return cmp.Or(a.Number-b.Number, a.Depth-b.Depth)
	})
	for len(rolls) > 0 {
		chain, length := rolls[0].Chain, 1
		for length < len(rolls) && rolls[length].Chain == chain {
			length++
		}
		switch own := rolls[:length:length]; {
		case chain.Purpose == ForEncounter:
			c.Encounter = &own[length-1]
		case chain.Purpose == ForGold:
			c.Coins = append(c.Coins, own...)
		case chain.Purpose == ForEnemy && chain.Number <= c.Room.Defeated:
			c.Strands[chain.Number-1].Rolls = own
		default:
			c.Strands = append(c.Strands, Strand{chain, own})
		}
		rolls = rolls[length:]
	}
}

// dicePrompts lists the encounter, each enemy's reward, second rolls in enemy order, the boss's roll, and choices of variant.
func (c *Card) dicePrompts(catalog *Catalog) []Prompt {
	prompts := make([]Prompt, 0, len(c.Strands)+1)
	die := func(chain Chain, depth int, name string) {
		prompt := Prompt{Kind: AskDie, Chain: chain, Depth: depth, Table: name}
		if table, found := catalog.Table(name, c.Room.Floor, c.Room.Type); found && depth < rolltable.MaxDepth {
			prompt.Table, prompt.Die = table.Name, table.Die
		}
		prompts = append(prompts, prompt)
	}
	switch {
	case c.Encounter == nil && c.Room.Defeated == 0:
		die(Chain{Purpose: ForEncounter}, 0, EncounterTable)
	case c.Encounter != nil && c.Encounter.Result.Outcome == Undecided:
		prompts = append(prompts, variantPrompt(*c.Encounter))
	}
	bossIsDue := c.Room.Type == BossRoom && len(prompts) == 0
	for _, strand := range c.Strands {
		if bossIsDue = bossIsDue && strand.Purpose != ForBoss; len(strand.Rolls) == 0 {
			die(strand.Chain, 0, RewardTable)
		}
	}
	for _, strand := range c.Strands {
		if strand.endsIn(rolltable.Subtable) {
			die(strand.Chain, len(strand.Rolls), strand.Last().Result.Table)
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

func variantPrompt(roll Roll) Prompt {
	return Prompt{Kind: AskVariant, Chain: roll.Chain, Depth: roll.Depth, Table: roll.Table, Roll: roll}
}

func (c *Card) holderPrompts(prompts []Prompt) []Prompt {
	add := func(find *Find) {
		if find != nil && find.Where == Unassigned {
			prompts = append(prompts, Prompt{Kind: AskHolder, Find: *find})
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

// owed lists the gold dice that the room's chains gave.
func (c *Card) owed() []Owed {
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
	uncounted := where(c.owed(), func(o Owed) bool {
		return !slices.ContainsFunc(c.Coins, func(r Roll) bool { return slices.Contains(r.Result.Covers, o) })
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
func PromptFor(roll Roll) Prompt {
	switch {
	case roll.Purpose != ForGold:
		return Prompt{Kind: AskDie, Chain: roll.Chain, Depth: roll.Depth, Table: roll.Table, Die: roll.Die, Roll: roll}
	case len(roll.Result.Covers) == 0:
		return Prompt{Kind: AskGold, Chain: roll.Chain, Owed: []Owed{{Rate: 1}}, Roll: roll}
	default:
		prompt := goldPrompt(roll.Result.Covers)
		prompt.Chain, prompt.Roll = roll.Chain, roll
		return prompt
	}
}
