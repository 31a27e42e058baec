// Package apptest runs the real server on a temporary SQLite file, for tests.
package apptest

import (
	"bytes"
	"context"
	"log/slog"
	"math"
	"math/rand/v2"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/handlers"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/action/upkeep"
	"meaculpa/handlers/live"
	"meaculpa/internal/double"
)

// The admin that every App starts with, and the password of every account.
const (
	AdminID  = "900000000000000001"
	Password = "una contraseña larga"
	// ClientOrigin may call the API from a page.
	ClientOrigin = "http://client.test"
)

// App is a running server.
type App struct {
	T           *testing.T
	URL         string
	Env         *action.Env
	Server      *handlers.Server
	Expeditions *expedition.Service
	Admin       game.User
	Delay       atomic.Int64 // added to every reply, in nanoseconds
	Posts       atomic.Int64
	Gets        atomic.Int64
	Tampered    bool        // the test damages the data on purpose
	HoldStreams atomic.Bool // event streams are accepted, and nothing of them is passed on
	TunnelDown  atomic.Bool // every request gets a 404 that is not the server's
	DropReply   atomic.Bool // each POST is applied, and its connection then cut

	dir      string
	options  handlers.Options
	skew     atomic.Int64
	panicIn  atomic.Pointer[string]
	frozen   atomic.Pointer[time.Time]
	http     *http.Server
	log      lockedBuffer
	source   *lockedSource
	gate     sync.RWMutex
	stopWork func()
	discord  *double.Discord
}

// Start serves a new database that has one admin.
// The test fails if the server ever answers 500, or leaves data that fails meaculpa check.
func Start(t *testing.T, adjust ...func(*handlers.Options)) *App {
	t.Helper()
	a := &App{T: t, dir: t.TempDir(), source: &lockedSource{source: rand.NewPCG(1, 2)}}
	a.options = handlers.Options{Log: slog.New(slog.NewTextHandler(&a.log, nil)), CORSOrigins: []string{ClientOrigin}}
	a.options.Discord.API = "http://127.0.0.1:0" // no test may reach the real one
	for _, change := range adjust {
		change(&a.options)
	}
	a.Resume()
	t.Cleanup(func() {
		a.Stop()
		if err := upkeep.Check(context.Background(), a.Env.DB.Path()); err != nil && !a.Tampered {
			t.Error(err)
		}
		for line := range strings.Lines(a.Log()) {
			if strings.Contains(line, "status=5") {
				t.Errorf("the server failed: %s", line)
			}
		}
	})
	a.Check(a.Server.Accounts.CreateAdmin(t.Context(), account.Registration{DiscordID: AdminID, Name: "Marta", Password: Password}))
	a.Admin = Must(a.Server.Accounts.Login(t.Context(), AdminID, Password)).User
	return a
}

// Resume opens the data folder afresh and serves it, at the same address as before.
func (a *App) Resume() {
	a.Env = &action.Env{
		DB: Must(db.Open(a.T.Context(), filepath.Join(a.dir, "meaculpa.db"))), Keys: Must(action.LoadKeys(filepath.Join(a.dir, "secret.key"))),
		Hub: live.NewHub(), Random: rand.New(a.source), Clock: a.now,
	}
	a.Server, a.Expeditions = Must(handlers.New(a.T.Context(), a.Env, a.options)), expedition.New(a.Env)
	a.stopWork = a.Server.Start()
	address := "127.0.0.1:0"
	if a.URL != "" {
		address = strings.TrimPrefix(a.URL, "http://")
	}
	listener := Must(net.Listen("tcp", address))
	a.URL = "http://" + listener.Addr().String()
	a.http = a.Server.HTTP()
	a.http.Handler = a.network(a.Server)
	go a.http.Serve(listener) //nolint:errcheck // it returns once stopped
}

// network stands for what lies between a browser and the server.
func (a *App) network(server http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		a.gate.RLock()
		delay := a.Delay.Load()
		a.gate.RUnlock()
		time.Sleep(time.Duration(delay))
		if a.TunnelDown.Load() {
			http.NotFound(w, r)
			return
		}
		if a.HoldStreams.Load() && r.Header.Get("Accept") == "text/event-stream" {
			<-r.Context().Done()
			return
		}
		if r.Method != http.MethodPost {
			a.Gets.Add(1)
		} else if a.Posts.Add(1); a.DropReply.Load() {
			server.ServeHTTP(discard{http.Header{}}, r)
			panic(http.ErrAbortHandler)
		}
		server.ServeHTTP(w, r)
	})
}

// Stop closes every connection, and the database.
func (a *App) Stop() {
	a.Env.Hub.Close()
	a.http.SetKeepAlivesEnabled(false)
	idle, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if a.http.Shutdown(idle) != nil {
		a.Check(a.http.Close())
	}
	a.stopWork()
	a.Check(a.Env.DB.Close())
}

// Restart is Stop and Resume.
func (a *App) Restart() {
	a.Stop()
	a.Resume()
}

// Hold keeps every request waiting until release is called.
func (a *App) Hold() (release func()) {
	a.gate.Lock()
	return a.gate.Unlock
}

// LoadD20 fixes the next throws that the server makes of a d20.
func (a *App) LoadD20(faces ...uint64) { a.LoadDie(20, faces...) }

// LoadDie fixes the next throws that the server makes with IntN(sides)+1.
func (a *App) LoadDie(sides uint64, faces ...uint64) {
	a.source.mu.Lock()
	defer a.source.mu.Unlock()
	width := math.MaxUint64 / sides
	for _, face := range faces {
		if sides&(sides-1) == 0 { // a power of two is drawn by a mask
			a.source.loaded = append(a.source.loaded, face-1)
		} else {
			a.source.loaded = append(a.source.loaded, face*width-width/2)
		}
	}
}

func (a *App) now() time.Time {
	a.panicIfAsked()
	now := time.Now()
	if frozen := a.frozen.Load(); frozen != nil {
		now = *frozen
	}
	return now.Add(time.Duration(a.skew.Load()))
}

// Freeze stops the server's clock but for Advance, so that a slow machine cannot outlast a limit.
func (a *App) Freeze() { a.frozen.Store(new(time.Now())) }

// Advance moves the server's clock.
func (a *App) Advance(d time.Duration) { a.skew.Add(int64(d)) }

// Log is what the server has logged.
func (a *App) Log() string {
	a.log.mu.Lock()
	defer a.log.mu.Unlock()
	return a.log.buffer.String()
}

// SQL changes the database directly, bypassing the use cases.
func (a *App) SQL(statements string, args ...any) {
	a.T.Helper()
	a.Check(a.Env.DB.Write(a.T.Context(), func(tx *db.Tx) error {
		return tx.Exec(statements+"; UPDATE catalog_revision SET value = random(); UPDATE expeditions SET revision = revision + 1", args...)
	}))
}

// Value reads one value from the database.
func Value[T any](a *App, query string, args ...any) (value T) {
	a.T.Helper()
	a.Check(a.Env.DB.Read(a.T.Context(), func(tx *db.Tx) (err error) {
		value, err = db.Value[T](tx, query, args...)
		return err
	}))
	return value
}

// Revision changes whenever any expedition does.
func (a *App) Revision() int64 {
	return Value[int64](a, `SELECT ifnull(sum(revision), 0) + count(*) FROM expeditions`)
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

type lockedSource struct {
	mu     sync.Mutex
	source rand.Source
	loaded []uint64
}

func (s *lockedSource) Uint64() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.loaded) == 0 {
		return s.source.Uint64()
	}
	next := s.loaded[0]
	s.loaded = s.loaded[1:]
	return next
}

// Folder is the data folder.
func (a *App) Folder() string { return a.dir }

type discard struct{ header http.Header }

func (d discard) Header() http.Header       { return d.header }
func (discard) Write(p []byte) (int, error) { return len(p), nil }
func (discard) WriteHeader(int)             {}
