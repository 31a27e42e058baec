package belongings

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
)

// Mochila gives a character's pack, with what the shop would pay and the offers that wait.
func (s *Service) Mochila(ctx context.Context, by game.User, characterID int64) (belongings.Mochila, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (belongings.Mochila, error) { return s.mochila(tx, by, characterID) })
}

func (s *Service) mochila(tx *db.Tx, by game.User, characterID int64) (m belongings.Mochila, err error) {
	if m.Visit, err = visit(tx, by, characterID); err != nil {
		return m, err
	}
	if m.Listings, err = store.ListingsHeldBy(tx, characterID); err != nil {
		return m, err
	}
	m.Offers, err = store.OpenOffers(tx, characterID, s.env.Now())
	return m, err
}

// Own gives the Mochila of each of the user's characters.
func (s *Service) Own(ctx context.Context, by game.User) ([]belongings.Mochila, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]belongings.Mochila, error) {
		characters, err := store.CharactersOf(tx, by.ID)
		own := make([]belongings.Mochila, len(characters))
		for i := 0; err == nil && i < len(characters); i++ {
			own[i], err = s.mochila(tx, by, characters[i].ID)
		}
		return own, err
	})
}

// Spend uses up a character's saved items or, with belongings.Dropped, throws them away.
func (s *Service) Spend(ctx context.Context, by game.User, kind belongings.Kind, characterID int64, item string, quantity int) (Receipt, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (none Receipt, err error) {
		pack, err := ownPack(tx, by, characterID)
		if err != nil {
			return none, err
		}
		if item, err = store.CurrentName(tx, pack, item); err != nil {
			return none, err
		}
		deal, err := pack.Spend(kind, item, quantity)
		if err != nil {
			return none, err
		}
		return s.finish(tx, by, deal)
	})
}
