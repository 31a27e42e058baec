package web

import (
	"cmp"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/question"
	pages "meaculpa/views/questionbank"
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

func (d *Door) reportsPage(r *request) error {
	status := cmp.Or(trivia.ReportStatus(r.QueryParam("estado")), trivia.ReportPending)
	list, err := d.Questions.Reports(r.ctx, r.user, status, r.query().Slice())
	return showDesk(r, pages.Reports)(pages.ReportListing{Page: list.Page(r.query()), Status: status}, err)
}

func (d *Door) correctionPage(r *request) error {
	return showDesk(r, pages.Correction)(d.Questions.FindReport(r.ctx, r.user, r.param("id")))
}

func (d *Door) resolveReport(r *request) error {
	report, err := d.Questions.Resolve(r.ctx, r.user, r.param("id"), trivia.Resolution(r.text("resolution")), nil)
	return r.thenSay(err, r.back(), pages.ResolutionName(report.Action))
}

func (d *Door) correctReported(r *request) error {
	_, err := d.Questions.Resolve(r.ctx, r.user, r.param("id"), trivia.EditQuestion, new(r.questionEdit()))
	return r.thenSay(err, pages.ReportsPath, pages.ResolutionName(trivia.EditQuestion))
}
