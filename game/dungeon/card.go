package dungeon

import (
	"cmp"
	"slices"

	"meaculpa/game/rolltable"
)

// Strand is one chain's rolls in order: a first roll, and the rolls on the tables that it led to.
type Strand struct {
	Chain
	Rolls []*Roll
}

// Last is the roll that the chain has reached. The strand must have one.
func (s Strand) Last() *Roll { return s.Rolls[len(s.Rolls)-1] }

func (s Strand) endsIn(outcome rolltable.Outcome) bool {
	return len(s.Rolls) > 0 && s.Rolls[len(s.Rolls)-1].Result.Outcome == outcome
}

// Card is a room as the DM sees it: what has been rolled, and what must be answered next. It is derived from the
// room's rows, and never stored.
type Card struct {
	Room      Room
	Encounter *Roll
	Headcount *Roll    // how many earned a roll in a rescue or a trial
	Strands   []Strand // each enemy, rolled or not; then the boss, the event's prizes and rolls by hand
	Coins     []*Roll
	Finds     []Find
	Lines     []*Line
	Pot       int64    // gold rolled, added by hand or got from sales on the spot
	Paid      int64    // gold already split, from the pot or through the API
	Prompts   []Prompt // what is still open, in the order it is asked
}

// Next is what the card is asking for now.
func (c Card) Next() Prompt {
	switch {
	case c.Room.Completed:
		return Prompt{Kind: AskNothing}
	case len(c.Prompts) == 0 && c.Event().Trades():
		return Prompt{Kind: AskFinish, Event: c.Event().Kind}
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
func (c Card) FindOf(roll *Roll) *Find {
	return first(c.Finds, func(f Find) bool { return f.RollID == roll.ID })
}

// Card derives a room's card.
func (s *State) Card(catalog *Catalog, room Room) Card {
	card := Card{
		Room:  room,
		Finds: s.FindsIn(room.ID),
		Lines: where(s.Lines, func(l *Line) bool { return l.RoomID == room.ID }),
	}
	card.arrange(where(s.Rolls, func(r *Roll) bool { return r.RoomID == room.ID }))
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

var purposeOrder = []Purpose{ForEncounter, ForEnemy, ForBoss, ForEvent, ByHand, ForGold}

func (c *Card) arrange(rolls []*Roll) {
	c.Strands = make([]Strand, c.Room.Defeated, c.Room.Defeated+1)
	for enemy := range c.Strands {
		c.Strands[enemy].Chain = Chain{ForEnemy, enemy + 1}
	}
	slices.SortFunc(rolls, func(a, b *Roll) int {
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
			c.Encounter = own[length-1]
		case chain == headcountChain:
			c.Headcount = own[0]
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
