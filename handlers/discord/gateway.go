package discord

import (
	"context"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"meaculpa/game/discord"
	"meaculpa/handlers/action/bridge"
	"meaculpa/handlers/action/job"
)

const (
	// steadyAfter is how long a connection must last for its end not to count as a failure.
	steadyAfter = time.Minute
	// spareSessions is how many of Discord's own daily sessions we leave unused. Another program may share the token.
	spareSessions = 50
)

// gateway keeps one application connected, across as many sockets and sessions as it takes.
type gateway struct {
	door        *Door
	application discord.Application
	session     session
	failures    int // short or failed connections in a row
}

// session is what resuming needs. The zero session is none.
type session struct {
	id, address string
	sequence    *int64
}

// ending says how a connection, or an attempt at one, ended.
type ending struct {
	recovery discord.Recovery
	fault    discord.Fault
	wait     time.Duration // at least this long, before the next
}

// runGateway stays connected while the settings ask for it, and starts over when they change.
func (d *Door) runGateway(ctx context.Context) {
	changes, cancel := d.Env.Hub.Subscribe(bridge.Redial)
	defer cancel()
	for ctx.Err() == nil {
		current, stop := context.WithCancel(ctx)
		var running sync.WaitGroup
		running.Go(func() { d.stayConnected(current) })
		select {
		case <-ctx.Done():
		case <-changes:
		}
		stop()
		running.Wait()
	}
}

// stayConnected returns when there is nothing more to try. After a failure of our own it starts again.
func (d *Door) stayConnected(ctx context.Context) {
	for ctx.Err() == nil {
		err := job.Try(func() error { return (&gateway{door: d}).run(ctx) })
		if err == nil {
			return
		}
		d.log.Error("the connection to Discord failed", "err", err)
		d.Bridge.NoteConnection(discord.Connection{Phase: discord.Resting, Fault: discord.Dropped, RetryAt: time.Now().Add(retryDelay)})
		pause(ctx, retryDelay)
	}
}

func (g *gateway) run(ctx context.Context) (err error) {
	d := g.door
	d.Bridge.NoteConnection(discord.Connection{})
	d.Bridge.NoteEndpoint("")
	if g.application, err = d.Bridge.Application(ctx); err != nil || !g.application.UsesGateway() || g.application.GatewayFault != "" {
		return err
	}
	for {
		end, err := g.connect(ctx)
		if err != nil || ctx.Err() != nil {
			return err
		}
		if end.recovery == discord.GiveUp {
			d.log.Error("Discord's Gateway will not be dialled again until an admin acts", "cause", end.fault)
			return d.Bridge.StopGateway(ctx, g.application.BotToken, end.fault)
		}
		if end.recovery == discord.Identify {
			g.session = session{}
		}
		g.failures++
		wait := max(end.wait, discord.RetryDelay(g.failures))
		d.log.Warn("no connection to Discord's Gateway", "cause", end.fault, "retry_in", wait)
		g.rest(ctx, d.Env.Now().Add(wait), end.fault)
	}
}

// connect resumes the session, or else starts one, and returns when the connection ends.
func (g *gateway) connect(ctx context.Context) (ending, error) {
	if g.session.id != "" {
		return g.listen(ctx, g.session.address)
	}
	if g.application.BotToken == "" { // it was sealed with another key
		return ending{recovery: discord.GiveUp, fault: discord.BadToken}, nil
	}
	next, err := g.door.Bridge.NextIdentify(ctx)
	if err != nil {
		return ending{}, err
	}
	g.rest(ctx, next, discord.Rationed)

	var found struct {
		URL   string `json:"url"`
		Limit struct {
			Remaining  *int  `json:"remaining"`
			ResetAfter int64 `json:"reset_after"` // milliseconds
		} `json:"session_start_limit"`
	}
	switch reply := g.door.client.get(ctx, "/gateway/bot", "Bot "+g.application.BotToken); {
	case reply.Status == http.StatusUnauthorized:
		return ending{recovery: discord.GiveUp, fault: discord.BadToken}, nil
	case !reply.ok() || !reply.decodes(&found):
		return ending{fault: unavailable(reply), wait: reply.Wait}, nil
	case found.Limit.Remaining != nil && *found.Limit.Remaining <= spareSessions:
		return ending{fault: discord.Rationed, wait: min(time.Duration(found.Limit.ResetAfter)*time.Millisecond, longestWait)}, nil
	}
	return g.listen(ctx, found.URL)
}

// rest waits for a time on the wall clock, which goes on while a laptop sleeps.
func (g *gateway) rest(ctx context.Context, until time.Time, why discord.Fault) {
	d := g.door
	for start, now := d.Env.Now(), d.Env.Now(); ctx.Err() == nil && now.Before(until) && !now.Before(start); now = d.Env.Now() {
		d.Bridge.NoteConnection(discord.Connection{Phase: discord.Resting, RetryAt: until, Fault: why})
		pause(ctx, d.tick)
	}
	d.Bridge.NoteConnection(discord.Connection{Phase: discord.Connecting})
}

// socketAddress adds our query to an address that Discord gave. The token never travels less safely than it does to the API.
func (c client) socketAddress(given string) (address string, usable bool) {
	parsed, err := url.Parse(given)
	if err != nil || (parsed.Scheme != "wss" && (parsed.Scheme != "ws" || !strings.HasPrefix(c.base, "http://"))) {
		return "", false
	}
	parsed.RawQuery = "v=10&encoding=json"
	return parsed.String(), true
}

// pause waits, unless the context ends first.
func pause(ctx context.Context, wait time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(wait):
	}
}
