package camp

import (
	"time"

	"meaculpa/game"
)

// Reason says why coins moved. That of a trade is its Deal.
type Reason string

// The reasons that are not trades.
const (
	OpeningBalance Reason = "opening" // what a camp held when the ledger began
	StarterCoins   Reason = "starter"
	RunReward      Reason = "reward"
	DefeatLoss     Reason = "defeat"
	Adjustment     Reason = "adjustment" // Coins was set directly, and not by a rule
)

// Entry is a line of a camp's ledger.
type Entry struct {
	Occasion // of a reward or a defeat
	At       time.Time
	Reason   Reason
	Coins    int64   // gained, or lost if negative
	Items    []Stack // of a trade
	Balance  int64   // afterwards
}

// moveCoins is how every rule changes the coins, so that the ledger adds up to them.
func (c *Camp) moveCoins(entry Entry) {
	if entry.Coins == 0 {
		return
	}
	c.Coins += entry.Coins
	entry.At, entry.Balance = c.Now, c.Coins
	c.Ledger = append(c.Ledger, entry)
}

// Text says what the coins moved for.
func (e Entry) Text() game.Text {
	switch e.Reason {
	case OpeningBalance:
		return game.Say("Saldo anterior")
	case StarterCoins:
		return game.Say("Monedas de bienvenida")
	case RunReward:
		return game.Say("Recompensa")
	case DefeatLoss:
		return game.Say("Derrota")
	case Reason(Bought):
		return game.Say("Compra: %v", e.Items[0].Key.Name())
	case Reason(SoldTool):
		return game.Say("Venta: %v", e.Items[0].Key.Name())
	case Reason(SoldGoods):
		return game.Say("Venta: %v", listStacks(e.Items))
	case Reason(Repaired):
		return game.Say("Reparación: %v", e.Items[0].Key.Name())
	case Reason(Mutated):
		return game.Say("Durabilidad+: %v", e.Items[0].Key.Name())
	default:
		return game.Say("Ajuste de saldo")
	}
}

func listStacks(stacks []Stack) game.Text {
	texts := make([]game.Text, len(stacks))
	for i, stack := range stacks {
		texts[i] = game.Say("%v x%d", stack.Key.Name(), stack.Qty)
	}
	return game.Join(texts)
}
