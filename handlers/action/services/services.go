// Package services builds every subject's use cases, for the doors to share.
package services

import (
	"context"
	"errors"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/bridge"
	"meaculpa/handlers/action/camp"
	"meaculpa/handlers/action/catalog"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/action/match"
	"meaculpa/handlers/action/question"
	"meaculpa/handlers/action/upkeep"
	"meaculpa/handlers/action/versus"
)

// Options are the operator's choices that reach use cases.
type Options struct {
	Backups  upkeep.Options
	Bridge   bridge.Options
	Match    match.Options
	Question question.Options
}

// All is every service.
type All struct {
	Env         *action.Env
	Accounts    *account.Service
	Expeditions *expedition.Service
	Catalog     *catalog.Service
	Versus      *versus.Service
	Matches     *match.Service
	Questions   *question.Service
	Camp        *camp.Service
	Bridge      *bridge.Service
	Upkeep      *upkeep.Service
}

// New builds them, and makes them ready to serve.
func New(ctx context.Context, env *action.Env, options Options) (All, error) {
	all := All{Env: env, Accounts: account.New(env), Expeditions: expedition.New(env), Catalog: catalog.New(env),
		Versus: versus.New(env), Camp: camp.New(env), Bridge: bridge.New(env, options.Bridge), Upkeep: upkeep.New(env, options.Backups)}
	all.Matches, all.Questions = match.New(env, all.Versus, options.Match), question.New(env, all.Versus, options.Question)
	return all, errors.Join(all.Questions.Prepare(ctx), all.Versus.Prepare(ctx), all.Matches.Prepare(ctx), all.Camp.Prepare(ctx),
		all.Bridge.Prepare(ctx), all.Upkeep.Prepare(ctx))
}

// Run does their background work, and returns once the context has ended and all of it has stopped.
func (a All) Run(ctx context.Context) {
	var workers sync.WaitGroup
	for _, run := range []func(context.Context){a.Versus.Run, a.Matches.Run, a.Questions.Run, a.Camp.Run, a.chores} {
		workers.Go(func() { run(ctx) })
	}
	workers.Wait()
}

// chores sweeps and backs up. It looks often, since a laptop is seldom awake for a whole day.
func (a All) chores(ctx context.Context) {
	for {
		if err := errors.Join(a.Env.Sweep(ctx), a.Bridge.Sweep(ctx), a.Upkeep.BackUpIfDue(ctx)); err != nil && ctx.Err() == nil {
			slog.Error("the daily chores failed", "err", err)
		}
		debug.FreeOSMemory() // what starting, or a busy evening, has left
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}
