package call

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"meaculpa/game"
)

// Decode reads a JSON object. Unknown fields are ignored, and no body is an empty object.
func Decode(body []byte, into any) error {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\ufeff")))
	if len(body) == 0 {
		return nil
	}
	if !utf8.Valid(body) {
		return game.Refuse(game.Invalid, "Esto no es texto UTF-8.")
	}
	err := json.Unmarshal(body, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return game.RefuseField(sentPath(body, wrong.Field), "Se esperaba %v.", expected(wrong.Type))
	}
	if broken, ok := errors.AsType[*json.SyntaxError](err); ok {
		return game.Refuse(game.Invalid, "El cuerpo no es JSON válido: falla en el byte %d.", broken.Offset)
	}
	return err
}

// sentPath takes out of a field's path the names of embedded Go structs, which encoding/json puts in it.
func sentPath(body []byte, path string) string {
	sent := strings.ToLower(string(body))
	keys := slices.DeleteFunc(strings.Split(path, "."), func(key string) bool {
		return !strings.Contains(sent, `"`+strings.ToLower(key)+`"`)
	})
	return strings.Join(keys, ".")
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

// DiscordID is text. Sent as a bare JSON number it keeps every digit; any other number is refused.
type DiscordID string

var onlyDigits = regexp.MustCompile(`^\d+$`)

// UnmarshalJSON implements json.Unmarshaler.
func (id *DiscordID) UnmarshalJSON(text []byte) error {
	if onlyDigits.Match(text) {
		*id = DiscordID(text)
		return nil
	}
	if json.Unmarshal(text, (*string)(id)) != nil {
		return game.Refuse(game.Invalid, "Envía el ID de Discord como texto, entre comillas.")
	}
	return nil
}

// Nullable is a field for which null means something else than leaving it out.
type Nullable[T any] struct {
	sent  bool
	value *T
}

// UnmarshalJSON implements json.Unmarshaler.
func (n *Nullable[T]) UnmarshalJSON(text []byte) error {
	n.sent = true
	return json.Unmarshal(text, &n.value)
}

// Or gives what was sent, which is nil for null, or else the present value.
func (n Nullable[T]) Or(present *T) *T {
	if n.sent {
		return n.value
	}
	return present
}
