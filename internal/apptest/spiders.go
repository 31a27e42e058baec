package apptest

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers"
	"meaculpa/handlers/ingest/crawl"
)

// Wiki is a site on loopback for spiders to read. It has no robots.txt.
type Wiki struct {
	*httptest.Server
	Requests atomic.Int64
	pages    sync.Map
	gate     sync.RWMutex
}

// NewWiki starts one with no pages.
func NewWiki(t *testing.T) *Wiki {
	w := &Wiki{}
	w.Server = httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, request *http.Request) {
		w.Requests.Add(1)
		w.gate.RLock()
		defer w.gate.RUnlock()
		if page, found := w.pages.Load(request.URL.Path); found {
			_, _ = reply.Write([]byte(page.(string))) // the spider may have hung up
		} else {
			http.NotFound(reply, request)
		}
	}))
	t.Cleanup(w.Close)
	return w
}

// Only is an option for Start: spiders may reach this site and no other, and need not pause.
func (w *Wiki) Only(options *handlers.Options) {
	options.Question.Spiders = crawl.Options{Hosts: crawl.Hosts{w.Listener.Addr().String()}, Pause: time.Millisecond, Backoff: time.Millisecond}
}

// Publish writes a page, and gives its address.
func (w *Wiki) Publish(path, content string) string {
	w.pages.Store(path, content)
	return w.URL + path
}

// Hold keeps every request waiting until release is called, once or more.
func (w *Wiki) Hold() (release func()) {
	w.gate.Lock()
	return sync.OnceFunc(w.gate.Unlock)
}

func (a *App) spider(name string) trivia.SpiderHistory {
	return Must(a.Server.Questions.Spider(a.T.Context(), a.Admin, name, game.Slice{Limit: 1}))
}

// PointSpider gives spiders a contact, and one of a spider's pages an address and any other changes.
func (a *App) PointSpider(name string, page int, address string, changes ...func(*trivia.SpiderPage)) {
	a.T.Helper()
	settings := a.spider(name).Pages[page]
	settings.URL = address
	for _, change := range changes {
		change(&settings)
	}
	a.Check(a.Server.Questions.SetSpiderContact(a.T.Context(), a.Admin, "marta@example.com"))
	a.Check(a.Server.Questions.SaveSpiderPage(a.T.Context(), a.Admin, name, settings))
}

// AwaitSpider returns once a spider is not running.
func (a *App) AwaitSpider(name string) {
	a.T.Helper()
	a.within(2*time.Minute, "the spider "+name+" to finish", func() bool { return a.spider(name).Running == nil })
}
