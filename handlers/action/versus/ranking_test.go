package versus_test

import (
	"fmt"
	"strings"
	"testing"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	. "meaculpa/internal/apptest"
)

// rankingOf lists a mode's ranking, and checks that each player is told the place that it shows.
func rankingOf(app *App, mode trivia.Mode) string {
	app.T.Helper()
	var lines []string
	for _, rank := range Must(app.Server.Versus.Ranking(app.T.Context(), app.Admin, mode)) {
		own := Must(app.Server.Versus.OwnRank(app.T.Context(), game.User{ID: rank.User.ID}, mode))
		Equal(app, "own place of "+rank.User.Username, *own.Position, *rank.Position)
		lines = append(lines, fmt.Sprint(rank.User.Username, " ", *rank.Value))
	}
	return strings.Join(lines, ", ")
}

func disagreements(app *App) []string {
	return Must(action.Read(app.T.Context(), app.Env, app.Admin, game.Admin, store.Check))
}

func TestSoloRankingsGoByBestScoreThenByWhoWasFirst(t *testing.T) {
	app := start(t)
	ana, bea, cai := app.AddMember("ana"), app.AddMember("bea"), app.AddMember("cai")
	app.PlaySolo(ana, trivia.Survival, "y .")
	app.PlaySolo(bea, trivia.Survival, "y y .")
	app.PlaySolo(ana, trivia.Survival, "y y .")
	app.PlaySolo(bea, trivia.Survival, "y y .")
	app.PlaySolo(bea, trivia.Survival, "n .")
	app.PlaySolo(cai, trivia.Survival, "y y y .")
	app.PlaySolo(app.Admin, trivia.Survival, "n .")
	Equal(app, "ranking", rankingOf(app, trivia.Survival), "cai 300, bea 175, ana 175, Marta 0")
	app.Check(app.Server.Accounts.Delete(action.WithConfirmation(t.Context()), cai, cai.ID))
	Equal(app, "without the deleted", rankingOf(app, trivia.Survival), "bea 175, ana 175, Marta 0")
	Equal(app, "another mode", rankingOf(app, trivia.Precision), "")
}

func TestOnlyRatedDuelsMoveEloAndEachModeHasItsOwn(t *testing.T) {
	app := start(t)
	ana, bea, cai := app.AddMember("ana"), app.AddMember("bea"), app.AddMember("cai")
	Equal(app, "in a room", app.RecordDuel(ana, cai, trivia.FinishedDuel{Mode: trivia.Sabotage, WinnerID: cai.ID}), [2]int{})
	Equal(app, "unranked", rankingOf(app, trivia.Sabotage), "")
	Equal(app, "even", app.RecordDuel(ana, bea, trivia.FinishedDuel{Mode: trivia.Sabotage, Rated: true, WinnerID: bea.ID}), [2]int{-16, 16})
	Equal(app, "upset", app.RecordDuel(ana, bea, trivia.FinishedDuel{Mode: trivia.Sabotage, Rated: true, WinnerID: ana.ID}), [2]int{17, -17})
	Equal(app, "draw", app.RecordDuel(bea, ana, trivia.FinishedDuel{Mode: trivia.BinaryDuel, Rated: true}), [2]int{})
	Equal(app, "sabotage", rankingOf(app, trivia.Sabotage), "ana 1001, bea 999")
	Equal(app, "binary", rankingOf(app, trivia.BinaryDuel), "bea 1000, ana 1000")
	own := Must(app.Server.Versus.OwnRank(t.Context(), cai, trivia.Sabotage))
	Equal(app, "a room counts as played", fmt.Sprint(own.Position, own.Value, own.GamesPlayed, own.GamesWon), "<nil> <nil> 1 1")
}

func TestARankingListsAHundredAndTheRestKnowTheirPlace(t *testing.T) {
	app := start(t)
	app.SQL(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 130)
		INSERT INTO users (id, name, created_at) SELECT 'u' || i, 'u' || i, 0 FROM n`)
	app.Check(app.Env.DB.Write(t.Context(), func(tx *db.Tx) (err error) {
		for i := 1; i <= 130 && err == nil; i++ {
			err = store.AddRecord(tx, trivia.Record{ID: "game", UserID: fmt.Sprint("u", i), Mode: trivia.Survival, Outcome: trivia.Loss, Score: 100 + i/2, FinishedAt: app.Env.Now()})
		}
		return err
	}))
	app.PlaySolo(app.Admin, trivia.Survival, "y .")
	ranking := strings.Split(rankingOf(app, trivia.Survival), ", ")
	Equal(app, "top", fmt.Sprint(len(ranking), ranking[:3]), "100 [u130 165 u128 164 u129 164]")
	Equal(app, "last", *Must(app.Server.Versus.OwnRank(t.Context(), app.Admin, trivia.Survival)).Position, 131)
}

func TestCheckFindsTotalsThatDisagreeWithTheGames(t *testing.T) {
	app := start(t)
	ana, bea := app.AddMember("ana"), app.AddMember("bea")
	app.PlaySolo(ana, trivia.Precision, "100 120 .")
	app.PlaySolo(ana, trivia.Survival, "y .")
	app.RecordDuel(ana, bea, trivia.FinishedDuel{Mode: trivia.Sabotage, Rated: true, WinnerID: ana.ID})
	Equal(app, "sound", len(disagreements(app)), 0)
	app.SQL(`UPDATE versus_totals SET value = 1500 WHERE value = 984; DELETE FROM versus_games WHERE mode = 'SURVIVAL';
		DELETE FROM versus_totals WHERE mode = 'PRECISION'`)
	problems := disagreements(app)
	Equal(app, "problems", len(problems), 3)
	app.Contains("problems", strings.Join(problems, "\n"), bea.ID+" in SABOTAGE", "ranked at 1500", "ranked at 984", "in SURVIVAL", "2 deviations summing 2000")
	app.SQL(`DELETE FROM versus_totals; DELETE FROM versus_games`) // every App checks its data when it stops
}
