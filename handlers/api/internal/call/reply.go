package call

import (
	"strconv"
	"time"

	"meaculpa/game"
)

// TotalHeader gives the length of a list of which the reply holds one page.
const TotalHeader = "X-Total-Count"

// Map converts a list. The result is never nil, since null crashes the client.
func Map[T, Out any](list []T, convert func(T) Out) []Out {
	out := make([]Out, len(list))
	for i, element := range list {
		out[i] = convert(element)
	}
	return out
}

// Rows converts a whole list that was asked for with the zero game.Query.
func Rows[T, Out any](convert func(T) Out) func(game.Page[T]) []Out {
	return func(page game.Page[T]) []Out { return Map(page.Rows, convert) }
}

// Counted converts one page of a list, and sets TotalHeader.
func Counted[T, Out any](c *Call, convert func(T) Out) func(game.Counted[T]) []Out {
	return func(list game.Counted[T]) []Out {
		c.Response().Header().Set(TotalHeader, strconv.Itoa(list.Total))
		return Map(list.Rows, convert)
	}
}

// OrNull writes a zero value as null.
func OrNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// ISOTime writes a time as JavaScript does.
func ISOTime(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }
