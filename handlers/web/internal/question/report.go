package question

import (
	"cmp"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/question"
	pages "meaculpa/views/questionbank"
)

// reportQuestion answers htmx in place, so that the game on the page goes on.
func (h *Pages) reportQuestion(r *page.Request) error {
	_, err := guard.Paced(h.Attempts, guard.Reports, r.User, func() (trivia.Report, error) {
		return h.Questions.Report(r.Ctx, r.User, r.PathText("id"), trivia.ReportReason(r.Text("reason")), r.Text("comment"))
	})
	switch {
	case r.Request().Header.Get("HX-Request") == "":
		return r.ThenSay(err, r.Back(), question.Thanks)
	case err == nil:
		r.Response().Header().Set("HX-Retarget", "closest .report-form")
		r.Response().Header().Set("HX-Reswap", "outerHTML")
		return r.Draw(question.ReportSent())
	case game.KindOf(err) == 0:
		return err
	default:
		status, refusal := guard.Explain(r, err)
		return r.DrawStatus(status, question.ReportRefused(refusal.Text))
	}
}

func (h *Pages) reportsPage(r *page.Request) error {
	status := cmp.Or(trivia.ReportStatus(r.QueryParam("estado")), trivia.ReportPending)
	list, err := h.Questions.Reports(r.Ctx, r.User, status, r.Query().Slice())
	return showDesk(h, r, pages.Reports)(pages.ReportListing{Page: list.Page(r.Query()), Status: status}, err)
}

func (h *Pages) correctionPage(r *page.Request) error {
	return showDesk(h, r, pages.Correction)(h.Questions.FindReport(r.Ctx, r.User, r.PathText("id")))
}

func (h *Pages) resolveReport(r *page.Request) error {
	report, err := h.Questions.Resolve(r.Ctx, r.User, r.PathText("id"), trivia.Resolution(r.Text("resolution")), nil)
	return r.ThenSay(err, r.Back(), pages.ResolutionName(report.Action))
}

func (h *Pages) correctReported(r *page.Request) error {
	_, err := h.Questions.Resolve(r.Ctx, r.User, r.PathText("id"), trivia.EditQuestion, new(readEdit(r)))
	return r.ThenSay(err, pages.ReportsPath, pages.ResolutionName(trivia.EditQuestion))
}
