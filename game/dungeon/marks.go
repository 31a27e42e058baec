package dungeon

import (
	"cmp"
	"slices"

	"meaculpa/game"
)

// MarkChoice is what a player says of an item. The values are stored.
type MarkChoice string

// The choices: two for an item that waits for a holder, and two for one's own.
const (
	Wants  MarkChoice = "quiero"
	Passes MarkChoice = "paso"
	Keeps  MarkChoice = "quedar"
	Sells  MarkChoice = "vender"
)

// AboutSale reports whether the choice is about an item that the player holds.
func (c MarkChoice) AboutSale() bool { return c == Keeps || c == Sells }

// Mark is a member's say on a find. It is no step and changes nothing: the DM decides.
type Mark struct {
	FindID, MemberID int64
	Choice           MarkChoice
	Settled          bool // the DM has saved the settlement since, so it no longer fills in that form
}

// Marks are an expedition's marks, in order of find.
type Marks []Mark

// Of gives a member's mark on a find, about its sale or about who gets it. It is zero if there is none.
func (m Marks) Of(findID, memberID int64, aboutSale bool) Mark {
	i, _ := slices.BinarySearchFunc(m, findID, func(mark Mark, id int64) int { return cmp.Compare(mark.FindID, id) })
	for ; i < len(m) && m[i].FindID == findID; i++ {
		if mark := m[i]; mark.MemberID == memberID && mark.Choice.AboutSale() == aboutSale {
			return mark
		}
	}
	return Mark{}
}

// NewMark is a user's mark, if they are in the party and the item is still there to mark.
func (v View) NewMark(userID string, findID int64, choice MarkChoice) (Mark, error) {
	member := v.MemberOf(userID)
	switch {
	case member == nil:
		return Mark{}, NotInParty()
	case !slices.Contains([]MarkChoice{Wants, Passes, Keeps, Sells}, choice):
		return Mark{}, game.RefuseField("marca", "La marca debe ser quiero, paso, quedar o vender.")
	case v.Status != Underway:
		return Mark{}, game.Refuse(game.Conflict, "La expedición no está en curso, así que no hay nada que marcar.")
	case choice.AboutSale():
		if !slices.ContainsFunc(v.Summary().Of(member.ID).Items, func(l Loot) bool { return l.Find.ID == findID }) {
			return Mark{}, game.Refuse(game.Conflict, "Ya no tienes ese objeto.")
		}
	case !member.Active:
		return Mark{}, game.Refuse(game.Conflict, "%s ya se ha ido, y no entra en el reparto.", member.Name())
	case !slices.ContainsFunc(v.Bag(), func(f Find) bool { return f.ID == findID }):
		return Mark{}, game.Refuse(game.Conflict, "Ese objeto ya se ha repartido.")
	}
	return Mark{FindID: findID, MemberID: member.ID, Choice: choice}, nil
}

// NotInParty refuses someone a party's own page.
func NotInParty() error {
	return game.Refuse(game.Forbidden, "No estás en el grupo de esa expedición.")
}

// Choosing lists the members still in the party who have made a choice on a find.
func (v View) Choosing(findID int64, choice MarkChoice) []Member {
	return where(v.Party, func(m Member) bool { return m.Active && v.Marks.Of(findID, m.ID, choice.AboutSale()).Choice == choice })
}

// Received gives the value of the items that each member has been given so far, spent or not.
func (s *State) Received() map[int64]int64 {
	prices, received := map[int64]int64{}, map[int64]int64{}
	for _, find := range s.Finds {
		prices[find.ID] = find.Price
	}
	for _, line := range s.Lines {
		if line.Kind == Award {
			received[line.MemberID] += prices[line.FindID]
		}
	}
	return received
}

// Gift is one find for one member.
type Gift struct{ FindID, MemberID int64 }

// Undisputed lists the finds of a room that wait for a holder, and that exactly one member wants.
func (v View) Undisputed(roomID int64) (gifts []Gift) {
	for _, find := range where(v.FindsIn(roomID), Find.Waits) {
		if wanting := v.Choosing(find.ID, Wants); len(wanting) == 1 {
			gifts = append(gifts, Gift{find.ID, wanting[0].ID})
		}
	}
	return gifts
}

// Waits reports whether the find still needs a holder.
func (f Find) Waits() bool { return f.Where == Unassigned || f.Where == InBag }

// waitingFind finds an item of the room that nobody holds yet.
func (r RoomPlay) waitingFind(id int64) (*Find, error) {
	find, err := r.Find(id)
	if err != nil || find.RoomID != r.Room.ID || !find.Waits() {
		return nil, stale()
	}
	return find, nil
}

// GiveAll hands out several waiting finds in one step. The gifts are those that the DM was shown,
// so a mark that has arrived since does not change them.
func (r RoomPlay) GiveAll(gifts []Gift) error {
	if len(gifts) == 0 {
		return game.Refuse(game.Invalid, "No hay ningún objeto que quiera una sola persona.")
	}
	return r.change(func() error {
		var details []Detail
		for _, gift := range gifts {
			find, err := r.waitingFind(gift.FindID)
			if err != nil {
				return err
			}
			if err := r.moveFind(find, Destination{Where: Held, MemberID: gift.MemberID}); err != nil {
				return err
			}
			details = append(details, r.findDetail(*find))
		}
		r.note(StepGive, StepArgs{Room: r.Room.Order, Details: details})
		return nil
	})
}

const rollOffDie = 20

// RollOff gives a waiting find to whoever rolls highest. Those who tie roll again.
func (r RoomPlay) RollOff(findID int64, memberIDs []int64) error {
	find, err := r.waitingFind(findID)
	if err != nil {
		return err
	}
	rolling := where(r.Party, func(m Member) bool { return slices.Contains(memberIDs, m.ID) })
	if len(rolling) < 2 {
		return game.Refuse(game.Invalid, "Para echarlo a suertes tienen que quererlo al menos dos.")
	}
	var details []Detail
	for len(rolling) > 1 {
		var leaders []Member
		best := 0
		for _, member := range rolling {
			face := r.Random.IntN(rollOffDie) + 1
			details = append(details, Detail{Kind: detailRolled, Name: member.Name(), Amount: int64(face)})
			if face > best {
				best, leaders = face, nil
			}
			if face == best {
				leaders = append(leaders, member)
			}
		}
		rolling = leaders
	}
	return r.change(func() error {
		err := r.moveFind(find, Destination{Where: Held, MemberID: rolling[0].ID})
		r.note(StepRollOff, StepArgs{Room: r.Room.Order, Item: find.Label(), Name: rolling[0].Name(), Details: details})
		return err
	})
}

// PlayerView is an expedition for one member of its party. It has none of the DM's notes.
type PlayerView struct {
	View
	Member   Member
	RollOffs []Step // the latest that stand, newest first
}
