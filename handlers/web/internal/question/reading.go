package question

import (
	"net/http"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/views"
)

// readTypedNumber echoes how an answer would be read, or why it would be refused.
func (h *Pages) readTypedNumber(r *page.Request) error {
	value, err := h.Questions.ReadNumberIn(r.Ctx, r.User, r.PathText("id"), r.QueryParam("value"), versusframe.NumberLanguage(r))
	return echoNumber(r, value, err)
}

// readEditedNumber does the same for the answer in the editor, with the unit beside it.
func (h *Pages) readEditedNumber(r *page.Request) error {
	typed, unit := r.QueryParam("correctValue"), r.QueryParam("unit")
	if strings.TrimSpace(typed) == "" {
		return r.String(http.StatusOK, "")
	}
	value, err := trivia.Question{Unit: unit, Scale: trivia.ScaleOf(unit)}.ReadNumberIn(typed, versusframe.NumberLanguage(r))
	return echoNumber(r, value, err)
}

func echoNumber(r *page.Request, value decimal.Decimal, err error) error {
	switch {
	case game.KindOf(err) == game.Invalid:
		return r.String(http.StatusOK, views.Say(r.Ctx, game.TextOf(err)))
	case err != nil:
		return err
	default:
		return r.String(http.StatusOK, "= "+trivia.EchoNumber(value, r.Page.Language.Code))
	}
}
