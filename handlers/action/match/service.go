// Package match holds the use cases of duels: the one engine behind the pages, the API and the sockets.
// A match lives in the database, and each move is one transaction. Memory holds only who is listening.
package match

import (
	"cmp"
	"context"
	"hash/maphash"
	"sync"
	"time"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/job"
	"meaculpa/handlers/action/versus"
	"meaculpa/handlers/live"
)

// Options are the operator's choices. The zero value has the defaults.
type Options = trivia.MatchTimes

// Defaults hold for the options that are left out.
var Defaults = Options{Answer: 15 * time.Second, Pause: 3 * time.Second, Grace: 30 * time.Second, Room: 30 * time.Minute}

// Service is those use cases.
type Service struct {
	env     *action.Env
	records *versus.Service
	times   trivia.MatchTimes
	started time.Time
	backoff job.Backoff // by match

	sockets  live.Audience[string, struct{}]          // by user; only counted
	inboxes  live.Audience[string, trivia.MatchEvent] // by user
	watchers live.Audience[watcher, trivia.MatchEvent]
	wake     chan struct{} // makes the clock check again

	locks [256]sync.Mutex // see lockMatch
	seed  maphash.Seed
}

// watcher is a player who follows their match. Several tabs are one watcher.
type watcher struct{ matchID, userID string }

// New makes the service.
func New(env *action.Env, records *versus.Service, o Options) *Service {
	times := Options{Answer: cmp.Or(o.Answer, Defaults.Answer), Pause: cmp.Or(o.Pause, Defaults.Pause),
		Grace: cmp.Or(o.Grace, Defaults.Grace), Room: cmp.Or(o.Room, Defaults.Room)}
	return &Service{env: env, records: records, times: times, started: env.Now(), wake: make(chan struct{}, 1), seed: maphash.MakeSeed()}
}

// Times are the waits in force.
func (s *Service) Times() trivia.MatchTimes { return s.times }

// Prepare resumes the matches that were in play when the server last stopped.
// One that cannot be resumed is logged, and does not keep the server from starting.
func (s *Service) Prepare(ctx context.Context) error {
	var ids []string
	err := s.env.DB.Read(ctx, func(tx *db.Tx) (err error) {
		ids, err = store.LiveMatches(tx)
		return err
	})
	for _, id := range ids {
		s.backoff.Run("resume a match", id, s.env.Now(), func() error { return s.resume(ctx, id) })
	}
	return err
}

func (s *Service) resume(ctx context.Context, id string) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		m, err := s.load(tx, id)
		if err != nil {
			return err
		}
		now := s.env.Now()
		m.Restart(now)
		return store.SaveMatch(tx, m, now)
	})
}

func (s *Service) load(tx *db.Tx, id string) (*trivia.Match, error) {
	m, err := store.FindMatch(tx, id)
	if err != nil {
		return nil, err
	}
	m.Times = s.times
	for i, seat := range m.Seats {
		m.Seats[i].Connected = s.watchers.Count(watcher{id, seat.Player.ID}) > 0
	}
	return m, nil
}

// lockMatch keeps a match's events in the order of its changes, and its watchers from changing during one.
func (s *Service) lockMatch(matchID string) (done func()) {
	turn := &s.locks[maphash.String(s.seed, matchID)%uint64(len(s.locks))]
	turn.Lock()
	return turn.Unlock
}
