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
	"meaculpa/handlers/action/belongings"
	"meaculpa/handlers/action/bridge"
	"meaculpa/handlers/action/camp"
	"meaculpa/handlers/action/catalog"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/action/job"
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
	Belongings  *belongings.Service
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
	all := All{Env: env, Accounts: account.New(env), Expeditions: expedition.New(env), Belongings: belongings.New(env), Catalog: catalog.New(env),
		Versus: versus.New(env), Camp: camp.New(env), Bridge: bridge.New(env, options.Bridge), Upkeep: upkeep.New(env, options.Backups)}
	all.Matches, all.Questions = match.New(env, all.Versus, options.Match), question.New(env, all.Versus, options.Question)
	return all, all.prepare(ctx)
}

// prepare runs each service's start-up step. An error stops the start. A panic is only logged:
// it would come back at every start, and keep the other subjects from being served.
func (a All) prepare(ctx context.Context) (err error) {
	steps := []func(context.Context) error{
		a.Questions.Prepare, a.Versus.Prepare, a.Matches.Prepare, a.Camp.Prepare, a.Bridge.Prepare, a.Upkeep.Prepare,
	}
	for _, step := range steps {
		panicked := job.Try(func() error {
			err = errors.Join(err, step(ctx))
			return nil
		})
		if panicked != nil {
			slog.Error("a start-up step failed", "err", panicked)
		}
	}
	return err
}

// Run does their background work, and returns once the context has ended and all of it has stopped.
func (a All) Run(ctx context.Context) {
	var workers sync.WaitGroup
	for _, run := range []func(context.Context){a.Versus.Run, a.Matches.Run, a.Questions.Run, a.Camp.Run, a.runMaintenance} {
		workers.Go(func() { run(ctx) })
	}
	workers.Wait()
}

// runMaintenance sweeps and backs up. It looks often, since a laptop is seldom awake for a whole day.
func (a All) runMaintenance(ctx context.Context) {
	for {
		for _, chore := range []func(context.Context) error{a.Env.Sweep, a.Bridge.Sweep, a.Upkeep.BackUpIfDue} {
			if err := job.Try(func() error { return chore(ctx) }); err != nil && ctx.Err() == nil {
				slog.Error("the daily chores failed", "err", err)
			}
		}
		debug.FreeOSMemory() // returns the memory left over from start-up or a busy period
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Hour):
		}
	}
}
