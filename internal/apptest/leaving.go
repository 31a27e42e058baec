package apptest

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"
	"testing"
)

// Allocated counts the bytes that the whole process allocates during some work, so its test must not be parallel.
func Allocated(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// leavingCaller is a context that is cancelled once it has been asked so many times whether it is.
type leavingCaller struct {
	context.Context
	asksLeft atomic.Int64
	leave    context.CancelFunc
}

func (c *leavingCaller) Err() error {
	if c.asksLeft.Add(-1) == 0 {
		c.leave()
	}
	return c.Context.Err()
}

// StopsPartWay does long work for a caller who leaves soon after it begins, and then for one who stays.
// The first must be cancelled, having allocated at most a percentage of what the second does. Its test must not be parallel.
func StopsPartWay(t *testing.T, percent uint64, work func(context.Context) error) {
	t.Helper()
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	caller := &leavingCaller{Context: ctx, leave: leave}
	caller.asksLeft.Store(100)
	var left, stayed error
	part := Allocated(func() { left = work(caller) })
	whole := Allocated(func() { stayed = work(t.Context()) })
	t.Logf("allocated %d KB of %d KB", part>>10, whole>>10)
	if !errors.Is(left, context.Canceled) || stayed != nil || part*100 > whole*percent {
		t.Errorf("the caller who left got %v, and the one who stayed %v", left, stayed)
	}
}
