package camp

import "meaculpa/game"

// What the shop pays for a tool and charges for a repair, as a share of the price of that durability when new.
const (
	ResalePercent = 40
	RepairPercent = 70
)

// Deal is a kind of trade.
type Deal string

// The deals.
const (
	Bought    Deal = "bought"
	Borrowed  Deal = "borrowed"
	SoldTool  Deal = "soldTool"
	SoldGoods Deal = "soldGoods"
	Repaired  Deal = "repaired"
	Mutated   Deal = "mutated"
)

// Receipt is a trade that was made. Its JSON is what the API answers.
type Receipt struct {
	Deal       Deal    `json:"deal"`
	Items      []Stack `json:"items"`
	ToolID     int64   `json:"toolId,omitempty"`
	CoinsDelta int64   `json:"coinsDelta"`
	Coins      int64   `json:"coins"` // afterwards
}

// Text describes the receipt.
func (r Receipt) Text() game.Text {
	name := r.Items[0].Key.Name()
	switch r.Deal {
	case Bought:
		return game.Say("Has comprado %v por %v.", name, Coins(-r.CoinsDelta))
	case Borrowed:
		return game.Say("Aquí tienes un Pico Prestado. Sirve para el nivel 1 de la mina.")
	case Repaired:
		return game.Say("Has reparado %v por %v.", name, Coins(-r.CoinsDelta))
	case Mutated:
		return game.Say("%v tiene ahora Durabilidad+, por %v.", name, Coins(-r.CoinsDelta))
	case SoldGoods:
		name = listStacks(r.Items)
	}
	return game.Say("Has vendido %v por %v.", name, Coins(r.CoinsDelta))
}

// Coins describes an amount.
func Coins(amount int64) game.Text {
	if amount == 1 {
		return game.Say("1 moneda")
	}
	return game.Say("%d monedas", amount)
}

// Worth is what the shop pays for goods.
func Worth(stacks ...Stack) (coins int64) {
	for _, stack := range stacks {
		coins += stack.Qty * stack.Key.Item().Price
	}
	return coins
}

// Resale is what the shop pays for the copy.
func (t Tool) Resale() int64 {
	item := t.Key.Item()
	return item.Price * int64(t.Remaining) * ResalePercent / int64(100*item.Max)
}

// RepairCost is the price of bringing the copy back to full. It is 0 if the shop will not.
func (t Tool) RepairCost() int64 {
	item := t.Key.Item()
	return divideUp(item.Price*int64(item.Max-t.Remaining)*RepairPercent, int64(100*item.Max))
}

// MutationCost is the price of Durabilidad+ for the copy. It is 0 if the shop will not.
func (t Tool) MutationCost() int64 {
	if t.Mutated {
		return 0
	}
	return t.Key.Item().Price / 2
}

// Own reports whether the copy is the player's to sell, repair or mutate.
func (t Tool) Own() bool { return t.Key != LoanPick }

// Count is how many of an item the player has.
func (c *Camp) Count(key Key) int { return len(c.Copies(key)) + int(c.Stock[key]) }

// Limit is how many of a tool or an upgrade a player may have.
func (i Item) Limit() int {
	if i.IsTool() {
		return MaxCopies
	}
	return 1
}

// applyTrade moves the coins of a trade that has been allowed.
func (c *Camp) applyTrade(deal Deal, coins, toolID int64, items ...Stack) Receipt {
	c.moveCoins(Entry{Reason: Reason(deal), Coins: coins, Items: items})
	c.Played = true
	return Receipt{deal, items, toolID, coins, c.Coins}
}

func (c *Camp) requireCoins(price int64) error {
	if price > c.Coins {
		return game.Refuse(game.Conflict, "Cuesta %v y tienes %d. Vende algo, o gana más en la mina.", Coins(price), c.Coins)
	}
	return nil
}

// Buy gives the player a new copy of a tool, or an upgrade.
func (c *Camp) Buy(item Item) (Receipt, error) {
	switch full := c.Count(item.Key) >= item.Limit(); {
	case item.Key == LoanPick:
		return Receipt{}, game.Refuse(game.Invalid, "El Pico Prestado no se compra: pídelo como préstamo.")
	case !item.ForSale():
		return Receipt{}, game.Refuse(game.Invalid, "La tienda no vende %v: se consigue trabajando.", item.Name)
	case full && item.IsTool():
		return Receipt{}, game.Refuse(game.Conflict, "Ya tienes %d de %v, y no caben más. Gasta o vende alguna copia.", MaxCopies, item.Name)
	case full:
		return Receipt{}, game.Refuse(game.Conflict, "Ya tienes %v: es para siempre, y basta con una.", item.Name)
	}
	if err := c.requireCoins(item.Price); err != nil {
		return Receipt{}, err
	}
	var tool Tool
	if item.IsTool() {
		tool = c.addTool(item.Key)
	} else {
		c.Stock[item.Key] = 1
	}
	return c.applyTrade(Bought, -item.Price, tool.ID, Stack{item.Key, 1}), nil
}

// CanBorrow reports whether the player has no pick and cannot pay for one.
func (c *Camp) CanBorrow() bool { return c.lowest(Pick, 0) == "" && c.Coins < BasicPick.Item().Price }

// Borrow lends a pick, so that nobody is left with no way to earn.
func (c *Camp) Borrow() (Receipt, error) {
	if !c.CanBorrow() {
		return Receipt{}, game.Refuse(game.Conflict, "El préstamo es para quien no tiene pico ni %d monedas. Usa tu pico, o compra uno.", BasicPick.Item().Price)
	}
	return c.applyTrade(Borrowed, 0, c.addTool(LoanPick).ID, Stack{LoanPick, 1}), nil
}

// SellGoods sells so many of a good. A quantity of 0 is all of it, and the zero Item is every good.
func (c *Camp) SellGoods(item Item, qty int64) (Receipt, error) {
	held, stacks := c.Stock[item.Key], c.Held([]Item{item})
	switch {
	case item.Key == "" && qty != 0:
		return Receipt{}, game.Refuse(game.Invalid, "Di qué quieres vender, o quita la cantidad para venderlo todo.")
	case item.Key == "":
		stacks = c.Held(Goods)
	case item.IsTool():
		return Receipt{}, game.Refuse(game.Invalid, "Las herramientas se venden de una en una: elige la copia.")
	case item.Kind != Good:
		return Receipt{}, game.Refuse(game.Invalid, "Las mejoras son para siempre, y no se venden.")
	case qty < 0, qty > held && held > 0:
		return Receipt{}, game.Refuse(game.Conflict, "Solo tienes %d de %v. Vende entre 1 y esa cantidad.", held, item.Name)
	case qty > 0 && held > 0:
		stacks[0].Qty = qty
	}
	if len(stacks) == 0 {
		return Receipt{}, game.Refuse(game.Conflict, "No tienes nada de eso para vender. Mina, pesca o cosecha primero.")
	}
	for _, stack := range stacks {
		if c.Stock[stack.Key] -= stack.Qty; c.Stock[stack.Key] == 0 {
			delete(c.Stock, stack.Key)
		}
	}
	return c.applyTrade(SoldGoods, Worth(stacks...), 0, stacks...), nil
}

func (c *Camp) ownTool(reference string) (*Tool, error) {
	tool, err := c.tool(reference)
	if err == nil && !tool.Own() {
		return nil, game.Refuse(game.Conflict, "El Pico Prestado no se vende, repara ni mejora. Úsalo hasta que puedas comprar el tuyo.")
	}
	return tool, err
}

// SellTool sells a copy.
func (c *Camp) SellTool(reference string) (Receipt, error) {
	tool, err := c.ownTool(reference)
	if err != nil {
		return Receipt{}, err
	}
	receipt := c.applyTrade(SoldTool, tool.Resale(), tool.ID, Stack{tool.Key, 1})
	c.removeTool(receipt.ToolID)
	return receipt, nil
}

// Repair brings a copy back to full. It keeps its age, its mutation and its carry.
func (c *Camp) Repair(reference string) (Receipt, error) {
	return c.chargeForWork(reference, Repaired, Tool.RepairCost, func(t *Tool) { t.Remaining = t.Key.Item().Max },
		game.Refuse(game.Conflict, "Esa herramienta está como nueva: no hay nada que reparar."))
}

// Mutate gives a copy Durabilidad+.
func (c *Camp) Mutate(reference string) (Receipt, error) {
	return c.chargeForWork(reference, Mutated, Tool.MutationCost, func(t *Tool) { t.Mutated = true },
		game.Refuse(game.Conflict, "Esa herramienta ya tiene Durabilidad+. Elige otra."))
}

// chargeForWork charges for work on a copy. It refuses work that would cost nothing, since the copy does not need it.
func (c *Camp) chargeForWork(reference string, deal Deal, price func(Tool) int64, work func(*Tool), needless error) (Receipt, error) {
	tool, err := c.ownTool(reference)
	if err != nil {
		return Receipt{}, err
	}
	cost := price(*tool)
	if cost == 0 {
		return Receipt{}, needless
	}
	if err := c.requireCoins(cost); err != nil {
		return Receipt{}, err
	}
	work(tool)
	return c.applyTrade(deal, -cost, tool.ID, Stack{tool.Key, 1}), nil
}
