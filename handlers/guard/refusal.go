package guard

import (
	"bytes"
	"context"
	"errors"
	"io"
	"log/slog"
	"math"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
)

// MaxBody is the largest request body, in bytes.
const MaxBody = 1 << 20

const drainAllowance = 16 << 20

// ReadBody reads a request's body, up to a limit, and leaves it readable again.
func ReadBody(c echo.Context, limit int64) ([]byte, error) {
	request := c.Request()
	tooLarge := game.Refuse(game.TooLarge, "La petición pasa del límite de %d MB.", limit>>20)
	if limit < 1<<20 {
		tooLarge = game.Refuse(game.TooLarge, "La petición pasa del límite de %d KB.", limit>>10)
	}
	if request.ContentLength > limit {
		// A client that is still sending sees a broken connection and not our answer, so a
		// body slightly over the limit is drained.
		if request.ContentLength <= limit+drainAllowance && request.Header.Get("Expect") == "" {
			_, _ = io.Copy(io.Discard, request.Body)
		}
		return nil, tooLarge
	}
	body, err := io.ReadAll(http.MaxBytesReader(c.Response().Writer, request.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if game.KindOf(err) != 0 {
		return nil, err
	}
	if err != nil {
		return nil, game.Refuse(game.Invalid, "La petición llegó cortada. Vuelve a enviarla.")
	}
	request.Body = io.NopCloser(bytes.NewReader(body))
	return body, nil
}

var statusOf = map[game.Kind]int{
	game.Invalid:         http.StatusBadRequest,
	game.Unauthenticated: http.StatusUnauthorized,
	game.Forbidden:       http.StatusForbidden,
	game.NotFound:        http.StatusNotFound,
	game.Conflict:        http.StatusConflict,
	game.TooLarge:        http.StatusRequestEntityTooLarge,
	game.NoRoom:          http.StatusInsufficientStorage,
	game.TooMany:         http.StatusTooManyRequests,
}

// statusCallerGone is what proxies log for a request that its client gave up on. It is no fault of the server.
const statusCallerGone = 499

// Explain gives the HTTP status and the refusal to show for any error, and sets Retry-After where it applies.
// An error that is no refusal is a bug: it is logged, and shown only as the request's id.
func Explain(c echo.Context, err error) (int, *game.Error) {
	header := c.Response().Header()
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		if refusal.RetryAfter > 0 {
			header.Set(echo.HeaderRetryAfter, strconv.Itoa(int(math.Ceil(refusal.RetryAfter.Seconds()))))
		}
		return statusOf[refusal.Kind], refusal
	}
	if routing, ok := errors.AsType[*echo.HTTPError](err); ok && routing.Code < http.StatusInternalServerError {
		return routing.Code, &game.Error{Kind: game.NotFound, Text: game.Say("Esa dirección no existe, o no admite este método.")}
	}
	if errors.Is(err, context.Canceled) && c.Request().Context().Err() != nil {
		return statusCallerGone, &game.Error{Kind: game.Invalid, Text: game.Say("La petición llegó cortada. Vuelve a enviarla.")}
	}
	id := header.Get(echo.HeaderXRequestID)
	slog.Error("request failed", "id", id, "route", c.Path(), "err", err)
	return http.StatusInternalServerError, &game.Error{Text: game.Say("Algo ha fallado en el servidor. Si se repite, da este código a un administrador: %s.", id)}
}
