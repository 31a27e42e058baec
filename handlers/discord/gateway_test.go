package discord_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"meaculpa/game/discord"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

// connected is an expedition of five whose players' commands come over the Gateway.
func connected(t *testing.T) table {
	t.Helper()
	t.Parallel()
	app, twin := StartWithGateway(t)
	app.Descend(1, Five...)
	t.Cleanup(func() { app.Lacks("the log", app.Log(), "secret", "interaction-token") })
	return table{app, twin, app.Login(AdminID)}
}

// openTo is open without a page.
func (b table) openTo(stage dungeon.Stage, memberID int64) {
	b.T.Helper()
	b.Check(b.Expeditions.OpenTurn(b.T.Context(), b.Admin, expedition.Ref{ID: b.View(1).CurrentRoomID}, stage, memberID))
}

// reconnects waits for the Gateway to be connected again, with so many sessions started and resumes asked for in all.
func (b table) reconnects(what string, identifies, resumes int) {
	b.T.Helper()
	b.Eventually(what, func() bool {
		b.SkipRest()
		tally := b.discord.Gateway.Tally()
		return tally.Identifies+tally.Resumes >= identifies+resumes
	})
	b.AwaitGateway()
	tally := b.discord.Gateway.Tally()
	Equal(b.App, what+": Identifies and Resumes", [2]int{tally.Identifies, tally.Resumes}, [2]int{identifies, resumes})
	b.Contains(what, b.Slash(ana, "expedicion").Content, "Sala 1")
}

func (b table) connectionSays(part string) {
	b.T.Helper()
	b.Eventually("the page to say "+part, func() bool { return strings.Contains(b.dm.Get(setupPage).Read("#commands"), part) })
}

func TestSavingWithNoKeyChoosesTheGateway(t *testing.T) {
	t.Parallel()
	app, twin := StartWithDiscord(t)
	b := table{app, twin, app.Login(AdminID)}
	b.Contains("the advice", b.dm.Get(setupPage).Read("#commands"), "Recomendado: déjala vacía")
	b.dm.Get(setupPage).Submit("/comandos", "aplicacion", double.ApplicationID, "token", double.BotToken, "servidor", double.GuildID).Expect(http.StatusOK)
	b.connectionSays("Listo")
	b.Contains("the page", b.dm.Get(setupPage).Read("#commands"), "Conectado a Discord")
	b.Contains("registered without being asked", strings.Join(twin.Commands(), " "), "tirar", "campamento")
	b.Contains("the camp", b.Slash("42", "campamento").Content, "🪙")
	b.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader("{}"), Sign("{}", time.Now())...).Expect(http.StatusUnauthorized)

	b.dm.Get(setupPage).Submit("/comandos", "clave", PublicKey).Expect(http.StatusOK)
	b.Eventually("the socket to close", func() bool { return twin.Gateway.Tally().Closed == websocket.StatusNormalClosure })
	b.Restart()
	b.Contains("by HTTP", b.Slash("42", "campamento").Content, "🪙")
	b.Lacks("the page", b.dm.Get(setupPage).Read("#commands"), "Conectado")
	Equal(app, "dials", twin.Gateway.Tally().Dials, 1)
}

func TestThePageSaysWhenThePortalTakesTheCommands(t *testing.T) {
	b := connected(t)
	b.discord.SetEndpoint("https://viejo.example/discord/interactions")
	b.Pass(5 * time.Minute)
	b.connectionSays("Discord los envía a https://viejo.example/discord/interactions")
	Equal(b.App, "the badge", b.dm.Get(setupPage).Read("#commands-state"), "No funciona")
	b.Contains("the dashboard", b.dm.Get("/dashboard").Read("#discord-trouble"), "a otra dirección")
	b.discord.SetEndpoint("")
	Equal(b.App, "once it is cleared", b.dm.Get(setupPage).Submit("/comandos/comprobar").Read("#commands-state"), "Listo")
}

func TestEachInterruptionResumesOrIdentifies(t *testing.T) {
	b := connected(t)
	gateway, identifies, resumes := b.discord.Gateway, 1, 0
	for _, c := range []struct {
		name                string
		interrupt           func()
		identifies, resumes int
	}{
		{"a dropped socket", func() { gateway.Drop(0) }, 0, 1},
		{"a retryable close", func() { gateway.Drop(4000) }, 0, 1},
		{"op 7", func() { gateway.Send(7, "null") }, 0, 1},
		{"op 9, resumable", func() { gateway.Send(9, "true") }, 0, 1},
		{"op 9, not resumable", func() { gateway.Send(9, "false") }, 1, 0},
		{"a bad sequence", func() { gateway.Drop(4007) }, 1, 0},
		{"a session that timed out", func() { gateway.Drop(4009) }, 1, 0},
		{"a short sleep", func() { b.Advance(2 * time.Minute) }, 0, 1},
		{"a night's sleep", func() { gateway.Forget(); b.Advance(8 * time.Hour) }, 1, 1},
		{"a restart", b.Restart, 1, 0},
	} {
		c.interrupt()
		identifies, resumes = identifies+c.identifies, resumes+c.resumes
		b.reconnects(c.name, identifies, resumes)
	}
}

func TestHeartbeatsAndAMissingAck(t *testing.T) {
	b := connected(t)
	gateway := b.discord.Gateway
	b.Slash(ana, "expedicion")
	gateway.Send(1, "null")
	b.Eventually("the heartbeat that was asked for", func() bool { return gateway.Tally().LastSequence == 2 })
	// An answer over the socket shows that the server has read the clock, and all that was sent before.
	pass := func() { b.Advance(double.HeartbeatInterval / 2); b.Slash(ana, "expedicion") }
	for before := gateway.Tally().Heartbeats; gateway.Tally().Heartbeats < before+3; {
		pass()
	}
	Equal(b.App, "dials while heartbeats are acknowledged", gateway.Tally().Dials, 1)

	gateway.Deafen()
	for range 20 {
		if gateway.Tally().Resumes == 0 {
			pass()
		}
	}
	b.reconnects("a missing ACK", 1, 1)
	Equal(b.App, "our close code keeps the session", gateway.Tally().Closed, 4000)
}

func TestAReplayedInteractionAppliesOnceAndAnExpiredOneNever(t *testing.T) {
	b := connected(t)
	b.Play(1, "5")
	b.openTo(dungeon.RewardStage, 0)
	missed, expired := b.Command(ana, "tirar"), b.Command(bruno, "tirar")
	b.discord.Expect(missed.Token, false)
	b.discord.Expect(expired.Token, true)
	b.discord.Gateway.Drop(0, missed.Body, expired.Body)
	b.Contains("the missed roll", missed.Await().Content, "**Ana** tira")
	b.AwaitGateway()

	b.discord.Gateway.Interact(missed.Body)
	b.Eventually("the repeat", func() bool { return b.discord.Exchange(missed.Token).Repeats == 1 })
	b.discord.Gateway.Drop(0, missed.Body)
	b.Eventually("the replay", func() bool {
		b.SkipRest()
		return b.discord.Exchange(missed.Token).Repeats == 2 && b.discord.Exchange(expired.Token).Repeats == 1
	})
	b.Restart() // it waits for all that is under way
	Equal(b.App, "the encounter and one reward", b.rolls(), 2)
}

func TestARejectedTokenStopsUntilAnAdminActs(t *testing.T) {
	b := connected(t)
	gateway := b.discord.Gateway
	gateway.Reject(4004)
	gateway.Drop(4009)
	b.Eventually("the rejection", func() bool { b.SkipRest(); return gateway.Tally().Identifies == 2 })
	b.connectionSays("no se reintentará solo. Discord no acepta el token")
	b.Contains("the dashboard", b.dm.Get("/dashboard").Read("#discord-trouble"), "no acepta el token")
	b.Advance(time.Hour)
	b.Restart()
	b.connectionSays("no acepta el token")

	b.dm.Get(setupPage).Submit("/comandos", "token", "another-bad-token")
	b.connectionSays("no acepta el token")
	Equal(b.App, "dials since", gateway.Tally().Dials, 2)
	gateway.Reject(0)
	b.dm.Get(setupPage).Submit("/comandos", "token", double.BotToken)
	b.reconnects("a good token", 3, 0)
	Equal(b.App, "the dashboard", b.dm.Get("/dashboard").Read("#discord-trouble"), "")

	gateway.Drop(4014)
	b.connectionSays("Actualiza Mea Culpa")
	b.dm.Get(setupPage).Submit("/comandos/conectar")
	b.reconnects("asked to", 4, 0)
}

func TestThePageSaysWhyThereIsNoConnection(t *testing.T) {
	b := connected(t)
	b.discord.Gateway.SetRemaining(3)
	b.Advance(10 * time.Second)
	b.discord.Gateway.Drop(4009)
	b.connectionSays("Sin conexión. Ha habido muchas conexiones")
	Equal(b.App, "Identifies with Discord's limit near", b.discord.Gateway.Tally().Identifies, 1)
	b.discord.Gateway.SetRemaining(1000)
	b.reconnects("once it is renewed", 2, 0)
}

func TestADayOfFailuresAndRestartsSendsUnder200Identifies(t *testing.T) {
	b := connected(t)
	gateway, end := b.discord.Gateway, b.Env.Now().Add(24*time.Hour)
	for round := 0; b.Env.Now().Before(end); round++ {
		before := gateway.Tally().Identifies
		switch round % 8 {
		case 0:
			b.Restart()
		case 1, 2:
			gateway.Send(9, "false")
		case 3:
			gateway.Forget()
			gateway.Drop(0)
		default:
			gateway.Drop(4009)
		}
		b.Eventually("the next session", func() bool { b.SkipRest(); return gateway.Tally().Identifies > before })
		b.AwaitGateway()
	}
	if sent := gateway.Tally().Identifies; sent >= 200 || sent < 150 {
		t.Errorf("%d Identifies in a day", sent)
	}
	Equal(b.App, "still connected", b.Server.Bridge.Connection().Phase, discord.Connected)
}

func TestAStalledWriterDefersTheAnswer(t *testing.T) {
	for name, start := range map[string]func(*testing.T) table{
		"by HTTP":    func(t *testing.T) table { return posting(t, Five) },
		"by Gateway": connected,
	} {
		t.Run(name, func(t *testing.T) {
			b := start(t)
			b.Play(1, "5")
			b.openTo(dungeon.RewardStage, 1)
			button := b.Slash(ana, "tirar").Buttons[0]
			release := b.StallWriter()
			defer release()
			press, foreign, mine := b.Pressing(ana, button), b.Command(bruno, "tirar"), b.Command("42", "pescar")
			Equal(b.App, "first answers, with the writer still stalled", [3]int{press.Begin(), foreign.Begin(), mine.Begin()}, [3]int{6, 5, 5})
			Equal(b.App, "choices cannot wait", b.Suggesting("43", "unirse", "personaje", "").Begin(), 8)
			release()
			pressed := press.Await()
			b.Contains("the button's roll", pressed.Content, "**Ana** tira")
			Equal(b.App, "it is public, and a message of its own", pressed.Private || pressed.Replaces, false)
			b.refused(foreign.Await(), "es de Ana")
			Equal(b.App, "a public answer after a private deferral", mine.Await().Private, false)

			release = b.StallWriter()
			defer release()
			roll := b.Command(ana, "tirar")
			Equal(b.App, "/tirar is deferred", roll.Begin(), 5)
			release()
			roll.Await()
			exchange := b.discord.Exchange(roll.Token)
			b.Contains("its completion", exchange.Original.Content, "**Ana** tira")
			Equal(b.App, "in one public message", exchange.Original.Private || len(exchange.FollowUps) > 0, false)
			Equal(b.App, "rolls", b.rolls(), 4)
		})
	}
}
