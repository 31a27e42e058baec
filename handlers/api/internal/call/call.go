// Package call is what every subject of the API shares: authenticating a request, reading its fields,
// and writing the reply or the error. It imports no game.
package call

import (
	"context"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
)

// Call is one request, with who made it. It remembers the first invalid field,
// so that a handler can read every field and then check once.
type Call struct {
	echo.Context
	Ctx     context.Context // to pass to actions
	Session account.Session
	User    game.User
	invalid error
}

// Check records the result of validating a field. Only the first error is kept.
func (c *Call) Check(err error) {
	if c.invalid == nil {
		c.invalid = err
	}
}

// Err is the error of the first invalid field, or nil.
func (c *Call) Err() error { return c.invalid }

// Empty is the body of a route that reads none, and the reply of one that sends none.
type Empty struct{}

// Answer runs an action if every field was valid, and converts its result to the reply.
func Answer[T, Out any](c *Call, convert func(T) Out, run func() (T, error)) (none Out, err error) {
	if c.invalid != nil {
		return none, c.invalid
	}
	result, err := run()
	if err != nil {
		return none, err
	}
	return convert(result), nil
}

// Do is Answer for an action with no result.
func Do(c *Call, run func() error) (Empty, error) {
	if c.invalid != nil {
		return Empty{}, c.invalid
	}
	return Empty{}, run()
}
