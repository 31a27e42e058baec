package apptest

import (
	"log"
	"log/slog"
	"runtime/debug"
	"strings"
	"testing"
)

// PlantedPanic is what PanicIn panics with.
const PlantedPanic = "a planted panic"

// PanicIn has the server's clock panic once, the next time that it is read under a function with this in its name.
func (a *App) PanicIn(function string) { a.panicIn.Store(&function) }

// AwaitPanic returns once the panic of PanicIn has happened.
func (a *App) AwaitPanic() {
	a.T.Helper()
	a.Eventually("the planted panic", func() bool { return a.panicIn.Load() == nil })
}

func (a *App) panicIfAsked() {
	function := a.panicIn.Load()
	if function != nil && strings.Contains(string(debug.Stack()), *function) && a.panicIn.CompareAndSwap(function, nil) {
		panic(PlantedPanic)
	}
}

// CaptureLog collects the process's default log, where background work reports, until the test ends.
// The test must not be parallel.
func CaptureLog(t *testing.T) (read func() string) {
	captured := &lockedBuffer{}
	logger, writer, flags := slog.Default(), log.Writer(), log.Flags()
	slog.SetDefault(slog.New(slog.NewTextHandler(captured, nil)))
	t.Cleanup(func() {
		slog.SetDefault(logger)
		log.SetOutput(writer)
		log.SetFlags(flags)
	})
	return func() string {
		captured.mu.Lock()
		defer captured.mu.Unlock()
		return captured.buffer.String()
	}
}
