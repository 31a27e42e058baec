package expedition

import (
	"strings"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	pages "meaculpa/views/expedition"
)

// roomRef names the room that a form is for.
func roomRef(r *page.Request) expedition.Ref {
	return expedition.Ref{ExpeditionID: r.ID("id"), ID: r.ID("room")}
}

// typedAnswer is the button that was pressed, or else what was typed.
func typedAnswer(r *page.Request) string {
	if r.Form.Has("boton") {
		return r.Text("boton")
	}
	return r.Text("texto")
}

func (h *Pages) layout(r *page.Request) error {
	floor := r.Whole("piso", 1, dungeon.Floors)
	if r.Invalid != nil {
		return r.Invalid
	}
	_, err := h.Expeditions.Layout(r.Ctx, r.User, r.ID("id"), int(floor), r.Ticked("incluir_bonus"), r.Ticked("incluir_evento"))
	return h.showFloor(r, err, pages.Focus{})
}

func (h *Pages) undo(r *page.Request) error {
	_, err := h.Expeditions.Undo(r.Ctx, r.User, r.ID("id"), page.ParseID(r.Text("paso")))
	if strings.HasPrefix(r.Origin, pageURL(r, "/diario")) {
		return r.Then(err, r.Back())
	}
	return h.showFloor(r, err, pages.Focus{})
}

func (h *Pages) enter(r *page.Request) error {
	view, err := h.Expeditions.Enter(r.Ctx, r.User, roomRef(r), typedAnswer(r), r.Text("espera"))
	if view != nil && r.Partial() {
		// That view has enough to draw a card, but not always the whole board.
		if board := pages.NewBoard(*view, pages.Focus{}); onlyChangedRoom(r, board) != nil {
			return drawBoard(r, board)
		}
	}
	return h.showFloor(r, err, pages.Focus{})
}

func (h *Pages) correct(r *page.Request) error {
	return h.stay(r, h.Expeditions.Correct(r.Ctx, r.User, roomRef(r), r.ID("roll"), typedAnswer(r)))
}

func (h *Pages) move(r *page.Request) error {
	return h.stay(r, h.Expeditions.Move(r.Ctx, r.User, roomRef(r), r.ID("find"), typedAnswer(r), r.Text("espera")))
}

func (h *Pages) setDefeated(r *page.Request) error {
	count := r.Whole("enemigos_derrotados", 0, dungeon.MaxEnemies)
	if r.Invalid != nil {
		return r.Invalid
	}
	return h.stay(r, h.Expeditions.SetDefeated(r.Ctx, r.User, roomRef(r), int(count)))
}

func (h *Pages) setSharer(r *page.Request) error {
	member := max(page.ParseID(r.Text("poner")), page.ParseID(r.Text("quitar")))
	return r.Then(h.Expeditions.SetSharer(r.Ctx, r.User, roomRef(r), member, r.Form.Has("poner")), r.Back())
}

func (h *Pages) setRoomNotes(r *page.Request) error {
	return h.stay(r, h.Expeditions.SaveNotes(r.Ctx, r.User, roomRef(r), r.Text("notas"), r.Ticked("juntar")))
}

func (h *Pages) reopenRoom(r *page.Request) error {
	_, err := h.Expeditions.EditRoom(r.Ctx, r.User, roomRef(r), dungeon.RoomEdit{Completed: new(false)})
	return h.stay(r, err)
}

func (h *Pages) addFind(r *page.Request) error {
	quantity := r.Whole("cantidad", 1, dungeon.MaxQuantity)
	var modifier *int
	if !r.Blank("modificador") {
		modifier = new(int(r.Whole("modificador", 0, dungeon.MaxModifier)))
	}
	if r.Invalid != nil {
		return r.Invalid
	}
	return h.stay(r, h.Expeditions.AddItem(r.Ctx, r.User, roomRef(r), r.Text("objeto"), int(quantity), modifier))
}

func (h *Pages) addRoll(r *page.Request) error {
	return h.stay(r, h.Expeditions.AddRoll(r.Ctx, r.User, roomRef(r), r.Text("tabla"), r.Text("cara")))
}

func (h *Pages) addGold(r *page.Request) error {
	gold := r.Whole("oro", 1, game.MaxGold)
	if r.Invalid != nil {
		return r.Invalid
	}
	return h.stay(r, h.Expeditions.AddGold(r.Ctx, r.User, roomRef(r), gold))
}

func (h *Pages) pay(r *page.Request) error {
	gold := r.Whole("oro", 1, game.MaxGold)
	if r.Invalid != nil {
		return r.Invalid
	}
	if !r.Ticked("cobra") {
		gold = -gold
	}
	return h.stay(r, h.Expeditions.Adjust(r.Ctx, r.User, roomRef(r), page.ParseID(r.Text("participante")), gold, r.Text("motivo")))
}
