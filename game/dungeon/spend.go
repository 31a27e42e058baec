package dungeon

import (
	"meaculpa/game"
	"meaculpa/game/belongings"
)

// take names units that a member is about to spend here: saved ones, or this expedition's finds.
func (p *Play) take(memberID int64, item string, quantity int) (*Member, belongings.Lot, error) {
	if err := p.requireUnderway(); err != nil {
		return nil, belongings.Lot{}, err
	}
	member, err := p.Member(memberID)
	if err != nil {
		return nil, belongings.Lot{}, err
	}
	pack := p.Packs[member.Character.ID]
	if err := pack.Character.RequireActive(); err != nil {
		return nil, belongings.Lot{}, err
	}
	lot, err := pack.Take(item, quantity, p.ID)
	return member, lot, err
}

func lineOf(kind LineKind, memberID int64, lot belongings.Lot, quantity int) Line {
	return Line{Kind: kind, MemberID: memberID, Item: lot.Name, ItemID: lot.ItemID, Modifier: lot.Modifier, Quantity: quantity}
}

// Spend has a member use up items or, with Dropped, throw them away.
func (p *Play) Spend(kind LineKind, memberID int64, item string, quantity int) error {
	member, lot, err := p.take(memberID, item, quantity)
	if err != nil {
		return err
	}
	p.credit(lineOf(kind, memberID, lot, -quantity))
	p.note(StepUse, StepArgs{Name: member.Name(), Item: lot.Name, Amount: int64(quantity)})
	if kind == Dropped {
		p.Step.Kind = StepDrop
	}
	return nil
}

// AllUse takes one of an item from each active member, and names those who had none.
func (p *Play) AllUse(item string) error {
	if err := p.requireUnderway(); err != nil {
		return err
	}
	var args StepArgs
	for _, member := range where(p.Party, func(m Member) bool { return m.Active }) {
		switch _, lot, err := p.take(member.ID, item, 1); {
		case game.KindOf(err) == game.Conflict:
			args.Details = append(args.Details, Detail{Kind: detailHadNone, Name: member.Name()})
		case err != nil:
			return err
		default:
			p.credit(lineOf(Used, member.ID, lot, -1))
			args.Item = lot.Name
		}
	}
	if args.Item == "" {
		return game.Refuse(game.Conflict, "Nadie del grupo tiene «%s».", game.Brief(item))
	}
	p.note(StepAllUse, args)
	return nil
}

// HandOver moves items from one member to another. Units that were found here go first,
// and keep their find, so that the settlement offers them to their new holder.
func (p *Play) HandOver(fromID, toID int64, item string, quantity int) error {
	from, lot, err := p.take(fromID, item, quantity)
	if err != nil {
		return err
	}
	to, err := p.Member(toID)
	if err != nil {
		return game.InField("para", err)
	}
	if toID == fromID {
		return game.RefuseField("para", "%s no puede darse nada a sí mismo. Elige a otro personaje.", from.Name())
	}
	if err := p.Packs[to.Character.ID].Character.RequireActive(); err != nil {
		return err
	}
	move := func(findID int64, units int) {
		out, in := lineOf(Transferred, fromID, lot, -units), lineOf(Transferred, toID, lot, units)
		out.FindID, out.Reason, in.FindID, in.Reason = findID, to.Name(), findID, from.Name()
		p.credit(out)
		p.credit(in)
	}
	left := quantity
	for _, loot := range p.heldLoot(p.owed())[fromID] {
		// A find that the receiver has marked as sold takes no more units.
		receiverSold := p.saleOf(Line{FindID: loot.Find.ID, MemberID: toID}) != nil
		if units := min(left, loot.Quantity); units > 0 && loot.Sale == nil && loot.Line.Stack() == lot.Stack && !receiverSold {
			move(loot.Find.ID, units)
			left -= units
		}
	}
	if left > 0 {
		move(0, left)
	}
	p.note(StepHandOver, StepArgs{Name: from.Name(), Other: to.Name(), Item: lot.Name, Amount: int64(quantity)})
	if !to.Active {
		return p.confirm(game.Ask("%s ya se ha ido. ¿Darle «%s» igualmente?", to.Name(), lot.Name))
	}
	return nil
}

// CharacterIDs lists the party's characters.
func (s *State) CharacterIDs() []int64 {
	ids := make([]int64, len(s.Party))
	for i, member := range s.Party {
		ids[i] = member.Character.ID
	}
	return ids
}

// MayLeaveShort reports whether a step took anything back or charged anything. Most steps only give.
func MayLeaveShort(before, after *State) bool {
	kept := len(before.Lines)
	if before.Status != after.Status || before.Binned != after.Binned || len(after.Lines) < kept {
		return true
	}
	// Lines are in order of id, so voiding any would have moved the last one.
	if kept > 0 && after.Lines[kept-1].ID != before.Lines[kept-1].ID {
		return true
	}
	return pick(after.Lines[kept:], func(l *Line) bool { return l.Gold < 0 || l.Quantity < 0 }) != nil
}
