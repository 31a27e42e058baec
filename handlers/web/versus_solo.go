package web

import (
	"github.com/shopspring/decimal"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/versus"
)

// soloPages are those of Survival or of Precision.
type soloPages struct {
	*Door
	mode trivia.Mode
}

// openSolo gives the player's game under way in a mode, or the zero Solo.
func (d *Door) openSolo(r *request, mode trivia.Mode) (trivia.Solo, error) {
	solo, err := d.Versus.Current(r.ctx, r.user, mode)
	if game.KindOf(err) == game.NotFound {
		return trivia.Solo{}, nil
	}
	return solo, err
}

func (p soloPages) intro(r *request) error {
	categories, err := p.Versus.Categories(r.ctx, r.user, p.mode)
	if err != nil {
		return err
	}
	open, err := p.openSolo(r, p.mode)
	if err != nil {
		return err
	}
	return r.render(versus.SoloIntro(p.mode, categories, open))
}

func (p soloPages) start(r *request) error {
	solo, err := guard.Paced(p.Attempts, guard.Starts, r.user, func() (trivia.Solo, error) {
		return p.Versus.Start(r.ctx, r.user, p.mode, r.text("category"))
	})
	return r.then(err, versus.SoloURL(p.mode, solo.ID, ""))
}

func (p soloPages) show(r *request) error {
	solo, err := p.Versus.Solo(r.ctx, r.user, p.mode, r.param("id"))
	if err != nil {
		return err
	}
	if r.form == nil {
		r.Response().Header().Set("HX-Replace-Url", r.page.Here) // so that going back leaves the game, and not one question
	}
	switch {
	case solo.Last != nil && r.QueryParams().Has(versus.RevealParameter):
		return r.render(versus.SoloReveal(solo))
	case !solo.Over:
		return r.render(versus.SoloQuestion(solo))
	case solo.Last == nil:
		return p.intro(r)
	}
	rank, err := p.Versus.OwnRank(r.ctx, r.user, p.mode)
	if err != nil {
		return err
	}
	return r.render(versus.SoloResult(solo, rank))
}

func (p soloPages) answer(r *request) error {
	given := trivia.SoloAnswer{QuestionID: r.text("questionId"), OptionID: r.text("optionId"),
		Number: func(q trivia.Question) (decimal.Decimal, error) { return q.ReadNumber(r.text("value")) }}
	solo, err := guard.Paced(p.Attempts, guard.Answers, r.user, func() (trivia.Solo, error) {
		return p.Versus.Answer(r.ctx, r.user, p.mode, r.param("id"), given)
	})
	if game.KindOf(err) == game.Conflict {
		r.form.Del("value") // it was typed for another question
	}
	return r.then(err, versus.SoloURL(p.mode, solo.ID, "?"+versus.RevealParameter))
}

func (p soloPages) retire(r *request) error {
	return r.then(p.Versus.Retire(r.ctx, r.user, p.mode, r.param("id")), versus.SoloURL(p.mode, r.param("id"), ""))
}
