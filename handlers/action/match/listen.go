package match

import (
	"context"
	"log/slog"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

// Attend says that the user has a socket, which keeps their place in a queue, until they depart.
func (s *Service) Attend(by game.User) (depart func()) {
	return s.sockets.Add(by.ID, func(struct{}) {})
}

// Listen hands over the user's own events, starting with a rival or an offer that waits for them. Hear must not block.
func (s *Service) Listen(ctx context.Context, by game.User, hear func(trivia.MatchEvent)) (stop func(), err error) {
	if err := by.Require(game.Player); err != nil {
		return nil, err
	}
	stop = s.inboxes.Add(by.ID, hear) // first, since an event heard twice does less harm than one missed
	err = s.env.DB.Read(ctx, func(tx *db.Tx) error {
		offer, err := store.RematchOffer(tx, by.ID)
		if err != nil {
			return err
		}
		if offer != nil {
			hear(offer.Event())
		}
		standing, err := store.DuelStanding(tx, by.ID)
		if err != nil || standing.MatchID == "" {
			return err
		}
		m, err := s.load(tx, standing.MatchID)
		if err == nil && m.Status == trivia.MatchWaiting && m.Full() {
			hear(m.FoundEvent(m.SeatOf(by.ID)))
		}
		return err
	})
	if err != nil {
		stop()
		return nil, err
	}
	return stop, nil
}

// Reject tells the user's listeners why a move was refused.
func (s *Service) Reject(by game.User, matchID string, refusal error) {
	s.inboxes.Tell(by.ID, trivia.RejectedEvent(matchID, refusal))
}

// Watch hands over a match's events, starting with its state. Its player counts as connected until they stop.
// Hear must not block.
func (s *Service) Watch(ctx context.Context, by game.User, matchID string, hear func(trivia.MatchEvent)) (stop func(), err error) {
	if err := by.Require(game.Player); err != nil {
		return nil, err
	}
	key := watcher{matchID, by.ID}
	var remove func()
	_, err = s.play(ctx, matchID, playersOnly(by, func(st *step, m *trivia.Match, seat int) error {
		arrives := !m.Seats[seat].Connected
		m.Seats[seat].Connected = true
		state := m.StateEvent(st.now)
		st.events = append(st.events, func() {
			if remove = s.watchers.Add(key, hear); !arrives { // an arrival is announced to all
				hear(state)
			}
		})
		return nil
	}))
	if err != nil {
		return nil, err
	}
	return func() { s.unwatch(ctx, key, remove) }, nil
}

func (s *Service) unwatch(ctx context.Context, key watcher, remove func()) {
	defer s.lockMatch(key.matchID)()
	defer remove()
	if s.watchers.Count(key) > 1 {
		return
	}
	_, err := s.playLocked(context.WithoutCancel(ctx), key.matchID, s.env.Now(), playersOnly(game.User{ID: key.userID}, func(st *step, m *trivia.Match, seat int) error {
		m.Seats[seat].Connected = false
		st.events = append(st.events, remove)
		return nil
	}))
	if err != nil && game.KindOf(err) == 0 {
		slog.Error("a match could not note that a player left", "match", key.matchID, "err", err)
	}
}
