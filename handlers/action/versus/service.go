// Package versus holds the use cases of the solo modes, stats, rankings and achievements.
package versus

import (
	"context"
	"log/slog"
	"time"

	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/job"
)

// Service is those use cases.
type Service struct {
	env       *action.Env
	listeners []func(userID string, unlocked trivia.Achievement)
	backoff   job.Backoff // by solo game
}

// New makes the service.
func New(env *action.Env) *Service { return &Service{env: env} }

// Prepare ends the games that lapsed while the server was down.
func (s *Service) Prepare(ctx context.Context) error { return s.Sweep(ctx) }

// Run keeps ending them until the context ends.
func (s *Service) Run(ctx context.Context) {
	ticker := time.NewTicker(time.Minute)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			if err := job.Try(func() error { return s.Sweep(ctx) }); err != nil && ctx.Err() == nil {
				slog.Error("end idle solo games", "err", err)
			}
		}
	}
}
