package web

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

	pages "meaculpa/views/expedition"
)

const (
	watchPrefix  = "/ver/"
	watchPath    = watchPrefix + ":token"
	drawingsKept = 256
)

// drawings holds the latest player view of each table, compressed. All its viewers ask for the
// same one at the same moment, so it is drawn once. One is drawn at a time, which leaves a core to the DMs.
type drawings struct {
	mu     sync.Mutex
	latest *lru.Cache[drawingKey, drawing]
	packer *gzip.Writer
}

type drawingKey struct{ token, language string }

type drawing struct {
	revision int64
	packed   []byte
}

func newDrawings() *drawings {
	latest, _ := lru.New[drawingKey, drawing](drawingsKept) // it fails only on a size of 0
	return &drawings{latest: latest, packer: gzip.NewWriter(nil)}
}

func isViewersUpdate(c echo.Context) bool {
	header := c.Request().Header
	return c.Path() == watchPath && header.Get(revisionHeader) != "" && strings.Contains(header.Get(echo.HeaderAcceptEncoding), "gzip")
}

func (d *Door) sendSharedDrawing(r *request) error {
	expedition, err := d.Expeditions.Watched(r.ctx, r.param("token"))
	if err != nil {
		return err
	}
	packed, err := d.drawings.atLeast(r, expedition.Revision)
	if err != nil {
		return err
	}
	r.markBoard()
	r.Response().Header().Set(echo.HeaderContentEncoding, "gzip")
	r.Response().Header().Set(echo.HeaderConnection, "close") // kept open, it would cost ten times what the viewer's stream does
	return r.HTMLBlob(http.StatusOK, packed)
}

func (d *drawings) atLeast(r *request, revision int64) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	key := drawingKey{strings.Clone(r.param("token")), r.page.Language.Code}
	if kept, found := d.latest.Get(key); found && kept.revision >= revision {
		return kept.packed, nil
	}
	view, err := r.door.Expeditions.Watch(r.ctx, key.token)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	d.packer.Reset(&packed)
	if err := errors.Join(pages.Watched(view, watchPrefix+key.token, true).Render(context.WithoutCancel(r.ctx), d.packer), d.packer.Close()); err != nil {
		return nil, err
	}
	d.latest.Add(key, drawing{view.Revision, packed.Bytes()})
	return packed.Bytes(), nil
}
