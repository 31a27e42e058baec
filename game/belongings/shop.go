package belongings

import (
	"cmp"
	"slices"

	"meaculpa/game"
)

// MaxStock is the largest limited stock.
const MaxStock = 1_000_000

// Listing is something that the shop sells.
type Listing struct {
	ID       int64
	Item     Item
	Modifier int
	OwnPrice *int64 // nil follows the item's
	Stock    *int64 // nil is unlimited
}

// Name is the item's, with the modifier.
func (l Listing) Name() string { return Title(l.Item.Name, l.Modifier) }

// Stack is what a buyer gets.
func (l Listing) Stack() Stack { return StackOf(l.Item.ID, l.Item.Name, l.Modifier) }

// Price is what one costs.
func (l Listing) Price(rules Rules) int64 {
	if l.OwnPrice != nil {
		return *l.OwnPrice
	}
	return l.Item.Price(l.Stack().Modifier, rules)
}

// SoldOut reports whether none is left.
func (l Listing) SoldOut() bool { return l.Stock != nil && *l.Stock == 0 }

// Check says what is wrong with a listing.
func (l Listing) Check() error {
	err := game.InRange("modificador", l.Modifier, 0, MaxModifier)
	if l.OwnPrice != nil {
		err = cmp.Or(err, game.InRange("precio", *l.OwnPrice, 0, game.MaxGold))
	}
	if l.Stock != nil {
		err = cmp.Or(err, game.InRange("existencias", *l.Stock, 0, MaxStock))
	}
	return err
}

// ForEach makes a listing like this one of each item that a search found and that is not on sale yet.
// A search that is an item's whole name means that item alone.
func (l Listing) ForEach(items []Item, search string, onSale []Listing) (listings []Listing, err error) {
	if i := slices.IndexFunc(items, func(item Item) bool { return game.Fold(item.Name) == game.Fold(search) }); i >= 0 {
		items = items[i : i+1]
	}
	listed := map[Stack]bool{}
	for _, listing := range onSale {
		listed[listing.Stack()] = true
	}
	for _, l.Item = range items {
		if !listed[l.Stack()] {
			listings = append(listings, l)
		}
	}
	switch {
	case len(items) == 0:
		return nil, game.RefuseField("buscar", "Ningún objeto coincide. Prueba con otro tipo, o con menos letras.")
	case len(listings) == 0:
		return nil, game.InField("buscar", alreadyOnSale())
	default:
		return listings, nil
	}
}

// RequireNew refuses a second listing of one item with one modifier.
func (l Listing) RequireNew(onSale []Listing) error {
	if slices.ContainsFunc(onSale, func(other Listing) bool { return other.Stack() == l.Stack() }) {
		return alreadyOnSale()
	}
	return nil
}

func alreadyOnSale() error {
	return game.Refuse(game.Conflict, "Eso ya está a la venta. Cambia su precio o sus existencias en la lista.")
}

// Facts are what a listing's form would overwrite. A sale changes the stock, and so makes that form stale.
func (l Listing) Facts() game.Facts {
	return game.Facts{
		{Field: "precio", Label: game.Say("Precio"), Value: NumberOrBlank(l.OwnPrice)},
		{Field: "existencias", Label: game.Say("Existencias"), Value: NumberOrBlank(l.Stock)},
	}
}

// NumberOrBlank writes an optional number as a form's field holds it.
func NumberOrBlank(n *int64) string {
	if n == nil {
		return ""
	}
	return game.ID(*n)
}

// Visit is one character at the shop's counter.
type Visit struct {
	Rules  Rules
	Pack   Pack
	InPlay bool // the character is in a running expedition
	ByDM   bool // a DM acts for them, and for a DM the shop is never closed
}

// Admit refuses a character with whom the shop cannot deal now.
func (v Visit) Admit() error {
	switch err := v.Pack.Character.RequireActive(); {
	case err != nil || v.ByDM:
		return err
	case !v.Rules.ShopOpen:
		return game.Refuse(game.Conflict, "La tienda está cerrada. Un administrador puede abrirla.")
	case v.InPlay && v.Rules.ClosedInPlay:
		return game.Refuse(game.Conflict, "%s está de expedición, y la tienda le atenderá cuando vuelva.", v.Pack.Character.Name)
	default:
		return nil
	}
}

// Buy is a purchase. Seen is the price of one as the buyer was shown it, or nil.
func (v Visit) Buy(listing Listing, quantity int, seen *int64) (Deal, error) {
	price, name := listing.Price(v.Rules), listing.Name()
	total, err := v.total(name, price, quantity, seen)
	switch {
	case err != nil:
		return Deal{}, err
	case listing.SoldOut():
		return Deal{}, game.Refuse(game.Conflict, "«%s» se ha agotado.", name)
	case listing.Stock != nil && *listing.Stock < int64(quantity):
		return Deal{}, game.Refuse(game.Conflict, "De «%s» solo queda %d.", name, *listing.Stock)
	}
	move := Move{CharacterID: v.Pack.Character.ID, Gold: -total, Lot: Lot{listing.Stack(), name, quantity}}
	return Deal{Kind: Purchased, ListingID: listing.ID, Moves: []Move{move}}, v.Pack.requireGold(total)
}

// Buyback is what the shop pays for one of a holding: a part of its price, and never more than it sells it for.
// It buys no free text.
func (r Rules) Buyback(holding Holding, listings []Listing) (price int64, buys bool) {
	price = holding.Item.Price(holding.Modifier, r) * r.BuybackPercent / 100
	for _, listing := range listings {
		if listing.Stack() == holding.Stack {
			price = min(price, listing.Price(r))
		}
	}
	return price, holding.ItemID != 0
}

// Sell is a sale to the shop. Listings must hold those of the item.
func (v Visit) Sell(name string, quantity int, listings []Listing, seen *int64) (Deal, error) {
	if err := v.Admit(); err != nil {
		return Deal{}, err
	}
	lot, err := v.Pack.Take(name, quantity, 0)
	if err != nil {
		return Deal{}, err
	}
	holding, _ := v.Pack.Named(name, 0)
	price, buys := v.Rules.Buyback(holding, listings)
	if !buys {
		return Deal{}, game.Refuse(game.Conflict, "«%s» no está en el catálogo, así que no tiene precio y la tienda no lo compra.", lot.Name)
	}
	total, err := v.total(lot.Name, price, quantity, seen)
	return Deal{Kind: Resold, Moves: []Move{{CharacterID: v.Pack.Character.ID, Gold: total, Lot: lot.spent()}}}, err
}

func (v Visit) total(name string, price int64, quantity int, seen *int64) (int64, error) {
	if err := cmp.Or(CheckQuantity(quantity), v.Admit()); err != nil {
		return 0, err
	}
	if seen != nil && *seen != price {
		return 0, game.Refuse(game.Conflict, "El precio de «%s» ha cambiado de %d a %d, y no se ha hecho nada. Repítelo si te parece bien.", name, *seen, price)
	}
	if price*int64(quantity) > game.MaxGold {
		return 0, game.RefuseField("cantidad", "Un trato mueve como mucho %d de oro.", game.MaxGold)
	}
	return price * int64(quantity), nil
}

// Shop is a page of the shop, as one customer sees it.
type Shop struct {
	Rules     Rules
	Listings  game.Page[Listing]
	Customers []Character // the reader's own active characters
	Visit     *Visit      // nil until a character is chosen
}

// Mochila is a pack with what its page offers.
type Mochila struct {
	Visit
	Listings []Listing // those of the items held
	Offers   []Transfer
}
