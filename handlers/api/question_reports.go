package api

import (
	"time"

	"meaculpa/game"
	"meaculpa/game/trivia"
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
		r.ID, r.Question.ID, r.Question.Text, r.Question.Type, r.Question.Category, r.Reason, orNull(r.Comment), r.Status,
		r.CreatedAt, orNull(r.ResolvedBy), orNull(r.ResolvedAt), orNull(r.Action),
	}
}

type reportBody struct {
	Reason  trivia.ReportReason `json:"reason"`
	Comment string              `json:"comment"`
}

func (d *Door) reportQuestion(c *call, in reportBody) (reportJSON, error) {
	report, err := guard.Paced(d.Attempts, guard.Reports, c.user, func() (trivia.Report, error) {
		return d.Questions.Report(c.ctx, c.user, c.Param("id"), in.Reason, in.Comment)
	})
	return toReport(report), err
}

func (d *Door) listReports(c *call, _ empty) ([]reportJSON, error) {
	slice := c.slice()
	return answer(c, counted(c, toReport), func() (game.Counted[trivia.Report], error) {
		return d.Questions.Reports(c.ctx, c.user, trivia.ReportStatus(c.QueryParam("status")), slice)
	})
}

type resolutionBody struct {
	Action   trivia.Resolution `json:"action"`
	Question *questionEditBody `json:"question"`
}

func (d *Door) resolveReport(c *call, in resolutionBody) (reportJSON, error) {
	var edit *trivia.Edit
	if in.Question != nil {
		edit = new(in.Question.edit())
	}
	report, err := d.Questions.Resolve(c.ctx, c.user, c.Param("id"), in.Action, edit)
	return toReport(report), err
}
