package dungeon

import (
	"strings"

	"meaculpa/game"
)

// Limits on loot added by hand.
const (
	MaxQuantity = 10_000
	MaxModifier = 100
)

// AddItem puts an item in the room, waiting for an owner. A nil modifier takes the tier's.
func (r RoomPlay) AddItem(name string, quantity int, modifier *int) error {
	item := first(r.Catalog.ItemList(false), func(i Item) bool { return i.Key == game.Fold(name) })
	if item == nil {
		return game.RefuseField("objeto", "No hay ningún objeto llamado «%s». Elígelo de la lista, o pide a un administrador que lo cree.", name)
	}
	floor, err := r.Catalog.Floor(r.Room.Floor)
	if err != nil {
		return err
	}
	if modifier == nil {
		modifier = new(floor.Tier.Modifier(*item))
	}
	return r.change(func() error {
		find := r.addFind(*item, quantity, *modifier, Fate{})
		r.note(StepAddItem, StepArgs{Room: r.Room.Order, Item: find.Label()})
		return game.InRange("cantidad", quantity, 1, MaxQuantity)
	})
}

// AddGold puts gold in the room's pot.
func (r RoomPlay) AddGold(gold int64) error {
	if err := game.InRange("oro", gold, 1, game.MaxGold); err != nil {
		return err
	}
	r.note(StepAddGold, StepArgs{Room: r.Room.Order, Amount: gold})
	return r.change(func() error {
		return r.placeCoins(Prompt{Chain: r.newChain(ForGold), Owed: []Owed{{Rate: 1}}}, gold, false)
	})
}

// AddRoll rolls on any loot table, once for each face in the text. With no text the app throws one die.
func (r RoomPlay) AddRoll(name, text string) error {
	table, found := r.Catalog.Table(name, r.Room.Floor, r.Room.Type)
	if !found || name == EncounterTable {
		return missingTable(name, r.Room.Floor, r.Room.Type)
	}
	prompt := func() Prompt {
		return Prompt{Kind: AskDie, Chain: r.newChain(ByHand), Table: name, Die: table.Die, Formula: table.Formula}
	}
	return r.change(func() error {
		if strings.TrimSpace(text) == "" {
			face, err := r.rollByApp(prompt())
			r.note(StepAppRoll, StepArgs{Room: r.Room.Order, Faces: []int64{face}})
			return err
		}
		reading, err := readFaces(text)
		if err != nil {
			return game.InField("cara", err)
		}
		if len(reading.Faces) > MaxEnemies {
			return tooManyEntries(len(reading.Faces) - MaxEnemies)
		}
		var results []int64
		for faces := reading.Faces; len(faces) > 0; {
			result, rest, err := r.placeFaces(prompt(), faces)
			if err != nil {
				return game.InField("cara", err)
			}
			results, faces = append(results, result), rest
		}
		r.note(StepRoll, StepArgs{Room: r.Room.Order, Faces: results})
		return r.confirm(showPaste(reading, results))
	})
}
