package trivia

import (
	"encoding/json"

	"github.com/shopspring/decimal"
)

const (
	closerPoints = 100
	// wideGap is the gap between two deviations beyond which a precision duel takes two lives.
	wideGap              = 50
	maxDamage, minDamage = 40, 5
)

// DuelAnswer is an answer as it arrives.
type DuelAnswer struct {
	QuestionID string          `json:"questionId"`
	OptionID   string          `json:"optionId"`
	Value      json.RawMessage `json:"value"` // a number, or a string as typed
	Language   string          `json:"-"`     // of that string; Spanish if empty
}

// DuelMove is what one player did in a round, and what came of it once the round closed.
type DuelMove struct {
	Answered  bool            `json:"answered,omitempty"`
	OptionID  string          `json:"optionId,omitempty"`
	Value     decimal.Decimal `json:"value,omitzero"`
	Deviation decimal.Decimal `json:"deviation,omitzero"`
	Points    int             `json:"points,omitempty"`
	LifeDelta int             `json:"lifeDelta,omitempty"`
}

// DuelRound is one question, as it was served, and each seat's move.
type DuelRound struct {
	Number   int         `json:"number"`
	Question Question    `json:"question"`
	Moves    [2]DuelMove `json:"moves"`
}

func (r DuelRound) read(answer DuelAnswer) (DuelMove, error) {
	if r.Question.Type == Binary {
		option, err := r.Question.Option(answer.OptionID)
		return DuelMove{Answered: true, OptionID: option.ID}, err
	}
	value, err := r.Question.readValueIn(answer.Value, answer.Language)
	if err != nil {
		return DuelMove{}, err
	}
	return DuelMove{Answered: true, Value: value, Deviation: Deviation(value, r.Question.Value)}, nil
}

// Silent reports whether nobody answered.
func (r DuelRound) Silent() bool { return !r.Moves[0].Answered && !r.Moves[1].Answered }

// Scores reports whether a seat's answer is right or, with numbers, at least as close as the rival's.
func (r DuelRound) Scores(seat int) bool {
	own, rival := r.Moves[seat], r.Moves[1-seat]
	if r.Question.Type == Binary {
		return own.Answered && own.OptionID == r.Question.Right().ID
	}
	return own.Answered && (!rival.Answered || own.Deviation.LessThanOrEqual(rival.Deviation))
}

// damage is the life that a seat loses.
func (r DuelRound) damage(mode Mode, seat int) int {
	own, rival := r.Moves[seat], r.Moves[1-seat]
	switch {
	case mode == Sabotage && r.Scores(1-seat):
		return maxDamage - int(decimal.Min(rival.Deviation.Round(0), decimal.NewFromInt(maxDamage-minDamage)).IntPart())
	case mode == Sabotage || r.Silent() || r.Scores(seat):
		return 0
	case mode == PrecisionDuel && (!own.Answered || own.Deviation.Sub(rival.Deviation).GreaterThan(decimal.NewFromInt(wideGap))):
		return 2
	default:
		return 1
	}
}

// applyToSeat applies the round to a seat, and notes in its move what it won and lost.
func (r *DuelRound) applyToSeat(mode Mode, seat int, s *Seat) {
	move := &r.Moves[seat]
	switch {
	case r.Scores(seat):
		s.Streak++
		if move.Points = closerPoints; mode == BinaryDuel {
			move.Points = SurvivalPoints(s.Streak)
		}
	case !r.Silent():
		s.Streak = 0
	}
	if mode.IsNumeric() && move.Answered {
		s.Accuracy.Add(move.Deviation)
	} else if mode.IsNumeric() {
		s.Accuracy.AddSilence()
	}
	move.LifeDelta = -r.damage(mode, seat)
	s.Lives, s.Score, s.BestStreak = max(0, s.Lives+move.LifeDelta), s.Score+move.Points, max(s.BestStreak, s.Streak)
}
