// Package question holds the use cases of the question bank: moderation, imports and spiders.
package question

import (
	"context"

	"meaculpa/db"
	"meaculpa/db/starter"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/versus"
	"meaculpa/handlers/ingest/crawl"
)

// Options are the operator's choices. The zero value has the defaults.
type Options struct{ Spiders crawl.Options }

// Service is those use cases.
type Service struct {
	env     *action.Env
	versus  *versus.Service
	fetcher *crawl.Fetcher
	queued  chan struct{} // wakes the spiders' worker
}

// New makes the service.
func New(env *action.Env, versus *versus.Service, options Options) *Service {
	return &Service{env, versus, crawl.NewFetcher(options.Spiders), make(chan struct{}, 1)}
}

// Prepare adds the starter questions that are new, and ends the runs that a stop cut short.
func (s *Service) Prepare(ctx context.Context) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		if err := starter.Load(tx, s.env.Now()); err != nil {
			return err
		}
		return s.failUnfinishedRuns(tx)
	})
}

// Credits lists the sources of the starter questions.
func (s *Service) Credits() ([]trivia.Credit, error) { return starter.Credits() }
