package belongings

import (
	"cmp"
	"context"

	"meaculpa/db"
	store "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
)

// Rules gives the community's rules.
func (s *Service) Rules(ctx context.Context, by game.User) (belongings.Rules, error) {
	return action.Read(ctx, s.env, by, game.Player, store.Rules)
}

// EditRules changes the community's rules, and gives them.
func (s *Service) EditRules(ctx context.Context, by game.User, edit func(*belongings.Rules)) (belongings.Rules, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (belongings.Rules, error) {
		rules, err := store.Rules(tx)
		if err != nil {
			return rules, err
		}
		if err := action.Fresh(ctx, rules.Facts()); err != nil {
			return rules, err
		}
		edit(&rules)
		if err := rules.Check(); err != nil {
			return rules, err
		}
		return rules, store.SaveRules(tx, rules)
	})
}

// AddListing puts one item on sale. Of the listing's Item only the id is read.
func (s *Service) AddListing(ctx context.Context, by game.User, listing belongings.Listing) (belongings.Listing, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (none belongings.Listing, err error) {
		if err := listing.Check(); err != nil {
			return none, err
		}
		if listing.Item, err = store.Item(tx, listing.Item.ID); err != nil {
			return none, err
		}
		onSale, err := store.Listings(tx, game.Query{})
		if err := cmp.Or(err, listing.RequireNew(onSale.Rows)); err != nil {
			return none, err
		}
		id, err := store.AddListing(tx, listing)
		if err != nil {
			return none, err
		}
		return store.Listing(tx, id)
	})
}

// AddListings puts on sale, on the terms of a pattern, every item of a type whose name holds a text, and counts them.
// A search that is an item's whole name means that item alone. Those already on sale are left as they are.
func (s *Service) AddListings(ctx context.Context, by game.User, search, itemType string, pattern belongings.Listing) (int, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (int, error) {
		if err := pattern.Check(); err != nil {
			return 0, err
		}
		items, err := store.SearchItems(tx, search, itemType, -1)
		if err != nil {
			return 0, err
		}
		onSale, err := store.Listings(tx, game.Query{})
		if err != nil {
			return 0, err
		}
		listings, err := pattern.ForEach(items, search, onSale.Rows)
		if err != nil {
			return 0, err
		}
		for _, listing := range listings {
			if _, err := store.AddListing(tx, listing); err != nil {
				return 0, err
			}
		}
		if len(listings) == 1 {
			return 1, nil
		}
		return len(listings), action.Confirm(ctx, "Se pondrán a la venta %d objetos, como «%s» y «%s». ¿Seguir?",
			len(listings), listings[0].Name(), listings[len(listings)-1].Name())
	})
}

// EditListing changes a listing's price or stock. A nil OwnPrice follows the item's, and a nil Stock is unlimited.
func (s *Service) EditListing(ctx context.Context, by game.User, id int64, edit func(*belongings.Listing)) (belongings.Listing, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (belongings.Listing, error) {
		listing, err := store.Listing(tx, id)
		if err != nil {
			return listing, err
		}
		if err := action.Fresh(ctx, listing.Facts()); err != nil {
			return listing, err
		}
		edit(&listing)
		if err := listing.Check(); err != nil {
			return listing, err
		}
		return listing, store.SaveListing(tx, listing)
	})
}

// RemoveListing takes a listing off sale.
func (s *Service) RemoveListing(ctx context.Context, by game.User, id int64) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		if _, err := store.Listing(tx, id); err != nil {
			return err
		}
		return store.RemoveListing(tx, id)
	})
}
