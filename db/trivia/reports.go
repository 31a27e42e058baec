package trivia

import (
	"time"

	"github.com/google/uuid"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

const selectReports = `SELECT r.id, question_id, user_id, reporter.name, reason, comment, status, r.created_at,
		ifnull(action, ''), ifnull(resolved_by, ''), ifnull(resolver.name, ''), resolved_at
	FROM question_reports r JOIN users reporter ON reporter.id = user_id LEFT JOIN users resolver ON resolver.id = resolved_by `

func reportColumns(r *trivia.Report) []any {
	return []any{
		&r.ID, &r.Question.ID, &r.UserID, &r.UserName, &r.Reason, &r.Comment, &r.Status, db.Time(&r.CreatedAt),
		&r.Action, &r.ResolvedBy, &r.ResolverName, db.Time(&r.ResolvedAt),
	}
}

// AddReport stores a pending report, unless its user has one of that question, and gives its id.
func AddReport(tx *db.Tx, r trivia.Report) (string, error) {
	return db.One(tx, db.Single[string], game.Refuse(game.Conflict, "Ya has reportado esta pregunta. Un moderador la revisará."),
		`INSERT INTO question_reports (id, question_id, user_id, reason, comment, status, created_at)
		VALUES (?, ?, ?, ?, ?, 'PENDING', ?) ON CONFLICT DO NOTHING RETURNING id`,
		uuid.NewString(), r.Question.ID, r.UserID, r.Reason, r.Comment, db.Time(&r.CreatedAt))
}

// FindReport reads a report with its question.
func FindReport(tx *db.Tx, id string) (trivia.Report, error) {
	report, err := db.One(tx, reportColumns, game.Refuse(game.NotFound, "Ese reporte no existe."), selectReports+`WHERE r.id = ?`, id)
	if err == nil {
		report.Question, err = FindQuestion(tx, report.Question.ID)
	}
	return report, err
}

// Reports lists those in a status, or all if it is empty, newest first.
func Reports(tx *db.Tx, status trivia.ReportStatus, slice game.Slice) (list game.Counted[trivia.Report], err error) {
	matching := `WHERE status = ?1`
	if status == "" {
		matching = `WHERE ?1 = ''`
	}
	if list.Total, err = db.Value[int](tx, `SELECT count(*) FROM question_reports `+matching, status); err != nil {
		return list, err
	}
	list.Rows, err = db.All(tx, reportColumns, selectReports+matching+` ORDER BY number DESC LIMIT ?2 OFFSET ?3`, status, slice.Limit, slice.Offset)
	for i := 0; i < len(list.Rows) && err == nil; i++ {
		list.Rows[i].Question, err = FindQuestion(tx, list.Rows[i].Question.ID)
	}
	return list, err
}

// PendingReports counts a question's pending reports.
func PendingReports(tx *db.Tx, questionID string) (int, error) {
	return db.Value[int](tx, `SELECT count(*) FROM question_reports WHERE question_id = ? AND status = 'PENDING'`, questionID)
}

// DismissReport closes one report.
func DismissReport(tx *db.Tx, id, byUserID string, now time.Time) error {
	return tx.Exec(`UPDATE question_reports SET status = 'DISMISSED', action = 'DISMISS', resolved_by = ?, resolved_at = ? WHERE id = ?`,
		byUserID, db.Time(&now), id)
}

// ResolveReports closes all of a question's pending reports, and lists the users who made them.
func ResolveReports(tx *db.Tx, questionID string, action trivia.Resolution, byUserID string, now time.Time) ([]string, error) {
	return db.All(tx, db.Single[string], `UPDATE question_reports SET status = 'RESOLVED', action = ?, resolved_by = ?, resolved_at = ?
		WHERE question_id = ? AND status = 'PENDING' RETURNING user_id`, action, byUserID, db.Time(&now), questionID)
}
