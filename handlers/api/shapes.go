package api

import (
	"time"

	"meaculpa/game"
)

// each shapes a list. It is never nil, since null crashes the client.
func each[T, Out any](list []T, shape func(T) Out) []Out {
	shaped := make([]Out, len(list))
	for i, element := range list {
		shaped[i] = shape(element)
	}
	return shaped
}

// rows shapes a whole list that was asked for with the zero game.Query.
func rows[T, Out any](shape func(T) Out) func(game.Page[T]) []Out {
	return func(page game.Page[T]) []Out { return each(page.Rows, shape) }
}

// orNull writes a zero value as null.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// valueOr reads an optional field.
func valueOr[T any](value *T, fallback T) T {
	if value == nil {
		return fallback
	}
	return *value
}

// iso writes a time as JavaScript does.
func iso(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000Z") }
