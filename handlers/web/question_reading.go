package web

import (
	"net/http"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/views"
)

// readTypedNumber echoes how an answer would be read, or why it would be refused.
func (d *Door) readTypedNumber(r *request) error {
	value, err := d.Questions.ReadNumber(r.ctx, r.user, r.param("id"), r.QueryParam("value"))
	switch {
	case game.KindOf(err) == game.Invalid:
		return r.String(http.StatusOK, views.Say(r.ctx, game.TextOf(err)))
	case err != nil:
		return err
	default:
		return r.String(http.StatusOK, "= "+trivia.WriteNumber(value, r.page.Language.Code))
	}
}
