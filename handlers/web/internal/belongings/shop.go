package belongings

import (
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/belongings"
)

func (h *Pages) shopPage(r *page.Request) error {
	return page.Show(r, pages.Shop)(h.Belongings.Shop(r.Ctx, r.User, page.ParseID(r.QueryParam("personaje")), r.Query()))
}

func (h *Pages) chooseCustomer(r *page.Request) error {
	id, err := h.Belongings.FindCharacter(r.Ctx, r.User, "personaje", r.Text("personaje"))
	return r.Then(err, "/tienda?personaje="+game.ID(id))
}

func (h *Pages) buy(r *page.Request) error {
	quantity, price := readQuantity(r, "cantidad"), r.Optional("precio", 0, game.MaxGold)
	if r.Invalid != nil {
		return r.Invalid
	}
	receipt, err := h.Belongings.Buy(r.Ctx, r.User, page.ParseID(r.Text("personaje_id")), r.ID("id"), quantity, price)
	return r.ThenSay(err, r.Back(), receipt.Words())
}

func (h *Pages) adminPage(r *page.Request) error {
	return page.Show(r, pages.Admin)(h.Belongings.Shop(r.Ctx, r.User, 0, r.Query()))
}

func (h *Pages) saveRules(r *page.Request) error {
	typed := belongings.Rules{
		ShopOpen:        r.Ticked("abierta"),
		ClosedInPlay:    r.Ticked("cerrada_en_expedicion"),
		PlayersTransfer: r.Ticked("traspasos_de_jugadores"),
		BuybackPercent:  r.Whole("recompra", 0, 100),
		PricePerPlus:    r.Gold("precio_por_mejora"),
		OfferDays:       int(r.Whole("dias_oferta", 1, belongings.MaxOfferDays)),
		MaxCharacters:   int(r.Whole("max_personajes", 0, belongings.MaxOwnCharacters)),
	}
	if r.Invalid != nil {
		return r.Invalid
	}
	_, err := h.Belongings.EditRules(r.Ctx, r.User, func(rules *belongings.Rules) { *rules = typed })
	return r.Saved(err, r.Back())
}

func readTerms(r *page.Request) (price, stock *int64) {
	return r.Optional("precio", 0, game.MaxGold), r.Optional("existencias", 0, belongings.MaxStock)
}

func (h *Pages) addListings(r *page.Request) error {
	pattern := belongings.Listing{Modifier: int(r.Whole("modificador", 0, belongings.MaxModifier))}
	if pattern.OwnPrice, pattern.Stock = readTerms(r); r.Invalid != nil {
		return r.Invalid
	}
	added, err := h.Belongings.AddListings(r.Ctx, r.User, r.Text("buscar"), r.Text("tipo"), pattern)
	return r.ThenSay(err, pages.AdminPath, game.Say("Objetos puestos a la venta: %d.", added))
}

func (h *Pages) editListing(r *page.Request) error {
	if r.Ticked("quitar") {
		return r.ThenSay(h.Belongings.RemoveListing(r.Ctx, r.User, r.ID("id")), r.Back(), game.Say("Eliminado."))
	}
	price, stock := readTerms(r)
	if r.Invalid != nil {
		return r.Invalid
	}
	_, err := h.Belongings.EditListing(r.Ctx, r.User, r.ID("id"), func(l *belongings.Listing) { l.OwnPrice, l.Stock = price, stock })
	return r.Saved(err, r.Back())
}
