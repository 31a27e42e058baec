package job_test

import (
	"context"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"meaculpa/db"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/live"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

func TestTimedWorkersGoOnAfterAPanic(t *testing.T) {
	log := CaptureLog(t)
	synctest.Test(t, func(t *testing.T) {
		var broken atomic.Bool
		env := &action.Env{
			DB: Must(db.Open(t.Context(), filepath.Join(t.TempDir(), "a.db"))), Hub: live.NewHub(), Random: rand.New(rand.NewPCG(1, 2)),
			Clock: func() time.Time {
				if broken.Load() {
					panic(PlantedPanic)
				}
				return time.Now()
			},
		}
		defer env.DB.Close()
		all := Must(services.New(t.Context(), env, services.Options{}))
		broken.Store(true)
		ctx, stop := context.WithTimeout(t.Context(), time.Hour+time.Second)
		defer stop()
		all.Run(ctx)
	})
	for _, worker := range []string{"the duels' clock failed", "end idle solo games", "camp attacks failed", "the daily chores failed"} {
		if panics := strings.Count(log(), worker+`" err="panic: `+PlantedPanic); panics < 2 {
			t.Errorf("%q is logged %d times", worker, panics)
		}
	}
}

func TestTheServerStartsAfterAPanicInAStartUpStep(t *testing.T) {
	log := CaptureLog(t)
	app := Start(t)
	for i, subject := range []string{"question", "versus", "camp"} {
		app.PanicIn(subject + ".(*Service).Prepare")
		app.Restart()
		Equal(app, "panics logged after "+subject, strings.Count(log(), "panic: "+PlantedPanic), i+1)
		app.Visitor().Get("/healthz").Expect(http.StatusOK)
	}
}

func openRoom(app *App) string {
	return Must(app.Server.Matches.OpenRoom(app.T.Context(), app.AddDuelist("Ana").User, string(trivia.BinaryDuel), "")).MatchID
}

func awaitEnd(app *App, matchID string) {
	app.T.Helper()
	app.Eventually("the match to end", func() bool {
		return Value[bool](app, `SELECT ended_at IS NOT NULL FROM matches WHERE id = ?`, matchID)
	})
}

func TestADamagedMatchHoldsUpNothingAndIsLoggedOnce(t *testing.T) {
	for name, state := range map[string]string{
		"not JSON":       `'{'`,
		"empty":          `'{}'`,
		"no seats":       `json_remove(state, '$.seats')`,
		"unknown status": `json_set(state, '$.status', 'PAUSED')`,
	} {
		t.Run(name, func(t *testing.T) {
			log := CaptureLog(t)
			app := Start(t)
			app.Freeze()
			app.Tampered = true
			app.SetQuestions(BinaryQuestions(2))
			damaged, sound := openRoom(app), openRoom(app)
			app.SQL(`UPDATE matches SET state = `+state+` WHERE id = ?`, damaged)
			app.Restart()
			atStart := strings.Count(log(), "id="+damaged)
			for _, room := range []func() string{func() string { return sound }, func() string { return openRoom(app) }} {
				id := room()
				app.Advance(time.Hour)
				awaitEnd(app, id)
			}
			app.Stop()
			// One try each time that the frozen clock has moved, however often the match clock has looked.
			Equal(app, "failures logged", strings.Count(log(), "id="+damaged)-atStart, 2)
			app.Resume()
		})
	}
}

func TestAMatchThatPanicsIsRetried(t *testing.T) {
	log := CaptureLog(t)
	app := Start(t)
	app.SetQuestions(BinaryQuestions(2))
	id := openRoom(app)
	app.PanicIn("match.(*Service).advance.func")
	app.Advance(time.Hour)
	awaitEnd(app, id)
	app.Contains("the log", log(), "id="+id, PlantedPanic)
}

func TestADamagedSoloGameHoldsUpNothing(t *testing.T) {
	log := CaptureLog(t)
	app := Start(t)
	app.Tampered = true
	app.SetQuestions(BinaryQuestions(2))
	damaged := app.PlaySolo(app.AddDuelist("Ana").User, trivia.Survival, "")
	sound := app.PlaySolo(app.AddDuelist("Bruno").User, trivia.Survival, "")
	app.SQL(`UPDATE solo_games SET state = '{' WHERE id = ?`, damaged.ID)
	app.Advance(2 * trivia.SoloIdleLimit)
	app.Restart()
	Equal(app, "the sound game has ended", Value[bool](app, `SELECT ended FROM solo_games WHERE id = ?`, sound.ID), true)
	app.Contains("the log", log(), "id="+damaged.ID)
}

func TestASpiderRunThatPanicsFailsAndTheNextOneRuns(t *testing.T) {
	log, wiki := CaptureLog(t), NewWiki(t)
	app := Start(t, wiki.Only)
	name := Must(app.Server.Questions.Spiders(t.Context(), app.Admin))[0].Name
	app.PointSpider(name, 0, wiki.Publish("/page", "<p>Nada</p>"))
	app.PanicIn("question.(*Service).runSpider")
	for range 2 {
		Must(app.Server.Questions.StartSpider(t.Context(), app.Admin, name, true))
		app.AwaitSpider(name)
	}
	app.Contains("the log", log(), "spider run failed", PlantedPanic)
}

func TestTheDiscordSenderGoesOnAfterAPanic(t *testing.T) {
	app, discord := StartWithCommands(t)
	dm := app.Login(AdminID)
	dm.Get("/admin/discord").Submit("/webhook", "webhook", double.Webhook("1")).Expect(http.StatusOK)
	first, second := app.Descend(1, Five...), app.Descend(1, Five...)
	stateOf := func(id int64) string {
		return Value[string](app, `SELECT state FROM discord_posts WHERE expedition_id = ?`, id)
	}

	app.PanicIn("discord.(*Door).deliver(")
	app.Play(first, "5")
	app.Eventually("the post to be set aside", func() bool { return stateOf(first) == "failed" })
	app.PanicIn("bridge.(*Service).NextDelivery")
	app.Play(second, "5")
	app.AwaitPanic()
	app.Eventually("the other expedition's post", func() bool {
		app.Env.Hub.Publish(live.Outbox)
		return stateOf(second) == "sent"
	})
	dm.Get("/expediciones/1/publicacion").Submit("/reintentar")
	app.Eventually("the post to be retried", func() bool { return stateOf(first) == "sent" })
	Equal(app, "messages", len(discord.Channel("1")), 2)
	Equal(app, "panics logged", strings.Count(app.Log(), "panic: "+PlantedPanic), 2)
}

func TestAPanicClosesOnlyItsSocket(t *testing.T) {
	for _, function := range []string{"stomp.(*Door).Run", "stomp.(*connection).subscribe"} {
		t.Run(function, func(t *testing.T) {
			log := CaptureLog(t)
			app := Start(t, UnhurriedDuels)
			app.SetQuestions(BinaryQuestions(2))
			ana := app.AddDuelist("Ana")
			room := Must(app.Server.Matches.OpenRoom(t.Context(), ana.User, string(trivia.BinaryDuel), ""))
			socket := ana.Connect()
			app.PanicIn(function)
			app.Env.Hub.Publish(live.Access)
			socket.Subscribe("/topic/match/" + room.MatchID)
			for socket.Read() != "" {
				continue // until it closes
			}
			app.Contains("the log", log(), "socket failed", PlantedPanic)
			ana.Connect("/topic/match/" + room.MatchID).Await("STATE")
		})
	}
}
