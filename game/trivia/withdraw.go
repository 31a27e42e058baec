package trivia

import (
	"slices"
	"time"
)

// StillStands reports whether a copy that a game was served can be asked and judged, given the bank's question now.
// A change of source alone does not count.
func (q Question) StillStands(current Question) bool {
	return current.Status == QuestionActive && current.Text == q.Text && current.Category == q.Category &&
		current.Right() == q.Right() && current.Wrong() == q.Wrong() &&
		current.Value.Equal(q.Value) && current.Unit == q.Unit
}

// Withdraw takes back the open question, which no longer stands. The game then needs another.
func (s *Solo) Withdraw() { s.Withdrawn = append(s.Withdrawn, s.Question.ID) }

// WasWithdrawn reports whether a question was taken back since the last answer that counted,
// so that an answer to it may still be on its way.
func (s Solo) WasWithdrawn(questionID string) bool {
	return (!s.Over || s.Exhausted) && slices.Contains(s.Withdrawn, questionID)
}

// Void takes an answer to a withdrawn question. It is compared with the question as it is now, and counts for nothing.
func (s *Solo) Void(current Question, answer SoloAnswer) {
	turn, err := s.judge(current, answer)
	if err != nil { // the option is gone, or the number unreadable: neither matters now
		turn.Correct = false
	}
	turn.Voided, turn.LifeDelta, turn.ScoreDelta = true, 0, 0
	s.Last = &turn
}

// Withdraw voids the open round, whose question no longer stands, with any answer to it.
// It is played again after the usual pause, so that a tap or a key meant for the old question does not answer the new one.
func (m *Match) Withdraw(now time.Time) {
	m.Withdrawn = append(m.Withdrawn, m.Open.Question.ID)
	m.Open, m.Deadline = nil, now.Add(m.Times.Pause)
}

// WasWithdrawn reports whether a question was taken back since the last round closed.
func (m *Match) WasWithdrawn(questionID string) bool {
	return slices.Contains(m.Withdrawn, questionID)
}

// QuestionWithdrawnEvent announces the question that has just been taken back.
func (m *Match) QuestionWithdrawnEvent() MatchEvent {
	return m.event("QUESTION_WITHDRAWN", struct {
		QuestionID string `json:"questionId"`
	}{m.Withdrawn[len(m.Withdrawn)-1]})
}
