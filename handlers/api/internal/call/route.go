package call

import (
	"bytes"
	"crypto/sha256"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/guard"
)

const (
	// Prefix starts every path of the API.
	Prefix = "/api"
	// IdempotencyHeader names a write, so that sending it twice applies it once.
	IdempotencyHeader = "Idempotency-Key"

	maxIdempotencyKey = 255
)

// Identify finds the session of a request's access token, or refuses the request.
type Identify func(c echo.Context, token string) (account.Session, error)

// Router is what the routes of one subject have in common.
type Router struct {
	Identify Identify
	Dialect  Dialect
}

// Handler takes a request's decoded body, and returns the reply to encode.
type Handler[In, Out any] func(*Call, In) (Out, error)

// Get is a GET route that answers 200.
func Get[In, Out any](r Router, path string, access guard.Access, handle Handler[In, Out]) guard.Route {
	return Route(r, http.MethodGet, path, http.StatusOK, access, handle)
}

// Post is a POST route that answers 201.
func Post[In, Out any](r Router, path string, access guard.Access, handle Handler[In, Out]) guard.Route {
	return Route(r, http.MethodPost, path, http.StatusCreated, access, handle)
}

// Put is a PUT route that answers 200.
func Put[In, Out any](r Router, path string, access guard.Access, handle Handler[In, Out]) guard.Route {
	return Route(r, http.MethodPut, path, http.StatusOK, access, handle)
}

// Delete is a DELETE route that answers 200, with no body.
func Delete[In any](r Router, path string, access guard.Access, handle Handler[In, Empty]) guard.Route {
	return Route(r, http.MethodDelete, path, http.StatusOK, access, handle)
}

// Route is a route with any method and status. It checks access, decodes the body into In, and encodes Out.
func Route[In, Out any](
	r Router, method, path string, status int, access guard.Access, handle Handler[In, Out],
) guard.Route {
	serve := func(c echo.Context) error {
		call, err := r.Begin(c, access)
		if err != nil {
			return err
		}
		body, err := guard.ReadBody(c, r.Dialect.MaxBody)
		if err != nil {
			return err
		}
		if err := call.useIdempotencyKey(body); err != nil {
			return err
		}
		var in In
		if err := Decode(body, &in); err != nil {
			return err
		}
		out, err := handle(call, in)
		if err != nil {
			return err
		}
		if method == http.MethodDelete || status == http.StatusNoContent {
			return c.NoContent(status)
		}
		return c.JSON(status, out)
	}
	return guard.Route{Method: method, Path: Prefix + path, Access: access, Handler: serve}
}

// Begin identifies the caller and checks their access. A handler whose body is not JSON calls it itself.
func (r Router) Begin(c echo.Context, access guard.Access) (*Call, error) {
	c.Set(dialectKey, r.Dialect)
	// A program cannot be asked "are you sure?", so every request counts as confirmed.
	call := &Call{Context: c, Ctx: action.WithConfirmation(c.Request().Context())}
	if access == guard.Open {
		return call, nil
	}
	scheme, token, _ := strings.Cut(c.Request().Header.Get(echo.HeaderAuthorization), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return nil, game.Refuse(game.Unauthenticated, "Falta el token: envía la cabecera Authorization: Bearer.")
	}
	session, err := r.Identify(c, strings.TrimSpace(token))
	if err != nil {
		return nil, err
	}
	call.Session, call.User = session, session.User
	return call, access.Admit(call.User)
}

// useIdempotencyKey passes the request's key, if it has one, to the action.
func (c *Call) useIdempotencyKey(body []byte) error {
	request := c.Request()
	key := request.Header.Get(IdempotencyHeader)
	if key == "" {
		return nil
	}
	if len(key) > maxIdempotencyKey {
		return game.RefuseField(IdempotencyHeader, "Escribe como mucho %d caracteres.", maxIdempotencyKey)
	}
	hash := sha256.Sum256(slices.Concat([]byte(request.Method+" "+request.URL.Path+"\n"), bytes.TrimSpace(body)))
	c.Ctx = action.WithRequest(c.Ctx, action.Request{Key: "api:" + key, BodyHash: hash[:]})
	return nil
}
