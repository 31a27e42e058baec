package dungeon

import (
	"slices"
	"strings"

	"meaculpa/game"
)

// Roll looks a roll of the room up by id.
func (s *State) Roll(roomID, id int64) (*Roll, error) {
	if roll := pick(s.Rolls, func(r *Roll) bool { return r.ID == id && r.RoomID == roomID }); roll != nil {
		return roll, nil
	}
	return nil, game.Refuse(game.Conflict, "Esa tirada ya no está: alguien la ha corregido o deshecho.")
}

// CanErase reports whether a roll can be removed, and not only corrected: the room did not ask for it.
func (r Roll) CanErase() bool {
	return (r.Purpose == ByHand && r.Depth == 0) || (r.Purpose == ForGold && len(r.Result.Covers) == 0)
}

// Correct replaces one roll with what the text says. Only its own chain changes.
func (r RoomPlay) Correct(rollID int64, text string) error {
	roll, err := r.Roll(r.Room.ID, rollID)
	if err != nil {
		return err
	}
	prompt := PromptFor(roll)
	if strings.EqualFold(strings.TrimSpace(text), KeyDiscard) && roll.CanErase() {
		r.note(StepErase, StepArgs{Room: r.Room.Order, Faces: []int64{roll.Face}})
		return r.changeWithConfirmation(func() (error, error) {
			r.voidRolls(func(x *Roll) bool { return x.Chain == roll.Chain })
			return nil, nil
		})
	}
	return r.changeWithConfirmation(func() (doubt, err error) {
		var face int64
		switch prompt.Kind {
		case AskGold:
			if face, doubt, err = readGold(prompt, text, false); err == nil {
				err = r.placeCoins(prompt, face, false)
			}
		case AskCount:
			face, err = r.setHeadcount(text)
		default:
			face, doubt, err = r.correctFace(prompt, text)
		}
		r.note(StepCorrect, StepArgs{Room: r.Room.Order, Faces: []int64{roll.Face, face}, Chain: &roll.Chain, Table: roll.Table})
		return doubt, err
	})
}

func (r RoomPlay) correctFace(prompt Prompt, text string) (face int64, doubt, err error) {
	reading, err := readFaces(text)
	if err != nil {
		return 0, nil, err
	}
	face, rest, err := r.placeFaces(prompt, reading.Faces)
	if len(rest) > 0 {
		return 0, nil, tooManyEntries(len(rest))
	}
	return face, showPaste(reading, []int64{face}), err
}

// SetDefeated changes how many enemies give a reward.
func (r RoomPlay) SetDefeated(count int) error {
	r.note(StepDefeated, StepArgs{Room: r.Room.Order, Amount: int64(count)})
	return r.changeWithConfirmation(func() (error, error) { return nil, r.setDefeated(count) })
}

// changeWithConfirmation makes a change that may take loot back. It asks for one confirmation, which covers that and
// any question that the edit raised about the typed text.
func (r RoomPlay) changeWithConfirmation(edit func() (doubt, err error)) error {
	before := r.Clone()
	var doubt error
	if err := r.change(func() (err error) {
		doubt, err = edit()
		return err
	}); err != nil {
		return err
	}
	losses := r.revokedLoot(before)
	switch {
	case len(losses) == 0:
		return r.confirm(doubt)
	case doubt == nil:
		return r.confirm(game.Ask("Esto cambia botín ya entregado: %v. ¿Seguir?", game.Join(losses)))
	default:
		return r.confirm(game.Ask("Esto cambia botín ya entregado: %v. %v", game.Join(losses), game.TextOf(doubt)))
	}
}

// revokedLoot lists what had been handed out before and is now gone or different.
func (r RoomPlay) revokedLoot(before *State) []game.Text {
	var losses []game.Text
	for _, find := range before.Finds {
		if slices.ContainsFunc(r.Finds, func(f Find) bool { return f.ID == find.ID }) {
			continue
		}
		switch find.Where {
		case Held:
			losses = append(losses, game.Say("%s pierde «%s»", before.Holder(find.ID), find.Label()))
		case InBag:
			losses = append(losses, game.Say("«%s» sale de la bolsa", find.Label()))
		case SoldOnSpot:
			losses = append(losses, game.Say("se anula la venta de «%s»", find.Label()))
		}
	}
	for _, line := range before.Lines {
		if line.IsTrade() && !slices.Contains(r.Lines, line) {
			losses = append(losses, game.Say("se anula «%v»", before.TradeWords(line)))
		}
	}
	for _, room := range r.Rooms {
		if old, now := before.potSplitOf(room.ID), r.potSplitOf(room.ID); room.ID != r.Room.ID && old != nil && old.ID != now.ID {
			losses = append(losses, game.Say("cambia quién recibe las monedas sobrantes de la sala %d", room.Order))
		}
	}
	if old, now := before.potSplitOf(r.Room.ID), r.potSplit(); old != nil && old.Total != now.Total {
		if slices.ContainsFunc(r.card().Prompts, func(p Prompt) bool { return p.Kind == AskGold }) {
			return append(losses, game.Say("se retiran %d de oro hasta que anotes el nuevo total", old.Total-now.Total))
		}
		losses = append(losses, game.Say("el oro repartido pasa de %d a %d, entre los mismos personajes", old.Total, now.Total))
	}
	return losses
}
