package match_test

import (
	"fmt"
	"runtime"
	"runtime/pprof"
	"strings"
	"testing"

	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

// Each script has its outcome worked out by hand: lives, scores and changes of Elo.
var matchScripts = []struct {
	mode         trivia.Mode
	rounds, want string
}{
	{trivia.BinaryDuel, "right right, right wrong, wrong right, wrong wrong, wrong wrong", "0 0 175 150 16 -16"},
	{trivia.PrecisionDuel, "110 98, 95 105, 151 100", "0 3 100 300 -16 16"},
	{trivia.Sabotage, "98 110, 100 150, 95 105", "65 0 300 100 16 -16"},
	{trivia.Sabotage, "100 100, 100 100, 100 100", "0 0 300 300 0 0"},
}

// It is not parallel, so that every goroutine that it counts is its own.
func TestTwoHundredDuelsAtOnce(t *testing.T) {
	app := Start(t, UnhurriedDuels)
	app.SetQuestions(BinaryQuestions(12), NumericQuestions(12, "100"))
	idle := runtime.NumGoroutine()
	tables := make([]*table, 200)
	for i := range tables {
		tables[i] = newTable(app).pair(matchScripts[i%len(matchScripts)].mode)
	}
	// All the moves of a round are sent before any reply is read.
	for _, d := range tables {
		d.sockets[0].Send("ready", "")
		d.sockets[1].Send("ready", "")
	}
	for round := range 6 {
		answers := map[*table][]string{}
		for i, d := range tables {
			rounds := strings.Split(matchScripts[i%len(matchScripts)].rounds, ",")
			if round <= len(rounds) {
				d.question = d.await("MATCH_START", "QUESTION", "MATCH_END").Is("matchId", d.id)
			}
			if round < len(rounds) {
				answers[d] = strings.Fields(rounds[round])
			}
		}
		for d, pair := range answers {
			d.answer(0, pair[0])
			d.answer(1, pair[1])
		}
	}
	for i, d := range tables {
		want := matchScripts[i%len(matchScripts)].want
		d.question.Is("payload.stats.*.lives payload.stats.*.score payload.stats.*.eloDelta", want)
		stored := Value[string](app, `SELECT group_concat(score, ' ' ORDER BY number) || ' ' || group_concat(elo_delta, ' ' ORDER BY number) FROM versus_games WHERE id = ?`, d.id)
		Equal(app, fmt.Sprint("the record of duel ", i), stored, strings.Join(strings.Fields(want)[2:], " "))
		d.sockets[0].Drop()
		d.sockets[1].Write("DISCONNECT\n\n\x00")
	}
	Equal(app, "live matches and seats", Value[int](app, `SELECT count(due_at) + (SELECT total(live) > 0 FROM match_seats) FROM matches`), 0)
	defer func() {
		if t.Failed() {
			_ = pprof.Lookup("goroutine").WriteTo(t.Output(), 1)
		}
	}()
	app.Eventually(fmt.Sprint("the goroutines to be ", idle, " again"), func() bool { return runtime.NumGoroutine() <= idle })
}
