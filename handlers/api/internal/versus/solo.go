package versus

import (
	"encoding/json"

	"github.com/shopspring/decimal"

	"meaculpa/game/trivia"
	"meaculpa/handlers/api/internal/call"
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

func (api API) startSolo(mode trivia.Mode) func(*call.Call, soloStartBody) (soloJSON, error) {
	return func(c *call.Call, in soloStartBody) (soloJSON, error) {
		solo, err := guard.Paced(api.Attempts, guard.Starts, c.User, func() (trivia.Solo, error) {
			return api.Versus.Start(c.Ctx, c.User, mode, in.Category)
		})
		if err == nil && solo.Over { // only an Idempotency-Key brings back such a game
			err = trivia.ErrSoloOver
		}
		return toSolo(solo), err
	}
}

func (api API) currentSolo(mode trivia.Mode) func(*call.Call, call.Empty) (soloJSON, error) {
	return func(c *call.Call, _ call.Empty) (soloJSON, error) {
		solo, err := api.Versus.Current(c.Ctx, c.User, mode)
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
	Voided       bool                     `json:"voided,omitempty"`
}

func toTurn(s trivia.Solo) turnJSON {
	turn := turnJSON{s.Lives, s.Last.LifeDelta, s.Streak, s.Score, s.Last.ScoreDelta, s.Last.Question.Source, nil, s.Over,
		call.Map(s.Unlocked, func(feat trivia.Feat) trivia.AchievementJSON { return feat.UnlockedOn(s.ActiveAt).JSON() }),
		s.Last.Voided}
	if !s.Over {
		turn.NextQuestion = new(s.Question.Public())
	}
	return turn
}

type soloAnswerBody struct {
	SessionID  *string `json:"sessionId"`
	QuestionID *string `json:"questionId"`
}

func answerSolo[Out any](
	api API, c *call.Call, mode trivia.Mode, in soloAnswerBody, given trivia.SoloAnswer, shape func(trivia.Solo) Out,
) (Out, error) {
	id := call.Required(c, "sessionId", in.SessionID)
	given.QuestionID = call.Required(c, "questionId", in.QuestionID)
	return call.Answer(c, shape, func() (trivia.Solo, error) {
		return guard.Paced(api.Attempts, guard.Answers, c.User, func() (trivia.Solo, error) {
			return api.Versus.Answer(c.Ctx, c.User, mode, id, given)
		})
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

func (api API) answerSurvival(c *call.Call, in survivalBody) (survivalTurnJSON, error) {
	given := trivia.SoloAnswer{OptionID: in.OptionID}
	return answerSolo(api, c, trivia.Survival, in.soloAnswerBody, given, func(s trivia.Solo) survivalTurnJSON {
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

func (api API) answerPrecision(c *call.Call, in precisionBody) (precisionTurnJSON, error) {
	given := trivia.SoloAnswer{Number: func(q trivia.Question) (decimal.Decimal, error) { return q.ReadValue(in.Value) }}
	return answerSolo(api, c, trivia.Precision, in.soloAnswerBody, given, func(s trivia.Solo) precisionTurnJSON {
		deviation := trivia.JSONNumber(s.Last.Deviation)
		return precisionTurnJSON{trivia.JSONNumber(s.Last.Question.Value), deviation, deviation, toTurn(s)}
	})
}
