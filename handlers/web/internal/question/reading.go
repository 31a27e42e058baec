package question

import (
	"net/http"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/views"
)

// readTypedNumber echoes how an answer would be read, or why it would be refused.
func (h *Pages) readTypedNumber(r *page.Request) error {
	value, err := h.Questions.ReadNumber(r.Ctx, r.User, r.PathText("id"), r.QueryParam("value"))
	switch {
	case game.KindOf(err) == game.Invalid:
		return r.String(http.StatusOK, views.Say(r.Ctx, game.TextOf(err)))
	case err != nil:
		return err
	default:
		return r.String(http.StatusOK, "= "+trivia.WriteNumber(value, r.Page.Language.Code))
	}
}
