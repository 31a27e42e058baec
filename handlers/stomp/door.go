// Package stomp is the door for duels: STOMP over a WebSocket, plain or through SockJS.
package stomp

import (
	"context"

	"github.com/labstack/echo/v4"

	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/guard"
)

// Prefix starts every path of the door.
const Prefix = "/ws"

// Options are the operator's choices. The zero value has the defaults.
type Options struct{}

// Parts are what the door is built from.
type Parts struct {
	services.All
	Options
	PublicURL   string
	CORSOrigins []string
	// Cookie gives the session of a request's cookie, or the zero Session.
	Cookie func(echo.Context) (account.Session, error)
}

// Door serves the sockets.
type Door struct{ Parts }

// New builds the door.
func New(parts Parts) *Door { return &Door{parts} }

// Routes lists every route of the door.
func (d *Door) Routes() []guard.Route { return nil }

// Run closes every socket when the context ends, and returns once they are gone.
func (d *Door) Run(context.Context) {}
