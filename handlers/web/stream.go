package web

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/live"
)

// streamSuffix ends the path of every event stream.
const streamSuffix = "/eventos"

const (
	// heartbeat keeps proxies from closing a quiet stream, and finds viewers who have left and changes made from the command line.
	heartbeat = 20 * time.Second
	// giveWay lets the answer to the DM's roll go out before the viewers come asking for it.
	giveWay = 5 * time.Millisecond
	// streamWriteLimit drops a viewer who has stopped reading. A write waits only once thousands of events are unread.
	streamWriteLimit = time.Second
)

// lookFunc gives an expedition, or refuses whoever may no longer watch it.
type lookFunc func(context.Context) (dungeon.Expedition, error)

func (d *Door) boardStream(r *request) error {
	sessionID, id := r.session.ID, r.id("id")
	return d.stream(r, sessionID+" "+game.ID(id), func(ctx context.Context) (dungeon.Expedition, error) {
		session, err := d.Accounts.Identify(ctx, sessionID)
		if err != nil {
			return dungeon.Expedition{}, err
		}
		return d.Expeditions.Header(ctx, session.User, id)
	}, live.Access)
}

func (d *Door) watchStream(r *request) error {
	token := r.param("token")
	return d.stream(r, token, func(ctx context.Context) (dungeon.Expedition, error) { return d.Expeditions.Watched(ctx, token) })
}

// feeds holds the open streams, by the credential that opened them. Those with the same one share
// a goroutine and a look at the database, so that a viewer costs little more than a socket.
type feeds struct {
	mu    sync.Mutex
	conns map[string]map[net.Conn]bool
}

// stream sends the expedition's revision now and after each change; the page then fetches what it lacks.
func (d *Door) stream(r *request, credential string, look lookFunc, also ...live.Topic) error {
	expedition, err := look(r.ctx)
	if err != nil {
		return err
	}
	conn, err := r.takeOver()
	if err != nil {
		return err
	}
	if d.feeds.join(credential, conn) {
		changes, cancel := d.Env.Hub.Subscribe(append(also, live.Expedition(expedition.ID))...)
		go func() {
			defer cancel()
			d.feed(credential, look, changes)
		}()
	}
	// Looking again covers a change made while this viewer was not yet in the feed.
	if event, ended := eventOf(look); !sendEvent(conn, event) || ended {
		conn.Close()
	}
	return nil
}

// takeOver answers with the head of an event stream, and takes the connection from net/http, which would hold 40 KB for it.
func (r *request) takeOver() (net.Conn, error) {
	header := r.Response().Header()
	header.Set(echo.HeaderContentType, "text/event-stream")
	header.Set(echo.HeaderConnection, "close")
	header.Set("X-Accel-Buffering", "no")
	head := bytes.NewBufferString("HTTP/1.1 200 OK\r\n")
	if err := header.Write(head); err != nil {
		return nil, err
	}
	conn, _, err := http.NewResponseController(r.Response()).Hijack()
	if err == nil {
		sendEvent(conn, head.String()+"\r\n") // if this fails, so does the first event
	}
	return conn, err
}

// feed looks before every event, so viewers who have lost the right to watch are cut off at once.
func (d *Door) feed(credential string, look lookFunc, changes <-chan struct{}) {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		event, ended := "", true
		select {
		case <-changes:
			time.Sleep(giveWay)
			event, ended = eventOf(look)
		case <-beat.C:
			event, ended = eventOf(look)
		case <-d.Env.Hub.Closed():
		}
		if !d.feeds.send(credential, event, ended) {
			return
		}
	}
}

func eventOf(look lookFunc) (event string, ended bool) {
	switch expedition, err := look(context.Background()); {
	case game.KindOf(err) != 0:
		return "event: gone\ndata: \n\n", true
	case err != nil:
		return "", true // the page connects again, and that request reports the error
	default:
		return fmt.Sprintf("retry: 1000\ndata: %d\n\n", expedition.Revision), false
	}
}

// join adds a stream, and reports whether it is the first of its credential.
func (f *feeds) join(credential string, conn net.Conn) (first bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if first = f.conns[credential] == nil; first {
		f.conns[credential] = map[net.Conn]bool{}
	}
	f.conns[credential][conn] = true
	return first
}

// send writes to a credential's streams, closes those that are over, and reports whether any is left.
func (f *feeds) send(credential, event string, last bool) (left bool) {
	f.mu.Lock()
	conns := slices.Collect(maps.Keys(f.conns[credential]))
	f.mu.Unlock()
	over := slices.DeleteFunc(conns, func(conn net.Conn) bool { return sendEvent(conn, event) && !last })
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, conn := range over {
		conn.Close()
		delete(f.conns[credential], conn)
	}
	if left = len(f.conns[credential]) > 0; !left {
		delete(f.conns, credential)
	}
	return left
}

// sendEvent reports whether the viewer is still there.
func sendEvent(conn net.Conn, event string) bool {
	if conn.SetWriteDeadline(time.Now().Add(streamWriteLimit)) != nil {
		return false
	}
	_, err := io.WriteString(conn, event)
	return err == nil
}
