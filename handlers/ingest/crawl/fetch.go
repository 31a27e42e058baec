package crawl

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/temoto/robotstxt"

	"meaculpa/game"
)

const (
	robotName    = "MeaCulpa"
	tries        = 3
	maxRedirects = 5
	maxPage      = 10 << 20
	// longestWait is how long a run waits for a site that asks it to. Asked for more, it fails.
	longestWait = 5 * time.Minute
)

// Options are a Fetcher's limits. The zero value has the defaults.
type Options struct {
	Hosts   Hosts
	Version string        // of the program, for the User-Agent
	Pause   time.Duration // between two requests
	Backoff time.Duration // before a second try, when the site does not say; a third waits twice as long
	Timeout time.Duration // for one request
}

// Fetcher makes the spiders' requests, and remembers how long each site has asked to be left alone.
// Only one goroutine may visit with it, so there is one request at a time.
type Fetcher struct {
	Options
	client    http.Client
	last      time.Time
	notBefore map[string]time.Time // by host
}

// NewFetcher makes one. It makes no request until it is used.
func NewFetcher(options Options) *Fetcher {
	if len(options.Hosts) == 0 {
		options.Hosts = DefaultHosts
	}
	options.Version = cmp.Or(strings.Trim(options.Version, "()"), "devel")
	options.Pause, options.Backoff = cmp.Or(options.Pause, time.Second), cmp.Or(options.Backoff, 5*time.Second)
	options.Timeout = cmp.Or(options.Timeout, 30*time.Second)
	return &Fetcher{Options: options, notBefore: map[string]time.Time{}, client: http.Client{
		Timeout:   options.Timeout,
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, DisableKeepAlives: true},
		// Each hop must pass the allowed hosts and robots.txt, so Visit follows them itself.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

// Visit is one run's requests.
type Visit struct {
	*Fetcher
	agent    string
	progress func(game.Text)
	robots   map[string]*robotstxt.RobotsData // by the address of the file
}

// Visit begins a run in a contact's name. Progress is told what it is waiting for.
func (f *Fetcher) Visit(contact string, progress func(game.Text)) *Visit {
	return &Visit{f, robotName + "/" + f.Version + " (" + contact + ")", progress, map[string]*robotstxt.RobotsData{}}
}

// Page fetches a page that robots.txt allows.
func (v *Visit) Page(ctx context.Context, address string) ([]byte, error) {
	got, err := v.follow(ctx, address, v.obeyRobots)
	if err == nil && got.status != http.StatusOK {
		return nil, refusedWith(got)
	}
	return got.body, err
}

type reply struct {
	from     *url.URL
	status   int
	location string
	body     []byte
}

func refusedWith(got reply) error {
	return game.Refuse(game.Invalid, "%s responde con el código %s.", got.from.Host+got.from.Path, game.ID(got.status))
}

// follow goes through redirects. Each address must be on an allowed host and, unless it is nil, pass admit.
func (v *Visit) follow(ctx context.Context, address string, admit func(context.Context, *url.URL) error) (reply, error) {
	for range maxRedirects + 1 {
		if err := v.Hosts.Check(address); err != nil {
			return reply{}, err
		}
		target, err := url.Parse(address)
		if err == nil && admit != nil {
			err = admit(ctx, target)
		}
		if err != nil {
			return reply{}, err
		}
		got, err := v.getWithRetries(ctx, target)
		if err != nil || got.location == "" {
			return got, err
		}
		address = got.location
	}
	return reply{}, game.Refuse(game.Invalid, "La página redirige demasiadas veces.")
}

func (v *Visit) obeyRobots(ctx context.Context, target *url.URL) error {
	address := target.Scheme + "://" + target.Host + "/robots.txt"
	if v.robots[address] == nil {
		got, err := v.follow(ctx, address, nil)
		if err != nil {
			return err
		}
		if v.robots[address], err = robotstxt.FromStatusAndBytes(got.status, got.body); err != nil {
			return game.Refuse(game.Invalid, "No entiendo el robots.txt de %s, así que no leo sus páginas.", target.Host)
		}
	}
	rules := v.robots[address]
	// Sites write their rules with escapes or without them.
	if !rules.TestAgent(target.RequestURI(), robotName) || !rules.TestAgent(target.Path, robotName) {
		return game.Refuse(game.Forbidden, "El robots.txt de %s no permite leer %s.", target.Host, target.Path)
	}
	v.delayHost(target, time.Until(v.last.Add(rules.FindGroup(robotName).CrawlDelay)))
	return nil
}

// getWithRetries tries again when a site is busy or does not answer.
func (v *Visit) getWithRetries(ctx context.Context, target *url.URL) (got reply, err error) {
	for try := range tries {
		if err := v.waitTurn(ctx, target); err != nil {
			return got, err
		}
		var retryAfter string
		got, retryAfter, err = v.get(ctx, target)
		v.last = time.Now()
		switch {
		case game.KindOf(err) != 0:
			return got, err
		case errors.Is(err, context.DeadlineExceeded):
			err = game.Refuse(game.Invalid, "%s tarda más de %s en responder.", target.Host, v.Timeout.String())
		case err != nil:
			err = game.Refuse(game.Invalid, "No se ha podido conectar con %s: %s", target.Host, cmp.Or(errors.Unwrap(err), err).Error())
		case got.status == http.StatusTooManyRequests || got.status >= http.StatusInternalServerError:
			err = refusedWith(got)
		default:
			return got, nil
		}
		v.delayHost(target, cmp.Or(parseRetryAfter(retryAfter), v.Backoff<<try))
	}
	return got, err
}

// parseRetryAfter reads a Retry-After, in seconds or as a date. It gives 0 for anything else.
func parseRetryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 31); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return max(time.Until(date), 0)
	}
	return 0
}

func (f *Fetcher) delayHost(target *url.URL, wait time.Duration) {
	if until := time.Now().Add(wait); until.After(f.notBefore[target.Host]) {
		f.notBefore[target.Host] = until
	}
}

func (v *Visit) waitTurn(ctx context.Context, target *url.URL) error {
	wait := max(time.Until(v.notBefore[target.Host]), time.Until(v.last.Add(v.Pause)))
	switch rounded := wait.Round(time.Second).String(); {
	case wait > longestWait:
		return game.Refuse(game.TooMany, "%s pide que no volvamos hasta dentro de %s.", target.Host, rounded)
	case wait > v.Pause:
		v.progress(game.Say("Esperando %s antes de volver a %s…", rounded, target.Host))
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(wait):
		v.progress(game.Say("Descargando %s…", target.Host+target.Path))
		return nil
	}
}

func (v *Visit) get(ctx context.Context, target *url.URL) (got reply, retryAfter string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, target.String(), nil)
	if err != nil {
		return got, "", err
	}
	request.Header.Set("User-Agent", v.agent)
	response, err := v.client.Do(request)
	if err != nil {
		return got, "", err
	}
	defer response.Body.Close()
	got = reply{from: target, status: response.StatusCode}
	if next, err := response.Location(); err == nil && got.status/100 == 3 {
		got.location = next.String()
	}
	// The transport has already undone the gzip, so this bounds what is unpacked.
	if got.body, err = io.ReadAll(io.LimitReader(response.Body, maxPage+1)); len(got.body) > maxPage {
		err = game.Refuse(game.TooLarge, "La página pasa del límite de %s MB.", game.ID(maxPage>>20))
	}
	return got, response.Header.Get("Retry-After"), err
}
