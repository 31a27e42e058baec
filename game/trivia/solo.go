package trivia

import (
	"time"

	"github.com/shopspring/decimal"

	"meaculpa/game"
)

const (
	// SoloIdleLimit is how long a solo game waits for an answer.
	SoloIdleLimit = 24 * time.Hour
	// SoloGoal is how many right answers win Survival, and how many answers a player must outlive to win Precision.
	SoloGoal = 10
)

// ErrSoloOver refuses to go on with a game that has ended.
var ErrSoloOver = game.Refuse(game.Conflict, "Esa partida ya ha terminado. Empieza otra.")

// FullLife is the life that a mode starts with.
func (m Mode) FullLife() int {
	if m == Precision || m == Sabotage {
		return 100
	}
	return 3
}

// Asks is the type of a mode's questions.
func (m Mode) Asks() QuestionType {
	if m.IsNumeric() {
		return Numeric
	}
	return Binary
}

// SurvivalPoints is what a right answer scores, given the streak that it makes.
func SurvivalPoints(streak int) int { return 50 + 25*streak }

// Solo is a game of Survival or Precision. It is stored as JSON, but for what has a column.
type Solo struct {
	ID       string    `json:"-"`
	UserID   string    `json:"-"`
	Mode     Mode      `json:"-"`
	Over     bool      `json:"-"`
	ActiveAt time.Time `json:"-"`

	Category   string    `json:"category"` // any if empty
	Question   Question  `json:"question"` // the open one, as it was served
	Used       Used      `json:"used"`
	Lives      int       `json:"lives"`
	Score      int       `json:"score"`
	Rounds     int       `json:"rounds"`
	Progress   int       `json:"progress"` // towards SoloGoal
	Streak     int       `json:"streak"`
	BestStreak int       `json:"bestStreak"`
	Accuracy   Accuracy  `json:"accuracy"`
	Earned     []Feat    `json:"earned"`              // the feats of its mode, to unlock when it ends
	Unlocked   []Feat    `json:"unlocked"`            // those that its end gave the player
	Exhausted  bool      `json:"exhausted"`           // it ended for lack of questions
	Last       *SoloTurn `json:"last"`                // nil before the first answer
	Withdrawn  []string  `json:"withdrawn,omitempty"` // ids of questions taken back since the last answer that counted
}

// SoloTurn is an answer and what came of it.
type SoloTurn struct {
	Question   Question        `json:"question"`
	OptionID   string          `json:"optionId"`
	Value      decimal.Decimal `json:"value"`
	Deviation  decimal.Decimal `json:"deviation"`
	Correct    bool            `json:"correct"` // in Precision, close enough to heal
	LifeDelta  int             `json:"lifeDelta"`
	ScoreDelta int             `json:"scoreDelta"`
	Voided     bool            `json:"voided,omitempty"` // its question had been withdrawn, so it counted for nothing
}

// SoloAnswer is what a player sends. Survival reads the option, and Precision the number.
type SoloAnswer struct {
	QuestionID string
	OptionID   string
	Number     func(Question) (decimal.Decimal, error) // how it reads depends on the question's unit
}

// NewSolo starts a game, which still has to be asked its first question.
func NewSolo(id, userID string, mode Mode, category string, now time.Time) Solo {
	return Solo{ID: id, UserID: userID, Mode: mode, Category: category, Lives: mode.FullLife(), ActiveAt: now}
}

// Ask opens a question.
func (s *Solo) Ask(q Question) { s.Question, s.Used = q, s.Used.With(q) }

// End closes the game.
func (s *Solo) End() { s.Over, s.Question, s.Used = true, Question{}, Used{} }

// Lapsed reports whether an open game has waited too long.
func (s Solo) Lapsed(now time.Time) bool { return !s.Over && now.Sub(s.ActiveAt) >= SoloIdleLimit }

// Won reports whether the game has reached its goal. Play goes on after that.
func (s Solo) Won() bool { return s.Progress >= SoloGoal }

// Repeats reports whether an answer is the last one, sent again to a game that is as that answer left it.
func (s Solo) Repeats(answer SoloAnswer) bool {
	givenUp := s.Over && s.Lives > 0 && !s.Exhausted
	if s.Last == nil || givenUp || s.Last.Question.ID != answer.QuestionID {
		return false
	}
	again, err := s.judge(s.Last.Question, answer)
	return err == nil && again.OptionID == s.Last.OptionID && again.Value.Equal(s.Last.Value)
}

// Answer plays the open question. The game then needs another, unless it has no life left.
func (s *Solo) Answer(answer SoloAnswer, now time.Time) error {
	switch {
	case s.Over || s.Lapsed(now):
		return ErrSoloOver
	case answer.QuestionID != s.Question.ID:
		return game.Refuse(game.Conflict, "Esa pregunta ya no está en juego. Responde a la actual.")
	}
	turn, err := s.judge(s.Question, answer)
	if err == nil {
		s.ActiveAt = now
		s.apply(turn)
	}
	return err
}

func (s Solo) judge(q Question, answer SoloAnswer) (SoloTurn, error) {
	turn := SoloTurn{Question: q}
	if s.Mode == Survival {
		option, err := q.Option(answer.OptionID)
		turn.OptionID, turn.Correct, turn.LifeDelta = option.ID, option.Correct, -1
		if option.Correct {
			turn.LifeDelta, turn.ScoreDelta = 0, SurvivalPoints(s.Streak+1)
		}
		return turn, err
	}
	value, err := answer.Number(q)
	turn.Value, turn.Deviation = value, Deviation(value, q.Value)
	switch {
	case turn.Deviation.LessThanOrEqual(decimal.NewFromInt(5)):
		turn.Correct, turn.LifeDelta, turn.ScoreDelta = true, 5, 100
	case turn.Deviation.LessThanOrEqual(decimal.NewFromInt(10)):
		turn.ScoreDelta = 50
	default:
		turn.LifeDelta = -int(decimal.Min(turn.Deviation.Round(0), decimal.NewFromInt(50)).IntPart())
	}
	return turn, err
}

func (s *Solo) apply(turn SoloTurn) {
	s.Last, s.Withdrawn = &turn, nil
	s.Rounds++
	s.Lives, s.Score = max(0, s.Lives+turn.LifeDelta), s.Score+turn.ScoreDelta
	if s.Streak++; !turn.Correct {
		s.Streak = 0
	}
	s.BestStreak = max(s.BestStreak, s.Streak)
	if s.Mode == Precision {
		s.Accuracy.Add(turn.Deviation)
	}
	if turn.Correct || (s.Mode == Precision && s.Lives > 0) {
		s.Progress++
	}
	s.Earned = s.feats()
}

// Record is the game as history keeps it.
func (s Solo) Record(finishedAt time.Time) Record {
	outcome := Loss
	if s.Won() {
		outcome = Win
	}
	return Record{ID: s.ID, UserID: s.UserID, Mode: s.Mode, Outcome: outcome, Score: s.Score, Rounds: s.Rounds,
		BestStreak: s.BestStreak, Accuracy: s.Accuracy, FinishedAt: finishedAt}
}
