package question

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// Report files a player's complaint. What it returns holds the question's answer, which is not for that player.
func (s *Service) Report(ctx context.Context, by game.User, questionID string, reason trivia.ReportReason, comment string) (trivia.Report, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (trivia.Report, error) {
		report, err := trivia.Report{UserID: by.ID, Reason: reason, Comment: comment, CreatedAt: s.env.Now()}.Checked()
		if err != nil {
			return report, err
		}
		if report.Question, err = store.FindQuestion(tx, questionID); err != nil {
			return report, err
		}
		if report.ID, err = store.AddReport(tx, report); err != nil {
			return report, err
		}
		return updateQuestionStatus(tx, report, func(pending int) trivia.QuestionStatus {
			return trivia.StatusWhenReported(report.Question.Status, pending)
		})
	})
}

// updateQuestionStatus gives a report's question the status that its pending reports call for, and reads the report again.
func updateQuestionStatus(tx *db.Tx, report trivia.Report, statusWith func(pending int) trivia.QuestionStatus) (trivia.Report, error) {
	pending, err := store.PendingReports(tx, report.Question.ID)
	if status := statusWith(pending); err == nil && status != report.Question.Status {
		err = store.SetQuestionStatus(tx, report.Question.ID, status)
	}
	if err != nil {
		return report, err
	}
	return store.FindReport(tx, report.ID)
}

// Reports lists those in a status, or all if it is empty.
func (s *Service) Reports(ctx context.Context, by game.User, status trivia.ReportStatus, slice game.Slice) (game.Counted[trivia.Report], error) {
	return action.Read(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (none game.Counted[trivia.Report], err error) {
		if err := trivia.CheckOneOf("status", status, trivia.ReportStatuses...); err != nil && status != "" {
			return none, err
		}
		return store.Reports(tx, status, slice)
	})
}

// FindReport gives one report.
func (s *Service) FindReport(ctx context.Context, by game.User, id string) (trivia.Report, error) {
	return action.Read(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (trivia.Report, error) { return store.FindReport(tx, id) })
}

// Resolve deals with a pending report. The edit, which may be nil, goes only with trivia.EditQuestion.
func (s *Service) Resolve(ctx context.Context, by game.User, id string, resolution trivia.Resolution, edit *trivia.Edit) (trivia.Report, error) {
	return action.Write(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (report trivia.Report, err error) {
		if err := trivia.CheckOneOf("action", resolution, trivia.DismissReport, trivia.EditQuestion, trivia.DeleteQuestion); err != nil {
			return report, err
		}
		switch report, err = store.FindReport(tx, id); {
		case err != nil:
		case report.Status != trivia.ReportPending:
			err = game.Refuse(game.Conflict, "Ese reporte ya está cerrado.")
		case edit != nil && resolution != trivia.EditQuestion:
			err = game.RefuseField("question", "Los cambios solo van con la acción EDIT_QUESTION.")
		case resolution == trivia.DismissReport:
			err = store.DismissReport(tx, id, by.ID, s.env.Now())
		case edit != nil:
			if err = revise(ctx, tx, report.Question.ID, *edit); err == nil {
				err = s.acceptReports(tx, by, report.Question.ID, resolution)
			}
		default:
			err = s.acceptReports(tx, by, report.Question.ID, resolution)
		}
		if err != nil {
			return report, err
		}
		return updateQuestionStatus(tx, report, func(pending int) trivia.QuestionStatus {
			return resolution.StatusAfter(report.Question.Status, edit != nil, pending)
		})
	})
}

// acceptReports agrees with all of a question's pending reports, and rewards those who made them.
func (s *Service) acceptReports(tx *db.Tx, by game.User, questionID string, resolution trivia.Resolution) error {
	reporters, err := store.ResolveReports(tx, questionID, resolution, by.ID, s.env.Now())
	for i := 0; i < len(reporters) && err == nil; i++ {
		err = s.versus.Unlock(tx, reporters[i], trivia.FactChecker)
	}
	return err
}
