package expedition

import (
	"context"
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"meaculpa/game"
	"meaculpa/handlers/live"
)

const (
	// heartbeat keeps proxies from closing a quiet stream, tells a page that it is not held back, and finds changes made from the command line.
	heartbeat = 20 * time.Second
	// viewerDelay lets the answer to the DM's roll go out before the viewers ask for it.
	viewerDelay = 5 * time.Millisecond
)

// event is one message of a stream.
type event struct {
	text string
	last bool // the stream ends after it
}

// feeds groups open streams by the credential that opened them. A group shares
// one query for each change, so a thousand viewers of a link cost the database what one does.
type feeds struct {
	mu   sync.Mutex
	open map[string]*feed
}

type feed struct {
	streams map[chan event]bool
	stop    chan struct{}
}

// join adds a stream to its credential's feed, and starts that feed if it is the first.
func (f *feeds) join(credential string, hub *live.Hub, look lookFunc, topics []live.Topic) (events chan event, leave func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.open == nil {
		f.open = map[string]*feed{}
	}
	joined := f.open[credential]
	if joined == nil {
		joined = &feed{streams: map[chan event]bool{}, stop: make(chan struct{})}
		f.open[credential] = joined
		changes, unsubscribe := hub.Subscribe(topics...)
		go func() {
			defer unsubscribe()
			f.run(joined, look, changes)
		}()
	}
	events = make(chan event, 1)
	joined.streams[events] = true
	return events, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		if delete(joined.streams, events); len(joined.streams) == 0 {
			delete(f.open, credential)
			close(joined.stop)
		}
	}
}

// run looks before every event, so viewers who have lost the right to watch are cut off at once.
func (f *feeds) run(own *feed, look lookFunc, changes <-chan struct{}) {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for {
		select {
		case <-changes:
			time.Sleep(viewerDelay)
		case <-beat.C:
		case <-own.stop:
			return
		}
		f.send(own, eventOf(look))
	}
}

// send never waits for a slow stream: the new event replaces the one that it has not taken yet.
func (f *feeds) send(to *feed, next event) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for events := range to.streams {
		select {
		case <-events:
		default:
		}
		events <- next
	}
}

// eventOf gives the event for an expedition's present state. After a failure the stream
// just ends: the page connects again, and that request reports the error.
func eventOf(look lookFunc) (next event) {
	defer func() {
		if cause := recover(); cause != nil {
			slog.Error("an event stream panicked", "cause", cause, "stack", string(debug.Stack()))
			next = event{last: true}
		}
	}()
	switch now, err := look(context.Background()); {
	case game.KindOf(err) != 0:
		return event{"event: gone\ndata: \n\n", true}
	case err != nil:
		return event{last: true}
	case now.lastMark > 0:
		return event{text: fmt.Sprintf("retry: 1000\nid: %d\ndata: %d\n\n", now.lastMark, now.revision)}
	default:
		return event{text: fmt.Sprintf("retry: 1000\ndata: %d\n\n", now.revision)}
	}
}
