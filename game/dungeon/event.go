package dungeon

import (
	"slices"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// headcountChain is where a rescue or a trial stores how many earned a roll. Prizes are numbered from 1.
var headcountChain = Chain{Purpose: ForEvent}

// Event is what the room's encounter leads to, or the zero Event.
func (c Card) Event() rolltable.Event {
	if c.Encounter == nil {
		return rolltable.Event{}
	}
	return c.Encounter.Result.Event
}

// prizes is how many rolls the room's event has given so far.
func (c Card) prizes() int {
	switch event := c.Event(); {
	case event.Kind == rolltable.Offering:
		return len(where(c.Lines, func(l *Line) bool { return l.Kind == Offered }))
	case c.Headcount != nil:
		return int(c.Headcount.Face)
	default:
		return event.Rolls
	}
}

// eventPrompts lists the event's count, if it is missing, or else the prizes not yet rolled, without their dice.
func (c Card) eventPrompts() (prompts []Prompt) {
	event := c.Event()
	if event.AsksCount() && c.Headcount == nil {
		return []Prompt{{Kind: AskCount, Chain: headcountChain, Event: event.Kind}}
	}
	for number := 1; number <= c.prizes(); number++ {
		chain := Chain{ForEvent, number}
		if !slices.ContainsFunc(c.Strands, func(s Strand) bool { return s.Chain == chain }) {
			prompts = append(prompts, Prompt{Kind: AskDie, Chain: chain, Table: event.Tables[0]})
		}
	}
	return prompts
}

func (r RoomPlay) event() rolltable.Event { return r.EventIn(r.Room.ID) }

// EventIn is a room's Card.Event, without deriving the card.
func (s *State) EventIn(roomID int64) rolltable.Event {
	if roll := pickRecent(s.Rolls, func(r *Roll) bool { return r.RoomID == roomID && r.Purpose == ForEncounter }); roll != nil {
		return roll.Result.Event
	}
	return rolltable.Event{}
}

// during gives the tier with an event's modifier in place of its own, if the event has one.
func (t Tier) during(event rolltable.Event) Tier {
	if event.Modifier > 0 {
		t.WeaponMod, t.ArmourMod = event.Modifier, event.Modifier
	}
	return t
}

// setHeadcount answers an AskCount, and takes back the prizes past the new number.
func (r RoomPlay) setHeadcount(text string) (int64, error) {
	count, err := game.Whole("", text, 0, MaxEnemies)
	if err != nil {
		return 0, err
	}
	r.voidRolls(func(x *Roll) bool { return x.Purpose == ForEvent && (x.Number == 0 || x.Number > int(count)) })
	r.Rolls = append(r.Rolls, &Roll{ID: next(&r.IDs.Roll), RoomID: r.Room.ID, Chain: headcountChain, Face: count,
		Result: Result{Outcome: Headcount, Quantity: int(count), Event: rolltable.Event{Kind: r.event().Kind}}})
	r.note(StepHeadcount, StepArgs{Room: r.Room.Order, Amount: count})
	return count, nil
}

// rereadByHand gives the items that were rolled by hand the modifier of the room's event as it now is.
func (r RoomPlay) rereadByHand() error {
	for _, old := range where(r.Rolls, func(x *Roll) bool {
		return x.RoomID == r.Room.ID && x.Purpose == ByHand && x.Result.ItemID != 0 && !x.Result.Counted
	}) {
		// A table that has changed since may give another item, or none. The roll then stays as it was.
		roll, err := r.throw(PromptFor(old), old.Face, false)
		if err == nil && roll.Result.ItemID == old.Result.ItemID && roll.Result.Modifier != old.Result.Modifier {
			roll.ByApp = old.ByApp
			r.voidRolls(func(x *Roll) bool { return x.Chain == old.Chain && x.Depth >= old.Depth })
			if err := r.place(roll); err != nil {
				return err
			}
		}
	}
	return nil
}

// voidEvent takes back all that the room's event gave and charged.
func (r RoomPlay) voidEvent() {
	r.voidRolls(func(x *Roll) bool { return x.Purpose == ForEvent })
	r.voidLines(func(l *Line) bool { return l.RoomID == r.Room.ID && l.IsTrade() })
}
