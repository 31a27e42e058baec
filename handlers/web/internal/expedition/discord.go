package expedition

import (
	"meaculpa/game/dungeon"
	"meaculpa/handlers/web/internal/page"
)

func (h *Pages) answerRequest(r *page.Request) error {
	return r.Then(h.Expeditions.AnswerRequest(r.Ctx, r.User, r.ID("id"), r.PathText("user"), r.Text("personaje"), r.Ticked("aceptar")), pageURL(r, ""))
}

func (h *Pages) openTurn(r *page.Request) error {
	return h.stay(r, h.Expeditions.OpenTurn(r.Ctx, r.User, roomRef(r), dungeon.Stage(r.Text("paso")), page.ParseID(r.Text("participante"))))
}

func (h *Pages) closeTurn(r *page.Request) error {
	return h.stay(r, h.Expeditions.CloseTurn(r.Ctx, r.User, roomRef(r)))
}
