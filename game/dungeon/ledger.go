package dungeon

import (
	"cmp"
	"slices"
	"time"

	"meaculpa/game"
)

// LineKind says why a ledger line exists. The values are stored.
type LineKind string

// The kinds of ledger line.
const (
	Share      LineKind = "share"      // a part of a split
	Award      LineKind = "item"       // holding a find
	Sale       LineKind = "sale"       // a held find, sold at settlement
	Adjustment LineKind = "adjustment" // by hand, with a reason
	Opening    LineKind = "opening"    // what a character arrived with, from an imported list
	Loss       LineKind = "loss"       // what a fallen character gives up
)

// Line is one movement of gold or items for a character. Lines never change.
type Line struct {
	ID          int64
	Kind        LineKind
	CharacterID int64
	MemberID    int64
	RoomID      int64
	SplitID     int64
	FindID      int64
	Gold        int64
	Spare       bool // the share includes a spare coin
	Item        string
	Quantity    int // of Item: gained if positive
	Reason      string
	CreatedAt   time.Time
}

// Split is a total shared out in a room.
type Split struct {
	ID     int64
	RoomID int64
	Total  int64
	Pot    bool // it pays the room's own gold, and follows it when that is corrected
}

func (p *Play) credit(line Line) Line {
	if member, err := p.Member(line.MemberID); err == nil {
		line.CharacterID = member.Character.ID
	}
	line.ID, line.CreatedAt = next(&p.IDs.Line), p.Now
	p.Lines = append(p.Lines, &line)
	return line
}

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

// share stores a split and its lines. Each line is a copy of the given one, with its member and gold filled in.
func (p *Play) share(split Split, sharers []Member, share Line) ([]Loot, error) {
	if len(sharers) == 0 {
		return nil, game.Refuse(game.Invalid, "No hay nadie con quien repartir el oro de la sala %d. Reactiva, añade o marca a alguien.", p.RoomOrder(split.RoomID))
	}
	if split.Total < 0 || split.Total > game.MaxGold {
		return nil, game.Refuse(game.Invalid, "El oro de un reparto va de 0 a %d.", game.MaxGold)
	}
	split.ID = next(&p.IDs.Split)
	p.Splits = append(p.Splits, split)
	share.Kind, share.RoomID, share.SplitID = Share, split.RoomID, split.ID
	var shares []Loot
	for _, portion := range p.Divide(split.Total, sharers) {
		share.MemberID, share.Gold, share.Spare = portion.Member.ID, portion.Gold, portion.Spare
		shares = append(shares, p.lootOf(p.credit(share)))
	}
	return shares, nil
}

func (s *State) voidLines(match func(*Line) bool) { s.Lines = slices.DeleteFunc(s.Lines, match) }

// lineFor finds the live line of a kind that concerns a find.
func (s *State) lineFor(kind LineKind, findID int64) *Line {
	return pick(s.Lines, func(l *Line) bool { return l.FindID == findID && l.Kind == kind })
}
