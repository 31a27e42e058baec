package versus

import (
	"github.com/shopspring/decimal"

	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/versus"
)

// soloPages are those of Survival or of Precision.
type soloPages struct {
	*Pages
	mode trivia.Mode
}

// openSolo gives the player's game under way in a mode, or the zero Solo.
func (h *Pages) openSolo(r *page.Request, mode trivia.Mode) (trivia.Solo, error) {
	solo, err := h.Versus.Current(r.Ctx, r.User, mode)
	if game.KindOf(err) == game.NotFound {
		return trivia.Solo{}, nil
	}
	return solo, err
}

func (p soloPages) intro(r *page.Request) error {
	categories, err := p.Versus.Categories(r.Ctx, r.User, p.mode)
	if err != nil {
		return err
	}
	open, err := p.openSolo(r, p.mode)
	if err != nil {
		return err
	}
	return r.Draw(versus.SoloIntro(p.mode, categories, open))
}

func (p soloPages) start(r *page.Request) error {
	solo, err := guard.Paced(p.Attempts, guard.Starts, r.User, func() (trivia.Solo, error) {
		return p.Versus.Start(r.Ctx, r.User, p.mode, r.Text("category"))
	})
	return r.Then(err, versus.SoloURL(p.mode, solo.ID, ""))
}

func (p soloPages) show(r *page.Request) error {
	solo, err := p.Versus.Solo(r.Ctx, r.User, p.mode, r.PathText("id"))
	if err != nil {
		return err
	}
	if r.Form == nil {
		r.Response().Header().Set("HX-Replace-Url", r.Page.Here) // so that going back leaves the game, and not one question
	}
	switch {
	case solo.Last != nil && !solo.Last.Voided && r.QueryParams().Has(versus.RevealParameter):
		return r.Draw(versus.SoloReveal(solo))
	case !solo.Over:
		return r.Draw(versus.SoloQuestion(solo))
	case solo.Rounds == 0:
		return p.intro(r)
	}
	rank, err := p.Versus.OwnRank(r.Ctx, r.User, p.mode)
	if err != nil {
		return err
	}
	return r.Draw(versus.SoloResult(solo, rank))
}

func (p soloPages) answer(r *page.Request) error {
	given := trivia.SoloAnswer{QuestionID: r.Text("questionId"), OptionID: r.Text("optionId"),
		Number: func(q trivia.Question) (decimal.Decimal, error) {
			return q.ReadNumberIn(r.Text("value"), versusframe.NumberLanguage(r))
		}}
	solo, err := guard.Paced(p.Attempts, guard.Answers, r.User, func() (trivia.Solo, error) {
		return p.Versus.Answer(r.Ctx, r.User, p.mode, r.PathText("id"), given)
	})
	if game.KindOf(err) == game.Conflict {
		r.Form.Del("value") // it was typed for another question
	}
	if err == nil && solo.Last.Voided {
		return r.ThenSay(nil, versus.SoloURL(p.mode, solo.ID, ""),
			game.Say("Esa pregunta se acaba de corregir o retirar, así que tu respuesta no te cuesta nada."))
	}
	return r.Then(err, versus.SoloURL(p.mode, solo.ID, "?"+versus.RevealParameter))
}

func (p soloPages) retire(r *page.Request) error {
	return r.Then(p.Versus.Retire(r.Ctx, r.User, p.mode, r.PathText("id")), versus.SoloURL(p.mode, r.PathText("id"), ""))
}
