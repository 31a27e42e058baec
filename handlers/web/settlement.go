package web

import (
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	pages "meaculpa/views/expedition"
)

func (d *Door) summaryPage(r *request) error    { return show(r, pages.Summary)(r.view()) }
func (d *Door) settlementPage(r *request) error { return show(r, pages.Settlement)(r.view()) }

func (d *Door) settle(r *request) error {
	settlement := dungeon.Settlement{Complete: r.ticked("completar"), Fallen: map[int64]string{}, Bag: map[int64]dungeon.Destination{}}
	for _, id := range r.form["botin"] {
		mark := dungeon.SaleMark{LootID: parseID(id)}
		if r.ticked("vender_" + id) {
			mark.Price = new(r.gold("precio_" + id))
		}
		settlement.Sales = append(settlement.Sales, mark)
	}
	for field := range r.form {
		if id, fell := strings.CutPrefix(field, "caido_"); fell {
			settlement.Fallen[parseID(id)] = r.text(field)
		}
		if id, bagged := strings.CutPrefix(field, "destino_"); bagged && !r.blank(field) {
			settlement.Bag[parseID(id)] = r.destination(id)
		}
	}
	if r.invalid != nil {
		return r.invalid
	}
	_, err := d.Expeditions.Settle(r.ctx, r.user, r.id("id"), settlement)
	if settlement.Complete {
		return r.thenSay(err, r.at("/liquidacion"), game.Say("Expedición completada. El botín ya cuenta en el libro de cada personaje."))
	}
	return r.thenSay(err, r.at("/liquidacion"), game.Say("Liquidada. Puedes repetirlo cuantas veces quieras antes de completar."))
}

// destination reads where an item of the bag goes: to the market, nowhere, or to a member by id.
func (r *request) destination(findID string) dungeon.Destination {
	switch choice := r.text("destino_" + findID); choice {
	case dungeon.KeySell:
		return dungeon.Destination{Where: dungeon.SoldOnSpot, Price: new(r.gold("valor_" + findID))}
	case dungeon.KeyDiscard:
		return dungeon.Destination{Where: dungeon.Discarded}
	default:
		return dungeon.Destination{Where: dungeon.Held, MemberID: parseID(choice)}
	}
}
