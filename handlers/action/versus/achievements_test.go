package versus_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func start(t *testing.T) *App {
	t.Parallel()
	app := Start(t)
	app.SetQuestions(BinaryQuestions(30), NumericQuestions(15, "100"))
	return app
}

func TestEveryAchievementIsReachedAndOnlyOnce(t *testing.T) {
	app := start(t)
	ana, rival := app.AddMember("ana"), app.AddMember("rival")
	var heard, reached []trivia.Feat
	app.Server.Versus.OnUnlock(func(userID string, a trivia.Achievement) {
		if userID == ana.ID {
			heard = append(heard, a.Key)
		}
	})
	unlocks := func(want string) {
		t.Helper()
		Equal(app, "unlocked", strings.Trim(fmt.Sprint(heard), "[]"), want)
		reached, heard = append(reached, heard...), nil
	}
	solo := func(mode trivia.Mode, answers, want string) {
		t.Helper()
		app.PlaySolo(ana, mode, answers)
		unlocks(want)
	}
	duel := func(d trivia.FinishedDuel, want string) {
		t.Helper()
		app.RecordDuel(ana, rival, d)
		unlocks(want)
	}
	right := func(n int) string { return strings.Repeat("y ", n) }
	unhurt, knockout := [2]trivia.DuelSide{{FullLife: true}}, [2]trivia.DuelSide{1: {KnockedOut: true}}

	solo(trivia.Survival, ".", "")
	solo(trivia.Survival, right(4)+"n n n", "first_game")
	solo(trivia.Survival, "n n "+right(5)+"n", "streak_5 last_life")
	solo(trivia.Survival, right(9)+"n y .", "first_win")
	solo(trivia.Survival, right(19)+".", "streak_10")
	solo(trivia.Survival, right(20)+"n "+right(5)+".", "streak_20 survival_25")
	solo(trivia.Precision, "100,01 900 900 900", "")
	solo(trivia.Precision, "100 .", "bullseye")
	solo(trivia.Precision, strings.Repeat("101 ", 6)+".", "precision_130")
	solo(trivia.Precision, strings.Repeat("110 ", 10)+".", "steady_hand")

	duel(trivia.FinishedDuel{Mode: trivia.BinaryDuel, WinnerID: rival.ID, HostID: rival.ID}, "")
	duel(trivia.FinishedDuel{Mode: trivia.BinaryDuel, Sides: unhurt}, "")
	duel(trivia.FinishedDuel{Mode: trivia.BinaryDuel, WinnerID: ana.ID, Sides: unhurt, Forfeit: true}, "duel_first_win")
	duel(trivia.FinishedDuel{Mode: trivia.BinaryDuel, WinnerID: ana.ID, Sides: unhurt}, "untouched")
	duel(trivia.FinishedDuel{Mode: trivia.PrecisionDuel, WinnerID: ana.ID, Sides: knockout}, "")
	duel(trivia.FinishedDuel{Mode: trivia.Sabotage, WinnerID: ana.ID}, "all_modes")
	duel(trivia.FinishedDuel{Mode: trivia.Sabotage, WinnerID: ana.ID, Sides: knockout}, "saboteur")
	duel(trivia.FinishedDuel{Mode: trivia.Sabotage, HostID: ana.ID}, "room_host")
	duel(trivia.FinishedDuel{Mode: trivia.Sabotage, HostID: ana.ID}, "")
	duel(trivia.FinishedDuel{Mode: trivia.Sabotage}, "duel_10")

	undone := errors.New("undone")
	for _, outcome := range []error{undone, nil, nil} {
		err := app.Env.DB.Write(t.Context(), func(tx *db.Tx) error {
			return errors.Join(app.Server.Versus.Unlock(tx, ana.ID, trivia.FactChecker), outcome)
		})
		Equal(app, "error", errors.Is(err, outcome), true)
	}
	unlocks("fact_checker")

	slices.Reverse(reached)
	Equal(app, "stored, the latest first", fmt.Sprint(keysOf(app, ana)), fmt.Sprint(reached))
	Equal(app, "reached", len(reached), len(trivia.Achievements()))
}

func keysOf(app *App, user game.User) (keys []trivia.Feat) {
	for _, achievement := range Must(app.Server.Versus.Profile(app.T.Context(), user, user.ID)).Achievements {
		keys = append(keys, achievement.Key)
	}
	return keys
}
