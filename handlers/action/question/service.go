// Package question holds the use cases of the question bank: moderation, imports and spiders.
package question

import (
	"context"

	"meaculpa/handlers/action"
	"meaculpa/handlers/action/versus"
)

// Options are the operator's choices. The zero value has the defaults.
type Options struct{}

// Service is those use cases.
type Service struct {
	env    *action.Env
	versus *versus.Service
}

// New makes the service.
func New(env *action.Env, versus *versus.Service, _ Options) *Service { return &Service{env, versus} }

// Prepare runs once, before the first request is served.
func (s *Service) Prepare(context.Context) error { return nil }

// Run does the background work until the context ends.
func (s *Service) Run(context.Context) {}
