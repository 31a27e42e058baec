package belongings

import (
	"strings"

	"meaculpa/game"
)

// Amount is how much of one thing a character has.
type Amount struct {
	Saved   int64
	Pending map[int64]int64 // what each open expedition has gained them or cost them, by its id
}

// Available is the one rule for what can be spent. Outside an expedition, pending gains
// cannot be spent and pending losses count at once. Below 0 it is a debt.
func (a Amount) Available() int64 {
	available := a.Saved
	for _, pending := range a.Pending {
		available += min(pending, 0)
	}
	return available
}

// In is what can be spent inside an expedition, whose own finds count too. With 0 it is Available.
func (a Amount) In(expeditionID int64) int64 { return a.Available() + max(a.Pending[expeditionID], 0) }

// PendingTotal adds up the open expeditions.
func (a Amount) PendingTotal() (total int64) {
	for _, pending := range a.Pending {
		total += pending
	}
	return total
}

// Add counts a sum of ledger lines: an open expedition's, or with 0 the saved ones.
func (a *Amount) Add(expeditionID, amount int64) {
	switch {
	case expeditionID == 0:
		a.Saved += amount
	case amount != 0:
		if a.Pending == nil {
			a.Pending = map[int64]int64{}
		}
		a.Pending[expeditionID] += amount
	}
}

// Holding is one stack in a pack.
type Holding struct {
	Stack
	Amount
	Item Item // the zero Item for a free text
}

// Name is the stack's name today, with its modifier.
func (h Holding) Name() string {
	if h.ItemID == 0 {
		return h.Text
	}
	return Title(h.Item.Name, h.Modifier)
}

// Pack is a character's Mochila.
type Pack struct {
	Character Character
	Gold      Amount
	Holdings  []Holding // by name
}

// Packs are several characters' packs, by the character's id.
type Packs map[int64]Pack

// Of gives how much of a stack the pack holds.
func (p Pack) Of(stack Stack) Amount {
	for _, holding := range p.Holdings {
		if holding.Stack == stack {
			return holding.Amount
		}
	}
	return Amount{}
}

// Named finds a stack by its name, ignoring case and accents. Of two with one name it gives the larger.
func (p Pack) Named(name string, expeditionID int64) (found Holding, held bool) {
	name = game.Fold(name)
	for _, holding := range p.Holdings {
		if game.Fold(holding.Name()) == name && (!held || holding.In(expeditionID) > found.In(expeditionID)) {
			found, held = holding, true
		}
	}
	return found, held
}

// Units counts the items that can be spent in an expedition, or with 0 outside any.
func (p Pack) Units(expeditionID int64) (units int) {
	for _, holding := range p.Holdings {
		units += int(max(holding.In(expeditionID), 0))
	}
	return units
}

// Take names units that the character is about to spend, and refuses those that are not there.
func (p Pack) Take(name string, quantity int, expeditionID int64) (Lot, error) {
	name, err := game.Line("objeto", name, game.MaxItemName+10)
	if err != nil {
		return Lot{}, err
	}
	if err := CheckQuantity(quantity); err != nil {
		return Lot{}, err
	}
	holding, held := p.Named(name, expeditionID)
	if !held {
		return Lot{}, game.Refuse(game.Conflict, "%s no tiene «%s».", p.Character.Name, name)
	}
	lot := Lot{holding.Stack, holding.Name(), quantity}
	return lot, p.requireLot(lot, expeditionID)
}

func (p Pack) requireLot(lot Lot, expeditionID int64) error {
	amount := p.Of(lot.Stack)
	missing := int64(lot.Quantity) - amount.In(expeditionID)
	switch {
	case missing <= 0:
		return nil
	case amount.Saved+amount.PendingTotal() >= int64(lot.Quantity):
		return game.Refuse(game.Conflict, "A %s le falta %d × %s. Lo encontrado en una expedición sin completar solo se gasta dentro de ella.", p.Character.Name, missing, lot.Name)
	default:
		return game.Refuse(game.Conflict, "A %s le falta %d × %s.", p.Character.Name, missing, lot.Name)
	}
}

func (p Pack) requireGold(gold int64) error { return p.RequireGoldIn(0, gold) }

// RequireGoldIn refuses a payment that the character cannot make in an expedition, or with 0 outside any.
// Gold in debt stops even one of 0.
func (p Pack) RequireGoldIn(expeditionID, gold int64) error {
	switch available := p.Gold.In(expeditionID); {
	case available < 0:
		return game.Refuse(game.Conflict, "%s debe %d de oro, así que le faltan %d.", p.Character.Name, -available, gold-available)
	case gold > available:
		return game.Refuse(game.Conflict, "A %s le faltan %d de oro: puede gastar %d.", p.Character.Name, gold-available, available)
	default:
		return nil
	}
}

// Shortfalls names what a change has newly left the character owing.
func Shortfalls(before, after Pack) (debts []game.Text) {
	name := after.Character.Name
	if gold := after.Gold.Available(); gold < min(before.Gold.Available(), 0) {
		debts = append(debts, game.Say("%s deberá %d de oro", name, -gold))
	}
	for _, holding := range after.Holdings {
		if units := holding.Available(); units < min(before.Of(holding.Stack).Available(), 0) {
			debts = append(debts, game.Say("%s deberá %d × %s", name, -units, holding.Name()))
		}
	}
	return debts
}

// Unnamed reports whether these debts are not the ones named by the question that was answered.
// A yes that came without its question accepts any.
func Unnamed(debts []game.Text, answered string) bool {
	return len(debts) > 0 && answered != "" && !strings.Contains(answered, game.Join(debts).String())
}

// AskAbout is the question before an act that leaves these debts, or nil if there are none.
func AskAbout(debts []game.Text) error {
	if len(debts) == 0 {
		return nil
	}
	return game.Ask("Esto deja deudas: %v. ¿Seguir?", game.Join(debts))
}
