package api

import (
	"encoding/json"

	"github.com/shopspring/decimal"

	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
)

type soloJSON struct {
	SessionID string                `json:"sessionId"`
	Question  trivia.PublicQuestion `json:"question"`
	Lives     int                   `json:"livesRemaining"`
	Score     int                   `json:"score"`
	Streak    int                   `json:"streak"`
}

func toSolo(s trivia.Solo) soloJSON {
	return soloJSON{s.ID, s.Question.Public(), s.Lives, s.Score, s.Streak}
}

type soloStartBody struct {
	Category string `json:"category"`
}

func (d *Door) startSolo(mode trivia.Mode) func(*call, soloStartBody) (soloJSON, error) {
	return func(c *call, in soloStartBody) (soloJSON, error) {
		solo, err := guard.Paced(d.Attempts, guard.Starts, c.user, func() (trivia.Solo, error) {
			return d.Versus.Start(c.ctx, c.user, mode, in.Category)
		})
		if err == nil && solo.Over { // only an Idempotency-Key brings back such a game
			err = trivia.ErrSoloOver
		}
		return toSolo(solo), err
	}
}

func (d *Door) currentSolo(mode trivia.Mode) func(*call, empty) (soloJSON, error) {
	return func(c *call, _ empty) (soloJSON, error) {
		solo, err := d.Versus.Current(c.ctx, c.user, mode)
		return toSolo(solo), err
	}
}

// turnJSON is what the answers of both modes have in common.
type turnJSON struct {
	Lives        int                      `json:"livesRemaining"`
	LifeDelta    int                      `json:"lifeDelta"`
	Streak       int                      `json:"streak"`
	Score        int                      `json:"score"`
	ScoreDelta   int                      `json:"scoreDelta"`
	Source       trivia.Source            `json:"source"`
	NextQuestion *trivia.PublicQuestion   `json:"nextQuestion"`
	GameOver     bool                     `json:"gameOver"`
	Unlocked     []trivia.AchievementJSON `json:"achievementsUnlocked"`
}

func toTurn(s trivia.Solo) turnJSON {
	turn := turnJSON{s.Lives, s.Last.LifeDelta, s.Streak, s.Score, s.Last.ScoreDelta, s.Last.Question.Source, nil, s.Over,
		each(s.Unlocked, func(feat trivia.Feat) trivia.AchievementJSON { return feat.UnlockedOn(s.ActiveAt).JSON() })}
	if !s.Over {
		turn.NextQuestion = new(s.Question.Public())
	}
	return turn
}

type soloAnswerBody struct {
	SessionID  *string `json:"sessionId"`
	QuestionID *string `json:"questionId"`
}

func answerSolo[Out any](d *Door, c *call, mode trivia.Mode, in soloAnswerBody, given trivia.SoloAnswer, shape func(trivia.Solo) Out) (Out, error) {
	id := required(c, "sessionId", in.SessionID)
	given.QuestionID = required(c, "questionId", in.QuestionID)
	return answer(c, shape, func() (trivia.Solo, error) {
		return guard.Paced(d.Attempts, guard.Answers, c.user, func() (trivia.Solo, error) { return d.Versus.Answer(c.ctx, c.user, mode, id, given) })
	})
}

type survivalBody struct {
	soloAnswerBody
	OptionID string `json:"optionId"`
}

type survivalTurnJSON struct {
	Correct         bool   `json:"correct"`
	CorrectOptionID string `json:"correctOptionId"`
	turnJSON
}

func (d *Door) answerSurvival(c *call, in survivalBody) (survivalTurnJSON, error) {
	return answerSolo(d, c, trivia.Survival, in.soloAnswerBody, trivia.SoloAnswer{OptionID: in.OptionID}, func(s trivia.Solo) survivalTurnJSON {
		return survivalTurnJSON{s.Last.Correct, s.Last.Question.Right().ID, toTurn(s)}
	})
}

type precisionBody struct {
	soloAnswerBody
	Value json.RawMessage `json:"value"`
}

type precisionTurnJSON struct {
	CorrectValue     json.Number `json:"correctValue"`
	Deviation        json.Number `json:"deviation"`
	DeviationPercent json.Number `json:"deviationPercent"`
	turnJSON
}

func (d *Door) answerPrecision(c *call, in precisionBody) (precisionTurnJSON, error) {
	given := trivia.SoloAnswer{Number: func(q trivia.Question) (decimal.Decimal, error) { return q.ReadValue(in.Value) }}
	return answerSolo(d, c, trivia.Precision, in.soloAnswerBody, given, func(s trivia.Solo) precisionTurnJSON {
		deviation := trivia.JSONNumber(s.Last.Deviation)
		return precisionTurnJSON{trivia.JSONNumber(s.Last.Question.Value), deviation, deviation, toTurn(s)}
	})
}
