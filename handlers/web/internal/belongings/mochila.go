package belongings

import (
	"meaculpa/game"
	"meaculpa/game/belongings"
	usecase "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views"
	pages "meaculpa/views/belongings"
)

func (h *Pages) mochilaPage(r *page.Request) error {
	return page.Show(r, pages.Mochila)(h.Belongings.Mochila(r.Ctx, r.User, r.ID("id")))
}

func readQuantity(r *page.Request, field string) int {
	return int(r.Whole(field, 1, belongings.MaxQuantity))
}

// readGold reads an amount that is 0 when left blank.
func readGold(r *page.Request, field string) int64 {
	if r.Blank(field) {
		return 0
	}
	return r.Gold(field)
}

func (h *Pages) spend(r *page.Request) error {
	id, item, quantity, price := r.ID("id"), r.Text("objeto"), readQuantity(r, "cantidad"), r.Optional("precio", 0, game.MaxGold)
	if r.Invalid != nil {
		return r.Invalid
	}
	var receipt usecase.Receipt
	var err error
	switch r.Text("uso") {
	case "vender":
		receipt, err = h.Belongings.Sell(r.Ctx, r.User, id, item, quantity, price)
	case "tirar":
		receipt, err = h.Belongings.Spend(r.Ctx, r.User, belongings.Dropped, id, item, quantity)
	default:
		receipt, err = h.Belongings.Spend(r.Ctx, r.User, belongings.Used, id, item, quantity)
	}
	return r.ThenSay(err, r.Back(), receipt.Words())
}

func (h *Pages) transferPage(r *page.Request) error {
	mochila, err := h.Belongings.Mochila(r.Ctx, r.User, r.ID("id"))
	if err != nil {
		return err
	}
	return r.Draw(pages.Transfer(mochila.Pack, r.QueryParam("objeto")))
}

func readSide(r *page.Request, suffix string) usecase.Side {
	side := usecase.Side{Gold: readGold(r, "oro"+suffix)}
	if !r.Blank("objeto" + suffix) {
		side.Items = []usecase.Units{{Item: r.Text("objeto" + suffix), Quantity: readQuantity(r, "cantidad"+suffix)}}
	}
	return side
}

func (h *Pages) transfer(r *page.Request) (err error) {
	proposal := usecase.Proposal{From: r.ID("id"), Gives: readSide(r, ""), Asks: readSide(r, "_a_cambio")}
	if r.Invalid != nil {
		return r.Invalid
	}
	if proposal.To, err = h.Belongings.FindCharacter(r.Ctx, r.User, "para", r.Text("para")); err != nil {
		return err
	}
	transfer, err := h.Belongings.Transfer(r.Ctx, r.User, proposal)
	return r.ThenSay(err, views.CharacterURL(proposal.From, "/mochila"), transfer.Words())
}

func (h *Pages) accept(r *page.Request) error {
	transfer, err := h.Belongings.Accept(r.Ctx, r.User, r.ID("id"))
	return r.ThenSay(err, r.Back(), transfer.Words())
}

func (h *Pages) decline(r *page.Request) error {
	transfer, err := h.Belongings.Decline(r.Ctx, r.User, r.ID("id"))
	return r.ThenSay(err, r.Back(), transfer.Words())
}
