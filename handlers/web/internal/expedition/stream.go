package expedition

import (
	"context"
	"io"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/live"
	"meaculpa/handlers/web/internal/page"
)

// streamWriteLimit drops a viewer who has stopped reading.
const streamWriteLimit = 10 * time.Second

// version tells a page whether it is behind.
type version struct {
	expeditionID, revision int64
	lastMark               int64 // only a DM's stream carries it
}

// polled is a version for a page that polls.
type polled struct {
	Revision int64 `json:"revision"`
	LastMark int64 `json:"marca"`
}

// lookFunc gives an expedition's version, or refuses whoever may no longer watch it.
type lookFunc func(context.Context) (version, error)

func (h *Pages) boardStream(r *page.Request) error {
	sessionID, id := r.Session.ID, r.ID("id")
	return h.stream(r, sessionID+" "+game.ID(id), func(ctx context.Context) (version, error) {
		session, err := h.Accounts.Identify(ctx, sessionID)
		if err != nil {
			return version{}, err
		}
		expedition, err := h.Expeditions.Header(ctx, session.User, id)
		if err != nil {
			return version{}, err
		}
		lastMark, err := h.Expeditions.LastMark(ctx, session.User, id)
		return version{id, expedition.Revision, lastMark}, err
	}, live.Access)
}

func (h *Pages) playerStream(r *page.Request) error {
	sessionID, id := r.Session.ID, r.ID("id")
	return h.stream(r, sessionID+" player "+game.ID(id), func(ctx context.Context) (version, error) {
		session, err := h.Accounts.Identify(ctx, sessionID)
		if err != nil {
			return version{}, err
		}
		revision, err := h.Expeditions.PlayerRevision(ctx, session.User, id)
		return version{expeditionID: id, revision: revision}, err // this page fetches itself at every event
	}, live.Access)
}

func (h *Pages) watchStream(r *page.Request) error {
	token := r.PathText("token")
	return h.stream(r, token, func(ctx context.Context) (version, error) {
		expedition, err := h.Expeditions.Watched(ctx, token)
		return version{expeditionID: expedition.ID, revision: expedition.Revision}, err
	})
}

// stream sends the expedition's revision now and after each change; the page then fetches what it lacks.
// A page whose stream is refused or held back asks for it once at a time instead.
func (h *Pages) stream(r *page.Request, credential string, look lookFunc, also ...live.Topic) error {
	first, err := look(r.Ctx)
	if err != nil {
		return err
	}
	if r.QueryParam("sondeo") != "" {
		return r.JSON(http.StatusOK, polled{first.revision, first.lastMark})
	}
	closed, err := h.admitStream(r)
	if err != nil {
		return err
	}
	defer closed()
	events, leave := h.feeds.join(credential, h.Hub, look, append(also, live.Expedition(first.expeditionID)))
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

// admitStream counts a stream against its player link, or else against its user.
func (h *Pages) admitStream(r *page.Request) (closed func(), err error) {
	if token := r.PathText("token"); token != "" {
		return h.Streams.ForLink(r.RealIP(), token)
	}
	return h.Streams.ForUser(r.RealIP(), r.User)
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
