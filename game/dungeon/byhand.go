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
	prompt := func() Prompt { return Prompt{Kind: AskDie, Chain: r.newChain(ByHand), Table: name, Die: table.Die} }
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
			return spareEntries(len(reading.Faces) - MaxEnemies)
		}
		for _, face := range reading.Faces {
			if err := r.placeFace(prompt(), face); err != nil {
				return game.InField("cara", err)
			}
		}
		r.note(StepRoll, StepArgs{Room: r.Room.Order, Faces: reading.Values()})
		return r.confirm(showPaste(reading))
	})
}

// Grant is loot given straight to a member, with no roll on the card behind it.
type Grant struct {
	MemberID      int64
	ItemID        int64 // 0 for gold alone
	Modifier      int
	Face, SubFace int
	Gold          int64
	Sale          *int64 // the price, if the item is already sold
}

// Grant records loot that a client worked out by itself.
func (r RoomPlay) Grant(grant Grant) (Loot, error) {
	member, err := r.Member(grant.MemberID)
	if err != nil {
		return Loot{}, err
	}
	firstNew := len(r.Lines)
	gold := Line{}
	r.note(StepSplit, StepArgs{Room: r.Room.Order, Amount: grant.Gold})
	if grant.ItemID != 0 {
		item, err := r.Catalog.Item(grant.ItemID)
		if err != nil {
			return Loot{}, err
		}
		find := r.addFind(item, 1, grant.Modifier, Fate{Face: grant.Face, SubFace: grant.SubFace})
		if err := r.send(find, Destination{Where: Held, MemberID: member.ID}); err != nil {
			return Loot{}, err
		}
		if err := r.markSale(SaleMark{r.Lines[firstNew].ID, grant.Sale}); err != nil {
			return Loot{}, err
		}
		gold.FindID = find.ID
	}
	if grant.Gold != 0 || grant.ItemID == 0 {
		if _, err := r.share(Split{RoomID: r.Room.ID, Total: grant.Gold}, []Member{*member}, gold); err != nil {
			return Loot{}, err
		}
	}
	return r.lootOf(r.Lines[firstNew]), nil
}

// SetEncounter stores the encounter's roll, over any earlier one. Of several variants it takes the first.
func (r RoomPlay) SetEncounter(face int) (Roll, error) {
	roll, err := r.throw(Prompt{Chain: Chain{Purpose: ForEncounter}, Table: EncounterTable}, int64(face), true)
	if err != nil {
		return Roll{}, err
	}
	r.note(StepRoll, StepArgs{Room: r.Room.Order, Faces: []int64{roll.Face}})
	return roll, r.change(func() error { return r.place(roll) })
}

// RoomEdit sets a room's fields directly. A nil field stays as it is.
type RoomEdit struct {
	Encounter *int
	Defeated  *int
	Notes     *string
	Completed *bool
}

// Edit applies a RoomEdit as one step.
func (r RoomPlay) Edit(edit RoomEdit) error {
	completed := r.Room.Completed
	if edit.Completed != nil {
		completed = *edit.Completed
	}
	if edit.Encounter != nil {
		if _, err := r.SetEncounter(*edit.Encounter); err != nil {
			return err
		}
	}
	if edit.Defeated != nil {
		if err := r.SetDefeated(*edit.Defeated); err != nil {
			return err
		}
	}
	if edit.Notes != nil {
		if err := r.SetNotes(*edit.Notes); err != nil {
			return err
		}
	}
	r.note(StepEditRoom, StepArgs{Room: r.Room.Order})
	if completed {
		return r.Finish()
	}
	if r.Room.Completed && r.CurrentRoomID == 0 {
		r.Floor, r.CurrentRoomID = r.Room.Floor, r.Room.ID
	}
	r.Room.Completed = false
	return nil
}
