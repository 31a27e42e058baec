package trivia_test

import (
	"fmt"
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"meaculpa/game/trivia"
	"meaculpa/internal/seeded"
)

func TestWinRateIsCutAndXPCountsEveryMode(t *testing.T) {
	career := trivia.Career{{Mode: trivia.Survival, Played: 40, Won: 27, BestStreak: 12}, {Mode: trivia.Sabotage, Played: 2, Won: 1, BestStreak: 3}}
	if got := fmt.Sprint(career.Overall().WinRate(), career.In(trivia.Precision).WinRate(), career.XP()); got != "66.6 0 6600" {
		t.Error(got)
	}
}

func TestEloChanges(t *testing.T) {
	for own, want := range map[int]string{1000: "16 0 -16", 1200: "8 -8 -24"} {
		if got := fmt.Sprint(trivia.EloChange(own, 1000, trivia.Win), trivia.EloChange(own, 1000, trivia.Draw), trivia.EloChange(own, 1000, trivia.Loss)); got != want {
			t.Errorf("%d against 1000: got %s, want %s", own, got, want)
		}
	}
}

func TestEloMovesBothPlayersAlike(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		a, b := rapid.IntRange(0, 3000).Draw(t, "a"), rapid.IntRange(0, 3000).Draw(t, "b")
		win, draw := trivia.EloChange(a, b, trivia.Win), trivia.EloChange(a, b, trivia.Draw)
		if win != -trivia.EloChange(b, a, trivia.Loss) || draw != -trivia.EloChange(b, a, trivia.Draw) || win < 0 || win > 32 || win-draw != 16 {
			t.Fatalf("win %d, draw %d", win, draw)
		}
	})
}

func TestAveragesCapEachAnswerAndCountSilence(t *testing.T) {
	var accuracy trivia.Accuracy
	accuracy.Add(decimal.RequireFromString("1.56"))
	accuracy.Add(decimal.RequireFromString("900"))
	accuracy.AddSilence()
	for _, mode := range trivia.Modes {
		got := trivia.Totals{Mode: mode, Accuracy: accuracy}.AvgDeviation()
		if shown := mode == trivia.Precision || mode == trivia.PrecisionDuel; shown != (got != nil) || (shown && *got != 67.19) {
			t.Errorf("%s: %v", mode, got)
		}
	}
}

func TestADrawIsPlayedAndEndsARunOfWins(t *testing.T) {
	var totals trivia.Totals
	for i, outcome := range []trivia.Outcome{trivia.Win, trivia.Win, trivia.Draw, trivia.Win} {
		totals = totals.With(trivia.Record{Mode: trivia.BinaryDuel, Outcome: outcome, BestStreak: 4 - i}, int64(i))
	}
	if got := fmt.Sprint(totals.Played, totals.Won, totals.WinStreak, totals.BestStreak, totals.Value); got != "4 3 1 4 <nil>" {
		t.Error(got)
	}
}
