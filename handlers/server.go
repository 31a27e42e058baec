// Package handlers joins the doors into one HTTP server: the route map, and the middleware they share.
package handlers

import (
	"crypto/rand"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/catalog"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web"
)

// Options are the operator's choices.
type Options struct {
	PublicURL      string // with no trailing slash; empty to go by each request's host
	TrustedProxies []*net.IPNet
	CORSOrigins    []string
	Log            *slog.Logger
}

// Server is the whole HTTP surface.
type Server struct {
	http.Handler
	Routes   []guard.Route
	Accounts *account.Service
}

// New builds the server.
func New(env *action.Env, options Options) (*Server, error) {
	accounts, expeditions, catalogs := account.New(env), expedition.New(env), catalog.New(env)
	attempts, addresses := guard.NewAttempts(env.Clock), guard.NewAddresses(options.TrustedProxies)
	pages, err := web.New(web.Parts{Env: env, Accounts: accounts, Expeditions: expeditions, Catalog: catalogs,
		Attempts: attempts, Addresses: addresses, PublicURL: options.PublicURL})
	if err != nil {
		return nil, err
	}
	json := &api.Door{Accounts: accounts, Expeditions: expeditions, Catalog: catalogs, Attempts: attempts}
	routes := slices.Concat(pages.Routes(), json.Routes(), []guard.Route{
		{Method: http.MethodGet, Path: "/healthz", Access: guard.Open, Handler: health(accounts)},
	})

	e := echo.New()
	e.IPExtractor = addresses.Of
	e.HTTPErrorHandler = func(err error, c echo.Context) {
		switch {
		case c.Response().Committed:
		case api.Owns(c):
			api.Fail(c, err)
		default:
			pages.Fail(c, err)
		}
	}
	e.Pre(middleware.RemoveTrailingSlash())
	e.Use(logRequests(options.Log, addresses), compress(), recoverPanics, secureHeaders, api.CORS(options.CORSOrigins))
	for _, route := range routes {
		e.Add(route.Method, route.Path, route.Handler)
	}
	return &Server{e, routes, accounts}, nil
}

// health answers 200 while the database can be read.
func health(accounts *account.Service) echo.HandlerFunc {
	return func(c echo.Context) error {
		if _, err := accounts.Settings(c.Request().Context()); err != nil {
			return err
		}
		return c.String(http.StatusOK, "ok\n")
	}
}

// logRequests logs route patterns and never paths, which may hold tokens.
func logRequests(log *slog.Logger, addresses *guard.Addresses) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			start, id := time.Now(), rand.Text()[:10]
			c.Response().Header().Set(echo.HeaderXRequestID, id)
			addresses.Watch(c.Request())
			if err := next(c); err != nil {
				c.Error(err)
			}
			log.Info("request", "id", id, "method", c.Request().Method, "route", c.Path(),
				"status", c.Response().Status, "took", time.Since(start).Round(time.Microsecond))
			return nil
		}
	}
}

// compress skips event streams: a compressor for each would take ten times their memory.
func compress() echo.MiddlewareFunc {
	return middleware.GzipWithConfig(middleware.GzipConfig{
		Level: 5, MinLength: 1024,
		Skipper: func(c echo.Context) bool { return strings.HasSuffix(c.Path(), web.StreamSuffix) },
	})
}

func recoverPanics(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
		}()
		return next(c)
	}
}

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		// With no-referrer, browsers send "Origin: null" and ordinary forms on plain http are refused.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		return next(c)
	}
}
