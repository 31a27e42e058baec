package dungeon

import (
	"slices"
	"time"

	"meaculpa/game"
	"meaculpa/game/belongings"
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
	Bought     LineKind = "bought"     // an item and its price, from an event's merchant
	Offered    LineKind = "offering"   // gold or an item, given for an event's roll

	// What characters do with their own things. The first three also happen inside an expedition.
	Used        = LineKind(belongings.Used)
	Dropped     = LineKind(belongings.Dropped)
	Transferred = LineKind(belongings.Transferred) // its Reason is the other character's name
	Purchased   = LineKind(belongings.Purchased)
	Resold      = LineKind(belongings.Resold)
	Charged     = LineKind(belongings.Charged)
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
	Quantity    int   // of Item: gained if positive
	ItemID      int64 // 0 when Item is a free text
	Modifier    int
	Reason      string
	CreatedAt   time.Time
}

// Stack says which of a character's things the line moves.
func (l Line) Stack() belongings.Stack {
	if l.ItemID == 0 {
		return belongings.Stack{Text: l.Item}
	}
	return belongings.Stack{ItemID: l.ItemID, Modifier: l.Modifier}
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

// share stores a split and its lines. Each line is a copy of the given one, with its member and gold filled in.
func (p *Play) share(split Split, sharers []Member, share Line) ([]Loot, error) {
	if len(sharers) == 0 {
		return nil, game.Refuse(game.Invalid, "No hay nadie con quien repartir el oro de la sala %d. Reactiva, añade o marca a alguien.", p.RoomOrder(split.RoomID))
	}
	if split.Total < 0 || split.Total > game.MaxGold {
		return nil, game.Refuse(game.Invalid, "El oro de un reparto va de 0 a %d.", game.MaxGold)
	}
	portions := p.Divide(split.Total, sharers)
	if room, err := p.Room(split.RoomID); err == nil && split.Pot {
		portions = divide(split.Total, sharers, p.sparesBefore(*room))
	}
	split.ID = next(&p.IDs.Split)
	p.Splits = append(p.Splits, split)
	share.Kind, share.RoomID, share.SplitID = Share, split.RoomID, split.ID
	var shares []Loot
	for _, portion := range portions {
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
