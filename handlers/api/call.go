package api

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"regexp"
	"strconv"
	"unicode/utf8"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/guard"
)

// call is one request to the door, with who made it. Its readers keep the first fault in invalid,
// so that a handler can read every field and then check once.
type call struct {
	echo.Context
	ctx     context.Context
	session account.Session
	user    game.User
	invalid error
}

func (c *call) fault(err error) {
	if c.invalid == nil {
		c.invalid = err
	}
}

// decode reads a JSON object. Unknown fields are ignored, and no body is an empty object.
func decode(body []byte, into any) error {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff")))
	if len(body) == 0 {
		return nil
	}
	if !utf8.Valid(body) {
		return game.Refuse(game.Invalid, "Esto no es texto UTF-8.")
	}
	err := json.Unmarshal(body, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return game.RefuseField(wrong.Field, "Se esperaba %v.", expected(wrong.Type))
	}
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		return game.Refuse(game.Invalid, "El cuerpo no es JSON válido: falla en el byte %d.", broken.Offset)
	}
	return err
}

func expected(kind reflect.Type) game.Text {
	switch kind.Kind() {
	case reflect.String:
		return game.Say("un texto")
	case reflect.Bool:
		return game.Say("true o false")
	case reflect.Slice:
		return game.Say("una lista")
	case reflect.Struct:
		return game.Say("un objeto JSON")
	default:
		return game.Say("un número entero, de 18 cifras como mucho")
	}
}

// discordID is text. Sent as a bare JSON number it keeps every digit; any other number is refused.
type discordID string

var onlyDigits = regexp.MustCompile(`^\d+$`)

// UnmarshalJSON implements json.Unmarshaler.
func (id *discordID) UnmarshalJSON(text []byte) error {
	if onlyDigits.Match(text) {
		*id = discordID(text)
		return nil
	}
	if json.Unmarshal(text, (*string)(id)) != nil {
		return game.Refuse(game.Invalid, "Envía el ID de Discord como texto, entre comillas.")
	}
	return nil
}

// required reads a field that must be there and not null.
func required[T any](c *call, field string, value *T) (zero T) {
	if value == nil {
		c.fault(game.RefuseField(field, "Este campo es obligatorio."))
		return zero
	}
	return *value
}

func within[N int | int64](c *call, field string, value *N, low, high N) N {
	n := required(c, field, value)
	c.fault(game.InRange(field, n, low, high))
	return n
}

// optional reads a number that is 0 when absent.
func optional[N int | int64](c *call, field string, value *N, low, high N) N {
	if value == nil {
		return 0
	}
	return within(c, field, value, low, high)
}

func (c *call) d20(field string, value *int) int { return within(c, field, value, 1, 20) }

// id reads a row's id. Nothing is numbered 0, which actions take to mean "none", so it becomes -1.
func (c *call) id(field string, value *int64) int64 { return cmp.Or(required(c, field, value), -1) }

func (c *call) room(value *int64) expedition.Ref {
	return expedition.Ref{ID: c.id("historial_habitacion_id", value)}
}

func (c *call) pathID() int64 {
	id, err := strconv.ParseInt(c.Param("id"), 10, 64)
	if err != nil {
		c.fault(game.RefuseField("id", "Escribe un número entero entre %d y %d.", 1, int64(math.MaxInt64)))
	}
	return id
}

func (c *call) pathRef() expedition.Ref { return expedition.Ref{ID: c.pathID()} }

func (c *call) pathDiscordID() string { return guard.PathText(c, "discordId") }

// answer runs an action once every field has been read without fault, and shapes its result.
func answer[T, Out any](c *call, shape func(T) Out, run func() (T, error)) (none Out, err error) {
	if c.invalid != nil {
		return none, c.invalid
	}
	result, err := run()
	if err != nil {
		return none, err
	}
	return shape(result), nil
}

// done is answer for an action with no result.
func done(c *call, run func() error) (empty, error) {
	if c.invalid != nil {
		return empty{}, c.invalid
	}
	return empty{}, run()
}
