package match

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/handlers/action/job"
	"meaculpa/handlers/live"
)

const (
	// maxSleep bounds how late the clock notices a jump in the time, or a queue place without a socket.
	maxSleep = 200 * time.Millisecond
	// retryDelay follows a failure.
	retryDelay = time.Second
)

// clockState is what the clock keeps from one tick to the next.
type clockState struct {
	seen          map[store.QueuePlace]time.Time // when each place last had a socket
	lastTick      time.Time
	checkAccounts bool // one may have been deleted
}

// Run is the server's clock: it moves matches on and frees lapsed queue places. With neither, it sleeps.
func (s *Service) Run(ctx context.Context) {
	accessChanged, unsubscribe := s.env.Hub.Subscribe(live.Access)
	defer unsubscribe()
	state := &clockState{seen: map[store.QueuePlace]time.Time{}, checkAccounts: true}
	for {
		wake := s.wake
		var alarm <-chan time.Time
		err := job.Try(func() (err error) {
			alarm, err = s.tick(ctx, state)
			return err
		})
		if err != nil {
			slog.Error("the duels' clock failed", "err", err)
			alarm, wake = time.After(retryDelay), nil
		}
		select {
		case <-alarm:
		case <-wake:
		case <-accessChanged:
			state.checkAccounts = true
		case <-s.env.Hub.Closed():
			return
		case <-ctx.Done():
			return
		}
	}
}

// tick does what is due, and gives the timer for the next check: nil if nothing is pending.
func (s *Service) tick(ctx context.Context, state *clockState) (<-chan time.Time, error) {
	var (
		due    []string
		next   time.Time
		places []store.QueuePlace
	)
	now := s.env.Now()
	err := s.env.DB.Read(ctx, func(tx *db.Tx) (err error) {
		due, next, err = store.DueMatches(tx, now)
		if err == nil && now.Before(state.lastTick) { // the time was set back, so any deadline may be too far
			due, err = store.LiveMatches(tx)
		}
		if err == nil {
			places, err = store.QueuePlaces(tx)
		}
		return err
	})
	state.lastTick = now
	err = errors.Join(err, s.expireQueuePlaces(ctx, places, state.seen))
	if state.checkAccounts {
		failure := s.endMatchesOfDeleted(ctx)
		state.checkAccounts, err = failure != nil, errors.Join(err, failure)
	}
	allAdvanced := s.advance(ctx, due)
	switch {
	case !next.IsZero():
		return time.After(min(next.Sub(s.env.Now()), maxSleep)), err
	case len(places) > 0 || !allAdvanced:
		return time.After(maxSleep), err
	default:
		return nil, err
	}
}

// advance moves the matches on concurrently, so that they can share a commit. It reports whether all succeeded.
func (s *Service) advance(ctx context.Context, ids []string) bool {
	var steps sync.WaitGroup
	now, succeeded := s.env.Now(), make([]bool, len(ids))
	for i, id := range ids {
		steps.Go(func() {
			succeeded[i] = s.backoff.Run("advance a match", id, now, func() error {
				_, err := s.play(ctx, id, noMove)
				if errors.Is(err, errStopping) {
					return nil
				}
				return err
			})
		})
	}
	steps.Wait()
	return !slices.Contains(succeeded, false)
}

// expireQueuePlaces frees the places whose user has had no socket for the grace period.
func (s *Service) expireQueuePlaces(ctx context.Context, places []store.QueuePlace, seen map[store.QueuePlace]time.Time) (err error) {
	now := s.env.Now()
	maps.DeleteFunc(seen, func(place store.QueuePlace, _ time.Time) bool { return !slices.Contains(places, place) })
	for _, place := range places {
		if _, known := seen[place]; !known {
			seen[place] = slices.MaxFunc([]time.Time{place.QueuedAt, s.started}, time.Time.Compare)
		}
		if s.sockets.Count(place.UserID) > 0 || seen[place].After(now) {
			seen[place] = now
		} else if now.Sub(seen[place]) >= s.times.Grace {
			err = errors.Join(err, s.env.DB.Write(ctx, func(tx *db.Tx) error { return store.LapseQueuePlace(tx, place) }))
		}
	}
	return err
}
