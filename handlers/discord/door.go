// Package discord is the door for Discord: it answers slash commands, writes and sends the
// outbox's messages, and verifies logins.
package discord

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"strings"
	"sync"
	"time"

	"meaculpa/game"
	"meaculpa/handlers/action/job"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/guard"
	"meaculpa/views"
)

// DefaultAPI is Discord's own address.
const DefaultAPI = "https://discord.com/api/v10"

// Options are the operator's choices. The zero value has the defaults.
type Options struct {
	API     string        // the base address of every call
	Timeout time.Duration // of one call
	Version string        // ours, to name ourselves by
	Tick    time.Duration // how often the clock is read while something waits for its time
	Site    string        // where the server's pages are, for links when it has no public address
}

// Door serves Discord.
type Door struct {
	services.All
	Attempts     *guard.Attempts // share the other doors' before serving, so that a player has one rate
	client       client
	log          *slog.Logger
	site         string
	siteIsPublic bool
	tick         time.Duration
	running      sync.WaitGroup // all that Run waits for
}

// New builds the door.
func New(all services.All, options Options, publicURL string, log *slog.Logger) *Door {
	return &Door{All: all, Attempts: guard.NewAttempts(all.Env.Clock, nil), log: log, tick: cmp.Or(options.Tick, 500*time.Millisecond),
		site: cmp.Or(publicURL, options.Site, "http://localhost"), siteIsPublic: publicURL != "", client: client{
			base:  strings.TrimSuffix(cmp.Or(options.API, DefaultAPI), "/"),
			agent: "DiscordBot (" + cmp.Or(publicURL, "http://localhost") + ", " + cmp.Or(options.Version, "dev") + ")",
			http: &http.Client{Timeout: cmp.Or(options.Timeout, 15*time.Second),
				CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }},
		}}
}

// Routes lists the door's one route. A signature stands in for a login.
func (d *Door) Routes() []guard.Route {
	return []guard.Route{{Method: http.MethodPost, Path: "/discord/interactions", Access: guard.Open, Handler: d.interactByHTTP}}
}

// Run sends the outbox, queues reminders and listens to the Gateway until the context ends. Commands under way are finished first.
func (d *Door) Run(ctx context.Context) {
	defer d.client.http.CloseIdleConnections()
	d.running.Go(func() { d.runGateway(ctx) })
	d.running.Go(func() { d.runSchedule(ctx) })
	d.runOutbox(ctx)
	d.running.Wait()
}

// background runs work that Run will wait for. A panic in it is only logged.
func (d *Door) background(work func()) {
	d.running.Go(func() {
		if err := job.Try(func() error { work(); return nil }); err != nil {
			d.log.Error("work for Discord failed", "err", err)
		}
	})
}

// inSpanish prepares a context for text that the whole channel reads.
func (d *Door) inSpanish(ctx context.Context, settings game.Settings, user game.User) context.Context {
	return views.With(ctx, &views.Page{Language: views.Spanish, Settings: settings, User: user, Now: d.Env.Now()})
}
