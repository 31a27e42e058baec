package match_test

import (
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	. "meaculpa/internal/apptest"
)

func deleteAccount(app *App, player Duelist) {
	app.T.Helper()
	app.Check(app.Server.Accounts.Delete(action.WithConfirmation(app.T.Context()), player.User, player.ID))
}

func TestARoundWhoseQuestionChangesIsPlayedAgainAtNoCost(t *testing.T) {
	d := newTable(start(t)).pair(trivia.BinaryDuel).begin()
	d.play("right right")
	corrected := d.question.Text("payload.question.id")
	d.answer(0, "wrong")
	d.sockets[0].Await("ANSWER_RESULT")
	Must(d.Server.Questions.Edit(t.Context(), d.Admin, corrected, trivia.Edit{Options: trivia.TwoOptions("No", "Sí")}, ""))
	d.answer(1, "wrong")
	d.await("QUESTION_WITHDRAWN", "ROUND_RESULT").Is("payload.questionId", corrected)
	d.question = d.await("QUESTION").Is("payload.round", "2")
	Equal(d.App, "what follows the answer", types(d.sockets[1].Settle()), "")

	d.Check(d.Server.Questions.Switch(t.Context(), d.Admin, d.question.Text("payload.question.id"), trivia.QuestionInactive))
	d.answer(0, "right")
	d.question = d.await("QUESTION").Is("payload.round", "2")
	d.answer(0, "right")
	d.answer(1, "right")
	d.await("ROUND_RESULT").Is("payload.round payload.player1Lives payload.player2Lives", "2 3 3")
}

func TestSilenceOnAWithdrawnQuestionCostsNothing(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage).begin()
	d.answer(0, "100")
	d.sockets[0].Await("ANSWER_RESULT")
	d.Check(d.Server.Questions.Switch(t.Context(), d.Admin, d.question.Text("payload.question.id"), trivia.QuestionInactive))
	d.Advance(DuelTimes.Answer)
	d.await("MATCH_START", "ROUND_RESULT").Is("type", "MATCH_START")
}

func TestDeletingAnAccountForfeitsAndLeavesNoRematch(t *testing.T) {
	d := newTable(start(t)).pair(trivia.BinaryDuel).begin()
	deleteAccount(d.App, d.players[0])
	d.sockets[1].Await("MATCH_END").Is("payload.reason payload.winner payload.stats.1.eloDelta", "FORFEIT "+d.players[1].ID+" 16")
	_, err := d.Server.Matches.Rematch(t.Context(), d.players[1].User, d.id)
	Equal(d.App, "a rematch", game.KindOf(err), game.Conflict)
}

func TestDeletingAnAccountClosesItsRoomAndItsRematches(t *testing.T) {
	app := start(t)
	ctx, matches, host, guest := t.Context(), app.Server.Matches, app.AddDuelist("Ana"), app.AddDuelist("Bruno")
	room := Must(matches.OpenRoom(ctx, host.User, string(trivia.Sabotage), ""))
	deleteAccount(app, host)
	_, err := matches.JoinRoom(ctx, guest.User, *room.RoomCode)
	Equal(app, "joining by code", game.KindOf(err), game.NotFound)
	_, err = matches.View(ctx, guest.User, room.MatchID)
	Equal(app, "the invitation", game.KindOf(err), game.NotFound)

	for deleted := range 2 { // who offered, and who was offered
		d := newTable(app).host(trivia.Sabotage).begin()
		app.Check(matches.Abandon(ctx, d.players[1].User, d.id))
		Must(matches.Rematch(ctx, d.players[0].User, d.id))
		deleteAccount(app, d.players[deleted])
		app.Eventually("the offer to end", func() bool { return !Value[bool](app, `SELECT 1 FROM matches WHERE due_at IS NOT NULL`) })
	}
}

func TestAPlayerWhoseRivalIsDeletedBeforeTheStartIsQueuedAgain(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage)
	d.Check(d.Server.Matches.Ready(t.Context(), d.players[1].User, d.id))
	deleteAccount(d.App, d.players[0])
	d.sockets[1].Await("MATCH_END").Is("payload.reason", "CANCELLED")
	Equal(d.App, "queued", Must(d.Server.Matches.Standing(t.Context(), d.players[1].User)).Queued(), true)
	Equal(d.App, "recorded", d.recorded(), 0)
}

func TestARoundLastsNoLongerAfterTheClockIsSetBack(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage).begin()
	d.Advance(-365 * 24 * time.Hour)
	d.Eventually("a nearer deadline", func() bool {
		return Must(d.Server.Matches.Find(t.Context(), d.players[0].User, d.id)).Deadline.Sub(d.Env.Now()) <= DuelTimes.Answer
	})
	d.Advance(DuelTimes.Answer)
	d.await("ROUND_RESULT")
}
