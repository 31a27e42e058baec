// Package action holds what all use cases share. Each use case, in a subpackage,
// authorises its actor, loads, calls a rule and saves, in one transaction.
package action

import (
	"context"
	"math/rand/v2"
	"time"

	"meaculpa/db"
	"meaculpa/db/dungeon"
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
