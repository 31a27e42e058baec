package belongings

import (
	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/belongings"
)

// Rules reads the community's rules.
func Rules(tx *db.Tx) (belongings.Rules, error) {
	return db.One(tx, func(r *belongings.Rules) []any {
		return []any{&r.ShopOpen, &r.ClosedInPlay, &r.BuybackPercent, &r.PricePerPlus, &r.PlayersTransfer, &r.OfferDays, &r.MaxCharacters}
	}, nil, `SELECT shop_open, closed_in_play, buyback_percent, price_per_plus, players_transfer, offer_days, max_characters FROM belongings_rules`)
}

// SaveRules replaces them.
func SaveRules(tx *db.Tx, r belongings.Rules) error {
	if err := tx.Exec(`UPDATE belongings_rules SET shop_open = ?, closed_in_play = ?, buyback_percent = ?, price_per_plus = ?,
		players_transfer = ?, offer_days = ?, max_characters = ?`,
		r.ShopOpen, r.ClosedInPlay, r.BuybackPercent, r.PricePerPlus, r.PlayersTransfer, r.OfferDays, r.MaxCharacters); err != nil {
		return err
	}
	return tx.Exec(`UPDATE catalog_revision SET value = random()`) // the cached catalog holds the price of each +1
}

const selectListings = `SELECT ` + itemFields + `, s.id, s.modifier, s.price, s.stock
	FROM listings s JOIN items i ON i.id = s.item_id WHERE NOT s.removed AND NOT i.removed `

func listingColumns(l *belongings.Listing) []any {
	return append(itemColumns(&l.Item), &l.ID, &l.Modifier, &l.OwnPrice, &l.Stock)
}

// Listing finds a listing that is on sale.
func Listing(tx *db.Tx, id int64) (belongings.Listing, error) {
	return db.One(tx, listingColumns, game.Refuse(game.NotFound, "Eso ya no está en la tienda."), selectListings+`AND NOT i.archived AND s.id = ?`, id)
}

// Listings lists by name what is on sale. The search reads the name, the type and the effect.
func Listings(tx *db.Tx, q game.Query) (game.Page[belongings.Listing], error) {
	limit, offset := q.Window()
	listings, err := db.All(tx, listingColumns, selectListings+`AND NOT i.archived
		AND (?1 = '' OR instr(fold(i.name || ' +' || s.modifier || ' ' || i.type || ' ' || i.effect), ?1))
		ORDER BY fold(i.name), s.modifier, s.id LIMIT ?2 OFFSET ?3`, game.Fold(q.Search), limit, offset)
	return game.PageOf(q, listings), err
}

// ListingsHeldBy lists the listings of the items in a character's pack.
func ListingsHeldBy(tx *db.Tx, characterID int64) ([]belongings.Listing, error) {
	return db.All(tx, listingColumns, selectListings+`AND s.item_id IN (SELECT item_id FROM balances WHERE character_id = ?)`, characterID)
}

// AddListing stores a listing, and gives its id.
func AddListing(tx *db.Tx, l belongings.Listing) (int64, error) {
	return tx.Insert(`INSERT INTO listings (item_id, modifier, price, stock, supplied) VALUES (?1, ?2, ?3, ?4, ?4)`,
		l.Item.ID, l.Stack().Modifier, l.OwnPrice, l.Stock)
}

const unitsSold = `(SELECT ifnull(sum(quantity), 0) FROM ledger WHERE listing_id = listings.id AND voided_in IS NULL)`

// SaveListing replaces a listing's price and stock.
func SaveListing(tx *db.Tx, l belongings.Listing) error {
	return tx.Exec(`UPDATE listings SET price = ?2, stock = ?3, supplied = ?3 + `+unitsSold+` WHERE id = ?1`, l.ID, l.OwnPrice, l.Stock)
}

// RemoveListing takes a listing off sale.
func RemoveListing(tx *db.Tx, id int64) error {
	return tx.Exec(`UPDATE listings SET removed = 1 WHERE id = ?`, id)
}
