package stomp

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/coder/websocket"

	"meaculpa/game"
	"meaculpa/handlers/action/job"
)

const (
	// maxBacklog is how many messages a reader may fall behind.
	maxBacklog = 64
	// farewell is how long a closing socket waits for its client.
	farewell = 3 * time.Second
	// missedBeats is how many heartbeats may pass with neither data nor a pong.
	missedBeats = 3
)

// The ends of a socket that are nobody's fault.
var (
	errGone     = errors.New("goodbye")
	errStopping = errors.New("the server is stopping")
)

// socket is the life of one connection: what it has to send, its heartbeats, and its end.
type socket struct {
	*transport
	ctx    context.Context
	end    context.CancelCauseFunc // the first cause is the one the client is told
	outbox chan frame
	pulse  *time.Ticker // of STOMP heartbeats; stopped unless the client asks for them
}

func newSocket(ctx context.Context, t *transport) *socket {
	s := &socket{transport: t, outbox: make(chan frame, maxBacklog), pulse: time.NewTicker(time.Hour)}
	s.pulse.Stop()
	s.ctx, s.end = context.WithCancelCause(ctx)
	return s
}

// run keeps the socket alive while talk reads from it, and returns once it is closed.
func (s *socket) run(heartbeat time.Duration, talk func() error) {
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer s.end(errGone)
	helpers.Go(func() { s.endOnPanic(s.deliver) })
	helpers.Go(func() {
		s.endOnPanic(func() { s.ping(heartbeat) })
		s.cutOff(farewell)
	})
	s.end(job.Try(talk))
}

// endOnPanic runs work, and closes only this socket if it panics.
func (s *socket) endOnPanic(work func()) {
	err := job.Try(func() error {
		work()
		return nil
	})
	if err != nil {
		slog.Error("socket failed", "err", err)
		s.end(errGone)
	}
}

// post queues a frame. It never waits, so a slow reader holds up nobody else.
func (s *socket) post(f frame) {
	select {
	case s.outbox <- f:
	default:
		s.end(faultf("the client is %d messages behind", maxBacklog))
	}
}

func (s *socket) deliver() {
	defer s.pulse.Stop()
	for {
		select {
		case f := <-s.outbox:
			s.send(f.encode())
		case <-s.pulse.C:
			s.send([]byte("\n"))
		case <-s.ctx.Done():
			for range len(s.outbox) {
				s.send((<-s.outbox).encode())
			}
			s.takeLeave(context.Cause(s.ctx))
			return
		}
	}
}

func (s *socket) takeLeave(cause error) {
	message := cause.Error()
	_, broken := errors.AsType[fault](cause)
	switch {
	case errors.Is(cause, errGone):
		s.close(websocket.StatusNormalClosure, message)
		return
	case errors.Is(cause, errStopping):
		s.close(websocket.StatusGoingAway, message)
		return
	case !broken && game.KindOf(cause) == 0:
		slog.Error("socket failed", "err", cause)
		message = "something failed in the server"
	}
	s.send(frame{command: "ERROR", headers: []header{{"message", message}}}.encode())
	s.close(websocket.StatusPolicyViolation, message)
}

// ping finds a dead client. A hidden tab sends its own heartbeats late, but its browser still answers pings.
func (s *socket) ping(heartbeat time.Duration) {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for s.ctx.Err() == nil {
		select {
		case <-s.ctx.Done():
		case <-beat.C:
			if limit := missedBeats * heartbeat; s.silence() >= limit {
				s.end(faultf("nothing was heard for %v", limit))
				return
			}
			ctx, cancel := context.WithTimeout(s.ctx, heartbeat)
			_ = s.conn.Ping(ctx) // a pong is noted as it arrives, however late
			cancel()
		}
	}
}
