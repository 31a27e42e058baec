// Package stomp is the door for duels: STOMP over a WebSocket, plain or through SockJS.
package stomp

import (
	"cmp"
	"context"
	"math/rand/v2"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/live"
)

// Prefix starts every path of the door.
const Prefix = "/ws"

// Options are the operator's choices. The zero value has the defaults.
type Options struct {
	Heartbeat   time.Duration
	ConnectWait time.Duration // for the CONNECT frame
	FrameRate   int           // frames a second on one socket
}

// Defaults hold for the options that are left out.
var Defaults = Options{Heartbeat: 10 * time.Second, ConnectWait: 5 * time.Second, FrameRate: 20}

// Parts are what the door is built from.
type Parts struct {
	services.All
	Options
	PublicURL   string
	CORSOrigins []string
	// Cookie gives the session of a request's cookie, or the zero Session.
	Cookie func(echo.Context) (account.Session, error)
	// These are shared with the other doors. With nil, the door keeps its own count.
	Attempts *guard.Attempts
	Streams  *guard.Streams
}

// Door serves the sockets.
type Door struct {
	Parts
	userSockets userSockets
	unlocks     live.Audience[string, trivia.Achievement] // by user
	open        context.Context                           // ends when the server stops
	stop        context.CancelCauseFunc
	serving     sync.RWMutex // each socket holds it for reading, so that Run can wait for them all
}

// New builds the door.
func New(parts Parts) *Door {
	d := &Door{Parts: parts, userSockets: userSockets{sessions: map[string]map[*socket]string{}}}
	d.Options = Options{cmp.Or(d.Heartbeat, Defaults.Heartbeat), cmp.Or(d.ConnectWait, Defaults.ConnectWait), cmp.Or(d.FrameRate, Defaults.FrameRate)}
	d.Attempts, d.Streams = cmp.Or(d.Attempts, guard.NewAttempts(d.Env.Clock, nil)), cmp.Or(d.Streams, guard.NewStreams())
	d.open, d.stop = context.WithCancelCause(context.Background())
	d.Versus.OnUnlock(d.unlocks.Tell)
	return d
}

// Routes lists every route of the door. They are open because a socket names its user in its first frame.
func (d *Door) Routes() []guard.Route {
	get := func(path string, handler echo.HandlerFunc) guard.Route {
		return guard.Route{Method: http.MethodGet, Path: Prefix + path, Access: guard.Open, Handler: handler}
	}
	plain := func(c echo.Context) error { return d.serve(c, false) }
	return []guard.Route{
		get("", plain),
		get("/websocket", plain),
		get("/info", d.info),
		get("/:server/:session/websocket", func(c echo.Context) error { return d.serve(c, true) }),
	}
}

type infoJSON struct {
	WebSocket    bool     `json:"websocket"`
	CookieNeeded bool     `json:"cookie_needed"`
	Origins      []string `json:"origins"`
	Entropy      uint32   `json:"entropy"`
}

// info tells a SockJS client what the server can do.
func (d *Door) info(c echo.Context) error {
	header := c.Response().Header()
	header.Add(echo.HeaderVary, echo.HeaderOrigin)
	if origin := c.Request().Header.Get(echo.HeaderOrigin); slices.Contains(d.CORSOrigins, origin) {
		header.Set(echo.HeaderAccessControlAllowOrigin, origin)
		header.Set(echo.HeaderAccessControlAllowCredentials, "true")
	}
	return c.JSON(http.StatusOK, infoJSON{WebSocket: true, Origins: []string{"*:*"}, Entropy: rand.Uint32()})
}

// serve holds a request for as long as its socket lives.
func (d *Door) serve(c echo.Context, sockJS bool) error {
	d.serving.RLock()
	defer d.serving.RUnlock()
	if d.open.Err() != nil {
		return game.Refuse(game.Conflict, "El servidor se está deteniendo. Vuelve a conectar en unos segundos.")
	}
	closed, err := d.Streams.ForSocket(c.RealIP())
	if err != nil {
		return err
	}
	defer closed()
	var cookie account.Session
	if d.fromOurPages(c.Request()) {
		if cookie, err = d.Cookie(c); err != nil {
			return err
		}
	}
	if t, refused := upgrade(c.Response(), c.Request(), sockJS); refused == nil {
		s := newSocket(d.open, t)
		s.run(d.Heartbeat, newConnection(d, s, cookie).serveFrames)
	}
	return nil
}

// fromOurPages reports whether the cookie counts. A browser sends it with another site's socket too.
func (d *Door) fromOurPages(request *http.Request) bool {
	origin, err := url.Parse(request.Header.Get(echo.HeaderOrigin))
	return err == nil && origin.Host != "" && (origin.String() == d.PublicURL || strings.EqualFold(origin.Host, request.Host))
}

// Run closes the sockets whose access ends. When the context ends it closes them all, and returns once they are gone.
func (d *Door) Run(ctx context.Context) {
	changes, cancel := d.Env.Hub.Subscribe(live.Access)
	defer cancel()
	// The command line can end a session too, and tells no hub.
	check := time.NewTicker(missedBeats * Defaults.Heartbeat)
	defer check.Stop()
	for ctx.Err() == nil {
		for s, sessionID := range d.userSockets.all() {
			s.endOnPanic(func() {
				if _, err := d.admit(ctx, sessionID); game.KindOf(err) != 0 {
					s.end(err)
				}
			})
		}
		select {
		case <-changes:
		case <-check.C:
		case <-ctx.Done():
		}
	}
	d.stop(errStopping)
	d.serving.Lock()
	defer d.serving.Unlock()
}

// admit gives the user of a session that may play now.
func (d *Door) admit(ctx context.Context, sessionID string) (game.User, error) {
	settings, err := d.Accounts.Settings(ctx)
	if err != nil {
		return game.User{}, err
	}
	session, err := d.Accounts.Identify(ctx, sessionID)
	return session.User, cmp.Or(err, settings.Allow(game.Versus))
}
