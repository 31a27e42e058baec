package guard

import (
	"container/list"
	"context"
	"io"
	"math"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"meaculpa/game"
)

// These bound the memory that slow or large requests can hold.
const (
	// maxSlowClients is how many connections may be yet to send a request, and how many requests yet to send their body.
	maxSlowClients = 512
	// Clients newer than burstGrace may exceed that limit fourfold, so that a burst is not cut off.
	burstGrace = 2 * time.Second
	// A body has bodyTime, and a second more for each slowestRate bytes that arrive, but no pause longer than bodyTime.
	bodyTime    = 15 * time.Second
	slowestRate = 32 << 10
	// Of bodies over largeBody, each Bodies lets in largeAtOnce. Another waits up to largeWait.
	largeBody   = 32 << 10
	largeAtOnce = 4
	largeWait   = 10 * time.Second
)

// slowClients lists the clients that the server is waiting for. When it is full, the oldest is
// disconnected. Refusing the newest would let a few hundred idle sockets lock everyone out.
type slowClients struct {
	mu      sync.Mutex
	clients list.List // of slowClient
}

type slowClient struct {
	since      time.Time
	disconnect func()
}

func (c *slowClients) add(disconnect func()) *list.Element {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.clients.Len() >= maxSlowClients {
		oldest := c.clients.Front().Value.(slowClient)
		if time.Since(oldest.since) < burstGrace && c.clients.Len() < 4*maxSlowClients {
			break
		}
		c.clients.Remove(c.clients.Front())
		oldest.disconnect()
	}
	return c.clients.PushBack(slowClient{time.Now(), disconnect})
}

func (c *slowClients) remove(entry *list.Element) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.clients.Remove(entry)
}

// Connections gives an http.Server's ConnState, which bounds the connections that are idle or still sending their headers.
func Connections() func(net.Conn, http.ConnState) {
	var waiting slowClients
	var entries sync.Map
	return func(conn net.Conn, state http.ConnState) {
		if entry, had := entries.LoadAndDelete(conn); had {
			waiting.remove(entry.(*list.Element))
		}
		if state == http.StateNew || state == http.StateIdle {
			entries.Store(conn, waiting.add(func() { conn.Close() }))
		}
	}
}

// Bodies gives a middleware that bounds the time that a body may take, and how many are held at once.
func Bodies() echo.MiddlewareFunc {
	var sending slowClients
	large := &largeBodies{slots: semaphore.NewWeighted(largeAtOnce)}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if c.Request().ContentLength == 0 {
				return next(c)
			}
			b := &body{ReadCloser: c.Request().Body, control: http.NewResponseController(c.Response()), sending: &sending, large: large, begun: time.Now()}
			// A copy, so that net/http still sees its own body, and does not wait for the rest of one that was refused.
			request := c.Request().WithContext(c.Request().Context())
			request.Body = b
			c.SetRequest(request)
			b.setDeadline(b.begun.Add(bodyTime))
			b.entry = sending.add(func() { b.setDeadline(time.Now()) })
			defer b.end()
			return next(c)
		}
	}
}

// SentBy says whose request this is, before its body is read, so that one user cannot hold every slot for large bodies.
func SentBy(c echo.Context, user game.User) {
	if b, counted := c.Request().Body.(*body); counted {
		b.sender = user
	}
}

type largeBodies struct {
	slots  *semaphore.Weighted
	byUser holds
}

// admit waits for a slot. A player may hold one, and a DM or a moderator all but one.
func (l *largeBodies) admit(sender game.User) (release func(), err error) {
	own := share{sender.ID, 1, game.Say("Aún se está enviando otro archivo tuyo. Espera a que termine.")}
	if sender.ID == "" {
		own.limit = math.MaxInt // strangers cannot be told apart
	} else if sender.Can(game.DM) || sender.Can(game.Moderator) {
		own.limit = largeAtOnce - 1
	}
	releaseOwn, err := l.byUser.take(largeWait, own)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), largeWait)
	defer cancel()
	if l.slots.Acquire(ctx, 1) != nil {
		releaseOwn()
		return nil, &game.Error{Kind: game.TooMany, RetryAfter: largeWait,
			Text: game.Say("El servidor está recibiendo otros envíos grandes. Prueba en unos segundos.")}
	}
	return func() {
		l.slots.Release(1)
		releaseOwn()
	}, nil
}

type body struct {
	io.ReadCloser
	control *http.ResponseController
	sending *slowClients
	entry   *list.Element
	large   *largeBodies
	sender  game.User
	release func() // nil unless it holds one of the slots for large bodies
	begun   time.Time
	size    int
}

func (b *body) setDeadline(until time.Time) { _ = b.control.SetReadDeadline(until) } // it fails only on a closed connection

func (b *body) Read(p []byte) (int, error) {
	if b.size > largeBody && b.release == nil {
		release, err := b.large.admit(b.sender)
		if err != nil {
			return 0, err
		}
		b.release, b.begun = release, time.Now()
	}
	if b.release != nil {
		earned := time.Duration(b.size/slowestRate)*time.Second - time.Since(b.begun)
		b.setDeadline(time.Now().Add(bodyTime + min(earned, 0)))
	}
	n, err := b.ReadCloser.Read(p)
	if b.size += n; err != nil {
		b.sending.remove(b.entry)
	}
	if err == io.EOF {
		b.setDeadline(time.Time{})
	}
	return n, err
}

func (b *body) end() {
	b.sending.remove(b.entry)
	if b.release != nil {
		b.release()
	}
}
