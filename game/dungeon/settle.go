package dungeon

import (
	"maps"
	"slices"

	"meaculpa/game"
)

// SaleMark says whether one held item is sold.
type SaleMark struct {
	LootID int64  // the id of its Award line
	Price  *int64 // nil keeps the item
	Asking *int64 // for an item that is kept: the price to offer next time
}

// Settlement is what the DM decides at the end. What it does not list stays as it is.
type Settlement struct {
	Sales  []SaleMark
	Bag    map[int64]Destination // by find
	Fallen map[int64]string      // by member: why they lose their loot on completing; empty if they do not
	// BagPrices are those to offer next time for finds that stay in the bag.
	BagPrices map[int64]int64
	Died      map[int64]bool // by member
	Levels    map[int64]int  // by member: the level that the character will have
	Complete  bool
	// Marks are the players' marks that the DM's form showed.
	Marks []Mark
	// EvenIfCompleted lets it change a completed expedition, as the API's clients expect to.
	EvenIfCompleted bool
}

// Settle marks sales and sets each member's accumulated gold. Running it again replaces the result.
func (p *Play) Settle(settlement Settlement) error {
	if p.Status != Completed || !settlement.EvenIfCompleted {
		if err := p.requireUnderway(); err != nil {
			return err
		}
	}
	if err := p.markSales(settlement.Sales); err != nil {
		return err
	}
	for id, price := range settlement.BagPrices {
		if find, err := p.Find(id); err == nil && price != find.PriceOf(find.Quantity) {
			find.Asking, find.AskingUnits = price, find.Quantity
		}
	}
	if err := p.emptyBag(settlement.Bag); err != nil {
		return err
	}
	for id, reason := range settlement.Fallen {
		member, err := p.Member(id)
		if err != nil {
			return err
		}
		if member.Fallen, err = game.OptionalLine("caido_"+game.ID(id), reason, game.MaxItemName); err != nil {
			return err
		}
	}
	if err := p.markLives(settlement); err != nil {
		return err
	}
	if settlement.Complete {
		return p.complete()
	}
	p.settle()
	p.note(StepSettle, StepArgs{Amount: p.Tally().Sum().Total(), Details: p.settlementDetails()})
	return nil
}

func (p *Play) emptyBag(destinations map[int64]Destination) error {
	var rooms []RoomPlay
	for _, id := range slices.Sorted(maps.Keys(destinations)) {
		find, err := p.Find(id)
		if err != nil {
			return err
		}
		if !find.Waits() {
			return game.Refuse(game.Conflict, "«%s» ya no está en la bolsa. Revisa la liquidación y vuelve a enviarla.", find.Label())
		}
		room, err := p.In(find.RoomID)
		if err == nil {
			err = room.moveFind(find, destinations[id])
		}
		if err != nil {
			return err
		}
		if !slices.Contains(rooms, room) {
			rooms = append(rooms, room)
		}
	}
	for _, room := range rooms {
		if err := room.payPot(); err != nil {
			return err
		}
	}
	return nil
}

// LooseEnds names the dice left to roll in rooms that were begun, and the gold that has not reached anyone yet.
func (s *State) LooseEnds(catalog *Catalog) (unrolled, unsplit []game.Text) {
	rows := s.ByRoom()
	for _, room := range s.Rooms {
		card := rows[room.ID].Card(catalog, room)
		if card.Started() && !room.Completed {
			unrolled = append(unrolled, card.unrolled()...)
		}
		if card.Pot > 0 && rows[room.ID].potSplitOf(room.ID) == nil {
			unsplit = append(unsplit, game.Say("la sala %d tiene %d de oro, que se repartirá al completar", room.Order, card.Pot))
		}
	}
	return unrolled, unsplit
}

func (c Card) unrolled() (left []game.Text) {
	enemies := 0
	for _, prompt := range c.Prompts {
		switch {
		case prompt.Kind == AskHolder, prompt.Purpose == ForEncounter:
		case prompt.Kind == AskCount:
			left = append(left, game.Say("en la sala %d falta resolver el evento", c.Room.Order))
		case prompt.Kind == AskVariant:
			left = append(left, game.Say("en la sala %d falta elegir la variante de %v", c.Room.Order, TableLabel(prompt.Table)))
		case prompt.Purpose == ForEnemy && prompt.Depth == 0:
			enemies++
		default:
			left = append(left, game.Say("en la sala %d falta tirar %v", c.Room.Order, prompt.Words(c.Room)))
		}
	}
	if enemies > 0 {
		left = slices.Insert(left, 0, game.Say("en la sala %d falta la recompensa de %v", c.Room.Order, CountEnemies(enemies)))
	}
	return left
}

// owed is owedOutside, as the action found things.
func (p *Play) owed() map[memberStack]int {
	if p.Before == nil {
		return nil
	}
	return p.Before.owedOutside(p.Packs)
}

// markSales sells, keeps or reprices loot. Only what is still held can be sold.
func (p *Play) markSales(marks []SaleMark) error {
	held := map[int64]Loot{}
	for _, list := range p.heldLoot(p.owed()) {
		for _, loot := range list {
			held[loot.Line.ID] = loot
		}
	}
	last := map[int64]int{} // of two marks for one loot, the later counts
	for i, mark := range marks {
		last[mark.LootID] = i
	}
	replaced := map[memberFind]bool{}
	for _, loot := range held {
		if i, marked := last[loot.Line.ID]; marked && loot.Sale != nil && !marks[i].repeats(loot) {
			replaced[memberFind{loot.Line.MemberID, loot.Line.FindID}] = true
		}
	}
	p.voidLines(func(l *Line) bool { return l.Kind == Sale && replaced[memberFind{l.MemberID, l.FindID}] })
	for i, mark := range marks {
		if last[mark.LootID] != i {
			continue
		}
		loot, stillHeld := held[mark.LootID]
		if !stillHeld {
			if err := p.refuseSpent(mark); err != nil {
				return err
			}
		} else if err := p.markSale(loot, mark); err != nil {
			return err
		}
	}
	return nil
}

// refuseSpent refuses a mark on a line that is no loot, or the sale of loot that has been spent.
func (p *Play) refuseSpent(mark SaleMark) error {
	line := pick(p.Lines, func(l *Line) bool { return l.ID == mark.LootID && l.FindID != 0 && l.Quantity > 0 })
	switch {
	case line == nil:
		return game.Refuse(game.Invalid, "El botín n.º %v no es un objeto que tenga ahora alguien de esta expedición.", game.ID(mark.LootID))
	case mark.Price != nil:
		return game.Refuse(game.Conflict, "%s ya no tiene «%s», así que no puede venderlo.", p.MemberName(line.MemberID), line.Item)
	default:
		return nil
	}
}

// repeats reports whether the mark sells loot at the price that it is sold for already.
func (m SaleMark) repeats(loot Loot) bool {
	return loot.Sale != nil && m.Price != nil && *loot.Sale == *m.Price
}

// markSale applies a mark. An earlier sale that it does not repeat must have been voided.
func (p *Play) markSale(loot Loot, mark SaleMark) error {
	if mark.repeats(loot) {
		return nil
	}
	if mark.Price != nil {
		sale := loot.Line
		sale.Kind, sale.Gold, sale.Quantity, sale.Reason = Sale, *mark.Price, -loot.Quantity, ""
		p.credit(sale)
		return game.InRange("precio_venta", *mark.Price, 0, game.MaxGold)
	}
	if mark.Asking == nil || *mark.Asking == loot.Find.PriceOf(loot.Quantity) {
		return nil
	}
	find, err := p.Find(loot.Find.ID)
	if err == nil {
		find.Asking, find.AskingUnits = *mark.Asking, loot.Quantity
	}
	return err
}

// settle records what each member has earned. Once completed, those who fell lose what is left
// of the expedition's gains, and never what they had saved.
func (p *Play) settle() {
	p.voidLines(func(l *Line) bool { return l.Kind == Loss })
	for i, account := range p.Tally() {
		p.Party[i].Settled = account.Earned()
		if account.Fallen != "" && p.Status == Completed {
			p.credit(Line{Kind: Loss, MemberID: account.ID, Gold: -max(account.Total(), 0), Reason: account.Fallen})
			p.loseItems(account.Member)
		}
	}
}

func (p *Play) loseItems(member Member) {
	left, owed := p.netItems(), p.owed()
	for _, line := range where(p.Lines, func(l *Line) bool { return l.MemberID == member.ID && l.Quantity > 0 }) {
		key := memberStack{member.ID, line.Stack()}
		if units := min(line.Quantity, left[key]-owed[key]); units > 0 {
			left[key] -= units
			p.credit(Line{Kind: Loss, MemberID: member.ID, RoomID: line.RoomID, Item: line.Item, ItemID: line.ItemID,
				Modifier: line.Modifier, Quantity: -units, Reason: member.Fallen})
		}
	}
}
