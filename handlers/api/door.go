// Package api is the door for programs: JSON under /api, as openapi.yaml describes it.
// Each subject is a package under internal/, and routes.go lists them.
package api

import (
	_ "embed"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"meaculpa/handlers/action/services"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

//go:embed openapi.yaml
var description []byte

// Prefix starts every path of the door.
const Prefix = call.Prefix

// Door serves the API.
type Door struct {
	services.All
	Attempts *guard.Attempts
}

// Owns reports whether a request is for this door, known route or not.
func Owns(c echo.Context) bool {
	path := c.Request().URL.Path
	return path == Prefix || strings.HasPrefix(path, Prefix+"/")
}

// CORS lets pages on these origins call the API. It sends its headers on errors too, or a client would never see a 401.
func CORS(origins []string) echo.MiddlewareFunc {
	return middleware.CORSWithConfig(middleware.CORSConfig{
		Skipper:         func(c echo.Context) bool { return !Owns(c) },
		AllowOriginFunc: func(origin string) (bool, error) { return slices.Contains(origins, origin), nil },
		AllowMethods:    []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodDelete},
		AllowHeaders:    []string{echo.HeaderAuthorization, echo.HeaderContentType, call.IdempotencyHeader},
		ExposeHeaders:   []string{echo.HeaderRetryAfter, call.TotalHeader},
		MaxAge:          600,
	})
}

// Fail answers a request that ended in an error.
func Fail(c echo.Context, cause error) { call.Fail(c, cause, dialects) }

func serveDescription(c echo.Context) error {
	return c.Blob(http.StatusOK, "application/yaml; charset=utf-8", description)
}
