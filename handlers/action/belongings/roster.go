package belongings

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
)

// chargesShown is how many of the latest charges the roster lists.
const chargesShown = 5

// Roster gives the table of characters.
func (s *Service) Roster(ctx context.Context, by game.User, q belongings.RosterQuery) (belongings.Roster, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (belongings.Roster, error) {
		roster := belongings.Roster{Query: q}
		characters, err := store.SearchCharacters(tx, q.Search, q.Life, -1)
		if err != nil {
			return roster, err
		}
		ids := make([]int64, len(characters))
		for i, character := range characters {
			ids[i] = character.ID
		}
		packs, err := store.Packs(tx, ids)
		if err != nil {
			return roster, err
		}
		for _, character := range characters {
			pack := packs[character.ID]
			roster.Rows = append(roster.Rows, belongings.RosterRow{Character: character, Gold: pack.Gold.Available(), Items: int64(pack.Units(0))})
		}
		q.Sort(roster.Rows)
		roster.Charges, err = store.Charges(tx, chargesShown)
		return roster, err
	})
}

// PreviewCharge says what a charge would do, and stores nothing.
func (s *Service) PreviewCharge(ctx context.Context, by game.User, characterIDs []int64, charge belongings.Charge) (belongings.Preview, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (belongings.Preview, error) { return preview(tx, characterIDs, charge) })
}

func preview(tx *db.Tx, characterIDs []int64, charge belongings.Charge) (none belongings.Preview, err error) {
	if len(characterIDs) == 0 || len(characterIDs) > belongings.MaxCharged {
		return none, game.RefuseField("personajes", "Elige entre 1 y %d personajes.", belongings.MaxCharged)
	}
	if charge, err = charge.Checked(); err != nil {
		return none, err
	}
	packs, err := store.Packs(tx, characterIDs)
	if err != nil {
		return none, err
	}
	var listed []belongings.Pack
	seen := map[int64]bool{}
	for _, id := range characterIDs {
		pack, found := packs[id]
		if !found {
			return none, game.Refuse(game.NotFound, "El personaje n.º %s no existe.", game.ID(id))
		}
		if !seen[id] { // named twice, a character still pays once
			seen[id], listed = true, append(listed, pack)
		}
	}
	var lot belongings.Lot
	if charge.Item != "" {
		lot, err = store.Identify(tx, charge.Item)
	}
	return charge.Preview(listed, lot), err
}

// Charged is a charge that was made.
type Charged struct {
	ID         int64
	Gold       int64 // in all; negative if it was taken
	Characters int
}

// Charge takes from many characters, or grants to them, as one act.
func (s *Service) Charge(ctx context.Context, by game.User, characterIDs []int64, charge belongings.Charge) (Charged, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none Charged, err error) {
		planned, err := preview(tx, characterIDs, charge)
		if err != nil {
			return none, err
		}
		if err := action.Fresh(ctx, planned.Facts()); err != nil {
			return none, err
		}
		deal, err := planned.Deal(charge.IfShort)
		if err != nil {
			return none, err
		}
		id, err := s.addDeal(tx, by, deal)
		return Charged{id, deal.Gold(), len(deal.Moves)}, err
	})
}
