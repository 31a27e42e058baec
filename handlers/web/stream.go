package web

import (
	"fmt"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/live"
)

// StreamSuffix ends the path of every event stream.
const StreamSuffix = "/eventos"

const (
	// heartbeat keeps proxies from closing a quiet stream, and finds changes made from the command line.
	heartbeat = 20 * time.Second
	// giveWay lets the answer to the DM's roll go out before the viewers come asking for it.
	giveWay = 5 * time.Millisecond
	// streamWriteLimit drops a viewer who has stopped reading.
	streamWriteLimit = 10 * time.Second
)

func (d *Door) boardStream(r *request) error {
	return d.stream(r, func() (dungeon.Expedition, error) {
		session, err := d.Accounts.Identify(r.ctx, r.session.ID)
		if err != nil {
			return dungeon.Expedition{}, err
		}
		return d.Expeditions.Header(r.ctx, session.User, r.id("id"))
	}, live.Access)
}

func (d *Door) watchStream(r *request) error {
	return d.stream(r, func() (dungeon.Expedition, error) { return d.Expeditions.Watched(r.ctx, r.param("token")) })
}

// stream sends the expedition's revision now and after each change; the page then fetches what it lacks.
// Look runs before every event, so a viewer who has lost the right to watch is cut off at once.
func (d *Door) stream(r *request, look func() (dungeon.Expedition, error), also ...live.Topic) error {
	expedition, err := look()
	if err != nil {
		return err
	}
	changes, cancel := d.Env.Hub.Subscribe(append(also, live.Expedition(expedition.ID))...)
	defer cancel()
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	r.Response().Header().Set(echo.HeaderContentType, "text/event-stream")
	r.Response().Header().Set("X-Accel-Buffering", "no")
	for {
		expedition, err := look()
		if game.KindOf(err) != 0 {
			r.send("event: gone\ndata: \n\n")
			return nil
		}
		if err != nil || !r.send(fmt.Sprintf("retry: 1000\ndata: %d\n\n", expedition.Revision)) {
			return err
		}
		select {
		case <-changes:
			time.Sleep(giveWay)
		case <-beat.C:
		case <-d.Env.Hub.Closed():
			return nil
		case <-r.ctx.Done():
			return nil
		}
	}
}

// send writes one event, and reports whether the viewer is still there.
func (r *request) send(event string) bool {
	control := http.NewResponseController(r.Response())
	if control.SetWriteDeadline(time.Now().Add(streamWriteLimit)) != nil {
		return false
	}
	_, err := r.Response().Write([]byte(event))
	return err == nil && control.Flush() == nil
}
