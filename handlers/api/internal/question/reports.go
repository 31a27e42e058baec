package question

import (
	"time"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

type reportJSON struct {
	ID               string              `json:"id"`
	QuestionID       string              `json:"questionId"`
	QuestionText     string              `json:"questionText"`
	QuestionType     trivia.QuestionType `json:"questionType"`
	QuestionCategory string              `json:"questionCategory"`
	Reason           trivia.ReportReason `json:"reason"`
	Comment          *string             `json:"comment"`
	Status           trivia.ReportStatus `json:"status"`
	CreatedAt        time.Time           `json:"createdAt"`
	ResolvedBy       *string             `json:"resolvedBy"`
	ResolvedAt       *time.Time          `json:"resolvedAt"`
	Action           *trivia.Resolution  `json:"action"`
}

func toReport(r trivia.Report) reportJSON {
	return reportJSON{
		r.ID, r.Question.ID, r.Question.Text, r.Question.Type, r.Question.Category, r.Reason,
		call.OrNull(r.Comment), r.Status,
		r.CreatedAt, call.OrNull(r.ResolvedBy), call.OrNull(r.ResolvedAt), call.OrNull(r.Action),
	}
}

type reportBody struct {
	Reason  trivia.ReportReason `json:"reason"`
	Comment string              `json:"comment"`
}

func (api API) reportQuestion(c *call.Call, in reportBody) (reportJSON, error) {
	report, err := guard.Paced(api.Attempts, guard.Reports, c.User, func() (trivia.Report, error) {
		return api.Questions.Report(c.Ctx, c.User, c.Param("id"), in.Reason, in.Comment)
	})
	return toReport(report), err
}

func (api API) listReports(c *call.Call, _ call.Empty) ([]reportJSON, error) {
	slice := c.Paging()
	return call.Answer(c, call.Counted(c, toReport), func() (game.Counted[trivia.Report], error) {
		return api.Questions.Reports(c.Ctx, c.User, trivia.ReportStatus(c.QueryParam("status")), slice)
	})
}

type resolutionBody struct {
	Action   trivia.Resolution `json:"action"`
	Question *questionEditBody `json:"question"`
}

func (api API) resolveReport(c *call.Call, in resolutionBody) (reportJSON, error) {
	var edit *trivia.Edit
	if in.Question != nil {
		edit = new(in.Question.edit())
	}
	report, err := api.Questions.Resolve(c.Ctx, c.User, c.Param("id"), in.Action, edit)
	return toReport(report), err
}
