package belongings

import (
	"context"
	"slices"

	"meaculpa/db"
	store "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
)

func visit(tx *db.Tx, by game.User, characterID int64) (v belongings.Visit, err error) {
	v.ByDM = by.Can(game.DM)
	if v.Pack, err = ownPack(tx, by, characterID); err != nil {
		return v, err
	}
	if v.Rules, err = store.Rules(tx); err != nil {
		return v, err
	}
	v.InPlay, err = store.InPlay(tx, characterID)
	return v, err
}

// Shop gives a page of the shop for a character. With 0 it is for the user's first active one, if they have any.
func (s *Service) Shop(ctx context.Context, by game.User, characterID int64, q game.Query) (belongings.Shop, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (shop belongings.Shop, err error) {
		if shop.Rules, err = store.Rules(tx); err != nil {
			return shop, err
		}
		if shop.Rules.ShopOpen || by.Can(game.DM) {
			if shop.Listings, err = store.Listings(tx, q); err != nil {
				return shop, err
			}
		}
		own, err := store.CharactersOf(tx, by.ID)
		if err != nil {
			return shop, err
		}
		shop.Customers = slices.DeleteFunc(own, func(c belongings.Character) bool { return c.Life != belongings.Active })
		if characterID == 0 && len(shop.Customers) > 0 {
			characterID = shop.Customers[0].ID
		}
		if characterID == 0 {
			return shop, nil
		}
		customer, err := visit(tx, by, characterID)
		shop.Visit = &customer
		return shop, err
	})
}

// Buy has a character buy from a listing. Seen is the price of one as the buyer was shown it, or nil.
func (s *Service) Buy(ctx context.Context, by game.User, characterID, listingID int64, quantity int, seen *int64) (Receipt, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (none Receipt, err error) {
		customer, err := visit(tx, by, characterID)
		if err != nil {
			return none, err
		}
		listing, err := store.Listing(tx, listingID)
		if err != nil {
			return none, err
		}
		deal, err := customer.Buy(listing, quantity, seen)
		if err != nil {
			return none, err
		}
		return s.finish(tx, by, deal)
	})
}

// Sell has a character sell to the shop. Seen is as in Buy.
func (s *Service) Sell(ctx context.Context, by game.User, characterID int64, item string, quantity int, seen *int64) (Receipt, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (none Receipt, err error) {
		seller, err := s.mochila(tx, by, characterID)
		if err != nil {
			return none, err
		}
		if item, err = store.CurrentName(tx, seller.Pack, item); err != nil {
			return none, err
		}
		deal, err := seller.Sell(item, quantity, seller.Listings, seen)
		if err != nil {
			return none, err
		}
		return s.finish(tx, by, deal)
	})
}
