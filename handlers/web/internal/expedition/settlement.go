package expedition

import (
	"cmp"
	"strings"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	pages "meaculpa/views/expedition"
)

func (h *Pages) summaryPage(r *page.Request) error { return page.Show(r, pages.Summary)(h.view(r)) }
func (h *Pages) settlementPage(r *page.Request) error {
	return page.Show(r, pages.Settlement)(h.view(r))
}

func (h *Pages) settle(r *page.Request) error {
	settlement := readSettlement(r)
	if r.Invalid != nil {
		return r.Invalid
	}
	_, err := h.Expeditions.Settle(r.Ctx, r.User, r.ID("id"), settlement)
	if settlement.Complete {
		return r.ThenSay(err, pageURL(r, "/liquidacion"), game.Say("Expedición completada. El botín ya cuenta en el libro de cada personaje."))
	}
	return r.ThenSay(err, pageURL(r, "/liquidacion"), game.Say("Liquidada. Puedes repetirlo cuantas veces quieras antes de completar."))
}

func readSettlement(r *page.Request) dungeon.Settlement {
	settlement := dungeon.Settlement{Complete: r.Ticked("completar"), Bag: map[int64]dungeon.Destination{}, BagPrices: map[int64]int64{},
		Fallen: map[int64]string{}, Died: map[int64]bool{}, Levels: map[int64]int{}, Marks: readShownMarks(r)}
	for _, id := range r.Form["botin"] {
		settlement.Sales = append(settlement.Sales, readLot(r, id)...)
	}
	for field := range r.Form {
		switch name, id, _ := strings.Cut(field, "_"); {
		case name == "caido":
			settlement.Fallen[page.ParseID(id)] = r.Text(field)
		case name == "nivel": // an unticked box is not sent, so this field says that the form had one
			settlement.Levels[page.ParseID(id)] = int(r.Whole(field, 1, belongings.MaxLevel))
			settlement.Died[page.ParseID(id)] = r.Ticked("muerto_" + id)
		case name == "destino" && !r.Blank(field):
			settlement.Bag[page.ParseID(id)] = readDestination(r, id)
		case name == "valor" && !r.Blank(field):
			settlement.BagPrices[page.ParseID(id)] = r.Gold(field)
		}
	}
	return settlement
}

// readLot reads one row of identical items. The row lists them in the order in which they are sold.
func readLot(r *page.Request, id string) (marks []dungeon.SaleMark) {
	ids := strings.Split(cmp.Or(r.Text("iguales_"+id), id), ",")
	var price *int64
	selling := 0
	if r.Ticked("vender_" + id) {
		price, selling = new(r.Gold("precio_"+id)), len(ids)
		if kept := r.Optional("quedar_"+id, 0, int64(len(ids))); kept != nil {
			selling -= int(*kept)
		}
	} else {
		price = r.Optional("precio_"+id, 0, game.MaxGold)
	}
	for i, lootID := range ids {
		if i < selling {
			marks = append(marks, dungeon.SaleMark{LootID: page.ParseID(lootID), Price: price})
		} else {
			marks = append(marks, dungeon.SaleMark{LootID: page.ParseID(lootID), Asking: price})
		}
	}
	return marks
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
