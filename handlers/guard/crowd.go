package guard

import (
	"container/list"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
)

// These bound the memory that slow or large requests can hold.
const (
	// maxDawdlers is how many connections may be yet to send a request, and how many requests yet to send their body.
	maxDawdlers = 512
	// For grace, four times as many are borne: a burst of honest clients is not dawdling.
	grace = 2 * time.Second
	// A body has bodyTime, and a second more for each slowestRate bytes that arrive, but no pause longer than bodyTime.
	bodyTime    = 15 * time.Second
	slowestRate = 32 << 10
	// Of bodies over largeBody, each Bodies lets in largeAtOnce. Another waits up to largeWait.
	largeBody   = 32 << 10
	largeAtOnce = 4
	largeWait   = 10 * time.Second
)

// crowd is those who keep the server waiting. When it is full, the one who has done so longest is
// thrown out. Turning the newest away would let a few hundred idle sockets lock everyone out.
type crowd struct {
	mu      sync.Mutex
	members list.List // of dawdler
}

type dawdler struct {
	since    time.Time
	throwOut func()
}

func (c *crowd) enter(throwOut func()) *list.Element {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.members.Len() >= maxDawdlers {
		oldest := c.members.Front().Value.(dawdler)
		if time.Since(oldest.since) < grace && c.members.Len() < 4*maxDawdlers {
			break
		}
		c.members.Remove(c.members.Front())
		oldest.throwOut()
	}
	return c.members.PushBack(dawdler{time.Now(), throwOut})
}

func (c *crowd) leave(place *list.Element) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.members.Remove(place)
}

// Connections gives an http.Server's ConnState, which bounds the connections that are idle or still sending their headers.
func Connections() func(net.Conn, http.ConnState) {
	var waiting crowd
	var places sync.Map
	return func(conn net.Conn, state http.ConnState) {
		if place, had := places.LoadAndDelete(conn); had {
			waiting.leave(place.(*list.Element))
		}
		if state == http.StateNew || state == http.StateIdle {
			places.Store(conn, waiting.enter(func() { conn.Close() }))
		}
	}
}

// Bodies gives a middleware that bounds the time that a body may take, and how many are held at once.
func Bodies() echo.MiddlewareFunc {
	var sending crowd
	large := make(chan struct{}, largeAtOnce)
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if c.Request().ContentLength == 0 {
				return next(c)
			}
			b := &body{ReadCloser: c.Request().Body, control: http.NewResponseController(c.Response()), crowd: &sending, large: large, begun: time.Now()}
			// A copy, so that net/http still sees its own body, and does not wait for the rest of one that was refused.
			request := c.Request().WithContext(c.Request().Context())
			request.Body = b
			c.SetRequest(request)
			b.allow(b.begun.Add(bodyTime))
			b.place = sending.enter(func() { b.allow(time.Now()) })
			defer b.end()
			return next(c)
		}
	}
}

type body struct {
	io.ReadCloser
	control *http.ResponseController
	crowd   *crowd
	place   *list.Element
	large   chan struct{}
	holding bool // a place among the large
	begun   time.Time
	size    int
}

func (b *body) allow(until time.Time) { _ = b.control.SetReadDeadline(until) } // it fails only on a closed connection

func (b *body) Read(p []byte) (int, error) {
	if b.size > largeBody && !b.holding {
		select {
		case b.large <- struct{}{}:
			b.holding, b.begun = true, time.Now()
		case <-time.After(largeWait):
			return 0, &game.Error{Kind: game.TooMany, RetryAfter: largeWait, Text: game.Say("El servidor está recibiendo otros envíos grandes. Prueba en unos segundos.")}
		}
	}
	if b.holding {
		earned := time.Duration(b.size/slowestRate)*time.Second - time.Since(b.begun)
		b.allow(time.Now().Add(bodyTime + min(earned, 0)))
	}
	n, err := b.ReadCloser.Read(p)
	if b.size += n; err != nil {
		b.crowd.leave(b.place)
	}
	if err == io.EOF {
		b.allow(time.Time{})
	}
	return n, err
}

func (b *body) end() {
	b.crowd.leave(b.place)
	if b.holding {
		<-b.large
	}
}
