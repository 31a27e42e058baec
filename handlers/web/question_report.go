package web

import (
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/question"
)

// reportQuestion answers htmx in place, so that the game on the page goes on.
func (d *Door) reportQuestion(r *request) error {
	_, err := guard.Paced(d.Attempts, guard.Reports, r.user, func() (trivia.Report, error) {
		return d.Questions.Report(r.ctx, r.user, r.param("id"), trivia.ReportReason(r.text("reason")), r.text("comment"))
	})
	switch {
	case r.Request().Header.Get("HX-Request") == "":
		return r.thenSay(err, r.back(), question.Thanks)
	case err == nil:
		r.Response().Header().Set("HX-Retarget", "closest .report-form")
		r.Response().Header().Set("HX-Reswap", "outerHTML")
		return r.render(question.ReportSent())
	case game.KindOf(err) == 0:
		return err
	default:
		status, refusal := guard.Explain(r, err)
		return r.renderStatus(status, question.ReportRefused(refusal.Text))
	}
}
