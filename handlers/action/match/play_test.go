package match_test

import (
	"bytes"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"meaculpa/db"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func TestABinaryDuelEventByEvent(t *testing.T) {
	d := newTable(start(t)).pair(trivia.BinaryDuel).begin()
	ana, bruno := d.players[0].ID, d.players[1].ID
	d.question.Is("matchId payload.mode payload.round payload.timeLimit", d.id+" BINARY_DUEL 1 600")
	if body := d.question.Body; strings.Contains(body, "correct") || strings.Contains(body, "almanac") {
		t.Errorf("the question gives itself away: %s", body)
	}
	question := d.Question(d.question.Text("payload.question.id"))

	d.answer(1, "wrong")
	d.sockets[1].Await("ANSWER_RESULT").Is("payload.questionId payload.correct payload.livesRemaining", question.ID+" false 2")
	d.await("STATE").Is("payload.players.*.answered payload.players.*.lives payload.players.*.score", "false true 3 3 0 0")
	Equal(d.App, "what else Ana hears", types(d.sockets[0].Settle()), "")
	d.answer(0, "right")
	d.await("ROUND_RESULT").Is("payload.round payload.player1Lives payload.player2Lives payload.correct payload.source.name", "1 3 2 "+question.Right().ID+" Almanaque").
		Is("payload.answers.*.userId payload.answers.1.optionId payload.answers.*.lifeDelta", ana+" "+bruno+" "+question.Wrong().ID+" 0 -1")
	d.question = d.await("QUESTION").Is("payload.round", "2")

	d.play("right right, wrong right, wrong wrong, wrong wrong").Is("type payload.winner payload.reason", "MATCH_END <nil> NORMAL").
		Is("payload.stats.*.lives payload.stats.*.score payload.stats.*.bestStreak payload.stats.*.eloDelta", "0 0 175 175 2 2 0 0")
	Equal(d.App, "questions asked", Value[int](d.App, `SELECT count(DISTINCT round ->> '$.question.id') FROM match_rounds`), 5)
	Equal(d.App, "outcomes", Value[string](d.App, `SELECT group_concat(outcome) FROM versus_games`), "DRAW,DRAW")
}

func TestNumbersAreKeptSecretUntilTheRoundCloses(t *testing.T) {
	d := newTable(start(t)).pair(trivia.PrecisionDuel).begin()
	d.answer(0, `"1.234,5 metros"`)
	for _, event := range append(d.sockets[0].Settle(), d.sockets[1].Settle()...) {
		if strings.Contains(event.Body, "1234.5") || strings.Contains(event.Body, "correct") {
			t.Errorf("too soon: %s", event.Body)
		}
	}
	d.answer(1, "98")
	d.await("ROUND_RESULT").Is("payload.correct payload.answers.*.value payload.answers.*.deviation payload.answers.*.lifeDelta", "100 1234.5 98 1134.5 2 -2 0")
	d.question = d.await("QUESTION")
	d.play("110 105").Is("payload.winner payload.stats.*.avgDeviation payload.stats.*.eloDelta", d.players[1].ID+" 55 3.5 -16 16")
}

func TestMistakesAreRejectedAndCostNothing(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage).begin()
	ana, first := d.sockets[0], d.question.Text("payload.question.id")
	for _, body := range []string{`[]`, `{"questionId":7}`, `{"value":1}`, `{"questionId":"` + first + `"}`, `{"questionId":"` + first + `","value":"abc"}`} {
		ana.Send("answer", "%s", body)
		ana.Await("REJECTED").Is("payload.reason", "INVALID")
	}
	d.answer(0, "100")
	d.answer(0, "1")
	ana.Await("REJECTED").Is("matchId payload.reason", d.id+" ALREADY_ANSWERED")
	d.Advance(DuelTimes.Answer)
	d.answer(1, "100")
	d.sockets[1].Await("REJECTED").Is("payload.reason", "LATE")
	ana.Await("ROUND_RESULT").Is("payload.player1Lives payload.player2Lives payload.answers.*.value", "100 60 100 <nil>")
}

// It is not parallel, so that the answer that it sees waiting is its own.
func TestAnAnswerIsNotMadeLateByABusyDatabase(t *testing.T) {
	app := Start(t, UnhurriedDuels)
	app.SetQuestions(NumericQuestions(2, "100"))
	d := newTable(app).pair(trivia.Sabotage).begin()
	app.Check(app.Env.DB.Write(t.Context(), func(*db.Tx) error {
		d.answer(0, "100")
		stacks := make([]byte, 1<<20)
		app.Eventually("the answer to wait for the writer", func() bool { return bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("playLocked")) })
		app.Advance(DuelTimes.Answer)
		return nil
	}))
	d.await("ROUND_RESULT").Is("payload.answers.*.value", "100 <nil>")
}

func TestAThirdUserCanNeitherWatchNorPlay(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage).begin()
	carla := d.AddDuelist("Carla")
	carla.Connect(d.topic()).Refused("de otros jugadores")
	socket := carla.Connect(inbox, achievements)
	for _, move := range []string{"ready", "answer", "abandon"} {
		for _, id := range []string{d.id, "", "nonsense"} {
			socket.Send(move, `{"matchId":%q,"questionId":%q,"value":100}`, id, d.question.Text("payload.question.id"))
			socket.Await("REJECTED").Is("payload.reason", "NOT_IN_MATCH")
		}
	}
	d.play("100 0, 100 0, 100 0").Is("payload.stats.*.lives", "100 0")
	Equal(d.App, "what Carla hears", types(socket.Settle()), "")
}

func TestADroppedPlayerComesBackToTheSameQuestion(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage).begin()
	secondTab := d.players[0].Connect(d.topic())
	secondTab.Await("STATE")
	d.Advance(4 * time.Second)
	d.sockets[0].Write("UNSUBSCRIBE\nid:" + d.topic() + "\n\n\x00")
	d.sockets[0].Settle()
	Equal(d.App, "what Bruno hears while Ana has a tab left", types(d.sockets[1].Settle()), "")
	secondTab.Drop()
	d.sockets[1].Await("STATE").Is("payload.players.*.connected", "false true")
	d.Advance(2 * time.Second)
	const round = "payload.question.id payload.deadline"
	d.connect(0).Is(round, d.question.Text(round)).Is("payload.players.*.connected", "true true")
	d.play("98 110").Is("payload.round", "2")
}

func TestBetweenRoundsTheMatchWaitsForAWhile(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage).begin()
	bruno := d.sockets[1]
	d.answer(0, "200")
	d.sockets[0].Await("ANSWER_RESULT")
	d.sockets[0].Drop()
	for bruno.Await("STATE").Text("payload.players.0.connected") == "true" {
		continue
	}
	d.answer(1, "200")
	bruno.Await("ROUND_RESULT")
	d.Advance(DuelTimes.Grace / 2)
	bruno.Send("ready", "") // any move has the match look at the clock
	Equal(d.App, "what Bruno hears meanwhile", types(bruno.Settle()), "")
	d.Advance(DuelTimes.Grace / 2)
	for _, round := range []string{"2", "3", "4"} {
		d.question = bruno.Await("QUESTION").Is("payload.round", round)
		d.answer(1, "100")
		bruno.Await("ANSWER_RESULT")
		d.Advance(DuelTimes.Answer)
	}
	bruno.Await("MATCH_END").Is("payload.reason payload.stats.*.lives", "NORMAL 0 95")
}

func TestTwoRoundsOfSilenceCancel(t *testing.T) {
	d := newTable(start(t)).pair(trivia.BinaryDuel).begin()
	d.Advance(DuelTimes.Answer)
	d.await("ROUND_RESULT").Is("payload.answers.*.lifeDelta", "0 0")
	d.await("QUESTION")
	d.Advance(DuelTimes.Answer)
	d.await("MATCH_END").Is("payload.winner payload.reason payload.stats.*.eloDelta", "<nil> CANCELLED <nil> <nil>")
	Equal(d.App, "games recorded", d.recorded(), 0)
}

func TestAMatchEndsWhenItsQuestionsRunOut(t *testing.T) {
	app := start(t)
	app.SetQuestions(BinaryQuestions(2))
	d := newTable(app).pair(trivia.BinaryDuel).begin()
	d.play("right right, wrong right").Is("payload.reason payload.winner", "NORMAL "+d.players[1].ID)
}

func TestARestartVoidsTheOpenRound(t *testing.T) {
	d := newTable(start(t)).pair(trivia.BinaryDuel).begin()
	void := d.play("right wrong").Text("payload.question.id")
	d.answer(1, "wrong")
	d.sockets[1].Await("ANSWER_RESULT")
	d.Stop()
	d.Advance(24 * time.Hour)
	d.Resume()
	d.connect(0).Is("payload.status payload.question payload.players.*.lives payload.players.*.score payload.players.*.connected", "IN_PROGRESS <nil> 3 2 75 0 true false")
	d.connect(1)
	if d.question = d.await("QUESTION").Is("payload.round", "2"); d.question.Text("payload.question.id") == void {
		t.Error("the void question came again")
	}
	d.play("right wrong, right wrong").Is("payload.stats.*.score payload.stats.*.eloDelta", "300 0 16 -16")
}

func TestARestartCostsNoRatingToWhoeverCannotComeBack(t *testing.T) {
	d := newTable(start(t)).pair(trivia.BinaryDuel).begin()
	d.play("right wrong, right wrong")
	d.answer(0, "right")
	d.sockets[0].Await("ANSWER_RESULT")
	d.Env.Hub.Close() // the server has begun to stop, and Bruno's last life runs out meanwhile
	d.Advance(DuelTimes.Answer)
	d.Restart()
	d.connect(0)
	d.Advance(DuelTimes.Grace)
	d.sockets[0].Await("MATCH_END").Is("payload.reason payload.winner", "CANCELLED <nil>")
	Equal(d.App, "games recorded", d.recorded(), 0)
}

// unlocked lists the achievements that a seat has heard of since its last event.
func (d *table) unlocked(seat int) string {
	d.T.Helper()
	var keys []string
	for _, event := range d.sockets[seat].Settle() {
		if event.Text("type achievement.unlocked") == "ACHIEVEMENT_UNLOCKED true" {
			keys = append(keys, event.Text("achievement.key"))
		}
	}
	return strings.Join(slices.Sorted(slices.Values(keys)), " ")
}

func TestEveryDuelAchievement(t *testing.T) {
	d := newTable(start(t))
	earns := func(ana, bruno string) {
		t.Helper()
		// A move waits its turn, so after it the last one has sent all its news.
		_ = d.Server.Matches.Ready(t.Context(), d.players[0].User, d.id)
		Equal(d.App, "Ana's", d.unlocked(0), ana)
		Equal(d.App, "Bruno's", d.unlocked(1), bruno)
	}
	forfeit := func() Event {
		d.pair(trivia.Sabotage).begin().sockets[1].Send("abandon", "")
		return d.await("MATCH_END")
	}
	forfeit().Is("payload.reason payload.winner payload.stats.*.eloDelta", "FORFEIT "+d.players[0].ID+" 16 -16")
	earns("duel_first_win first_game first_win", "first_game")
	d.host(trivia.BinaryDuel).begin().play("wrong wrong, right wrong, right wrong").Is("payload.stats.*.eloDelta", "<nil> <nil>")
	earns("room_host", "")
	d.host(trivia.Sabotage).begin().play("0 100, 0 100, 0 100")
	earns("", "bullseye duel_first_win first_win saboteur untouched")
	for range 6 {
		forfeit()
	}
	earns("", "")
	forfeit()
	earns("duel_10", "duel_10")
}
