package belongings

import (
	"meaculpa/game"
)

// Kind says what a deal was. The values are stored, as the kind of its step and of its ledger lines.
type Kind string

// The kinds of deal.
const (
	Used        Kind = "use"
	Dropped     Kind = "drop"
	Purchased   Kind = "purchase"
	Resold      Kind = "resale"
	Transferred Kind = "transfer"
	Charged     Kind = "charge" // or granted, by a DM, to many at once
)

// Move is one ledger line of a deal. Its gold and its lot's quantity are gains if positive.
type Move struct {
	CharacterID int64
	Gold        int64
	Lot
	Reason string // of a transfer, the other character's name
}

// Words says what a character did, in a deal of this one move.
func (m Move) Words(kind Kind, character string) game.Text {
	switch kind {
	case Purchased:
		return game.Say("%s compra %d × %s por %d de oro.", character, m.Quantity, m.Name, -m.Gold)
	case Resold:
		return game.Say("%s vende %d × %s por %d de oro.", character, -m.Quantity, m.Name, m.Gold)
	case Dropped:
		return game.Say("%s tira %d × %s", character, -m.Quantity, m.Name)
	default:
		return game.Say("%s usa %d × %s", character, -m.Quantity, m.Name)
	}
}

// Deal is one act outside any expedition. Its lines are stored, and voided, all together.
type Deal struct {
	Kind      Kind
	Moves     []Move
	ListingID int64 // of a purchase
	Reason    string
}

// CharacterIDs lists those whom the deal touches.
func (d Deal) CharacterIDs() (ids []int64) {
	for _, move := range d.Moves {
		ids = append(ids, move.CharacterID)
	}
	return ids
}

// Gold is what the deal adds to the characters' gold, in all.
func (d Deal) Gold() (total int64) {
	for _, move := range d.Moves {
		total += move.Gold
	}
	return total
}

func (l Lot) spent() Lot {
	l.Quantity = -l.Quantity
	return l
}

// Spend uses up saved items, or with Dropped throws them away.
func (p Pack) Spend(kind Kind, name string, quantity int) (Deal, error) {
	if err := p.Character.RequireActive(); err != nil {
		return Deal{}, err
	}
	lot, err := p.Take(name, quantity, 0)
	return Deal{Kind: kind, Moves: []Move{{CharacterID: p.Character.ID, Lot: lot.spent()}}}, err
}
