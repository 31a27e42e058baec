package expedition

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/web/internal/page"
)

func (h *Pages) tickEnemy(r *page.Request) error {
	field := "en_pie"
	if r.Form.Has("caido") {
		field = "caido"
	}
	number := r.Whole(field, 1, dungeon.MaxEnemies)
	if r.Invalid != nil {
		return r.Invalid
	}
	encounter := page.ParseID(r.Text("encuentro"))
	return h.stay(r, h.Expeditions.Tick(r.Ctx, r.User, roomRef(r), encounter, int(number), field == "caido"))
}

func (h *Pages) trade(r *page.Request) error {
	trade := dungeon.Trade{
		EncounterID: page.ParseID(r.Text("encuentro")),
		LastTradeID: page.ParseID(r.Text("ultimo_trato")),
		MemberID:    page.ParseID(r.Text("participante")),
		ItemID:      page.ParseID(r.Text("articulo")),
		Item:        r.Text("objeto"),
	}
	if r.Form.Has("precio") {
		trade.Price = r.Whole("precio", 0, game.MaxGold)
	}
	if r.Invalid != nil {
		return r.Invalid
	}
	// Naming a field puts a refusal under the buyers' buttons, and not at the top of the card.
	return h.stay(r, game.InField("participante", h.Expeditions.Trade(r.Ctx, r.User, roomRef(r), trade)))
}
