// Package handlers joins the doors into one HTTP server: the route map, and the middleware they share.
package handlers

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"meaculpa/game"
	people "meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/api"
	"meaculpa/handlers/discord"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/stomp"
	"meaculpa/handlers/web"
)

// Options are the operator's choices.
type Options struct {
	services.Options
	PublicURL      string // with no trailing slash; empty to go by each request's host
	TrustedProxies []*net.IPNet
	CORSOrigins    []string
	Rates          guard.Rates
	Sockets        stomp.Options
	Discord        discord.Options
	Log            *slog.Logger
}

// Server is the whole HTTP surface.
type Server struct {
	http.Handler
	services.All
	Routes  []guard.Route
	workers []func(context.Context)
	log     *slog.Logger
}

// New builds the server.
func New(ctx context.Context, env *action.Env, options Options) (*Server, error) {
	all, err := services.New(ctx, env, options.Options)
	if err != nil {
		return nil, err
	}
	attempts, addresses := guard.NewAttempts(env.Clock, options.Rates), guard.NewAddresses(options.TrustedProxies)
	bot := discord.New(all, options.Discord, options.PublicURL, options.Log)
	bot.Attempts = attempts
	streams := guard.NewStreams()
	pages, err := web.New(web.Parts{All: all, Bot: bot, Attempts: attempts, Addresses: addresses, Streams: streams, PublicURL: options.PublicURL})
	if err != nil {
		return nil, err
	}
	json := &api.Door{All: all, Attempts: attempts}
	sockets := stomp.New(stomp.Parts{All: all, Options: options.Sockets, PublicURL: options.PublicURL, CORSOrigins: options.CORSOrigins,
		Cookie: pages.Session, Attempts: attempts, Streams: streams})
	routes := slices.Concat(pages.Routes(), json.Routes(), bot.Routes(), guard.PartOf(game.Versus, sockets.Routes()), []guard.Route{
		{Method: http.MethodGet, Path: "/healthz", Access: guard.Open, Handler: checkHealth(env.DB, all.Accounts)},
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
	// Strangers, players and the rest are counted apart, so that none can use up what another needs.
	strangers, players, staff := guard.Bodies(), guard.Bodies(), guard.Bodies()
	for _, route := range routes {
		bodies := staff
		switch route.Access {
		case guard.Open:
			bodies = strangers
		case guard.Members, guard.Players:
			bodies = players
		}
		e.Add(route.Method, route.Path, bodies(whileOpen(all.Accounts, route)))
	}
	return &Server{e, all, routes, []func(context.Context){all.Run, sockets.Run, bot.Run}, options.Log}, nil
}

// HTTP gives the server its limits on connections.
func (s *Server) HTTP() *http.Server {
	server := &http.Server{
		Handler: s, ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 15 * time.Second, WriteTimeout: 10 * time.Minute, IdleTimeout: 2 * time.Minute,
		MaxHeaderBytes: 16 << 10, ConnState: guard.Connections(), ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(s.Env.Hub.Close) // an open stream would hold Shutdown to its deadline
	return server
}

// Start begins the background work. Stop ends it, and waits until it has ended.
func (s *Server) Start() (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, work := range s.workers {
		running.Go(func() { work(ctx) })
	}
	return func() {
		cancel()
		running.Wait()
	}
}

// whileOpen has the routes of a game that is switched off answer 404.
func whileOpen(accounts *account.Service, route guard.Route) echo.HandlerFunc {
	if route.Pastime == 0 {
		return route.Handler
	}
	return func(c echo.Context) error {
		settings, err := accounts.Settings(c.Request().Context())
		if err == nil {
			err = settings.Allow(route.Pastime)
		}
		if err != nil {
			return err
		}
		return route.Handler(c)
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

// compress skips sockets, whose handshake it would hang.
func compress() echo.MiddlewareFunc {
	return middleware.GzipWithConfig(middleware.GzipConfig{
		Level: 5, MinLength: 1024,
		Skipper: func(c echo.Context) bool { return strings.HasPrefix(c.Path(), stomp.Prefix) || web.SkipsCompression(c) },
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
		header.Set("Content-Security-Policy", "default-src 'self'; img-src 'self' "+people.AvatarHost+"; base-uri 'none'; form-action 'self' https://discord.com; frame-ancestors 'none'; object-src 'none'")
		header.Set("X-Content-Type-Options", "nosniff")
		// With no-referrer, browsers send "Origin: null" and ordinary forms on plain http are refused.
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		return next(c)
	}
}
