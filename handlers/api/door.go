// Package api is the door for programs: JSON under /api, as openapi.yaml describes it.
package api

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/services"
	"meaculpa/handlers/guard"
)

//go:embed openapi.yaml
var description []byte

// Prefix starts every path of the door.
const Prefix = "/api"

const idempotencyHeader = "Idempotency-Key"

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
		AllowHeaders:    []string{echo.HeaderAuthorization, echo.HeaderContentType, idempotencyHeader},
		ExposeHeaders:   []string{echo.HeaderRetryAfter, totalHeader},
		MaxAge:          600,
	})
}

type errorJSON struct {
	StatusCode int    `json:"statusCode"`
	Message    string `json:"message"`
	Error      string `json:"error"`
}

// Fail answers a request that ended in an error.
func Fail(c echo.Context, cause error) {
	status, refusal := guard.Explain(c, cause)
	message := refusal.Error()
	if refusal.Field != "" && refusal.Kind == game.Invalid {
		message = refusal.Field + ": " + message
	}
	if speaksVersus(c) {
		_ = c.JSON(status, versusError(status, message))
		return
	}
	_ = c.JSON(status, errorJSON{status, message, http.StatusText(status)}) // it fails only if the caller has gone
}

// empty is the body of a route that reads none, and the reply of a DELETE.
type empty struct{}

// route is routeWith the status that the expeditions' client expects: 201 for a POST, and else 200.
func route[In, Out any](d *Door, method, path string, access guard.Access, handle func(*call, In) (Out, error)) guard.Route {
	if method == http.MethodPost {
		return routeWith(d, method, path, http.StatusCreated, access, handle)
	}
	return routeWith(d, method, path, http.StatusOK, access, handle)
}

// routeWith wraps a handler: it authenticates, decodes the body into In, and encodes Out.
func routeWith[In, Out any](d *Door, method, path string, status int, access guard.Access, handle func(*call, In) (Out, error)) guard.Route {
	return guard.Route{Method: method, Path: Prefix + path, Access: access, Handler: func(c echo.Context) error {
		call, body, err := d.begin(c, access)
		if err != nil {
			return err
		}
		var in In
		if err := decode(body, &in); err != nil {
			return err
		}
		out, err := handle(call, in)
		switch {
		case err != nil:
			return err
		case method == http.MethodDelete || status == http.StatusNoContent:
			return c.NoContent(status)
		default:
			return c.JSON(status, out)
		}
	}}
}

func (d *Door) begin(c echo.Context, access guard.Access) (*call, []byte, error) {
	// A program cannot be asked "are you sure?": sending the request is its answer.
	call := &call{Context: c, ctx: action.WithConfirmation(c.Request().Context())}
	if access != guard.Open {
		var err error
		if call.session, err = d.identify(c); err != nil {
			return nil, nil, err
		}
		call.user = call.session.User
	}
	if err := access.Admit(call.user); err != nil {
		return nil, nil, err
	}
	body, err := guard.ReadBody(c, bodyLimit(c))
	if err != nil {
		return nil, nil, err
	}
	if key := c.Request().Header.Get(idempotencyHeader); len(key) > 255 {
		return nil, nil, game.RefuseField(idempotencyHeader, "Escribe como mucho %d caracteres.", 255)
	} else if key != "" {
		hash := sha256.Sum256(slices.Concat([]byte(c.Request().Method+" "+c.Request().URL.Path+"\n"), bytes.TrimSpace(body)))
		call.ctx = action.WithRequest(call.ctx, action.Request{Key: "api:" + key, BodyHash: hash[:]})
	}
	return call, body, nil
}

func (d *Door) identify(c echo.Context) (account.Session, error) {
	scheme, token, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return account.Session{}, game.Refuse(game.Unauthenticated, "Falta el token: envía la cabecera Authorization: Bearer.")
	}
	return d.Accounts.IdentifyToken(c.Request().Context(), strings.TrimSpace(token))
}

func serveDescription(c echo.Context) error {
	return c.Blob(http.StatusOK, "application/yaml; charset=utf-8", description)
}
