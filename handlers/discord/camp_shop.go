package discord

import (
	"fmt"
	"math"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/views/chat"
)

// everyGood is the choice that sells all of them.
const everyGood = "todo"

func (d *Door) shopCommand() command {
	tool := option{Type: textOption, Name: "herramienta", Description: "Su nombre, o su número en /inventario", Required: true, Autocomplete: true}
	return command{Name: "tienda", Description: "La tienda del campamento", run: d.shop, pressed: d.getTool, suggest: d.suggestTrades, Options: []option{
		subcommandOf("ver", "Lo que hay, y a cuánto"),
		subcommandOf("comprar", "Compra una herramienta o una mejora",
			option{Type: textOption, Name: "objeto", Description: "Lo que compras", Required: true, Choices: itemChoices(camp.Item.ForSale)}),
		subcommandOf("vender", "Vende botín o una herramienta",
			option{Type: textOption, Name: "objeto", Description: "Lo que vendes; «todo» es todo el botín", Required: true, Autocomplete: true},
			option{Type: wholeOption, Name: "cantidad", Description: "Cuánto de ese botín. Si no lo dices, todo", Min: 1}),
		subcommandOf("reparar", "Deja una herramienta como nueva", tool),
		subcommandOf("mutar", "Da Durabilidad+ a una herramienta: un 25 % menos de desgaste", tool),
		subcommandOf("prestamo", "Pide un pico gratis, si no tienes ninguno ni con qué pagarlo"),
	}}
}

func (d *Door) shop(c *call) (message, error) {
	switch c.subcommand {
	case "comprar":
		return withReceipt(d.Camp.Buy(c.ctx, c.user, c.text("objeto")))
	case "vender":
		return withReceipt(d.sell(c))
	case "reparar":
		return withReceipt(d.Camp.Repair(c.ctx, c.user, c.text("herramienta")))
	case "mutar":
		return withReceipt(d.Camp.Mutate(c.ctx, c.user, c.text("herramienta")))
	case "prestamo":
		return withReceipt(d.Camp.Borrow(c.ctx, c.user))
	default:
		return d.describeCamp(c, chat.CampShop)
	}
}

func withReceipt(receipt camp.Receipt, err error) (message, error) {
	if err != nil {
		return message{}, err
	}
	return private(chat.CampReceipt(receipt)), nil
}

func (d *Door) sell(c *call) (camp.Receipt, error) {
	what, qty := c.text("objeto"), c.whole("cantidad", 0)
	if err := game.InRange("cantidad", qty, 1, math.MaxInt32); err != nil && c.text("cantidad") != "" {
		return camp.Receipt{}, err
	}
	switch {
	case game.Fold(what) == everyGood:
		return d.Camp.SellGoods(c.ctx, c.user, "", qty)
	case camp.NamesTool(what) && qty <= 1:
		return d.Camp.SellTool(c.ctx, c.user, what)
	default:
		return d.Camp.SellGoods(c.ctx, c.user, what, qty)
	}
}

// getButton offers to buy a tool, or to take the loan.
func getButton(item camp.Item) component {
	if item.Key == camp.LoanPick {
		return button("Pedir un Pico Prestado", "tienda", string(item.Key))
	}
	return button(fmt.Sprintf("Comprar %v (🪙 %d)", item.Name, item.Price), "tienda", string(item.Key))
}

func (d *Door) getTool(c *call, key string) (message, error) {
	if camp.Key(key) == camp.LoanPick {
		return withReceipt(d.Camp.Borrow(c.ctx, c.user))
	}
	return withReceipt(d.Camp.Buy(c.ctx, c.user, key))
}

// suggestTrades offers what the caller could sell, repair or mutate, each with its price.
func (d *Door) suggestTrades(c *call, _ string) (offered []choice, err error) {
	own, err := d.Camp.Look(c.ctx, c.user)
	if err != nil {
		return nil, err
	}
	add := func(name string, coins int64, value string) {
		offered = append(offered, choiceOf(fmt.Sprintf("%s · 🪙 %d", name, coins), value))
	}
	if goods := own.Held(camp.Goods); c.subcommand == "vender" && len(goods) > 0 {
		add("Todo el botín", camp.Worth(goods...), everyGood)
		for _, stack := range goods {
			add(fmt.Sprintf("%v x%d", stack.Key.Name(), stack.Qty), camp.Worth(stack), string(stack.Key))
		}
	}
	for _, tool := range own.Inventory() {
		prices := map[string]int64{"vender": tool.Resale(), "reparar": tool.RepairCost(), "mutar": tool.MutationCost()}
		if price := prices[c.subcommand]; price > 0 || (c.subcommand == "vender" && tool.Own()) {
			add(chat.CampTool(own, tool), price, game.ID(tool.ID))
		}
	}
	return offered, nil
}
