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
	"meaculpa/game/trivia"
)

const (
	// longestNap bounds how late the clock notices a jump in the time, or a queue place without a socket.
	longestNap = 200 * time.Millisecond
	// retryNap follows a failure.
	retryNap = time.Second
)

// Run is the server's clock: it moves matches on and frees lapsed queue places. With neither, it sleeps.
func (s *Service) Run(ctx context.Context) {
	seen := map[store.QueuePlace]time.Time{} // when each place last had a socket
	for {
		wake := s.wake
		alarm, err := s.tick(ctx, seen)
		if err != nil {
			slog.Error("the duels' clock failed", "err", err)
			alarm, wake = time.After(retryNap), nil
		}
		select {
		case <-alarm:
		case <-wake:
		case <-s.env.Hub.Closed():
			return
		case <-ctx.Done():
			return
		}
	}
}

// tick does what is due, and gives the alarm for the next look: nil if nothing is pending.
func (s *Service) tick(ctx context.Context, seen map[store.QueuePlace]time.Time) (<-chan time.Time, error) {
	var (
		due    []string
		next   time.Time
		places []store.QueuePlace
	)
	err := s.env.DB.Read(ctx, func(tx *db.Tx) (err error) {
		if due, next, err = store.DueMatches(tx, s.env.Now()); err == nil {
			places, err = store.QueuePlaces(tx)
		}
		return err
	})
	switch err = errors.Join(err, s.lapse(ctx, places, seen), s.moveOn(ctx, due)); {
	case !next.IsZero():
		return time.After(min(next.Sub(s.env.Now()), longestNap)), err
	case len(places) > 0:
		return time.After(longestNap), err
	default:
		return nil, err
	}
}

// moveOn steps the matches side by side, so that they can share a commit.
func (s *Service) moveOn(ctx context.Context, ids []string) error {
	var steps sync.WaitGroup
	failures := make([]error, len(ids))
	for i, id := range ids {
		steps.Go(func() {
			if _, err := s.play(ctx, id, func(*step, *trivia.Match) error { return nil }); !errors.Is(err, errStopping) {
				failures[i] = err
			}
		})
	}
	steps.Wait()
	return errors.Join(failures...)
}

// lapse frees the places that have gone their grace without a socket.
func (s *Service) lapse(ctx context.Context, places []store.QueuePlace, seen map[store.QueuePlace]time.Time) (err error) {
	now := s.env.Now()
	maps.DeleteFunc(seen, func(place store.QueuePlace, _ time.Time) bool { return !slices.Contains(places, place) })
	for _, place := range places {
		if _, known := seen[place]; !known {
			seen[place] = slices.MaxFunc([]time.Time{place.QueuedAt, s.started}, time.Time.Compare)
		}
		if s.sockets.Count(place.UserID) > 0 {
			seen[place] = now
		} else if now.Sub(seen[place]) >= s.times.Grace {
			err = errors.Join(err, s.env.DB.Write(ctx, func(tx *db.Tx) error { return store.LapseQueuePlace(tx, place) }))
		}
	}
	return err
}
