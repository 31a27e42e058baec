package expedition

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/live"
	"meaculpa/handlers/web/internal/page"
)

// streamWriteLimit drops a viewer who has stopped reading.
const streamWriteLimit = 10 * time.Second

// lookFunc gives an expedition, or refuses whoever may no longer watch it.
type lookFunc func(context.Context) (dungeon.Expedition, error)

func (h *Pages) boardStream(r *page.Request) error {
	sessionID, id := r.Session.ID, r.ID("id")
	return h.stream(r, sessionID+" "+game.ID(id), func(ctx context.Context) (dungeon.Expedition, error) {
		session, err := h.Accounts.Identify(ctx, sessionID)
		if err != nil {
			return dungeon.Expedition{}, err
		}
		return h.Expeditions.Header(ctx, session.User, id)
	}, live.Access)
}

func (h *Pages) watchStream(r *page.Request) error {
	token := r.PathText("token")
	return h.stream(r, token, func(ctx context.Context) (dungeon.Expedition, error) {
		return h.Expeditions.Watched(ctx, token)
	})
}

// stream sends the expedition's revision now and after each change; the page then fetches what it lacks.
func (h *Pages) stream(r *page.Request, credential string, look lookFunc, also ...live.Topic) error {
	expedition, err := look(r.Ctx)
	if err != nil {
		return err
	}
	events, leave := h.feeds.join(credential, h.Hub, look, append(also, live.Expedition(expedition.ID)))
	defer leave()
	r.Response().Header().Set(echo.HeaderContentType, "text/event-stream")
	r.Response().Header().Set(echo.HeaderConnection, "close")
	r.Response().Header().Set("X-Accel-Buffering", "no")
	// Looking again covers a change made before this viewer joined the feed.
	for next := eventOf(look); sendEvent(r, next.text) == nil && !next.last; {
		select {
		case next = <-events:
		case <-r.Ctx.Done():
			return nil
		case <-h.Hub.Closed():
			return nil
		}
	}
	return nil
}

func sendEvent(r *page.Request, text string) error {
	control := http.NewResponseController(r.Response().Writer)
	if err := control.SetWriteDeadline(time.Now().Add(streamWriteLimit)); err != nil {
		return err
	}
	if _, err := io.WriteString(r.Response(), text); err != nil {
		return err
	}
	if err := control.Flush(); err != nil {
		return err
	}
	return control.SetWriteDeadline(time.Time{})
}
