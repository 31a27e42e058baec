package match_test

import (
	"strings"
	"sync"
	"testing"
	"time"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func standing(app *App, player Duelist) trivia.DuelStanding {
	return Must(app.Server.Matches.Standing(app.T.Context(), player.User))
}

func queue(app *App, player Duelist, mode trivia.Mode) string {
	return Must(app.Server.Matches.Queue(app.T.Context(), player.User, string(mode))).MatchID
}

func TestTheQueuePairsByModeAndTellsBoth(t *testing.T) {
	app := start(t)
	ana, bruno, carla := app.AddDuelist("Ana"), app.AddDuelist("Bruno"), app.AddDuelist("Carla")
	waiting := ana.Connect(inbox)
	waiting.Settle()
	Equal(app, "matches so far", queue(app, ana, trivia.Sabotage)+queue(app, bruno, trivia.BinaryDuel), "")
	id := queue(app, carla, trivia.Sabotage)
	waiting.Await("MATCH_FOUND").Is("matchId payload.matchId payload.opponent.username", id+" "+id+" Carla")
	carla.Connect(inbox).Await("MATCH_FOUND").Is("payload.opponent.id", ana.ID)
	Equal(app, "first seat", Must(app.Server.Matches.Find(t.Context(), carla.User, "")).Players[0].User.ID, ana.ID)
	Equal(app, "Bruno waits", standing(app, bruno).Queued(), true)
}

func TestAPlaceLapsesWithoutASocketAndOutlivesARestart(t *testing.T) {
	app := start(t)
	ana, bruno := app.AddDuelist("Ana"), app.AddDuelist("Bruno")
	queue(app, ana, trivia.Sabotage)
	queue(app, bruno, trivia.BinaryDuel)
	app.Stop()
	app.Advance(time.Hour)
	app.Resume()
	socket := ana.Connect()
	app.Advance(DuelTimes.Grace)
	app.Eventually("Bruno's place to lapse", func() bool { return !standing(app, bruno).Queued() })
	Equal(app, "Ana waits", standing(app, ana).Queued(), true)
	socket.Drop()
	app.Eventually("Ana's place to lapse", func() bool {
		app.Advance(DuelTimes.Grace)
		return !standing(app, ana).Queued()
	})
}

func TestWhoeverWasReadyReturnsToTheFront(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage)
	ana, bruno, carla := d.players[0], d.players[1], d.AddDuelist("Carla")
	carla.Connect()
	queue(d.App, carla, trivia.Sabotage)
	d.sockets[1].Send("ready", "")
	d.sockets[1].Settle()
	d.Advance(DuelTimes.Grace)
	d.await("MATCH_END").Is("payload.reason", "CANCELLED")
	d.sockets[1].Await("MATCH_FOUND").Is("payload.opponent.username", "Carla")
	Equal(d.App, "first seat", Must(d.Server.Matches.Find(t.Context(), carla.User, "")).Players[0].User.ID, bruno.ID)
	Equal(d.App, "Ana", standing(d.App, ana), trivia.DuelStanding{})

	d.Check(d.Server.Matches.Ready(t.Context(), bruno.User, ""))
	d.Check(d.Server.Matches.Abandon(t.Context(), bruno.User, ""))
	Equal(d.App, "Bruno, ready but gone", standing(d.App, bruno), trivia.DuelStanding{})
	Equal(d.App, "games recorded", d.recorded(), 0)
}

func TestARoomKeepsToItsCategoryAndClosesUnused(t *testing.T) {
	app := start(t)
	questions := BinaryQuestions(12)
	questions[7].Category = "cinema"
	app.SetQuestions(questions)
	d, matches := newTable(app), app.Server.Matches
	unused := Must(matches.OpenRoom(t.Context(), d.players[0].User, "BINARY_DUEL", ""))
	d.id = unused.MatchID
	d.connect(0).Is("payload.status payload.rated payload.players.*.user.username", "WAITING false Ana")
	app.Advance(DuelTimes.Room)
	d.sockets[0].Await("MATCH_END").Is("payload.reason", "CANCELLED")
	_, err := matches.JoinRoom(t.Context(), d.players[1].User, *unused.RoomCode)
	Equal(app, "joining a closed room", game.KindOf(err), game.NotFound)

	app.Advance(8 * 24 * time.Hour)
	room := Must(matches.OpenRoom(t.Context(), d.players[0].User, "BINARY_DUEL", "cinema"))
	Equal(app, "matches kept after a week", Value[string](app, `SELECT group_concat(id) FROM matches`), room.MatchID)
	d.id = Must(matches.JoinRoom(t.Context(), d.players[1].User, strings.ToLower(*room.RoomCode))).MatchID
	d.sockets[0].Await("MATCH_FOUND").Is("payload.opponent.username", "Bruno")
	d.sit().begin().question.Is("payload.question.category", "cinema")
}

func TestOfManyAtOnceOneTakesTheSeat(t *testing.T) {
	app := start(t)
	room := Must(app.Server.Matches.OpenRoom(t.Context(), app.AddDuelist("Ana").User, "SABOTAGE", ""))
	var guests sync.WaitGroup
	kinds := make(chan game.Kind, 8)
	for range cap(kinds) {
		guest := app.AddDuelist("Invitado")
		guests.Go(func() {
			_, err := app.Server.Matches.JoinRoom(t.Context(), guest.User, *room.RoomCode)
			kinds <- game.KindOf(err)
		})
	}
	guests.Wait()
	refused := 0
	for range cap(kinds) {
		if <-kinds == game.Conflict {
			refused++
		}
	}
	Equal(app, "refused, and seated", [2]int{refused, Value[int](app, `SELECT count(*) FROM match_seats`)}, [2]int{7, 2})
}

func TestARematchIsOfferedDeclinedAndAccepted(t *testing.T) {
	d := newTable(start(t)).pair(trivia.PrecisionDuel).begin()
	ana, bruno, matches, first := d.players[0], d.players[1], d.Server.Matches, d.id
	_, err := matches.Rematch(t.Context(), ana.User, first)
	Equal(d.App, "a rematch in mid match", game.KindOf(err), game.Conflict)
	d.play("100 0, 100 0")

	declined := Must(matches.Rematch(t.Context(), bruno.User, first)).MatchID
	d.sockets[0].Await("REMATCH_OFFERED").Is("matchId payload.rematchOf payload.mode payload.opponent.username", declined+" "+first+" PRECISION_DUEL Bruno")
	ana.Connect(inbox).Await("REMATCH_OFFERED").Is("matchId", declined)
	_, err = matches.Rematch(t.Context(), d.AddDuelist("Carla").User, first)
	Equal(d.App, "an outsider's rematch", game.KindOf(err), game.Forbidden)
	d.Check(matches.DeclineRematch(t.Context(), ana.User, first))
	d.sockets[0].Await("REMATCH_WITHDRAWN").Is("matchId", declined)
	Equal(d.App, "Bruno", standing(d.App, bruno), trivia.DuelStanding{})

	var both sync.WaitGroup
	for _, player := range d.players {
		both.Go(func() { Must(matches.Rematch(t.Context(), player.User, first)) })
	}
	both.Wait()
	d.id = standing(d.App, ana).MatchID
	Equal(d.App, "Bruno's match", standing(d.App, bruno).MatchID, d.id)
	d.sit().begin().play("0 100, 0 100").Is("payload.winner payload.stats.*.eloDelta", bruno.ID+" <nil> <nil>")
}

func TestMergingAccountsWaitsForTheMatchToEnd(t *testing.T) {
	d := newTable(start(t)).pair(trivia.Sabotage)
	ana := d.players[0]
	move := func() error {
		return d.Env.DB.Write(t.Context(), func(tx *db.Tx) error { return store.MoveMatchRows(tx, ana.ID, d.Admin.ID) })
	}
	Equal(d.App, "in a match", game.KindOf(move()), game.Conflict)
	d.Check(d.Server.Matches.Abandon(t.Context(), ana.User, ""))
	queue(d.App, ana, trivia.Sabotage)
	d.Check(move())
	d.SQL(`DELETE FROM users WHERE id = ?`, ana.ID)
	Equal(d.App, "first seat", Must(d.Server.Matches.Find(t.Context(), d.Admin, d.id)).Players[0].User.ID, d.Admin.ID)
}
