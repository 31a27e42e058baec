package belongings

import (
	"cmp"
	"slices"
	"time"

	"meaculpa/game"
)

// MaxLots is how many kinds of item one side of a transfer may hold.
const MaxLots = 50

// Goods are one side of a transfer. They are stored as JSON.
type Goods struct {
	Gold int64 `json:"gold"`
	Lots []Lot `json:"lots"`
}

// Empty reports whether there is nothing.
func (g Goods) Empty() bool { return g.Gold == 0 && len(g.Lots) == 0 }

// Add puts in a lot, with any earlier one of its stack.
func (g *Goods) Add(lot Lot) {
	if i := slices.IndexFunc(g.Lots, func(l Lot) bool { return l.Stack == lot.Stack }); i >= 0 {
		g.Lots[i].Quantity += lot.Quantity
	} else {
		g.Lots = append(g.Lots, lot)
	}
}

// Label words the goods.
func (g Goods) Label() game.Text {
	var parts []game.Text
	for _, lot := range g.Lots {
		parts = append(parts, lot.Label())
	}
	if g.Gold > 0 {
		parts = append(parts, game.Say("%d de oro", g.Gold))
	}
	return game.Join(parts)
}

// TransferState is where a transfer stands. The values are stored, but for Lapsed.
type TransferState string

// The states of a transfer.
const (
	Offered   TransferState = "pendiente"
	Done      TransferState = "completado"
	Declined  TransferState = "rechazado"
	Withdrawn TransferState = "retirado"
	Lapsed    TransferState = "caducado"
	Voided    TransferState = "anulado"
)

// Transfer moves gold and items between two characters, whole or not at all.
type Transfer struct {
	ID        int64
	From, To  Character
	Gives     Goods
	Asks      Goods // empty for a gift
	State     TransferState
	DealID    int64 // once it is done
	ExpiresAt time.Time
}

// Words says where the transfer stands.
func (t Transfer) Words() game.Text {
	switch {
	case t.State == Offered:
		return game.Say("Oferta enviada. Falta que %s la acepte.", t.To.Name)
	case t.State == Done && t.Asks.Empty():
		return game.Say("%s da %v a %s.", t.From.Name, t.Gives.Label(), t.To.Name)
	case t.State == Done:
		return game.Say("%s da %v a %s, a cambio de %v.", t.From.Name, t.Gives.Label(), t.To.Name, t.Asks.Label())
	default:
		return game.Say("La oferta ya no está en pie.")
	}
}

// MayTransfer refuses a player where only DMs move things between characters.
func (r Rules) MayTransfer(by game.User) error {
	if r.PlayersTransfer || by.Can(game.DM) {
		return nil
	}
	return game.Refuse(game.Forbidden, "Aquí solo los DMs pasan cosas de un personaje a otro. Pídeselo a uno.")
}

// Propose checks a new transfer against the giver's pack. What it asks for is checked on acceptance.
func (t Transfer) Propose(giver Pack) error {
	switch err := cmp.Or(game.InRange("oro", t.Gives.Gold, 0, game.MaxGold), game.InRange("oro_a_cambio", t.Asks.Gold, 0, game.MaxGold)); {
	case err != nil:
		return err
	case t.From.ID == t.To.ID:
		return game.RefuseField("para", "%s no puede darse nada a sí mismo. Elige a otro personaje.", t.From.Name)
	case t.Gives.Empty():
		return game.RefuseField("oro", "Indica oro, un objeto o ambos.")
	}
	return cmp.Or(t.From.RequireActive(), t.To.RequireActive(), giver.requireGoods(t.Gives))
}

// RequireOpen refuses an offer that can no longer be answered.
func (t Transfer) RequireOpen() error {
	switch t.State {
	case Offered:
		return nil
	case Lapsed:
		return game.Refuse(game.Conflict, "Esa oferta ha caducado. Pide que la repitan.")
	case Withdrawn:
		return game.Refuse(game.Conflict, "%s ha retirado esa oferta.", t.From.Name)
	default:
		return game.Refuse(game.Conflict, "Esa oferta ya se respondió.")
	}
}

// Deal checks both packs as they are now, and gives both halves of the transfer.
func (t Transfer) Deal(from, to Pack) (Deal, error) {
	err := cmp.Or(from.Character.RequireActive(), to.Character.RequireActive(), from.requireGoods(t.Gives), to.requireGoods(t.Asks))
	moves := slices.Concat(t.Gives.moves(from.Character, to.Character), t.Asks.moves(to.Character, from.Character))
	return Deal{Kind: Transferred, Moves: moves}, err
}

func (p Pack) requireGoods(goods Goods) error {
	for _, lot := range goods.Lots {
		if err := cmp.Or(CheckQuantity(lot.Quantity), p.requireLot(lot, 0)); err != nil {
			return err
		}
	}
	if goods.Gold == 0 {
		return nil
	}
	return p.requireGold(goods.Gold)
}

func (g Goods) moves(from, to Character) (moves []Move) {
	if g.Gold > 0 {
		moves = append(moves, Move{CharacterID: from.ID, Gold: -g.Gold, Reason: to.Name}, Move{CharacterID: to.ID, Gold: g.Gold, Reason: from.Name})
	}
	for _, lot := range g.Lots {
		moves = append(moves, Move{CharacterID: from.ID, Lot: lot.spent(), Reason: to.Name}, Move{CharacterID: to.ID, Lot: lot, Reason: from.Name})
	}
	return moves
}
