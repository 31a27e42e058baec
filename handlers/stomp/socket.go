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
	// closeTimeout is how long a closing socket waits for its client.
	closeTimeout = 3 * time.Second
	// missedBeats is how many heartbeats may pass with neither data nor a pong.
	missedBeats = 3
)

// The causes of a normal close.
var (
	errClosed   = errors.New("goodbye")
	errStopping = errors.New("the server is stopping")
)

// socket manages one WebSocket: its outgoing frames, its heartbeats and its closing.
type socket struct {
	*transport
	ctx        context.Context
	end        context.CancelCauseFunc // the first cause is the one the client is told
	outbox     chan frame
	heartbeats *time.Ticker // of STOMP heartbeats; stopped unless the client asks for them
}

func newSocket(ctx context.Context, t *transport) *socket {
	s := &socket{transport: t, outbox: make(chan frame, maxBacklog), heartbeats: time.NewTicker(time.Hour)}
	s.heartbeats.Stop()
	s.ctx, s.end = context.WithCancelCause(ctx)
	return s
}

// run keeps the socket alive while talk reads from it, and returns once it is closed.
func (s *socket) run(heartbeat time.Duration, talk func() error) {
	var helpers sync.WaitGroup
	defer helpers.Wait()
	defer s.end(errClosed)
	helpers.Go(func() { s.endOnPanic(s.deliver) })
	helpers.Go(func() {
		s.endOnPanic(func() { s.ping(heartbeat) })
		s.setDeadline(closeTimeout)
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
		s.end(errClosed)
	}
}

// post queues a frame. It never waits, so a slow reader holds up nobody else.
func (s *socket) post(f frame) {
	select {
	case s.outbox <- f:
	default:
		s.end(protocolErrorf("the client is %d messages behind", maxBacklog))
	}
}

func (s *socket) deliver() {
	defer s.heartbeats.Stop()
	for {
		select {
		case f := <-s.outbox:
			s.send(f.encode())
		case <-s.heartbeats.C:
			s.send([]byte("\n"))
		case <-s.ctx.Done():
			for range len(s.outbox) {
				s.send((<-s.outbox).encode())
			}
			s.closeWithCause(context.Cause(s.ctx))
			return
		}
	}
}

func (s *socket) closeWithCause(cause error) {
	message := cause.Error()
	_, broken := errors.AsType[protocolError](cause)
	switch {
	case errors.Is(cause, errClosed):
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
				s.end(protocolErrorf("nothing was heard for %v", limit))
				return
			}
			ctx, cancel := context.WithTimeout(s.ctx, heartbeat)
			_ = s.conn.Ping(ctx) // a pong is noted as it arrives, however late
			cancel()
		}
	}
}
