package action

import (
	"context"
	"time"

	"bytes"
	"encoding/json"

	"meaculpa/db"
	"meaculpa/game"
)

const requestLifetime = 7 * 24 * time.Hour

// Request identifies a write, so that sending it twice applies it once.
type Request struct {
	Key      string
	BodyHash []byte
}

// replay reads the stored result of an earlier sending into result, and reports whether there was one.
func (r Request) replay(tx *db.Tx, by game.User, result any) (repeated bool, err error) {
	earlier, err := db.FindRequest(tx, by.ID, r.Key)
	if err != nil || earlier.Reply == "" {
		return false, err
	}
	if !bytes.Equal(earlier.BodyHash, r.BodyHash) {
		return true, game.Refuse(game.Conflict, "Esa Idempotency-Key ya se usó con otra petición. Usa una nueva.")
	}
	return true, json.Unmarshal([]byte(earlier.Reply), result)
}

// remember stores a result for replay.
func (r Request) remember(tx *db.Tx, by game.User, result any, now time.Time) error {
	reply, err := json.Marshal(result)
	if err != nil {
		return err
	}
	return db.SaveRequest(tx, by.ID, r.Key, db.Request{BodyHash: r.BodyHash, Reply: string(reply)}, now.Add(requestLifetime))
}

type (
	requestKey   struct{}
	confirmedKey struct{}
	noDebtsKey   struct{}
	versionKey   struct{}
)

// WithRequest names the write that the context's use case is about to make.
func WithRequest(ctx context.Context, request Request) context.Context {
	return context.WithValue(ctx, requestKey{}, request)
}

// WithConfirmation says that the user has answered yes to the question the use case would ask.
func WithConfirmation(ctx context.Context) context.Context { return WithAnswer(ctx, "") }

// WithAnswer is WithConfirmation with the words of the question that the user saw.
func WithAnswer(ctx context.Context, question string) context.Context {
	return context.WithValue(ctx, confirmedKey{}, question)
}

// Answered gives those words, or "" if the yes came without them.
func Answered(ctx context.Context) string {
	question, _ := ctx.Value(confirmedKey{}).(string)
	return question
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

// WithVersion says which facts the request's form was drawn from.
func WithVersion(ctx context.Context, version game.Version) context.Context {
	return context.WithValue(ctx, versionKey{}, version)
}

// Fresh refuses a form that was drawn before these facts changed. A request that names no version passes.
// A use case that edits calls it inside its write, with what is stored now.
func Fresh(ctx context.Context, facts game.Facts) error {
	version, _ := ctx.Value(versionKey{}).(game.Version)
	return version.Check(facts)
}

// RefusingDebts says that the request's confirmation does not cover leaving a character in debt.
func RefusingDebts(ctx context.Context) context.Context {
	return context.WithValue(ctx, noDebtsKey{}, true)
}

// RefusesDebts reports whether it does not.
func RefusesDebts(ctx context.Context) bool { return ctx.Value(noDebtsKey{}) != nil }
