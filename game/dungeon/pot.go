package dungeon

import (
	"slices"

	"meaculpa/game"
)

func (s *State) potSplitOf(roomID int64) *Split {
	return first(s.Splits, func(x Split) bool { return x.RoomID == roomID && x.Pot })
}

func (r RoomPlay) potSplit() *Split { return r.potSplitOf(r.Room.ID) }

// Sharers lists who gets a room's gold. Once the room is split or completed the list is fixed, whoever joins or
// leaves later.
func (s *State) Sharers(room Room) []Member {
	if split := s.potSplitOf(room.ID); split != nil {
		return where(s.Party, func(m Member) bool {
			return slices.ContainsFunc(s.Lines, func(l *Line) bool { return l.SplitID == split.ID && l.MemberID == m.ID })
		})
	}
	if present := where(s.Party, func(m Member) bool { return slices.Contains(room.Sharers, m.ID) }); len(present) > 0 {
		return present
	}
	return s.eligibleSharers(room)
}

func idsOf(members []Member) (ids []int64) {
	for _, member := range members {
		ids = append(ids, member.ID)
	}
	return ids
}

func (s *State) eligibleSharers(room Room) []Member {
	return where(s.Party, func(m Member) bool { return m.Shares(room) && !slices.Contains(room.Unticked, m.ID) })
}

// Portions shows how a total of the room's own gold is, or would be, shared.
func (s *State) Portions(room Room, total int64) []Portion {
	portions := divide(total, s.Sharers(room), s.sparesBefore(room))
	if split := s.potSplitOf(room.ID); split != nil && split.Total == total {
		for i, portion := range portions {
			paid := s.shareOf(split.ID, portion.Member.ID)
			portions[i].Gold, portions[i].Spare = paid.Gold, paid.Spare
		}
	}
	return portions
}

func (s *State) potIsPaid(catalog *Catalog, room Room) bool {
	var paid int64
	if split := s.potSplitOf(room.ID); split != nil {
		paid = split.Total
	}
	return s.Card(catalog, room).Pot == paid
}

// payPot makes the room's split equal its pot: its rolled gold, gold added by hand and sales on the spot.
func (r RoomPlay) payPot() error {
	if r.potIsPaid(r.Catalog, *r.Room) {
		return nil
	}
	return r.splitPot(r.Sharers(*r.Room))
}

func (r RoomPlay) splitPot(sharers []Member) error {
	r.markPaid()
	if split := r.potSplit(); split != nil {
		r.voidSplit(split.ID)
	}
	if _, err := r.share(Split{RoomID: r.Room.ID, Total: r.card().Pot, Pot: true}, sharers, Line{}); err != nil {
		return err
	}
	return r.redivideLater()
}

// SetSharer ticks a member in or out of the room's gold. Gold already split is split again.
func (r RoomPlay) SetSharer(id int64, shares bool) error {
	member, err := r.Member(id)
	if err != nil {
		return err
	}
	before := r.Sharers(*r.Room)
	was := func(m Member) bool { return slices.ContainsFunc(before, func(b Member) bool { return b.ID == m.ID }) }
	if was(*member) == shares {
		return nil
	}
	if shares && !member.Shares(*r.Room) {
		return game.Refuse(game.Invalid, "%s se fue antes de esta sala. Reactiva al personaje para que cobre.", member.Name())
	}
	r.Room.Unticked = where(r.Room.Unticked, func(other int64) bool { return other != id })
	if !shares {
		r.Room.Unticked = append(r.Room.Unticked, id)
	}
	r.note(StepSharer, StepArgs{Room: r.Room.Order, Name: member.Name()})
	sharers := where(r.Party, func(m Member) bool { return was(m) != (m.ID == id) })
	if r.Room.Sharers != nil {
		r.Room.Sharers = idsOf(sharers)
	}
	if r.potSplit() == nil {
		return nil
	}
	return r.splitPot(sharers)
}

// SplitGold shares a total that no roll on the card accounts for. With no members
// named it goes to those entitled, in an open room; with some, spare coins follow the order given.
func (r RoomPlay) SplitGold(total int64, memberIDs []int64) ([]Loot, error) {
	var sharers []Member
	if memberIDs == nil {
		if err := r.Room.RequireOpen(); err != nil {
			return nil, err
		}
		sharers = r.eligibleSharers(*r.Room)
	}
	for i, id := range memberIDs {
		member, err := r.Member(id)
		if err != nil {
			return nil, err
		}
		if slices.Contains(memberIDs[:i], id) {
			return nil, game.Refuse(game.Invalid, "%s aparece dos veces en el reparto.", member.Name())
		}
		sharers = append(sharers, *member)
	}
	r.note(StepSplit, StepArgs{Room: r.Room.Order, Amount: total})
	return r.share(Split{RoomID: r.Room.ID, Total: total}, sharers, Line{})
}
