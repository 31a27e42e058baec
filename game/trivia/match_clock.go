package trivia

import (
	"slices"
	"time"
)

// Tick does what time and the players' moves have made due, short of serving a question.
// Call it before each move, so that a late one finds its round closed, and again after.
func (m *Match) Tick(now time.Time) {
	expired := !now.Before(m.Deadline)
	switch {
	case m.Over():
	case m.Status == MatchWaiting:
		if expired {
			m.cancel(NeverStarted)
		}
	case m.Open != nil:
		if expired || (m.Answered(0) && m.Answered(1)) {
			m.closeRound(now)
		}
	case m.Interrupted && m.Seats[0].Connected && m.Seats[1].Connected:
		m.Interrupted, m.Deadline = false, now
	case m.Interrupted && expired:
		m.cancel(NeverResumed)
	case expired:
		m.chargeAbsent(now)
	}
}

// LimitWait cuts the deadline to the longest that the match's stage gives. It is later only if the clock has been set back.
func (m *Match) LimitWait(now time.Time) {
	longest := m.Times.Pause
	switch {
	case m.Status == MatchWaiting && m.RoomCode != "":
		longest = max(m.Times.Room, m.Times.Grace)
	case m.Status == MatchWaiting && m.RematchOf != "":
		longest = 2 * m.Times.Grace
	case m.Status == MatchWaiting || m.Interrupted:
		longest = m.Times.Grace
	case m.Open != nil:
		longest = m.Times.Answer
	}
	if latest := now.Add(longest); m.Deadline.After(latest) {
		m.Deadline = latest
	}
}

func (m *Match) closeRound(now time.Time) {
	round := m.Open
	for seat := range m.Seats {
		round.applyToSeat(m.Mode, seat, &m.Seats[seat])
	}
	m.Open, m.Closed, m.Played, m.Deadline = nil, round, round.Number, now.Add(m.Times.Pause)
	switch {
	case round.Silent() && m.Unanswered:
		m.cancel(Deserted)
	case m.Seats[0].Lives == 0 || m.Seats[1].Lives == 0 || m.Played == MaxDuelRounds:
		m.finish(PlayedOut, m.leader())
	}
	m.Unanswered, m.Withdrawn = round.Silent(), nil
}

// chargeAbsent deducts the time by which the pause has overrun from each disconnected player's grace period.
func (m *Match) chargeAbsent(now time.Time) {
	for i, s := range m.Seats {
		if !s.Connected {
			m.Seats[i].Waited = min(m.Times.Grace, s.Waited+now.Sub(m.Deadline))
		}
	}
	m.Deadline = now
}

func (m *Match) pausing() bool { return m.Status == MatchInProgress && m.Open == nil && !m.Interrupted }

// Due is when the match will move on if nobody does anything. It is zero once the match is over.
func (m *Match) Due() time.Time {
	if m.Over() {
		return time.Time{}
	}
	var grace time.Duration
	for _, s := range m.Seats {
		if m.pausing() && !s.Connected {
			grace = max(grace, m.Times.Grace-s.Waited)
		}
	}
	return m.Deadline.Add(grace)
}

// WantsQuestion reports whether a round should open.
func (m *Match) WantsQuestion(now time.Time) bool {
	if m.Status == MatchWaiting {
		return m.Full() && !slices.ContainsFunc(m.Seats, func(s Seat) bool { return !s.Ready })
	}
	return m.pausing() && !now.Before(m.Due())
}

// Serve opens a round.
func (m *Match) Serve(q Question, now time.Time) {
	m.Status, m.Used, m.Deadline = MatchInProgress, m.Used.With(q), now.Add(m.Times.Answer)
	m.Open = &DuelRound{Number: m.Played + 1, Question: q}
}

// RunOut ends a match that wants a question when there is none left.
func (m *Match) RunOut() {
	if m.Played == 0 {
		m.cancel(OutOfQuestions)
	} else {
		m.finish(PlayedOut, m.leader())
	}
}

// Restart is what a server that has just started does to a match: the open round is void,
// and the players get the grace period to reconnect.
func (m *Match) Restart(now time.Time) {
	back := now.Add(m.Times.Grace)
	if m.Status == MatchInProgress {
		m.Open, m.Interrupted, m.Deadline = nil, true, back
	} else if m.Deadline.Before(back) {
		m.Deadline = back
	}
}
