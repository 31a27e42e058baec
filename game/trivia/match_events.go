package trivia

import (
	"encoding/json"
	"errors"
	"time"

	"meaculpa/game"
)

// MatchEvent is a change in a match, as the sockets send it.
type MatchEvent struct {
	Type    string  `json:"type"`
	MatchID *string `json:"matchId"` // nil only in a rejection that named no match
	Payload any     `json:"payload"`
}

func (m *Match) event(kind string, payload any) MatchEvent { return MatchEvent{kind, &m.ID, payload} }

// PublicSeat is what both players know of one.
type PublicSeat struct {
	User      Player `json:"user"`
	Ready     bool   `json:"ready"`
	Connected bool   `json:"connected"`
	Answered  bool   `json:"answered"`
	Lives     int    `json:"lives"`
	Score     int    `json:"score"`
}

// PublicMatch is a match without anything that its open round keeps secret.
type PublicMatch struct {
	MatchID   string          `json:"matchId"`
	Mode      Mode            `json:"mode"`
	Status    MatchStatus     `json:"status"`
	Rated     bool            `json:"rated"`
	RoomCode  *string         `json:"roomCode"`
	Round     int             `json:"round"`
	Question  *PublicQuestion `json:"question"`
	Deadline  *time.Time      `json:"deadline"`
	ServerNow time.Time       `json:"serverNow"`
	Players   []PublicSeat    `json:"players"`
	Winner    *string         `json:"winner"`
}

// Public is the match as its players may see it.
func (m *Match) Public(now time.Time) PublicMatch {
	public := PublicMatch{MatchID: m.ID, Mode: m.Mode, Status: m.Status, Rated: m.Rated, Round: m.Round(), ServerNow: now, Winner: m.WinnerID()}
	if m.RoomCode != "" {
		public.RoomCode = &m.RoomCode
	}
	if m.Open != nil {
		public.Question = new(m.Open.Question.Public())
	}
	if !m.Over() {
		public.Deadline = new(m.Due())
	}
	for seat, s := range m.Seats {
		public.Players = append(public.Players, PublicSeat{s.Player, s.Ready, s.Connected, m.Answered(seat), s.Lives, s.Score})
	}
	return public
}

// StateEvent is the whole public match.
func (m *Match) StateEvent(now time.Time) MatchEvent { return m.event("STATE", m.Public(now)) }

// FoundEvent tells a seat who its rival is.
func (m *Match) FoundEvent(seat int) MatchEvent {
	return m.event("MATCH_FOUND", struct {
		MatchID  string `json:"matchId"`
		Opponent Player `json:"opponent"`
	}{m.ID, m.Seats[1-seat].Player})
}

// Event tells a player of the offer.
func (o RematchOffer) Event() MatchEvent { return MatchEvent{"REMATCH_OFFERED", &o.MatchID, o} }

// WithdrawnEvent tells the player to whom a rematch was offered that it is no longer there.
func (m *Match) WithdrawnEvent() MatchEvent {
	return m.event("REMATCH_WITHDRAWN", struct {
		RematchOf string `json:"rematchOf"`
	}{m.RematchOf})
}

// QuestionEvent announces the open round.
func (m *Match) QuestionEvent(now time.Time) MatchEvent {
	kind := "QUESTION"
	if m.Open.Number == 1 {
		kind = "MATCH_START"
	}
	return m.event(kind, struct {
		Question  PublicQuestion `json:"question"`
		Mode      Mode           `json:"mode"`
		Round     int            `json:"round"`
		TimeLimit float64        `json:"timeLimit"` // in seconds
		Deadline  time.Time      `json:"deadline"`
		ServerNow time.Time      `json:"serverNow"`
	}{m.Open.Question.Public(), m.Mode, m.Open.Number, m.Times.Answer.Seconds(), m.Deadline, now})
}

// OwnLives is a seat's life as only its player knows it: in a binary duel, a wrong answer counts at once.
func (m *Match) OwnLives(seat int) int {
	if m.Mode == BinaryDuel && m.Answered(seat) {
		return m.Seats[seat].Lives - m.Open.damage(m.Mode, seat)
	}
	return m.Seats[seat].Lives
}

// AnswerEvent tells a seat that its answer to the open round was taken.
func (m *Match) AnswerEvent(seat int) MatchEvent {
	result := struct {
		QuestionID     string `json:"questionId"`
		Correct        *bool  `json:"correct,omitempty"`
		LivesRemaining *int   `json:"livesRemaining,omitempty"`
	}{QuestionID: m.Open.Question.ID}
	if m.Mode == BinaryDuel {
		result.Correct, result.LivesRemaining = new(m.Open.Scores(seat)), new(m.OwnLives(seat))
	}
	return m.event("ANSWER_RESULT", result)
}

type revealedMove struct {
	UserID    string       `json:"userId"`
	OptionID  *string      `json:"optionId"`
	Value     *json.Number `json:"value"`
	Deviation *json.Number `json:"deviation"`
	LifeDelta int          `json:"lifeDelta"`
}

// RoundEvent reveals the round that has just closed.
func (m *Match) RoundEvent() MatchEvent {
	q := m.Closed.Question
	var correct any = q.Right().ID
	if q.Type == Numeric {
		correct = JSONNumber(q.Value)
	}
	var answers [2]revealedMove
	for seat, move := range m.Closed.Moves {
		answers[seat] = revealedMove{UserID: m.Seats[seat].Player.ID, LifeDelta: move.LifeDelta}
		if move.Answered && q.Type == Numeric {
			answers[seat].Value, answers[seat].Deviation = new(JSONNumber(move.Value)), new(JSONNumber(move.Deviation))
		} else if move.Answered {
			answers[seat].OptionID = &move.OptionID
		}
	}
	return m.event("ROUND_RESULT", struct {
		Round        int             `json:"round"`
		Player1Lives int             `json:"player1Lives"`
		Player2Lives int             `json:"player2Lives"`
		Correct      any             `json:"correct"` // an option's id, or a number
		Source       Source          `json:"source"`
		Answers      [2]revealedMove `json:"answers"`
	}{m.Closed.Number, m.Seats[0].Lives, m.Seats[1].Lives, correct, q.Source, answers})
}

type finalSeat struct {
	UserID       string   `json:"userId"`
	Lives        int      `json:"lives"`
	Score        int      `json:"score"`
	BestStreak   int      `json:"bestStreak"`
	AvgDeviation *float64 `json:"avgDeviation"`
	EloDelta     *int     `json:"eloDelta"`
}

// EndEvent announces that the match is over.
func (m *Match) EndEvent() MatchEvent {
	reason := "CANCELLED"
	switch m.Ending {
	case PlayedOut:
		reason = "NORMAL"
	case Forfeited:
		reason = "FORFEIT"
	}
	var stats []finalSeat
	for _, s := range m.Seats {
		stats = append(stats, finalSeat{s.Player.ID, s.Lives, s.Score, s.BestStreak, Record{Mode: m.Mode, Accuracy: s.Accuracy}.AvgDeviation(), s.EloDelta})
	}
	return m.event("MATCH_END", struct {
		Winner *string     `json:"winner"`
		Reason string      `json:"reason"`
		Stats  []finalSeat `json:"stats"`
	}{m.WinnerID(), reason, stats})
}

// RejectedEvent tells a player why their move was refused.
func RejectedEvent(matchID string, refusal error) MatchEvent {
	reason := "INVALID"
	switch {
	case errors.Is(refusal, ErrLate):
		reason = "LATE"
	case errors.Is(refusal, ErrAlreadyAnswered):
		reason = "ALREADY_ANSWERED"
	case errors.Is(refusal, ErrNotInMatch) || game.KindOf(refusal) == game.NotFound:
		reason = "NOT_IN_MATCH"
	}
	event := MatchEvent{Type: "REJECTED", Payload: struct {
		Reason  string `json:"reason"`
		Message string `json:"message"`
	}{reason, refusal.Error()}}
	if matchID != "" {
		event.MatchID = &matchID
	}
	return event
}
