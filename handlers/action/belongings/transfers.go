package belongings

import (
	"cmp"
	"context"

	"meaculpa/db"
	store "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/internal/books"
)

// Units names some units of an item.
type Units struct {
	Item     string
	Quantity int
}

// Side is what one character puts into a transfer.
type Side struct {
	Gold  int64
	Items []Units
}

// Proposal is a gift or, if it asks for anything, an offer.
type Proposal struct {
	From, To    int64
	Gives, Asks Side
}

// Transfer applies a gift at once, or leaves an offer for the other character's owner.
func (s *Service) Transfer(ctx context.Context, by game.User, proposal Proposal) (belongings.Transfer, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (t belongings.Transfer, err error) {
		from, err := visit(tx, by, proposal.From)
		if err != nil {
			return t, err
		}
		if err := from.Rules.MayTransfer(by); err != nil {
			return t, err
		}
		to, err := store.Pack(tx, proposal.To)
		if err != nil {
			return t, game.InField("para", err)
		}
		t = belongings.Transfer{From: from.Pack.Character, To: to.Character, State: belongings.Offered,
			ExpiresAt: s.env.Now().AddDate(0, 0, from.Rules.OfferDays)}
		if t.Gives, err = readGoods(tx, from.Pack, proposal.Gives, "objeto"); err != nil {
			return t, err
		}
		if t.Asks, err = readGoods(tx, to, proposal.Asks, "objeto_a_cambio"); err != nil {
			return t, err
		}
		if err := t.Propose(from.Pack); err != nil {
			return t, err
		}
		if t.ID, err = store.AddTransfer(tx, t); err != nil || !t.Asks.Empty() {
			return t, err
		}
		return s.complete(tx, by, t)
	})
}

// readGoods reads each name as a stack of the pack that it would come from, or else of the catalogue.
func readGoods(tx *db.Tx, pack belongings.Pack, side Side, field string) (belongings.Goods, error) {
	goods := belongings.Goods{Gold: side.Gold}
	if len(side.Items) > belongings.MaxLots {
		return goods, game.RefuseField(field, "La lista debe tener entre %d y %d elementos.", 0, belongings.MaxLots)
	}
	for _, units := range side.Items {
		name, err := game.Line(field, units.Item, game.MaxItemName+10)
		if err := cmp.Or(err, belongings.CheckQuantity(units.Quantity)); err != nil {
			return goods, err
		}
		if name, err = store.CurrentName(tx, pack, name); err != nil {
			return goods, err
		}
		lot, err := store.LotFor(tx, pack.Character.ID, name)
		if err != nil {
			return goods, err
		}
		if _, held := pack.Named(name, 0); !held && lot.ItemID == 0 {
			return goods, game.InField(field, game.Refuse(game.Conflict, "%s no tiene «%s».", pack.Character.Name, name))
		}
		lot.Quantity = units.Quantity
		goods.Add(lot)
	}
	return goods, nil
}

// complete checks both packs as they are now, and moves both halves.
func (s *Service) complete(tx *db.Tx, by game.User, t belongings.Transfer) (belongings.Transfer, error) {
	packs, err := store.Packs(tx, []int64{t.From.ID, t.To.ID})
	if err != nil {
		return t, err
	}
	deal, err := t.Deal(packs[t.From.ID], packs[t.To.ID])
	if err != nil {
		return t, err
	}
	t.State = belongings.Done
	if t.DealID, err = s.addDeal(tx, by, deal); err != nil {
		return t, err
	}
	return t, store.CloseTransfer(tx, t)
}

// Accept completes an offer, for the owner of the character that it was made to, or for a DM.
func (s *Service) Accept(ctx context.Context, by game.User, id int64) (belongings.Transfer, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (belongings.Transfer, error) {
		t, err := store.Transfer(tx, id, s.env.Now())
		if err != nil {
			return t, err
		}
		rules, err := store.Rules(tx)
		if err := cmp.Or(err, t.To.RequireOwner(by), rules.MayTransfer(by), t.RequireOpen()); err != nil {
			return t, err
		}
		return s.complete(tx, by, t)
	})
}

// Decline turns an offer down or, for the player who made it, withdraws it.
func (s *Service) Decline(ctx context.Context, by game.User, id int64) (belongings.Transfer, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (belongings.Transfer, error) {
		t, err := store.Transfer(tx, id, s.env.Now())
		if err != nil {
			return t, err
		}
		owner, state := t.To, belongings.Declined
		if t.From.UserID == by.ID {
			owner, state = t.From, belongings.Withdrawn
		}
		if err := cmp.Or(owner.RequireOwner(by), t.RequireOpen()); err != nil {
			return t, err
		}
		t.State = state
		return t, store.CloseTransfer(tx, t)
	})
}

// VoidTransfer takes back both halves of a transfer that was done.
func (s *Service) VoidTransfer(ctx context.Context, by game.User, id int64) (belongings.Transfer, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (belongings.Transfer, error) {
		t, err := store.Transfer(tx, id, s.env.Now())
		if err != nil {
			return t, err
		}
		t.State = belongings.Voided
		return t, books.Void(ctx, s.env, tx, by, t.DealID)
	})
}
