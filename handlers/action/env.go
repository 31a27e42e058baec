// Package action holds what all use cases share. Each use case, in a subpackage,
// authorises its actor, loads, calls a rule and saves, in one transaction.
package action

import (
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"meaculpa/db"
	"meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/handlers/live"
)

// Env is the world that use cases run in.
type Env struct {
	DB       *db.DB
	Catalogs dungeon.Catalogs
	States   dungeon.States
	Hub      *live.Hub
	Keys     Keys
	Clock    func() time.Time
	Random   *rand.Rand // its source must be safe for concurrent use
}

// Now is the time as the database keeps it.
func (e *Env) Now() time.Time { return e.Clock().UTC().Truncate(time.Millisecond) }

// Publish announces a change once the transaction is committed.
func (e *Env) Publish(tx *db.Tx, topic live.Topic) { tx.AfterCommit(func() { e.Hub.Publish(topic) }) }

// Sweep deletes what has expired.
func (e *Env) Sweep(ctx context.Context) error {
	return e.DB.Write(ctx, func(tx *db.Tx) error { return db.Sweep(tx, e.Now()) })
}

// Anyone is the role of a use case that needs no login.
const Anyone game.Role = ""

// Done is the result of a use case that has nothing to report.
type Done struct{}

// Read runs a query for a user in a role.
func Read[T any](ctx context.Context, e *Env, by game.User, role game.Role, work func(*db.Tx) (T, error)) (T, error) {
	return transact(ctx, e.DB.Read, by, role, work)
}

// Write runs a change for a user in a role. If the context carries a Request, the result is
// stored with the change, and a repeat gets that result and changes nothing.
func Write[T any](ctx context.Context, e *Env, by game.User, role game.Role, work func(*db.Tx) (T, error)) (T, error) {
	request, keyed := ctx.Value(requestKey{}).(Request)
	if !keyed || by.ID == "" {
		return WriteSecret(ctx, e, by, role, work)
	}
	return WriteSecret(ctx, e, by, role, func(tx *db.Tx) (result T, err error) {
		earlier, err := db.FindRequest(tx, by.ID, request.Key)
		switch {
		case err != nil:
			return result, err
		case earlier.Reply != "" && !bytes.Equal(earlier.BodyHash, request.BodyHash):
			return result, game.Refuse(game.Conflict, "Esa Idempotency-Key ya se usó con otra petición. Usa una nueva.")
		case earlier.Reply != "":
			err = json.Unmarshal([]byte(earlier.Reply), &result)
			return result, err
		}
		if result, err = work(tx); err != nil {
			return result, err
		}
		reply, err := json.Marshal(result)
		if err != nil {
			return result, err
		}
		return result, db.SaveRequest(tx, by.ID, request.Key, db.Request{BodyHash: request.BodyHash, Reply: string(reply)}, e.Now().Add(requestLifetime))
	})
}

// Do is Write for a change that has nothing to report.
func Do(ctx context.Context, e *Env, by game.User, role game.Role, work func(*db.Tx) error) error {
	_, err := Write(ctx, e, by, role, func(tx *db.Tx) (Done, error) { return Done{}, work(tx) })
	return err
}

// WriteSecret is Write for a result that must not be stored, such as a token. A repeat runs again.
func WriteSecret[T any](ctx context.Context, e *Env, by game.User, role game.Role, work func(*db.Tx) (T, error)) (T, error) {
	return transact(ctx, e.DB.Write, by, role, work)
}

func transact[T any](ctx context.Context, run func(context.Context, func(*db.Tx) error) error,
	by game.User, role game.Role, work func(*db.Tx) (T, error),
) (result T, err error) {
	if role != Anyone {
		if err := by.Require(role); err != nil {
			return result, err
		}
	}
	err = run(ctx, func(tx *db.Tx) (err error) {
		result, err = work(tx)
		return err
	})
	return result, err
}
