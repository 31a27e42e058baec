package action

import (
	"context"
	"time"

	"meaculpa/game"
)

const requestLifetime = 7 * 24 * time.Hour

// Request identifies a write, so that sending it twice applies it once.
type Request struct {
	Key      string
	BodyHash []byte
}

type (
	requestKey   struct{}
	confirmedKey struct{}
)

// WithRequest names the write that the context's use case is about to make.
func WithRequest(ctx context.Context, request Request) context.Context {
	return context.WithValue(ctx, requestKey{}, request)
}

// WithConfirmation says that the user has answered yes to the question the use case would ask.
func WithConfirmation(ctx context.Context) context.Context {
	return context.WithValue(ctx, confirmedKey{}, true)
}

// Confirmed reports whether they have.
func Confirmed(ctx context.Context) bool { return ctx.Value(confirmedKey{}) != nil }

// Confirm stops at a question unless it has been answered.
func Confirm(ctx context.Context, format string, args ...any) error {
	if Confirmed(ctx) {
		return nil
	}
	return game.Ask(format, args...)
}
