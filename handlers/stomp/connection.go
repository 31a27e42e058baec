package stomp

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
)

const maxSubscriptions = 16

// connection is the STOMP state of one socket.
type connection struct {
	door *Door
	*socket
	cookie        account.Session // zero unless the socket comes from our own pages
	user          game.User
	subscriptions map[string]func() // by id, what ends each
	messages      atomic.Int64
}

func newConnection(d *Door, s *socket, cookie account.Session) *connection {
	return &connection{door: d, socket: s, cookie: cookie, subscriptions: map[string]func(){}}
}

// serveFrames serves frames, and returns why it stopped.
func (c *connection) serveFrames() error {
	frames := newFrameReader(c.transport)
	late := time.AfterFunc(c.door.ConnectWait, func() { c.end(protocolErrorf("CONNECT must come within %v", c.door.ConnectWait)) })
	first, err := c.next(frames)
	if late.Stop(); err != nil {
		return err
	}
	leave, err := c.connect(first)
	if err != nil {
		return err
	}
	defer leave()
	pace := rate.NewLimiter(rate.Limit(c.door.FrameRate), c.door.FrameRate)
	for {
		f, err := c.next(frames)
		if err != nil {
			return err
		}
		if !pace.Allow() {
			return protocolErrorf("a socket may send at most %d frames a second", c.door.FrameRate)
		}
		if err := c.handleFrame(f); err != nil {
			return err
		}
		if receipt, wanted := f.lookup("receipt"); wanted {
			c.post(frame{command: "RECEIPT", headers: []header{{"receipt-id", receipt}}})
		}
		if f.command == "DISCONNECT" {
			return errClosed
		}
	}
}

func (c *connection) next(frames *frameReader) (frame, error) {
	f, err := frames.read()
	if _, broken := errors.AsType[protocolError](err); !broken && (err != nil || c.ctx.Err() != nil) {
		return f, errClosed
	}
	return f, err
}

// connect answers the first frame. Leave releases the socket's registration and subscriptions.
func (c *connection) connect(f frame) (leave func(), err error) {
	if f.command != "CONNECT" && f.command != "STOMP" {
		return nil, protocolError("the first frame must be CONNECT")
	}
	if !slices.Contains(strings.Split(strings.ReplaceAll(f.get("accept-version"), " ", ""), ","), "1.2") {
		return nil, protocolError("accept-version must hold 1.2")
	}
	wish, err := requestedHeartbeat(f)
	if err != nil {
		return nil, err
	}
	session, err := c.identify(f)
	if err != nil {
		return nil, err
	}
	remove, err := c.door.userSockets.add(c.socket, session)
	if err != nil {
		return nil, err
	}
	// Checked once the socket is listed, so that no revocation can slip in between.
	if c.user, err = c.door.admit(c.ctx, session.ID); err != nil {
		remove()
		return nil, err
	}
	depart := c.door.Matches.Attend(c.user)
	c.post(frame{command: "CONNECTED", headers: []header{{"version", "1.2"}, {"heart-beat", fmt.Sprintf("%d,%[1]d", c.door.Heartbeat.Milliseconds())}}})
	if wish > 0 {
		c.heartbeats.Reset(max(wish, c.door.Heartbeat))
	}
	return func() {
		remove()
		depart()
		for _, unsubscribe := range c.subscriptions {
			unsubscribe()
		}
	}, nil
}

// requestedHeartbeat is how often the client wants to hear from us, or 0 for never.
func requestedHeartbeat(f frame) (time.Duration, error) {
	_, wish, _ := strings.Cut(cmp.Or(f.get("heart-beat"), "0,0"), ",")
	millis, err := strconv.ParseUint(strings.TrimSpace(wish), 10, 32)
	if err != nil {
		return 0, protocolError("heart-beat must be two numbers of milliseconds, such as 10000,10000")
	}
	return time.Duration(millis) * time.Millisecond, nil
}

func (c *connection) identify(f frame) (account.Session, error) {
	authorization := cmp.Or(f.get("Authorization"), f.get("authorization"))
	if authorization == "" && c.cookie.ID != "" {
		return c.cookie, c.cookie.User.RequireFullLogin()
	}
	scheme, token, _ := strings.Cut(strings.TrimSpace(authorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return account.Session{}, game.Refuse(game.Unauthenticated, "Falta el token: envía la cabecera Authorization: Bearer.")
	}
	return c.door.Accounts.IdentifyToken(c.ctx, strings.TrimSpace(token))
}

func (c *connection) handleFrame(f frame) error {
	switch f.command {
	case "SUBSCRIBE":
		return c.subscribe(f)
	case "UNSUBSCRIBE":
		return c.unsubscribe(f)
	case "SEND":
		if err := c.door.Attempts.Write(c.user); err != nil {
			return err
		}
		return c.play(f.get("destination"), f.body)
	case "DISCONNECT":
		return nil
	default:
		return protocolErrorf("%q is not taken: after CONNECT, use SUBSCRIBE, UNSUBSCRIBE, SEND or DISCONNECT", game.Brief(f.command))
	}
}

func (c *connection) subscribe(f frame) error {
	id, destination := f.get("id"), f.get("destination")
	switch {
	case id == "" || c.subscriptions[id] != nil:
		return protocolError("SUBSCRIBE needs an id that is not in use")
	case cmp.Or(f.get("ack"), "auto") != "auto":
		return protocolError("ack must be auto")
	case len(c.subscriptions) == maxSubscriptions:
		return protocolErrorf("a socket may hold at most %d subscriptions", maxSubscriptions)
	}
	stop, err := c.follow(destination, func(body []byte) {
		c.post(frame{command: "MESSAGE", body: body, headers: []header{
			{"subscription", id}, {"message-id", game.ID(c.messages.Add(1))}, {"destination", destination},
			{"content-type", "application/json"}, {"content-length", game.ID(len(body))},
		}})
	})
	if err == nil {
		c.subscriptions[id] = stop
	}
	return err
}

func (c *connection) unsubscribe(f frame) error {
	id := f.get("id")
	if id == "" {
		return protocolError("UNSUBSCRIBE needs an id")
	}
	if stop := c.subscriptions[id]; stop != nil {
		stop()
		delete(c.subscriptions, id)
	}
	return nil
}
