package dungeon

import (
	"slices"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/rolltable"
)

// Ware is an item as a merchant sells it.
type Ware struct {
	Item
	Modifier int
}

// Title is the name with its modifier.
func (w Ware) Title() string { return WithModifier(w.Name, w.Modifier) }

// Shelf is the wares that come from one table.
type Shelf struct {
	Table string
	Wares []Ware
}

// Shelves lists what a merchant sells in a room: the items of its tables, and of those that they lead to, each once.
func (c *Catalog) Shelves(event rolltable.Event, room Room) (shelves []Shelf) {
	floor, _ := c.Floor(room.Floor) // floors are never deleted
	tier, listed := floor.Tier.during(event), map[int64]bool{}
	names := slices.Clone(event.Tables)
	for i := 0; i < len(names); i++ {
		table, _ := c.Table(names[i], room.Floor, room.Type)
		for _, name := range links(table.Table) {
			if !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		var wares []Ware
		for _, row := range table.Rows {
			for _, id := range row.Items {
				if item, known := c.Items[id]; known && !item.Archived && !listed[id] {
					wares, listed[id] = append(wares, Ware{item, tier.Modifier(item)}), true
				}
			}
		}
		// The price is that of improved gear, so a table's plain items are left out. Potions and the like all stay.
		if improved := where(wares, func(w Ware) bool { return w.Modifier > 0 }); event.Modifier > 0 && len(improved) > 0 {
			wares = improved
		}
		if len(wares) > 0 {
			shelves = append(shelves, Shelf{names[i], wares})
		}
	}
	return shelves
}

// Trade is a member dealing with a room's event.
type Trade struct {
	EncounterID int64 // the roll whose event the DM saw
	LastTradeID int64 // the room's last trade that the DM saw, so that of two DMs recording one purchase only one does
	MemberID    int64
	ItemID      int64  // the ware to buy
	Price       int64  // one of the merchant's
	Item        string // the stack to offer, if the offering takes an item
}

// IsTrade reports whether the line is a purchase from an event's merchant, or an offering.
func (l Line) IsTrade() bool { return l.Kind == Bought || l.Kind == Offered }

// LastTradeID is the line of the room's latest purchase or offering, or 0.
func (c Card) LastTradeID() (id int64) {
	for _, line := range c.Lines {
		if line.IsTrade() {
			id = line.ID
		}
	}
	return id
}

// Trades lists what a member has bought and offered at events.
func (s *State) Trades(memberID int64) []*Line {
	return where(s.Lines, func(l *Line) bool { return l.MemberID == memberID && l.IsTrade() })
}

// TradeWords says what a trade's line did, for a list of what happened in a room.
func (s *State) TradeWords(line *Line) game.Text {
	return tradeWords(line.Kind, s.MemberName(line.MemberID), line.Item, -line.Gold)
}

func tradeWords(kind LineKind, name, item string, gold int64) game.Text {
	switch {
	case kind == Bought:
		return game.Say("%s compra %s por %d", name, item, gold)
	case item != "":
		return game.Say("%s ofrece %s", name, item)
	default:
		return game.Say("%s ofrece %d de oro", name, gold)
	}
}

// Trade buys from the room's merchant, or makes its offering. It needs the party's Packs.
func (r RoomPlay) Trade(trade Trade) error {
	encounter := r.rollAt(Chain{Purpose: ForEncounter}, 0)
	if encounter == nil || encounter.ID != trade.EncounterID || !encounter.Result.Event.Trades() || r.card().LastTradeID() != trade.LastTradeID {
		return stale()
	}
	if err := r.Room.RequireOpen(); err != nil {
		return err
	}
	member, err := r.Member(trade.MemberID)
	if err != nil {
		return err
	}
	if !member.Shares(*r.Room) {
		return game.Refuse(game.Invalid, "Ese personaje ya no está en el grupo.")
	}
	pack := r.Packs[member.Character.ID]
	if err := pack.Character.RequireActive(); err != nil {
		return err
	}
	line, step := Line{}, StepBuy
	if event := encounter.Result.Event; event.Kind == rolltable.Merchant {
		line, err = r.purchase(event, pack, trade)
	} else {
		line, err = r.offering(event, pack, trade)
		step = StepOffer
	}
	if err != nil {
		return err
	}
	line.MemberID, line.RoomID = member.ID, r.Room.ID
	r.note(step, StepArgs{Room: r.Room.Order, Name: member.Name(), Item: line.Item, Amount: -line.Gold})
	return r.change(func() error {
		r.credit(line)
		return nil
	})
}

func (r RoomPlay) purchase(event rolltable.Event, pack belongings.Pack, trade Trade) (Line, error) {
	if trade.ItemID == 0 {
		return Line{}, game.Refuse(game.Invalid, "Elige primero qué compra.")
	}
	if !slices.Contains(event.Prices, trade.Price) {
		return Line{}, game.Refuse(game.Invalid, "El mercader solo vende por %s de oro.", listPrices(event.Prices, " / "))
	}
	for _, shelf := range r.Catalog.Shelves(event, *r.Room) {
		if ware := first(shelf.Wares, func(w Ware) bool { return w.ID == trade.ItemID }); ware != nil {
			line := Line{Kind: Bought, Gold: -trade.Price, Item: ware.Title(), ItemID: ware.ID, Modifier: ware.Modifier, Quantity: 1}
			return line, pack.RequireGoldIn(r.ID, trade.Price)
		}
	}
	return Line{}, game.Refuse(game.Conflict, "El mercader no vende ese objeto. Elige otro.")
}

func (r RoomPlay) offering(event rolltable.Event, pack belongings.Pack, trade Trade) (Line, error) {
	if r.card().prizes() >= MaxEnemies {
		return Line{}, game.Refuse(game.Invalid, "Una sala admite como mucho %d ofrendas.", MaxEnemies)
	}
	if len(event.Prices) > 0 {
		return Line{Kind: Offered, Gold: -event.Prices[0]}, pack.RequireGoldIn(r.ID, event.Prices[0])
	}
	lot, err := pack.Take(trade.Item, 1, r.ID)
	return lineOf(Offered, 0, lot, -1), err
}
