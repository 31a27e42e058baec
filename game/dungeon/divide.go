package dungeon

import (
	"cmp"
	"slices"
)

// Portion is what one sharer gets of a total.
type Portion struct {
	Member Member
	Gold   int64
	Spare  bool
	Rank   int // place in the queue for spare coins, from 0
}

// Divide shares a total equally. Spare coins go one each to the first sharers (9 among 5 is
// 2, 2, 2, 2, 1) or, when the expedition rotates them, to those who have had fewest.
func (s *State) Divide(total int64, sharers []Member) []Portion {
	had := map[int64]int{}
	for _, line := range s.Lines {
		if s.RotateSpare && line.Spare {
			had[line.MemberID]++
		}
	}
	return divide(total, sharers, had)
}

// divide gives the spare coins to those who have had fewest. Had counts them, by member.
func divide(total int64, sharers []Member, had map[int64]int) []Portion {
	queue := slices.Clone(sharers)
	slices.SortStableFunc(queue, func(a, b Member) int { return cmp.Compare(had[a.ID], had[b.ID]) })
	portions := make([]Portion, len(sharers))
	for i, member := range sharers {
		rank := slices.IndexFunc(queue, func(m Member) bool { return m.ID == member.ID })
		portions[i] = Portion{Member: member, Gold: total / int64(len(sharers)), Rank: rank}
		if int64(rank) < total%int64(len(sharers)) {
			portions[i].Gold++
			portions[i].Spare = true
		}
	}
	return portions
}

// wasPaid reports whether a room has ever been finished or split.
func (s *State) wasPaid(room Room) bool {
	return room.PayOrder > 0 || room.Completed || len(room.Sharers) > 0 || s.potSplitOf(room.ID) != nil
}

// markPaid gives the room its place in the order of payment, the first time.
func (r RoomPlay) markPaid() {
	if r.wasPaid(*r.Room) {
		return
	}
	last := 0
	for _, room := range r.Rooms {
		last = max(last, room.PayOrder)
	}
	r.Room.PayOrder, r.Room.Rotated = last+1, r.RotateSpare
}

func byPayment(a, b Room) int { return cmp.Or(a.PayOrder-b.PayOrder, a.Order-b.Order) }

func (s *State) rotates(room Room) bool {
	if room.PayOrder > 0 {
		return room.Rotated
	}
	return s.RotateSpare
}

// sparesBefore counts the spare coins that each member had when a room's turn to be paid came.
func (s *State) sparesBefore(room Room) map[int64]int {
	if !s.rotates(room) {
		return nil
	}
	notYet, paid := map[int64]bool{}, s.wasPaid(room)
	for _, split := range s.Splits {
		if other, err := s.Room(split.RoomID); err == nil && split.Pot && paid && byPayment(*other, room) >= 0 {
			notYet[split.ID] = true
		}
	}
	had := map[int64]int{}
	for _, line := range s.Lines {
		if line.Spare && !notYet[line.SplitID] {
			had[line.MemberID]++
		}
	}
	return had
}

// redivideLater moves the spare coins of the rooms paid after this one, whose turns depend on it.
func (r RoomPlay) redivideLater() error {
	later := where(r.Rooms, func(room Room) bool {
		return r.rotates(room) && byPayment(room, *r.Room) > 0 && r.potSplitOf(room.ID) != nil
	})
	slices.SortFunc(later, byPayment)
	for _, room := range later {
		split, sharers := *r.potSplitOf(room.ID), r.Sharers(room)
		moved := slices.ContainsFunc(divide(split.Total, sharers, r.sparesBefore(room)), func(portion Portion) bool {
			return r.shareOf(split.ID, portion.Member.ID).Gold != portion.Gold
		})
		if !moved {
			continue
		}
		if err := r.splitAgain(split, sharers, Line{}); err != nil {
			return err
		}
	}
	return nil
}

func (s *State) shareOf(splitID, memberID int64) *Line {
	return pick(s.Lines, func(l *Line) bool { return l.SplitID == splitID && l.MemberID == memberID })
}

func (s *State) voidSplit(id int64) {
	s.voidLines(func(l *Line) bool { return l.SplitID == id })
	s.Splits = slices.DeleteFunc(s.Splits, func(x Split) bool { return x.ID == id })
}

// splitAgain replaces a split with one of the same total.
func (p *Play) splitAgain(split Split, sharers []Member, share Line) error {
	p.voidSplit(split.ID)
	_, err := p.share(split, sharers, share)
	return err
}
