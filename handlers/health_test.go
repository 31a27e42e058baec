package handlers_test

import (
	"log/slog"
	"net/http"
	"testing"

	"meaculpa/handlers"
	. "meaculpa/internal/apptest"
)

func TestHealthFailsWhileTheWriterIsStuck(t *testing.T) {
	t.Parallel()
	app := Start(t, func(o *handlers.Options) { o.Log = slog.New(slog.DiscardHandler) }) // a 503 in its log would fail the test
	release := app.StallWriter()
	defer release()
	app.Visitor().Get("/healthz").Expect(http.StatusServiceUnavailable)
	release()
	app.Check(app.Env.Sweep(t.Context())) // it waits behind the stalled write
	app.Visitor().Get("/healthz").Expect(http.StatusOK)
}
