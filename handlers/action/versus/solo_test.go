package versus_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func scoresOf(app *App, user game.User) string {
	var scores []string
	for _, record := range Must(app.Server.Versus.History(app.T.Context(), user, "", game.Slice{Limit: 10})).Rows {
		scores = append(scores, fmt.Sprint(record.Outcome, " ", record.Score))
	}
	return strings.Join(scores, ", ")
}

func TestAGameEndsOnANewStartOrAfterAnIdleDay(t *testing.T) {
	app := start(t)
	ana, versus := app.AddMember("ana"), app.Server.Versus
	app.PlaySolo(ana, trivia.Survival, "")
	app.PlaySolo(ana, trivia.Survival, "y")
	app.PlaySolo(ana, trivia.Precision, "")
	Equal(app, "with no answer", scoresOf(app, ana), "")
	app.PlaySolo(ana, trivia.Survival, "y y")
	Equal(app, "replaced", scoresOf(app, ana), "LOSS 75")

	app.Advance(23 * time.Hour)
	app.Check(versus.Sweep(t.Context()))
	Equal(app, "still open", Must(versus.Current(t.Context(), ana, trivia.Survival)).Score, 175)
	app.Advance(time.Hour)
	_, err := versus.Current(t.Context(), ana, trivia.Survival)
	Equal(app, "lapsed", game.KindOf(err), game.NotFound)
	app.Restart()
	Equal(app, "swept", scoresOf(app, ana), "LOSS 175, LOSS 75")
	app.Advance(7 * 24 * time.Hour)
	app.Check(app.Server.Versus.Sweep(t.Context()))
	Equal(app, "sessions kept", Value[int](app, `SELECT count(*) FROM solo_games`), 0)
	Equal(app, "history kept", scoresOf(app, ana), "LOSS 175, LOSS 75")
}

func TestNoQuestionRepeatsAndTheGameEndsWithTheLast(t *testing.T) {
	app := start(t)
	ana := app.AddMember("ana")
	solo := app.PlaySolo(ana, trivia.Precision, strings.Repeat("100 ", 15))
	Equal(app, "over for lack of questions", solo.Over && solo.Exhausted, true)
	Equal(app, "seen once each", Value[string](app, `SELECT count(*) || ' ' || max(times) FROM questions_seen`), "15 1")
	Equal(app, "history", scoresOf(app, ana), "WIN 1500")
}

func TestAStartThatFailsLeavesTheOpenGame(t *testing.T) {
	app := start(t)
	ana := app.AddMember("ana")
	open := app.PlaySolo(ana, trivia.Survival, "y")
	_, err := app.Server.Versus.Start(t.Context(), ana, trivia.Survival, "geography")
	Equal(app, "no binary question there", game.KindOf(err), game.Conflict)
	app.Restart()
	Equal(app, "question", Must(app.Server.Versus.Current(t.Context(), ana, trivia.Survival)).Question.ID, open.Question.ID)
}

func TestAnAnswerCountsOnce(t *testing.T) {
	app := start(t)
	ana := app.AddMember("ana")
	solo := app.PlaySolo(ana, trivia.Survival, "")
	var tabs sync.WaitGroup
	for range 8 {
		tabs.Go(func() {
			after, err := app.Server.Versus.Answer(t.Context(), ana, trivia.Survival, solo.ID,
				trivia.SoloAnswer{QuestionID: solo.Question.ID, OptionID: solo.Question.Right().ID})
			Equal(app, "rounds, score and error", fmt.Sprint(after.Rounds, after.Score, err), "1 75 <nil>")
		})
	}
	tabs.Wait()
}
