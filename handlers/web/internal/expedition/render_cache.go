package expedition

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/expedition"
)

const (
	watchPrefix = "/ver/"
	rendersKept = 256
)

// renderCache holds the latest player view of each expedition, compressed. All its viewers ask for the
// same one at the same moment, so it is drawn once. One is drawn at a time, which leaves a core to the DMs.
type renderCache struct {
	mu         sync.Mutex
	latest     *lru.Cache[renderKey, render]
	compressor *gzip.Writer
}

type renderKey struct{ token, language string }

type render struct {
	revision   int64
	compressed []byte
}

func (h *Pages) sendSharedUpdate(r *page.Request) error {
	expedition, err := h.Expeditions.Watched(r.Ctx, r.PathText("token"))
	if err != nil {
		return err
	}
	compressed, err := h.renderAtLeast(r, expedition.Revision)
	if err != nil {
		return err
	}
	r.MarkDone()
	r.Response().Header().Set(echo.HeaderContentEncoding, "gzip")
	r.Response().Header().Set(echo.HeaderConnection, "close") // kept open, it would double each viewer's memory
	return r.HTMLBlob(http.StatusOK, compressed)
}

// renderAtLeast gives the player view at this revision or a later one.
func (h *Pages) renderAtLeast(r *page.Request, revision int64) ([]byte, error) {
	cache := &h.renders
	cache.mu.Lock()
	defer cache.mu.Unlock()
	if cache.latest == nil {
		cache.latest, _ = lru.New[renderKey, render](rendersKept) // it fails only on a size of 0
		cache.compressor = gzip.NewWriter(nil)
	}
	key := renderKey{strings.Clone(r.PathText("token")), r.Page.Language.Code}
	if kept, found := cache.latest.Get(key); found && kept.revision >= revision {
		return kept.compressed, nil
	}
	view, err := h.Expeditions.Watch(r.Ctx, key.token)
	if err != nil {
		return nil, err
	}
	var compressed bytes.Buffer
	cache.compressor.Reset(&compressed)
	err = pages.Watched(view, watchPrefix+key.token, true).Render(context.WithoutCancel(r.Ctx), cache.compressor)
	if err := errors.Join(err, cache.compressor.Close()); err != nil {
		return nil, err
	}
	cache.latest.Add(key, render{view.Revision, compressed.Bytes()})
	return compressed.Bytes(), nil
}
