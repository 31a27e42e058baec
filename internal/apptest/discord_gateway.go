package apptest

import (
	"testing"
	"time"

	"meaculpa/game/discord"
	"meaculpa/handlers"
	"meaculpa/internal/double"
)

// StartWithGateway is StartWithDiscord with the bot connected to the Gateway, and the server's clock frozen.
func StartWithGateway(t *testing.T, adjust ...func(*handlers.Options)) (*App, *double.Discord) {
	t.Helper()
	app, twin := StartWithDiscord(t, adjust...)
	app.Freeze()
	app.Check(app.Server.Bridge.SaveCommands(t.Context(), app.Admin,
		discord.Application{ID: double.ApplicationID, GuildID: double.GuildID, BotToken: double.BotToken}))
	app.AwaitGateway()
	app.Eventually("the commands to be registered", func() bool {
		return Value[bool](app, `SELECT registered_at IS NOT NULL FROM discord_application`)
	})
	return app, twin
}

// SkipRest moves the clock to the end of the wait before the Gateway is dialled again, if there is one.
func (a *App) SkipRest() {
	if connection := a.Server.Bridge.Connection(); connection.Phase == discord.Resting {
		a.Advance(max(connection.RetryAt.Sub(a.Env.Now()), 0))
	}
}

// AwaitGateway returns once both ends take the Gateway to be connected.
func (a *App) AwaitGateway() {
	a.T.Helper()
	a.Eventually("the Gateway", func() bool {
		a.SkipRest()
		return a.discord.Gateway.Tally().Connected && a.Server.Bridge.Connection().Phase == discord.Connected
	})
}

// Pass moves the clock on by a time, and waits until the server has reconnected if it took that for a sleep.
func (a *App) Pass(d time.Duration) {
	a.T.Helper()
	before := a.discord.Gateway.Tally()
	a.Advance(d)
	if before.Connected && d > 30*time.Second {
		a.Eventually("a new connection", func() bool { a.SkipRest(); return a.discord.Gateway.Tally().Dials > before.Dials })
		a.AwaitGateway()
	}
}
