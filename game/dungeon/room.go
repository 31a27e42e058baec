package dungeon

import (
	"cmp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// MaxEnemies is how many enemies a room may hold.
const MaxEnemies = 100

// RoomPlay is an action inside one room.
type RoomPlay struct {
	*Play
	Room *Room
}

// In gives the action on one room. The expedition must be under way.
func (p *Play) In(roomID int64) (RoomPlay, error) {
	room, err := p.Room(roomID)
	if err != nil {
		return RoomPlay{}, err
	}
	return p.in(room), p.requireUnderway()
}

func (p *Play) in(room *Room) RoomPlay { return RoomPlay{p, room} }

func (r RoomPlay) card() Card { return r.Card(r.Catalog, *r.Room) }

// RequireOpen refuses a completed room.
func (r Room) RequireOpen() error {
	if r.Completed {
		return game.Refuse(game.Invalid, "La sala %d ya está completada.", r.Order)
	}
	return nil
}

// change applies an edit to the room, then updates everything that depends on it:
// totals of dice that are gone, gold already split, and whether the room is still complete.
func (r RoomPlay) change(edit func() error) error {
	var asked []Prompt
	revisit := r.wasFinished()
	if r.Room.Completed {
		asked = r.card().Prompts
	}
	if err := edit(); err != nil {
		return err
	}
	if r.newChain(ForGold).Number > 1 {
		card := r.card()
		owed := card.goldDice()
		r.voidRolls(func(roll *Roll) bool {
			return slices.ContainsFunc(roll.Result.Covers, func(o Owed) bool { return !slices.Contains(owed, o) })
		})
	}
	r.Room.Completed = r.Room.Completed && !slices.ContainsFunc(r.card().Prompts, func(prompt Prompt) bool {
		return !slices.ContainsFunc(asked, func(old Prompt) bool { return old.Key() == prompt.Key() })
	})
	if !r.Room.Completed {
		r.makeCurrent(revisit)
	}
	if r.Room.Completed || r.potSplit() != nil {
		return r.payPot()
	}
	return nil
}

// voidRolls takes back rolls of this room, with the finds they made and those finds' lines.
func (r RoomPlay) voidRolls(match func(*Roll) bool) {
	gone := func(roll *Roll) bool { return roll.RoomID == r.Room.ID && match(roll) }
	for _, roll := range where(r.Rolls, gone) {
		if find := first(r.Finds, func(f Find) bool { return f.RollID == roll.ID }); find != nil {
			id := find.ID
			r.voidLines(func(l *Line) bool { return l.FindID == id })
			r.Finds = slices.DeleteFunc(r.Finds, func(f Find) bool { return f.ID == id })
		}
	}
	r.Rolls = slices.DeleteFunc(r.Rolls, gone)
}

// throw reads a face against the table that a prompt names.
func (r RoomPlay) throw(prompt Prompt, face int64, firstVariant bool) (Roll, error) {
	if prompt.Item != "" {
		return r.count(prompt, face)
	}
	table, found := r.Catalog.Table(prompt.Table, r.Room.Floor, r.Room.Type)
	if !found || prompt.Depth >= rolltable.MaxDepth {
		return Roll{}, missingTable(prompt.Table, r.Room.Floor, r.Room.Type)
	}
	floor, err := r.Catalog.Floor(r.Room.Floor)
	if err != nil {
		return Roll{}, err
	}
	if prompt.Purpose == ForEvent || prompt.Purpose == ByHand {
		floor.Tier = floor.Tier.during(r.event())
	}
	throw := Throw{Table: table, Floor: floor, Face: int(face), Variants: r.Room.Variants,
		FirstVariant: firstVariant, Seed: SpecialSeed(r.Room.ID, prompt.Number, int(face))}
	result, err := r.Catalog.Resolve(throw)
	result.Formula = table.Formula
	return Roll{Chain: prompt.Chain, Depth: prompt.Depth, Table: table.Name, VersionID: table.VersionID,
		Die: table.Die, Face: face, Bonus: throw.Bonus(), Result: result}, err
}

func (r RoomPlay) rollAt(chain Chain, depth int) *Roll {
	return pickRecent(r.Rolls, func(x *Roll) bool { return x.RoomID == r.Room.ID && x.Chain == chain && x.Depth == depth })
}

// place stores a roll in its slot. What followed the roll it replaces is kept if the loot is the same.
func (r RoomPlay) place(roll Roll) error {
	roll.ID, roll.RoomID = next(&r.IDs.Roll), r.Room.ID
	sameEnemies, sameModifier := false, true
	if old := r.rollAt(roll.Chain, roll.Depth); old != nil {
		keep := old.Result.sameLoot(roll.Result)
		sameEnemies = old.Result.Enemies == roll.Result.Enemies
		sameModifier = old.Result.Event.Modifier == roll.Result.Event.Modifier
		if roll.Purpose == ForEncounter && !sameFoes(old, &roll) {
			r.Room.Ticked = nil
		}
		if !old.Result.Event.Equal(roll.Result.Event) {
			r.voidEvent()
		}
		if find := first(r.Finds, func(f Find) bool { return f.RollID == old.ID }); find != nil && keep {
			find.RollID = roll.ID
		}
		r.voidRolls(func(x *Roll) bool {
			return x.Chain == roll.Chain && (x.Depth == roll.Depth || (x.Depth > roll.Depth && !keep))
		})
	}
	r.Rolls = append(r.Rolls, &roll)
	if !sameModifier {
		if err := r.rereadByHand(); err != nil {
			return err
		}
	}
	if roll.Purpose == ForEncounter && !sameEnemies {
		return r.setDefeated(roll.Result.Enemies)
	}
	return r.recordFind(roll.Chain)
}

// recordFind makes or updates the find at the end of a chain, if it ends in an item.
func (r RoomPlay) recordFind(chain Chain) error {
	var rolls []*Roll
	for roll := r.rollAt(chain, 0); roll != nil; roll = r.rollAt(chain, len(rolls)) {
		rolls = append(rolls, roll)
	}
	last := rolls[len(rolls)-1]
	if last.Result.ItemID == 0 || last.Result.QuantityDice != "" {
		return nil
	}
	find := first(r.Finds, func(f Find) bool { return f.RollID == last.ID })
	if find == nil {
		item, err := r.Catalog.Item(last.Result.ItemID)
		if err != nil {
			return err
		}
		find = r.addFind(item, last.Result.Quantity, last.Result.Modifier, Fate{RollID: last.ID})
	}
	find.Face = int(rolls[0].Face)
	if len(rolls) > 1 && !rolls[1].Result.Counted {
		find.SubFace = int(rolls[1].Face)
	}
	return nil
}

func (r RoomPlay) setDefeated(count int) error {
	if r.Room.Defeated = count; count != len(r.Room.Ticked) {
		r.Room.Ticked = nil
	}
	r.voidRolls(func(roll *Roll) bool { return roll.Purpose == ForEnemy && roll.Number > count })
	return game.InRange("enemigos_derrotados", count, 0, MaxEnemies)
}

// newChain numbers the room's next chain of a purpose.
func (r RoomPlay) newChain(purpose Purpose) Chain {
	chain := Chain{purpose, 1}
	for _, roll := range r.Rolls {
		if roll.RoomID == r.Room.ID && roll.Purpose == purpose {
			chain.Number = max(chain.Number, roll.Number+1)
		}
	}
	return chain
}

// Finish splits the room's gold, puts loot without an owner in the bag, and opens the next room.
func (r RoomPlay) Finish() error {
	if r.Room.Completed {
		return nil
	}
	if err := r.confirm(unfinishedWarning(r.card().Prompts)); err != nil {
		return err
	}
	for i, find := range r.Finds {
		if find.RoomID == r.Room.ID && find.Where == Unassigned {
			r.Finds[i].Where = InBag
		}
	}
	revisit := r.wasFinished()
	r.markPaid()
	r.Room.Completed, r.Room.Sharers = true, idsOf(r.Sharers(*r.Room))
	r.moveOn(revisit)
	r.note(StepFinishRoom, StepArgs{Room: r.Room.Order, Amount: r.card().Pot})
	return r.payPot()
}

// unfinishedWarning asks about what would be left undone, or is nil.
func unfinishedWarning(prompts []Prompt) error {
	var left []game.Text
	rolls := 0
	for _, prompt := range prompts {
		if prompt.Kind == AskHolder {
			left = append(left, game.Say("«%s» irá a la bolsa del grupo", prompt.Find.Label()))
		} else {
			rolls++
		}
	}
	if rolls > 0 {
		left = append(left, game.Say("tiradas que quedarán sin hacer: %d", rolls))
	}
	if len(left) == 0 {
		return nil
	}
	return game.Ask("La sala no está terminada: %v. ¿Completarla igualmente?", game.Join(left))
}

// SetNotes keeps the DM's notes on the room.
func (r RoomPlay) SetNotes(notes string) (err error) {
	r.note(StepEditRoom, StepArgs{Room: r.Room.Order})
	r.Room.Notes, err = game.Notes("notas", notes)
	return err
}

// AppendNotes adds the lines that the room's notes do not have yet.
func (r RoomPlay) AppendNotes(notes string) error {
	notes, err := game.Notes("notas", notes)
	lines := strings.Split(r.Room.Notes, "\n")
	for line := range strings.SplitSeq(notes, "\n") {
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return cmp.Or(err, r.SetNotes(strings.Join(lines, "\n")))
}
