package expedition

import (
	"strings"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	pages "meaculpa/views/expedition"
)

func (h *Pages) summaryPage(r *page.Request) error { return page.Show(r, pages.Summary)(h.view(r)) }
func (h *Pages) settlementPage(r *page.Request) error {
	return page.Show(r, pages.Settlement)(h.view(r))
}

func (h *Pages) settle(r *page.Request) error {
	settlement := dungeon.Settlement{Complete: r.Ticked("completar"), Fallen: map[int64]string{}, Bag: map[int64]dungeon.Destination{}}
	for _, id := range r.Form["botin"] {
		mark := dungeon.SaleMark{LootID: page.ParseID(id)}
		if r.Ticked("vender_" + id) {
			mark.Price = new(r.Gold("precio_" + id))
		}
		settlement.Sales = append(settlement.Sales, mark)
	}
	for field := range r.Form {
		if id, fell := strings.CutPrefix(field, "caido_"); fell {
			settlement.Fallen[page.ParseID(id)] = r.Text(field)
		}
		if id, bagged := strings.CutPrefix(field, "destino_"); bagged && !r.Blank(field) {
			settlement.Bag[page.ParseID(id)] = readDestination(r, id)
		}
	}
	if r.Invalid != nil {
		return r.Invalid
	}
	_, err := h.Expeditions.Settle(r.Ctx, r.User, r.ID("id"), settlement)
	if settlement.Complete {
		return r.ThenSay(err, pageURL(r, "/liquidacion"), game.Say("Expedición completada. El botín ya cuenta en el libro de cada personaje."))
	}
	return r.ThenSay(err, pageURL(r, "/liquidacion"), game.Say("Liquidada. Puedes repetirlo cuantas veces quieras antes de completar."))
}

// readDestination reads where an item of the bag goes: to the market, nowhere, or to a member by id.
func readDestination(r *page.Request, findID string) dungeon.Destination {
	switch choice := r.Text("destino_" + findID); choice {
	case dungeon.KeySell:
		return dungeon.Destination{Where: dungeon.SoldOnSpot, Price: new(r.Gold("valor_" + findID))}
	case dungeon.KeyDiscard:
		return dungeon.Destination{Where: dungeon.Discarded}
	default:
		return dungeon.Destination{Where: dungeon.Held, MemberID: page.ParseID(choice)}
	}
}
