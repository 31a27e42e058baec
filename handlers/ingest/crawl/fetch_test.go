package crawl_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/handlers/ingest/crawl"
)

// site is a server on loopback that keeps what it was asked.
type site struct {
	*httptest.Server
	mu    sync.Mutex
	paths []string
	times []time.Time
}

func openSite(t *testing.T, routes map[string]http.HandlerFunc) *site {
	s := &site{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.paths, s.times = append(s.paths, r.URL.Path), append(s.times, time.Now())
		s.mu.Unlock()
		if route := routes[r.URL.Path]; route != nil {
			route(w, r)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *site) asked() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return strings.Join(s.paths, " ")
}

// gap is the time between a request and the one before it.
func (s *site) gap(request int) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.times[request].Sub(s.times[request-1])
}

// fetcher may reach this site alone.
func (s *site) fetcher(options crawl.Options) *crawl.Fetcher {
	options.Hosts, options.Pause = crawl.Hosts{s.Listener.Addr().String()}, max(options.Pause, time.Millisecond)
	options.Backoff = max(options.Backoff, time.Millisecond)
	return crawl.NewFetcher(options)
}

// fetch gives a page, or why it could not be had.
func fetch(t *testing.T, fetcher *crawl.Fetcher, address string) string {
	t.Helper()
	page, err := fetcher.Visit("ana@example.com", func(game.Text) {}).Page(t.Context(), address)
	if err != nil {
		return err.Error()
	}
	return string(page)
}

func says(text string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, text) }
}

func goesTo(address string) http.HandlerFunc {
	return http.RedirectHandler(address, http.StatusFound).ServeHTTP
}

func busy(status int, retryAfter string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", retryAfter)
		w.WriteHeader(status)
	}
}

func expect(t *testing.T, got, part string) {
	t.Helper()
	if !strings.Contains(got, part) {
		t.Errorf("got %.200q, want it to hold %q", got, part)
	}
}

func expectAsked(t *testing.T, s *site, want string) {
	t.Helper()
	if got := s.asked(); got != want {
		t.Fatalf("the site was asked for %q, want %q", got, want)
	}
}

func TestAVisitNamesItselfTakesGzipAndPauses(t *testing.T) {
	t.Parallel()
	s := openSite(t, map[string]http.HandlerFunc{"/page": func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Encoding", "gzip")
		zipped := gzip.NewWriter(w)
		fmt.Fprint(zipped, r.UserAgent(), " takes ", r.Header.Get("Accept-Encoding"))
		zipped.Close()
	}})
	const pause = 50 * time.Millisecond
	expect(t, fetch(t, s.fetcher(crawl.Options{Version: "1.2", Pause: pause}), s.URL+"/page"), "MeaCulpa/1.2 (ana@example.com) takes gzip")
	if expectAsked(t, s, "/robots.txt /page"); s.gap(1) < pause {
		t.Errorf("the requests were %v apart", s.gap(1))
	}
}

func TestRobotsAreObeyedThroughRedirects(t *testing.T) {
	t.Parallel()
	s := openSite(t, map[string]http.HandlerFunc{
		"/robots.txt": says("User-agent: Other\nDisallow: /\n\nUser-agent: *\nDisallow: /w/\nDisallow: /wiki/Espa%C3%B1a\nDisallow: /wiki/Perú\n"),
		"/wiki/open":  says("welcome"), "/wiki/moved": goesTo("/w/closed"),
	})
	fetcher := s.fetcher(crawl.Options{})
	expect(t, fetch(t, fetcher, s.URL+"/wiki/open"), "welcome")
	for _, path := range []string{"/w/closed", "/wiki/España", "/wiki/Perú", "/wiki/moved"} {
		expect(t, fetch(t, fetcher, s.URL+path), "no permite leer")
	}
	expectAsked(t, s, "/robots.txt /wiki/open /robots.txt /robots.txt /robots.txt /robots.txt /wiki/moved")

	for want, robots := range map[string]http.HandlerFunc{"no permite leer": says("User-agent: meaculpa\nDisallow: /\n"), "código 500": busy(http.StatusInternalServerError, "")} {
		closed := openSite(t, map[string]http.HandlerFunc{"/robots.txt": robots, "/page": says("page")})
		expect(t, fetch(t, closed.fetcher(crawl.Options{}), closed.URL+"/page"), want)
		if strings.Contains(closed.asked(), "/page") {
			t.Errorf("%s: the page was fetched", want)
		}
	}
}

func TestOnlyAllowedHostsAreReached(t *testing.T) {
	t.Parallel()
	other := openSite(t, map[string]http.HandlerFunc{"/page": says("other")})
	allowed := openSite(t, map[string]http.HandlerFunc{"/away": goesTo(other.URL + "/page"), "/loop": goesTo("/loop")})
	forwarding := openSite(t, map[string]http.HandlerFunc{"/robots.txt": goesTo(other.URL + "/robots.txt")})
	expect(t, fetch(t, allowed.fetcher(crawl.Options{}), other.URL+"/page"), "no pueden visitar")
	expect(t, fetch(t, allowed.fetcher(crawl.Options{}), allowed.URL+"/away"), "no pueden visitar")
	expect(t, fetch(t, forwarding.fetcher(crawl.Options{}), forwarding.URL+"/page"), "no pueden visitar")
	expect(t, fetch(t, crawl.NewFetcher(crawl.Options{}), other.URL+"/page"), "solo *.wikipedia.org")
	expect(t, fetch(t, allowed.fetcher(crawl.Options{}), allowed.URL+"/loop"), "demasiadas veces")
	expectAsked(t, other, "")
}

// Check only compares names: nothing here is fetched.
func TestHostPatterns(t *testing.T) {
	hosts := crawl.Hosts{"*.wiki.test", "plain.test", "secure.test:443"}
	for address, allowed := range map[string]bool{
		"https://es.wiki.test/a": true, "https://ES.Wiki.test": true, "http://plain.test:81/": true, "https://secure.test/": true,
		"https://wiki.test/": false, "https://otherwiki.test/": false, "https://es.wiki.test.other.test/": false, "https://a.plain.test/": false,
		"http://secure.test/": false, "https://plain.test@other.test/": false, "ftp://plain.test/": false, "//plain.test": false,
	} {
		if err := hosts.Check(address); (err == nil) != allowed {
			t.Errorf("%s: %v", address, err)
		}
	}
	for entry, valid := range map[string]bool{"Wiki.test": true, "*.wiki.test": true, "[::1]:80": true, "*": false, "": false, "https://wiki.test": false} {
		if _, err := crawl.ParseHost(entry); (err == nil) != valid {
			t.Errorf("%q: %v", entry, err)
		}
	}
}

func TestABusySiteIsGivenTheTimeItAsksFor(t *testing.T) {
	t.Parallel()
	replies := make(chan http.HandlerFunc, 3)
	replies <- busy(http.StatusServiceUnavailable, "")
	replies <- busy(http.StatusTooManyRequests, "1")
	replies <- says("at last")
	s := openSite(t, map[string]http.HandlerFunc{"/page": func(w http.ResponseWriter, r *http.Request) { (<-replies)(w, r) }})
	const backoff = 50 * time.Millisecond
	expect(t, fetch(t, s.fetcher(crawl.Options{Backoff: backoff}), s.URL+"/page"), "at last")
	if expectAsked(t, s, "/robots.txt /page /page /page"); s.gap(2) < backoff || s.gap(3) < time.Second {
		t.Errorf("it waited %v, and then %v", s.gap(2), s.gap(3))
	}
}

func TestALongWaitFailsTheRunAndHoldsForTheNext(t *testing.T) {
	t.Parallel()
	for _, retryAfter := range []string{"3600", "99999999999999999999", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat)} {
		s := openSite(t, map[string]http.HandlerFunc{"/page": busy(http.StatusTooManyRequests, retryAfter)})
		fetcher := s.fetcher(crawl.Options{})
		for range 2 {
			expect(t, fetch(t, fetcher, s.URL+"/page"), "pide que no volvamos")
		}
		expectAsked(t, s, "/robots.txt /page")
	}
}

func TestTriesSizeAndTimeAreBounded(t *testing.T) {
	t.Parallel()
	s := openSite(t, map[string]http.HandlerFunc{
		"/down": busy(http.StatusBadGateway, ""),
		"/large": func(w http.ResponseWriter, _ *http.Request) {
			_, _ = io.WriteString(w, strings.Repeat("a", 10<<20+1))
		},
	})
	fetcher := s.fetcher(crawl.Options{})
	expect(t, fetch(t, fetcher, s.URL+"/down"), "código 502")
	expect(t, fetch(t, fetcher, s.URL+"/gone"), "código 404")
	expect(t, fetch(t, fetcher, s.URL+"/large"), "límite de 10 MB")
	expectAsked(t, s, "/robots.txt /down /down /down /robots.txt /gone /robots.txt /large")

	slow := openSite(t, map[string]http.HandlerFunc{"/robots.txt": func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }})
	expect(t, fetch(t, slow.fetcher(crawl.Options{Timeout: 20 * time.Millisecond}), slow.URL+"/page"), "tarda más de 20ms")
}
