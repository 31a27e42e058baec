package dungeon

import (
	"slices"

	"meaculpa/game"
)

// SaleMark says whether one held item is sold.
type SaleMark struct {
	LootID int64  // the id of its Award line
	Price  *int64 // nil keeps the item
}

// Settlement is what the DM decides at the end. Loot that it does not list stays as it is.
type Settlement struct {
	Sales    []SaleMark
	Complete bool
	Fallen   map[int64]string // on completing: members who lose their loot, and why
}

// Settle marks sales and sets each member's accumulated gold. Running it again replaces the result.
func (p *Play) Settle(settlement Settlement) error {
	if p.Status != Completed {
		if err := p.requireUnderway(); err != nil {
			return err
		}
	}
	for _, mark := range settlement.Sales {
		if err := p.markSale(mark); err != nil {
			return err
		}
	}
	if !settlement.Complete || p.Status == Completed {
		p.settle()
		p.note(StepSettle, StepArgs{Amount: p.Summary().Earned()})
		return nil
	}
	for id, reason := range settlement.Fallen {
		member, err := p.Member(id)
		if err != nil {
			return err
		}
		if member.Fallen, err = game.Line("motivo", reason, game.MaxItemName); err != nil {
			return err
		}
	}
	return p.complete()
}

func (p *Play) markSale(mark SaleMark) error {
	found := first(p.Lines, func(l Line) bool { return l.ID == mark.LootID && l.Kind == Award })
	if found == nil {
		return game.Refuse(game.Invalid, "El botín n.º %v no es un objeto que tenga ahora alguien de esta expedición.", game.ID(mark.LootID))
	}
	award := *found
	if sale := p.lineFor(Sale, award.FindID); sale != nil && mark.Price != nil && sale.Gold == *mark.Price {
		return nil
	}
	p.voidLines(func(l Line) bool { return l.Kind == Sale && l.FindID == award.FindID })
	if mark.Price == nil {
		return nil
	}
	award.Kind, award.Gold, award.Quantity = Sale, *mark.Price, -award.Quantity
	p.credit(award)
	return game.InRange("precio_venta", *mark.Price, 0, game.MaxGold)
}

// settle records what each member has earned, and takes it from those who fell.
func (p *Play) settle() {
	p.Lines = slices.DeleteFunc(p.Lines, func(l Line) bool { return l.Kind == Loss })
	for i, account := range p.Summary() {
		p.Party[i].Settled = account.Earned()
		if account.Fallen == "" {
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
