package trivia_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/internal/seeded"
)

// playSolo answers one question after another: "y" and "n" in Survival, and numbers in Precision.
func playSolo(t rapid.TB, mode trivia.Mode, truth, answers string) (solo trivia.Solo, turns []trivia.SoloTurn) {
	t.Helper()
	solo = trivia.NewSolo("game", "user", mode, "", time.Time{})
	for i, answer := range strings.Fields(answers) {
		if solo.Lives == 0 {
			break
		}
		solo.Ask(trivia.Question{ID: fmt.Sprint(i), Value: decimal.RequireFromString(truth), Options: []trivia.Option{{ID: "y", Correct: true}, {ID: "n"}}})
		given := trivia.SoloAnswer{QuestionID: solo.Question.ID, OptionID: answer,
			Number: func(trivia.Question) (decimal.Decimal, error) { return decimal.NewFromString(answer) }}
		if err := solo.Answer(given, time.Time{}); err != nil || !solo.Repeats(given) {
			t.Fatalf("answer %d: %v, or it does not repeat itself", i+1, err)
		}
		turns = append(turns, *solo.Last)
	}
	return solo, turns
}

func TestSurvivalScoresByStreak(t *testing.T) {
	solo, turns := playSolo(t, trivia.Survival, "0", "y y y y n y n n")
	var points []int
	for _, turn := range turns {
		points = append(points, turn.ScoreDelta)
	}
	if got := fmt.Sprint(points, solo.Score, solo.BestStreak, solo.Lives, solo.Won()); got != "[75 100 125 150 0 75 0 0] 525 4 0 false" {
		t.Error(got)
	}
}

func TestPrecisionHealsAndHurtsByDeviation(t *testing.T) {
	for _, c := range []struct{ truth, answer, want string }{ // deviation, life, points, streak
		{"640000000", "650000000", "1.56 105 100 1"},
		{"100", "105", "5 105 100 1"}, {"100", "110", "10 100 50 0"}, {"100", "110.5", "10.5 89 0 0"}, {"100", "300", "200 50 0 0"},
		{"-40", "-42", "5 105 100 1"}, {"-40", "40", "200 50 0 0"},
		{"0", "0", "0 105 100 1"}, {"0", "0.2", "20 80 0 0"},
		{"100", "105.004", "5 105 100 1"}, {"100", "105.005", "5.01 100 50 0"}, {"100", "110.01", "10.01 90 0 0"},
		{"0.000001", "1000000000000000", "99999999999999999999900 50 0 0"},
	} {
		solo, _ := playSolo(t, trivia.Precision, c.truth, c.answer)
		if got := fmt.Sprint(solo.Last.Deviation, solo.Lives, solo.Score, solo.Streak); got != c.want {
			t.Errorf("%s for %s: got %s, want %s", c.answer, c.truth, got, c.want)
		}
	}
}

func TestSoloWinsAndFeatsAtTheirEdges(t *testing.T) {
	times := func(n int, answer string) string { return strings.Repeat(answer+" ", n) }
	for _, c := range []struct {
		mode          trivia.Mode
		answers, want string
	}{
		{trivia.Survival, times(9, "y") + "n n n", "LOSS []"},
		{trivia.Survival, times(10, "y") + "n n n", "WIN []"},
		{trivia.Survival, "n " + times(24, "y"), "WIN []"},
		{trivia.Survival, "y n " + times(24, "y"), "WIN [survival_25]"},
		{trivia.Survival, "n y y n y y y y n", "LOSS []"},
		{trivia.Survival, "n n y y y y y n", "LOSS [last_life]"},
		{trivia.Precision, times(9, "110"), "LOSS []"},
		{trivia.Precision, times(10, "110") + "900 900", "WIN [steady_hand]"},
		{trivia.Precision, times(9, "110") + "110.01 100 100", "WIN []"},
		{trivia.Precision, times(8, "110") + "900 900", "LOSS []"},
		{trivia.Precision, times(5, "100"), "LOSS []"},
		{trivia.Precision, times(6, "100") + "900", "LOSS [precision_130]"},
		{trivia.Precision, times(9, "100") + "900", "WIN [precision_130 steady_hand]"}, // a wild answer weighs 100
	} {
		solo, _ := playSolo(t, c.mode, "100", c.answers)
		if got := fmt.Sprint(solo.Record(time.Time{}).Outcome, " ", solo.Earned); got != c.want {
			t.Errorf("%s: got %s, want %s", c.answers, got, c.want)
		}
	}
}

func TestASoloGameAddsUp(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		mode, answer := trivia.Survival, rapid.SampledFrom([]string{"y", "y", "y", "n"})
		if rapid.Bool().Draw(t, "numeric") {
			mode, answer = trivia.Precision, rapid.Map(rapid.IntRange(-500, 4000), func(n int) string { return decimal.New(int64(1000+n), -1).String() })
		}
		solo, turns := playSolo(t, mode, "100", strings.Join(rapid.SliceOfN(answer, 1, 40).Draw(t, "answers"), " "))
		life, score := mode.FullLife(), 0
		for _, turn := range turns {
			life, score = life+turn.LifeDelta, score+turn.ScoreDelta
			if turn.LifeDelta < -50 || (turn.LifeDelta < 0 && turn.ScoreDelta > 0) {
				t.Fatalf("%+v", turn)
			}
		}
		average := solo.Accuracy.Average()
		if solo.Lives != max(life, 0) || solo.Score != score || solo.Rounds != len(turns) || solo.Streak > solo.BestStreak ||
			(average == nil) != (mode == trivia.Survival) || (average != nil && *average > 100) {
			t.Fatalf("%+v", solo)
		}
	})
}

func TestARefusedSoloAnswerCostsNothing(t *testing.T) {
	solo, _ := playSolo(t, trivia.Survival, "0", "y")
	solo.Ask(trivia.Question{ID: "open", Options: []trivia.Option{{ID: "y", Correct: true}}})
	var kinds []game.Kind
	for _, answer := range []trivia.SoloAnswer{{QuestionID: "open", OptionID: "other"}, {QuestionID: "0", OptionID: "n"}} {
		kinds = append(kinds, game.KindOf(solo.Answer(answer, time.Time{})))
	}
	kinds = append(kinds, game.KindOf(solo.Answer(trivia.SoloAnswer{QuestionID: "open", OptionID: "y"}, time.Time{}.Add(24*time.Hour))))
	if !slices.Equal(kinds, []game.Kind{game.Invalid, game.Conflict, game.Conflict}) || solo.Rounds != 1 || solo.Lives != 3 {
		t.Errorf("%v after %d rounds, with %d lives", kinds, solo.Rounds, solo.Lives)
	}
}
