package trivia

import (
	"strings"
	"time"
	"unicode/utf8"

	"meaculpa/game"
)

const (
	// ReportsToFlag pending reports take an active question out of play.
	ReportsToFlag = 5
	// MaxComment is how many characters a report's comment holds.
	MaxComment = 500
)

// ReportReason is what a player finds wrong with a question.
type ReportReason string

// The reasons.
const (
	WrongAnswer ReportReason = "WRONG_ANSWER"
	Outdated    ReportReason = "OUTDATED"
	Offensive   ReportReason = "OFFENSIVE"
	OtherReason ReportReason = "OTHER"
)

// ReportReasons lists them all.
var ReportReasons = []ReportReason{WrongAnswer, Outdated, Offensive, OtherReason}

// ReportStatus says whether a report has been dealt with, and how.
type ReportStatus string

// The statuses of a report.
const (
	ReportPending   ReportStatus = "PENDING"
	ReportResolved  ReportStatus = "RESOLVED"
	ReportDismissed ReportStatus = "DISMISSED"
)

// ReportStatuses lists them all.
var ReportStatuses = []ReportStatus{ReportPending, ReportResolved, ReportDismissed}

// Resolution is what a moderator does about a report.
type Resolution string

// The resolutions.
const (
	DismissReport  Resolution = "DISMISS"
	EditQuestion   Resolution = "EDIT_QUESTION"
	DeleteQuestion Resolution = "DELETE_QUESTION"
)

// Report is a player's complaint about a question, with the question as it is now.
type Report struct {
	ID           string
	Question     Question
	UserID       string
	UserName     string
	Reason       ReportReason
	Comment      string
	Status       ReportStatus
	CreatedAt    time.Time
	Action       Resolution
	ResolvedBy   string
	ResolverName string
	ResolvedAt   time.Time
}

// Checked returns a new report trimmed, or says what is wrong with it.
func (r Report) Checked() (_ Report, err error) {
	if err := CheckOneOf("reason", r.Reason, ReportReasons...); err != nil {
		return r, err
	}
	if utf8.RuneCountInString(strings.TrimSpace(strings.ReplaceAll(r.Comment, "\r\n", "\n"))) > MaxComment {
		return r, game.RefuseField("comment", "Escribe como mucho %d caracteres.", MaxComment)
	}
	r.Comment, err = game.Notes("comment", r.Comment)
	return r, err
}

// StatusWhenReported is a question's status once it has this many pending reports.
func StatusWhenReported(status QuestionStatus, pending int) QuestionStatus {
	if status == QuestionActive && pending >= ReportsToFlag {
		return QuestionFlagged
	}
	return status
}

// StatusAfter is a question's status after a resolution, which came with an edit or did not,
// and left some reports pending.
func (r Resolution) StatusAfter(status QuestionStatus, edited bool, pending int) QuestionStatus {
	switch {
	case r == DeleteQuestion:
		return QuestionInactive
	case r == EditQuestion && !edited:
		return QuestionInReview
	case r == EditQuestion, status == QuestionFlagged && pending == 0:
		return QuestionActive
	default:
		return status
	}
}

// Backlog is what waits for a moderator.
type Backlog struct {
	InReview, Reports int
	Categories        []string // of the whole bank
}

// QuestionFilter narrows a list of questions. An empty part lets all through.
type QuestionFilter struct {
	Status   QuestionStatus
	Category string
	Search   string
}
