package trivia

import (
	"slices"
	"time"

	"meaculpa/game"
)

// MaxDuelRounds is the longest that a duel lasts.
const MaxDuelRounds = 10

// MatchStatus is the stage that a match has reached.
type MatchStatus string

// The statuses of a match.
const (
	MatchWaiting    MatchStatus = "WAITING"
	MatchInProgress MatchStatus = "IN_PROGRESS"
	MatchFinished   MatchStatus = "FINISHED"
	MatchCancelled  MatchStatus = "CANCELLED"
)

// MatchEnding says why a match is over. All but the first two cancel it.
type MatchEnding string

// The endings.
const (
	PlayedOut      MatchEnding = "played"
	Forfeited      MatchEnding = "forfeit"
	NeverStarted   MatchEnding = "unready"
	CalledOff      MatchEnding = "called_off"
	Declined       MatchEnding = "declined"
	Deserted       MatchEnding = "deserted" // two rounds in a row with no answer
	NeverResumed   MatchEnding = "restart"
	OutOfQuestions MatchEnding = "no_questions"
)

// MatchTimes are how long a match waits.
type MatchTimes struct {
	Answer time.Duration
	Pause  time.Duration // between rounds
	Grace  time.Duration // for a player who is absent, or not ready
	Room   time.Duration // for a room to start
}

// Mistakes in a match.
var (
	ErrNotInMatch      = game.Refuse(game.Forbidden, "Ese duelo es de otros jugadores.")
	ErrLate            = game.Refuse(game.Conflict, "Demasiado tarde: eso ya ha terminado.")
	ErrAlreadyAnswered = game.Refuse(game.Conflict, "Ya has respondido, y la primera respuesta es la que cuenta.")
)

// Seat is one player in a match. Who they are and whether they are connected is not stored with the rest.
type Seat struct {
	Player     Player        `json:"-"`
	Connected  bool          `json:"-"`
	Deleted    bool          `json:"-"` // their account
	Ready      bool          `json:"ready"`
	Left       bool          `json:"left,omitempty"`
	Lives      int           `json:"lives"`
	Score      int           `json:"score"`
	Streak     int           `json:"streak"`
	BestStreak int           `json:"bestStreak"`
	Accuracy   Accuracy      `json:"accuracy,omitzero"`
	Waited     time.Duration `json:"waited,omitempty"` // how much of their grace period they have used
	EloDelta   *int          `json:"eloDelta,omitempty"`
}

// Match is a duel, from its first seat to its result. It holds the open round's answers, so players get its Public form.
type Match struct {
	ID          string      `json:"id"`
	Mode        Mode        `json:"mode"`
	Category    string      `json:"category,omitempty"`
	Rated       bool        `json:"rated,omitempty"`     // it came from the queue
	RoomCode    string      `json:"roomCode,omitempty"`  // only a room has one
	RematchOf   string      `json:"rematchOf,omitempty"` // the match whose players it is kept for
	Status      MatchStatus `json:"status"`
	Seats       []Seat      `json:"seats"`
	Deadline    time.Time   `json:"deadline"` // to start, to answer, of the pause, or to come back
	Played      int         `json:"played"`   // closed rounds
	Open        *DuelRound  `json:"open,omitempty"`
	Used        Used        `json:"used"`
	Unanswered  bool        `json:"unanswered,omitempty"`  // nobody answered the last round
	Interrupted bool        `json:"interrupted,omitempty"` // by a restart
	Withdrawn   []string    `json:"withdrawn,omitempty"`   // ids of questions taken back since the last round closed
	Ending      MatchEnding `json:"ending,omitempty"`
	WinningSeat *int        `json:"winningSeat,omitempty"`

	Times  MatchTimes `json:"-"`
	Closed *DuelRound `json:"-"` // the round that has closed since the match was loaded
}

// Over reports whether the match has finished or been cancelled.
func (m *Match) Over() bool { return m.Ending != "" }

// Full reports whether it has both its players.
func (m *Match) Full() bool { return len(m.Seats) == 2 }

// SeatOf gives a user's seat, or -1.
func (m *Match) SeatOf(userID string) int {
	return slices.IndexFunc(m.Seats, func(s Seat) bool { return s.Player.ID == userID })
}

// Round is the number of the open round, or else of the last one.
func (m *Match) Round() int {
	if m.Open != nil {
		return m.Open.Number
	}
	return m.Played
}

// Answered reports whether a seat has answered the open round.
func (m *Match) Answered(seat int) bool { return m.Open != nil && m.Open.Moves[seat].Answered }

// SetReady says that a player wants to start.
func (m *Match) SetReady(seat int) error {
	if m.Over() {
		return ErrLate
	}
	m.Seats[seat].Ready = true
	return nil
}

// Answer takes a player's answer to the open round. One that cannot be read costs nothing.
func (m *Match) Answer(seat int, answer DuelAnswer) error {
	switch {
	case !slices.Contains(m.Used.Questions, answer.QuestionID):
		return game.RefuseField("questionId", "Esa pregunta no es de este duelo.")
	case m.Open == nil || m.Open.Question.ID != answer.QuestionID:
		return ErrLate
	case m.Answered(seat):
		return ErrAlreadyAnswered
	}
	move, err := m.Open.read(answer)
	if err == nil {
		m.Open.Moves[seat] = move
	}
	return err
}

// Abandon gives the match to the rival or, before the start, cancels it.
func (m *Match) Abandon(seat int) error {
	switch m.Status {
	case MatchWaiting:
		m.cancel(CalledOff)
	case MatchInProgress:
		m.finish(Forfeited, new(1-seat))
	default:
		return ErrLate
	}
	m.Seats[seat].Left = true
	return nil
}

// HasDeletedPlayer reports whether one of its players' accounts has been deleted.
func (m *Match) HasDeletedPlayer() bool {
	return slices.ContainsFunc(m.Seats, func(s Seat) bool { return s.Deleted })
}

// DropDeleted has a player whose account has been deleted abandon the match. If both have, nobody wins it.
func (m *Match) DropDeleted() {
	if m.Over() || !m.HasDeletedPlayer() {
		return
	}
	for i, s := range m.Seats {
		m.Seats[i].Left = s.Deleted
	}
	if remaining := slices.IndexFunc(m.Seats, func(s Seat) bool { return !s.Deleted }); remaining >= 0 && m.Status == MatchInProgress {
		m.finish(Forfeited, &remaining)
	} else {
		m.cancel(CalledOff)
	}
}

func (m *Match) cancel(why MatchEnding) { m.Status, m.Ending, m.Open = MatchCancelled, why, nil }

func (m *Match) finish(why MatchEnding, winner *int) {
	m.Status, m.Ending, m.Open, m.WinningSeat = MatchFinished, why, nil, winner
}

// leader has more life or, with the same, more points. In a draw it is nil.
func (m *Match) leader() *int {
	standing := func(s Seat) []int { return []int{s.Lives, s.Score} }
	switch slices.Compare(standing(m.Seats[0]), standing(m.Seats[1])) {
	case 1:
		return new(0)
	case -1:
		return new(1)
	default:
		return nil
	}
}

// WinnerID is nil unless someone has won.
func (m *Match) WinnerID() *string {
	if m.WinningSeat == nil {
		return nil
	}
	return &m.Seats[*m.WinningSeat].Player.ID
}

// Result is a finished match, for the players' records.
func (m *Match) Result() FinishedDuel {
	duel := FinishedDuel{MatchID: m.ID, Mode: m.Mode, Rated: m.Rated, Forfeit: m.Ending == Forfeited, Rounds: m.Played}
	if winner := m.WinnerID(); winner != nil {
		duel.WinnerID = *winner
	}
	if m.RoomCode != "" {
		duel.HostID = m.Seats[0].Player.ID
	}
	for i, s := range m.Seats {
		duel.Sides[i] = DuelSide{UserID: s.Player.ID, Score: s.Score, BestStreak: s.BestStreak, Accuracy: s.Accuracy,
			FullLife: s.Lives == m.Mode.FullLife(), KnockedOut: s.Lives == 0}
	}
	return duel
}
