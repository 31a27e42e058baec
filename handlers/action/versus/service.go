// Package versus holds the use cases of the solo modes, stats, rankings and achievements.
package versus

import (
	"context"

	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// Service is those use cases.
type Service struct {
	env       *action.Env
	listeners []func(userID string, unlocked trivia.Achievement)
}

// New makes the service.
func New(env *action.Env) *Service { return &Service{env: env} }

// Prepare runs once, before the first request is served.
func (s *Service) Prepare(context.Context) error { return nil }

// Run does the background work until the context ends.
func (s *Service) Run(context.Context) {}
