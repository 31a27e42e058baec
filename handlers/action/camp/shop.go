package camp

import (
	"context"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/action"
)

type priceKey struct{}

// WithPrice names the price on the button that asks for a sale or a repair. At any other, the trade is refused.
func WithPrice(ctx context.Context, coins int64) context.Context {
	return context.WithValue(ctx, priceKey{}, coins)
}

// requirePrice refuses a trade that has not come to the price of WithPrice.
func requirePrice(ctx context.Context, receipt camp.Receipt) error {
	actual := max(receipt.CoinsDelta, -receipt.CoinsDelta)
	if shown, named := ctx.Value(priceKey{}).(int64); named && shown != actual {
		return game.Refuse(game.Conflict, "El precio ha cambiado: ahora es de %v. Vuelve a pulsar si te parece bien.", camp.Coins(actual))
	}
	return nil
}

// Buy buys a tool or an upgrade, given by key or name.
func (s *Service) Buy(ctx context.Context, by game.User, name string) (camp.Receipt, error) {
	return act(ctx, s, by, func(c *camp.Camp) (camp.Receipt, error) {
		item, err := camp.FindItem(name)
		if err != nil {
			return camp.Receipt{}, err
		}
		return c.Buy(item)
	})
}

// Borrow asks for the loan of a pick.
func (s *Service) Borrow(ctx context.Context, by game.User) (camp.Receipt, error) {
	return act(ctx, s, by, (*camp.Camp).Borrow)
}

// SellGoods sells so many of a good. A quantity of 0 is all of it, and no name is every good.
func (s *Service) SellGoods(ctx context.Context, by game.User, name string, qty int64) (camp.Receipt, error) {
	return act(ctx, s, by, func(c *camp.Camp) (camp.Receipt, error) {
		item, err := optionalItem(name)
		if err != nil {
			return camp.Receipt{}, err
		}
		receipt, err := c.SellGoods(item, qty)
		if err != nil {
			return receipt, err
		}
		return receipt, requirePrice(ctx, receipt)
	})
}

// SellTool sells a copy, once the player has confirmed it. Here and below, a copy is given by its number, or by name if it is the only one.
func (s *Service) SellTool(ctx context.Context, by game.User, tool string) (camp.Receipt, error) {
	return act(ctx, s, by, func(c *camp.Camp) (camp.Receipt, error) {
		receipt, err := c.SellTool(tool)
		if err == nil {
			err = requirePrice(ctx, receipt)
		}
		if err != nil {
			return receipt, err
		}
		item := receipt.Items[0].Key.Item()
		return receipt, action.Confirm(ctx, "¿Vender %v por %v? Reponer la herramienta cuesta %d.", item.Name, camp.Coins(receipt.CoinsDelta), item.Price)
	})
}

// Repair brings a copy back to full.
func (s *Service) Repair(ctx context.Context, by game.User, tool string) (camp.Receipt, error) {
	return act(ctx, s, by, func(c *camp.Camp) (camp.Receipt, error) {
		receipt, err := c.Repair(tool)
		if err != nil {
			return receipt, err
		}
		return receipt, requirePrice(ctx, receipt)
	})
}

// Mutate gives a copy Durabilidad+.
func (s *Service) Mutate(ctx context.Context, by game.User, tool string) (camp.Receipt, error) {
	return act(ctx, s, by, func(c *camp.Camp) (camp.Receipt, error) { return c.Mutate(tool) })
}
