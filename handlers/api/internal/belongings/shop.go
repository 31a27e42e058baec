package belongings

import (
	"meaculpa/game"
	"meaculpa/game/belongings"
	usecase "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/api/internal/call"
)

type shopJSON struct {
	Open            bool          `json:"abierta"`
	ClosedInPlay    bool          `json:"cerrada_en_expedicion"`
	BuybackPercent  int64         `json:"recompra"`
	PricePerPlus    int64         `json:"precio_por_mejora"`
	PlayersTransfer bool          `json:"traspasos_de_jugadores"`
	OfferDays       int           `json:"dias_oferta"`
	MaxCharacters   int           `json:"max_personajes"`
	Listings        []listingJSON `json:"articulos"`
}

type listingJSON struct {
	ID       int64   `json:"id"`
	ItemID   int64   `json:"item_id"`
	Name     string  `json:"nombre"`
	Effect   *string `json:"efecto"`
	Modifier int     `json:"modificador"`
	Price    int64   `json:"precio"`
	Stock    *int64  `json:"existencias"`
}

func toListing(l belongings.Listing, rules belongings.Rules) listingJSON {
	return listingJSON{l.ID, l.Item.ID, l.Name(), call.OrNull(l.Item.Effect), l.Modifier, l.Price(rules), l.Stock}
}

func (api API) getShop(c *call.Call, _ call.Empty) (shopJSON, error) {
	shop, err := api.Belongings.Shop(c.Ctx, c.User, 0, game.Query{Search: c.QueryParam("q")})
	r := shop.Rules
	listings := call.Map(shop.Listings.Rows, func(l belongings.Listing) listingJSON { return toListing(l, r) })
	return shopJSON{r.ShopOpen, r.ClosedInPlay, r.BuybackPercent, r.PricePerPlus, r.PlayersTransfer, r.OfferDays, r.MaxCharacters, listings}, err
}

type rulesBody struct {
	Open            *bool  `json:"abierta"`
	ClosedInPlay    *bool  `json:"cerrada_en_expedicion"`
	BuybackPercent  *int64 `json:"recompra"`
	PricePerPlus    *int64 `json:"precio_por_mejora"`
	PlayersTransfer *bool  `json:"traspasos_de_jugadores"`
	OfferDays       *int   `json:"dias_oferta"`
	MaxCharacters   *int   `json:"max_personajes"`
}

func (api API) editShop(c *call.Call, in rulesBody) (shopJSON, error) {
	_, err := api.Belongings.EditRules(c.Ctx, c.User, func(r *belongings.Rules) {
		r.ShopOpen = call.ValueOr(in.Open, r.ShopOpen)
		r.ClosedInPlay = call.ValueOr(in.ClosedInPlay, r.ClosedInPlay)
		r.BuybackPercent = call.ValueOr(in.BuybackPercent, r.BuybackPercent)
		r.PricePerPlus = call.ValueOr(in.PricePerPlus, r.PricePerPlus)
		r.PlayersTransfer = call.ValueOr(in.PlayersTransfer, r.PlayersTransfer)
		r.OfferDays = call.ValueOr(in.OfferDays, r.OfferDays)
		r.MaxCharacters = call.ValueOr(in.MaxCharacters, r.MaxCharacters)
	})
	if err != nil {
		return shopJSON{}, err
	}
	return api.getShop(c, call.Empty{})
}

type tradeBody struct {
	unitsBody
	CharacterID *int64 `json:"personaje_id"`
	ListingID   *int64 `json:"articulo_id"`
	Price       *int64 `json:"precio"`
}

func (api API) buy(c *call.Call, in tradeBody) (mochilaJSON, error) {
	character, listing := c.ID("personaje_id", in.CharacterID), c.ID("articulo_id", in.ListingID)
	return call.Answer(c, fromReceipt, func() (usecase.Receipt, error) {
		return api.Belongings.Buy(c.Ctx, c.User, character, listing, in.quantity(), in.Price)
	})
}

func (api API) sell(c *call.Call, in tradeBody) (mochilaJSON, error) {
	character := c.ID("personaje_id", in.CharacterID)
	return call.Answer(c, fromReceipt, func() (usecase.Receipt, error) {
		return api.Belongings.Sell(c.Ctx, c.User, character, in.Item, in.quantity(), in.Price)
	})
}

type listingBody struct {
	ItemID   *int64 `json:"item_id"`
	Search   string `json:"buscar"`
	Type     string `json:"tipo"`
	Modifier int    `json:"modificador"`
	Price    *int64 `json:"precio"`
	Stock    *int64 `json:"existencias"`
}

func (in listingBody) terms() belongings.Listing {
	return belongings.Listing{Modifier: in.Modifier, OwnPrice: in.Price, Stock: in.Stock}
}

// answerListing gives a listing that was saved, with its price under today's rules.
func (api API) answerListing(c *call.Call, save func() (belongings.Listing, error)) (listingJSON, error) {
	rules, err := api.Belongings.Rules(c.Ctx, c.User)
	c.Check(err)
	return call.Answer(c, func(l belongings.Listing) listingJSON { return toListing(l, rules) }, save)
}

func (api API) addListing(c *call.Call, in listingBody) (listingJSON, error) {
	listing := in.terms()
	listing.Item.ID = c.ID("item_id", in.ItemID)
	return api.answerListing(c, func() (belongings.Listing, error) { return api.Belongings.AddListing(c.Ctx, c.User, listing) })
}

func (api API) addListings(c *call.Call, in listingBody) (shopJSON, error) {
	if _, err := api.Belongings.AddListings(c.Ctx, c.User, in.Search, in.Type, in.terms()); err != nil {
		return shopJSON{}, err
	}
	return api.getShop(c, call.Empty{})
}

type termsBody struct {
	Price call.Nullable[int64] `json:"precio"`
	Stock call.Nullable[int64] `json:"existencias"`
}

func (api API) editListing(c *call.Call, in termsBody) (listingJSON, error) {
	id := c.PathID()
	return api.answerListing(c, func() (belongings.Listing, error) {
		return api.Belongings.EditListing(c.Ctx, c.User, id, func(l *belongings.Listing) {
			l.OwnPrice, l.Stock = in.Price.Or(l.OwnPrice), in.Stock.Or(l.Stock)
		})
	})
}

func (api API) removeListing(c *call.Call, _ call.Empty) (call.Empty, error) {
	id := c.PathID()
	return call.Do(c, func() error { return api.Belongings.RemoveListing(c.Ctx, c.User, id) })
}
