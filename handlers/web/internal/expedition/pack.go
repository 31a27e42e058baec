package expedition

import (
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/expedition"
)

func (h *Pages) spend(r *page.Request) error {
	in := expedition.Spending{CharacterID: r.ID("character"), Item: r.Text("objeto"), Quantity: int(r.Whole("cantidad", 1, dungeon.MaxQuantity))}
	if r.Invalid != nil {
		return r.Invalid
	}
	var step dungeon.Step
	var err error
	switch r.Text("uso") {
	case "dar":
		step, err = h.Expeditions.HandOver(r.Ctx, r.User, r.ID("id"), in, page.ParseID(r.Text("para")))
	case "tirar":
		step, err = h.Expeditions.Spend(r.Ctx, r.User, r.ID("id"), dungeon.Dropped, in)
	default:
		step, err = h.Expeditions.Spend(r.Ctx, r.User, r.ID("id"), dungeon.Used, in)
	}
	return h.showSpent(r, step, err)
}

func (h *Pages) allUse(r *page.Request) error {
	step, err := h.Expeditions.AllUse(r.Ctx, r.User, r.ID("id"), r.Text("objeto"))
	return h.showSpent(r, step, err)
}

// showSpent closes the Mochila, and says what was done over the room that was open under it.
func (h *Pages) showSpent(r *page.Request, step dungeon.Step, err error) error {
	if err != nil || !r.Partial() {
		return r.ThenSay(err, pageURL(r, "/piso"), step.Words())
	}
	open := page.ParseID(r.Request().Header.Get(roomHeader))
	view, err := h.Expeditions.FloorView(r.Ctx, r.User, r.ID("id"), open)
	if err != nil {
		return err
	}
	board := pages.NewBoard(view, pages.Focus{Room: open})
	board.Said = step.Words()
	return drawBoard(r, board)
}
