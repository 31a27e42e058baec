// Package job keeps one failed piece of background work from stopping the rest, or the process.
package job

import (
	"fmt"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"meaculpa/game"
)

// Try runs work, and turns a panic into an error that holds the stack.
func Try(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// The wait after a failure doubles from firstDelay up to maxDelay.
const (
	firstDelay = time.Second
	maxDelay   = 10 * time.Minute
)

// Backoff runs jobs that each work on one row, and waits longer and longer before it retries one that fails.
// A damaged row thus neither delays the other rows nor fills the log. The zero value is ready to use.
type Backoff struct {
	mu     sync.Mutex
	failed map[string]retry // by row id
}

type retry struct {
	at    time.Time
	delay time.Duration
}

// Run runs work for a row, unless that row is waiting for its retry, and reports whether it succeeded.
// An error or a panic is logged under the job's name.
func (b *Backoff) Run(name, id string, now time.Time, work func() error) bool {
	b.mu.Lock()
	last := b.failed[id]
	b.mu.Unlock()
	if now.Before(last.at) {
		return false
	}
	err := Try(work)

	b.mu.Lock()
	defer b.mu.Unlock()
	if err == nil {
		delete(b.failed, id)
		return true
	}
	delay := min(max(2*last.delay, firstDelay), maxDelay)
	if game.KindOf(err) == game.NoRoom { // the row is sound, and should go on as soon as the disk has room
		delay = firstDelay
	}
	if b.failed == nil {
		b.failed = map[string]retry{}
	}
	b.failed[id] = retry{at: now.Add(delay), delay: delay}
	slog.Error("background job failed", "job", name, "id", id, "retry_in", delay, "err", err)
	return false
}
