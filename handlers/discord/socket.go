package discord

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"runtime"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"meaculpa/game/discord"
)

// The Gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opAck            = 11
)

const (
	maxFrame = 4 << 20
	// keepSession is our close code when we mean to resume: 1000 and 1001 destroy the session.
	keepSession websocket.StatusCode = 4000
	// sleptAfter is the jump of the wall clock that shows the machine to have slept, and so the socket to be dead.
	sleptAfter = 30 * time.Second
	// portalInterval is how often we ask whether an address in Discord's portal is taking the commands.
	portalInterval = 5 * time.Minute
)

type frame struct {
	Op       int             `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence *int64          `json:"s,omitempty"`
	Event    string          `json:"t,omitempty"`
}

type identify struct {
	Token      string `json:"token"`
	Intents    int    `json:"intents"` // interactions need none
	Properties struct {
		OS      string `json:"os"`
		Browser string `json:"browser"`
		Device  string `json:"device"`
	} `json:"properties"`
}

type resume struct {
	Token     string `json:"token"`
	SessionID string `json:"session_id"`
	Sequence  *int64 `json:"seq"`
}

// socket is one connection to the Gateway. All its fields belong to the goroutine of listen.
type socket struct {
	*gateway
	conn        *websocket.Conn
	ticker      *time.Ticker
	interval    time.Duration // between heartbeats; 0 until Hello
	nextBeat    time.Time
	awaitsAck   bool
	lastAwake   time.Time
	readyAt     time.Time // zero until READY or RESUMED
	portalAsked time.Time
}

// listen dials an address, and serves the connection until it ends.
func (g *gateway) listen(ctx context.Context, given string) (ending, error) {
	d := g.door
	address, usable := d.client.socketAddress(given)
	if !usable {
		return ending{recovery: discord.Identify, fault: discord.Down}, nil
	}
	options := &websocket.DialOptions{HTTPClient: d.client.http, HTTPHeader: http.Header{"User-Agent": {d.client.agent}}}
	conn, _, err := websocket.Dial(ctx, address, options) //nolint:bodyclose // the library owns the body
	if err != nil {
		return ending{recovery: discord.Identify, fault: discord.Silent}, nil //nolint:nilerr // it is Discord's failure, and the ending reports it
	}
	conn.SetReadLimit(maxFrame)
	reading, stopReading := context.WithCancel(context.WithoutCancel(ctx))
	defer stopReading()
	frames, failed := make(chan frame), make(chan error, 1)
	go readFrames(reading, conn, frames, failed)

	s := &socket{gateway: g, conn: conn, ticker: time.NewTicker(d.tick), lastAwake: d.Env.Now()}
	defer s.ticker.Stop()
	defer s.close(ctx)
	end, err := s.serve(ctx, frames, failed)
	if s.readyAt.IsZero() && end.recovery == discord.Resume {
		end.recovery = discord.Identify // a failed reconnection is not tried twice
	} else if !s.readyAt.IsZero() && d.Env.Now().Sub(s.readyAt) >= steadyAfter {
		g.failures = 0
	}
	return end, err
}

func readFrames(ctx context.Context, conn *websocket.Conn, frames chan<- frame, failed chan<- error) {
	for {
		var f frame
		if err := wsjson.Read(ctx, conn, &f); err != nil {
			failed <- err
			return
		}
		select {
		case frames <- f:
		case <-ctx.Done():
			return
		}
	}
}

// close ends the session only if we are stopping. It does not wait long for a peer that may be gone.
func (s *socket) close(ctx context.Context) {
	code := keepSession
	if ctx.Err() != nil {
		code = websocket.StatusNormalClosure
	}
	closed := make(chan struct{})
	go func() {
		_ = s.conn.Close(code, "") // it may be closed already
		close(closed)
	}()
	select {
	case <-closed:
	case <-time.After(time.Second):
	}
}

func (s *socket) serve(ctx context.Context, frames <-chan frame, failed <-chan error) (ending, error) {
	handshake := time.After(s.door.client.http.Timeout)
	for {
		var received *frame
		select {
		case <-ctx.Done():
			return ending{}, nil
		case err := <-failed:
			recovery, fault := discord.AfterClose(int(websocket.CloseStatus(err)))
			if fault == "" {
				fault = discord.Dropped
			}
			return ending{recovery: recovery, fault: fault}, nil
		case <-handshake:
			if s.readyAt.IsZero() {
				return ending{fault: discord.Silent}, nil
			}
		case f := <-frames:
			received = &f
		case <-s.ticker.C:
		}
		// A frame read after a sleep may be hours old. It is left for the resumed session to replay.
		now := s.door.Env.Now()
		if now.Sub(s.lastAwake).Abs() > sleptAfter {
			return ending{fault: discord.Dropped}, nil
		}
		s.lastAwake = now
		if received != nil {
			if end, err := s.receive(ctx, *received); end != nil || err != nil {
				return *end, err
			}
		} else if !s.keepAlive(ctx) {
			return ending{fault: discord.Silent}, nil
		}
	}
}

// keepAlive does what has fallen due. It reports false if Discord has not acknowledged the last heartbeat.
func (s *socket) keepAlive(ctx context.Context) bool {
	if s.interval > 0 && !s.lastAwake.Before(s.nextBeat) {
		if s.awaitsAck {
			return false
		}
		s.send(ctx, opHeartbeat, s.session.sequence)
		s.awaitsAck, s.nextBeat = true, s.lastAwake.Add(s.interval)
	}
	if !s.readyAt.IsZero() && s.lastAwake.Sub(s.portalAsked) >= portalInterval {
		s.portalAsked = s.lastAwake
		s.door.background(func() { s.door.askPortal(ctx, s.application) })
	}
	return true
}

// receive acts on a frame. It gives an ending if the connection cannot go on, and always with an error.
func (s *socket) receive(ctx context.Context, f frame) (*ending, error) {
	switch f.Op {
	case opHello:
		return s.greet(ctx, f)
	case opHeartbeat:
		s.send(ctx, opHeartbeat, s.session.sequence)
	case opAck:
		s.awaitsAck = false
	case opReconnect:
		return &ending{fault: discord.Dropped}, nil
	case opInvalidSession:
		if string(f.Data) == "true" {
			return &ending{fault: discord.Dropped}, nil
		}
		return &ending{recovery: discord.Identify, fault: discord.Dropped}, nil
	case opDispatch:
		s.dispatch(ctx, f)
	}
	return nil, nil
}

// greet answers Hello, by resuming or identifying.
func (s *socket) greet(ctx context.Context, f frame) (*ending, error) {
	var hello struct {
		Interval float64 `json:"heartbeat_interval"` // milliseconds
	}
	if json.Unmarshal(f.Data, &hello) != nil || hello.Interval < 1 || s.interval > 0 {
		return &ending{fault: discord.Down}, nil //nolint:nilerr // it is Discord's failure, and the ending reports it
	}
	s.interval = time.Duration(min(hello.Interval, float64(time.Hour.Milliseconds()))) * time.Millisecond
	s.nextBeat = s.lastAwake.Add(rand.N(s.interval))
	s.ticker.Reset(min(s.door.tick, s.interval/4))
	if s.session.id != "" {
		s.send(ctx, opResume, resume{s.application.BotToken, s.session.id, s.session.sequence})
		return nil, nil
	}
	if err := s.door.Bridge.NoteIdentify(ctx); err != nil {
		return &ending{}, err
	}
	us := identify{Token: s.application.BotToken}
	us.Properties.OS, us.Properties.Browser, us.Properties.Device = runtime.GOOS, "meaculpa", "meaculpa"
	s.send(ctx, opIdentify, us)
	return nil, nil
}

func (s *socket) dispatch(ctx context.Context, f frame) {
	d := s.door
	if f.Sequence != nil {
		s.session.sequence = f.Sequence
	}
	switch f.Event {
	case "READY":
		var ready struct {
			SessionID string `json:"session_id"`
			Address   string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(f.Data, &ready) // without these, the next connection identifies afresh
		s.session.id, s.session.address = ready.SessionID, ready.Address
		s.ready()
		d.background(func() { d.refreshCommands(ctx, s.application) })
	case "RESUMED":
		s.ready()
	case "INTERACTION_CREATE":
		replayed := s.readyAt.IsZero()
		if !replayed {
			d.Bridge.NoteEndpoint("") // Discord uses one way or the other, never both
		}
		d.background(func() { d.interactByGateway(ctx, s.application, f.Data, replayed) })
	}
}

func (s *socket) ready() {
	s.readyAt = s.lastAwake
	s.door.Bridge.NoteConnection(discord.Connection{Phase: discord.Connected, Since: s.readyAt})
}

// send writes a frame. A write that fails closes the socket, so the reader reports it.
func (s *socket) send(ctx context.Context, op int, data any) {
	limited, cancel := context.WithTimeout(context.WithoutCancel(ctx), s.door.client.http.Timeout)
	defer cancel()
	text, _ := json.Marshal(data) // our own types always encode
	_ = wsjson.Write(limited, s.conn, frame{Op: op, Data: text})
}
