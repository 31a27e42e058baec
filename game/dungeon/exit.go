package dungeon

import (
	"slices"

	"meaculpa/game"
)

// LastRolledRoom is the order of the last room in which anything was rolled or won, or 0.
func (s *State) LastRolledRoom() (order int) {
	for _, roll := range s.Rolls {
		order = max(order, s.RoomOrder(roll.RoomID))
	}
	for _, line := range s.Lines {
		order = max(order, s.RoomOrder(line.RoomID))
	}
	return order
}

// TakeBackAfter asks to take from a member what they won in the rooms after their exit, and gives what that did.
// The gold is split again among the room's other sharers, and the items go to the bag.
func (p *Play) TakeBackAfter(id int64, exitRoom int) ([]Detail, error) {
	member, err := p.Member(id)
	if err != nil {
		return nil, err
	}
	var won []game.Text
	var details []Detail
	before := p.Tally().Of(id).Gross
	for _, line := range where(p.Lines, func(l *Line) bool { return l.MemberID == id && p.RoomOrder(l.RoomID) > exitRoom }) {
		room, err := p.In(line.RoomID)
		switch {
		case err != nil:
		case line.IsTrade():
			err = game.Refuse(game.Conflict, "En la sala %d, %v, así que seguía en el grupo. Elige esa sala o una posterior.", room.Room.Order, p.TradeWords(line))
		case line.Kind == Share:
			won = append(won, game.Say("%d de oro en la sala %d", line.Gold, room.Room.Order))
			err = room.splitWithout(id)
		case line.Kind == Award:
			find, _ := p.Find(line.FindID) // an award always has its find
			won = append(won, game.Say("«%s» en la sala %d", find.Label(), room.Room.Order))
			err = room.moveFind(find, Destination{Where: InBag})
			details = append(details, p.findDetail(*find))
		}
		if err != nil {
			return nil, err
		}
	}
	for i, room := range p.Rooms {
		if room.Order > exitRoom && slices.Contains(room.Sharers, id) {
			p.Rooms[i].Sharers = where(room.Sharers, func(other int64) bool { return other != id })
		}
	}
	if len(won) == 0 {
		return nil, nil
	}
	if gold := before - p.Tally().Of(id).Gross; gold > 0 {
		details = append(details, Detail{Kind: detailGaveUp, Amount: gold})
	}
	return details, p.confirm(game.Ask("Después de la sala %d, %s ganó: %v. El oro se repartirá entre los demás, y los objetos irán a la bolsa. Si debe conservarlo, elige una sala posterior. ¿Retirárselo?", exitRoom, member.Name(), game.Join(won)))
}

// splitWithout splits again, among the others, each of the room's splits that a member shares.
func (r RoomPlay) splitWithout(id int64) error {
	for _, split := range where(r.Splits, func(x Split) bool { return x.RoomID == r.Room.ID && r.shareOf(x.ID, id) != nil }) {
		others := where(r.Party, func(m Member) bool { return m.ID != id && r.shareOf(split.ID, m.ID) != nil })
		var err error
		switch {
		case split.Pot:
			err = r.splitPot(others)
		case len(others) > 0:
			err = r.splitAgain(split, others, Line{})
		default: // gold that a client gave to this member alone
			r.voidSplit(split.ID)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
