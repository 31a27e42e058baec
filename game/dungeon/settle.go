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
}

// Settlement is what the DM decides at the end. What it does not list stays as it is.
type Settlement struct {
	Sales    []SaleMark
	Bag      map[int64]Destination // by find
	Fallen   map[int64]string      // by member: why they lose their loot on completing; empty if they do not
	Complete bool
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
	for _, mark := range settlement.Sales {
		if err := p.markSale(mark); err != nil {
			return err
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
	if settlement.Complete {
		return p.complete()
	}
	p.settle()
	p.note(StepSettle, StepArgs{Amount: p.Tally().Earned()})
	return nil
}

func (p *Play) emptyBag(destinations map[int64]Destination) error {
	for _, id := range slices.Sorted(maps.Keys(destinations)) {
		find, err := p.Find(id)
		if err != nil {
			return err
		}
		if find.Where != InBag && find.Where != Unassigned {
			return game.Refuse(game.Conflict, "«%s» ya no está en la bolsa. Revisa la liquidación y vuelve a enviarla.", find.Label())
		}
		room, err := p.In(find.RoomID)
		if err == nil {
			err = room.moveFind(find, destinations[id])
		}
		if err == nil {
			err = room.payPot()
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// LooseEnds names the rooms that hold gold which has not reached anyone yet.
func (s *State) LooseEnds(catalog *Catalog) (unrolled, unsplit []game.Text) {
	for _, room := range s.Rooms {
		card := s.Card(catalog, room)
		for _, prompt := range card.Prompts {
			if prompt.Kind == AskGold && !room.Completed {
				unrolled = append(unrolled, game.Say("en la sala %d falta tirar %s de oro", room.Order, prompt.Pool.String()))
			}
		}
		if card.Pot > 0 && s.potSplitOf(room.ID) == nil {
			unsplit = append(unsplit, game.Say("la sala %d tiene %d de oro, que se repartirá al completar", room.Order, card.Pot))
		}
	}
	return unrolled, unsplit
}

func (p *Play) markSale(mark SaleMark) error {
	found := pick(p.Lines, func(l *Line) bool { return l.ID == mark.LootID && l.Kind == Award })
	if found == nil {
		return game.Refuse(game.Invalid, "El botín n.º %v no es un objeto que tenga ahora alguien de esta expedición.", game.ID(mark.LootID))
	}
	award := *found
	if sale := p.lineFor(Sale, award.FindID); sale != nil && mark.Price != nil && sale.Gold == *mark.Price {
		return nil
	}
	p.voidLines(func(l *Line) bool { return l.Kind == Sale && l.FindID == award.FindID })
	if mark.Price == nil {
		return nil
	}
	award.Kind, award.Gold, award.Quantity = Sale, *mark.Price, -award.Quantity
	p.credit(award)
	return game.InRange("precio_venta", *mark.Price, 0, game.MaxGold)
}

// settle records what each member has earned, and once completed takes it from those who fell.
func (p *Play) settle() {
	p.voidLines(func(l *Line) bool { return l.Kind == Loss })
	for i, account := range p.Summary() {
		p.Party[i].Settled = account.Earned()
		if account.Fallen == "" || p.Status != Completed {
			continue
		}
		p.credit(Line{Kind: Loss, MemberID: account.ID, Gold: -account.Earned(), Reason: account.Fallen})
		for _, loot := range account.Items {
			if lost := loot.Line; loot.Sale == nil {
				lost.Kind, lost.Quantity, lost.Reason = Loss, -lost.Quantity, account.Fallen
				p.credit(lost)
			}
		}
	}
}
