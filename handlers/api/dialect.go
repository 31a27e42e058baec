package api

import (
	"net/http"
	"regexp"
	"strconv"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/guard"
)

const (
	// versusKey marks a request to /auth whose fields are those of Versus.
	versusKey     = "api.versus"
	maxVersusBody = 64 << 10
	totalHeader   = "X-Total-Count"
)

var versusPaths = regexp.MustCompile(`^/api/(auth/logout|users|questions|game|match|stats|ranking|achievements|moderation|admin)(/|$)`)

// speaksVersus reports whether a request gets the error shape and the limits of Versus.
func speaksVersus(c echo.Context) bool {
	return c.Get(versusKey) != nil || versusPaths.MatchString(c.Request().URL.Path)
}

func bodyLimit(c echo.Context) int64 {
	if speaksVersus(c) {
		return maxVersusBody
	}
	return guard.MaxBody
}

type versusErrorJSON struct {
	Error   string `json:"error"`
	Message string `json:"message"`
	Status  int    `json:"status"`
}

var versusErrorNames = map[int]string{
	http.StatusUnauthorized: "UNAUTHORIZED", http.StatusForbidden: "FORBIDDEN", http.StatusNotFound: "NOT_FOUND",
	http.StatusMethodNotAllowed: "NOT_FOUND", http.StatusConflict: "CONFLICT", http.StatusTooManyRequests: "RATE_LIMITED",
}

func versusError(status int, message string) versusErrorJSON {
	name, named := versusErrorNames[status]
	switch {
	case named:
	case status >= http.StatusInternalServerError:
		name = "INTERNAL_ERROR"
	default:
		name = "VALIDATION_ERROR"
	}
	return versusErrorJSON{name, message, status}
}

// slice reads ?page= and ?size=, which page a Versus list from 0.
func (c *call) slice() game.Slice {
	size := c.queryNumber("size", 20, 1, 100)
	return game.Slice{Offset: c.queryNumber("page", 0, 0, 1_000_000) * size, Limit: size}
}

func (c *call) queryNumber(name string, absent, low, high int64) int {
	if c.QueryParam(name) == "" {
		return int(absent)
	}
	n, err := game.Whole(name, c.QueryParam(name), low, high)
	c.fault(err)
	return int(n)
}

// counted shapes part of a Versus list, and says in a header how long the whole is.
func counted[T, Out any](c *call, shape func(T) Out) func(game.Counted[T]) []Out {
	return func(list game.Counted[T]) []Out {
		c.Response().Header().Set(totalHeader, strconv.Itoa(list.Total))
		return each(list.Rows, shape)
	}
}
