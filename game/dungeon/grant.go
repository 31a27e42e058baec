package dungeon

import "cmp"

// Grant is loot given straight to a member, with no roll on the card behind it.
type Grant struct {
	MemberID      int64
	ItemID        int64 // 0 for gold alone
	Modifier      int
	Quantity      int // 0 for what the rolls give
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
		find := r.addFind(item, cmp.Or(grant.Quantity, r.quantityRolled(grant)), grant.Modifier, Fate{Face: grant.Face, SubFace: grant.SubFace})
		if err := r.moveFind(find, Destination{Where: Held, MemberID: member.ID}); err != nil {
			return Loot{}, err
		}
		if err := r.markSale(r.lootOf(*r.Lines[firstNew]), SaleMark{Price: grant.Sale}); err != nil {
			return Loot{}, err
		}
		gold.FindID = find.ID
	}
	if grant.Gold != 0 || grant.ItemID == 0 {
		if _, err := r.share(Split{RoomID: r.Room.ID, Total: grant.Gold}, []Member{*member}, gold); err != nil {
			return Loot{}, err
		}
	}
	return r.lootOf(*r.Lines[firstNew]), nil
}

// quantityRolled is the size of the stack that a grant's rolls give in this room, or 1 if they
// give something else. A client that sends no quantity thus still grants the whole stack.
func (r RoomPlay) quantityRolled(grant Grant) int {
	reward, err := r.Catalog.PreviewReward(Spot{r.Room.Floor, r.Room.Type}, RewardDice{grant.Face, grant.SubFace}, func(int) uint64 { return 0 })
	if err != nil || reward.Result.ItemID != grant.ItemID {
		return 1
	}
	if reward.QuantityDice.Die > 0 {
		return int(reward.QuantityDice.Roll(r.Random))
	}
	return reward.Result.Quantity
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
		r.makeCurrent(true)
	}
	r.Room.Completed = false
	return nil
}
