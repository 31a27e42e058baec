package match

import (
	"context"
	"slices"
	"time"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
)

// errStopping freezes every match while the server stops: a round that closed now would find its players locked out.
var errStopping = game.Refuse(game.Conflict, "El servidor se está deteniendo. Vuelve a conectar en unos segundos.")

// step is one transaction on a match. Its events go out in order once it is committed.
type step struct {
	*Service
	tx     *db.Tx
	now    time.Time
	events []func()
}

func (s *Service) begin(tx *db.Tx) *step {
	st := &step{Service: s, tx: tx, now: s.env.Now()}
	tx.AfterCommit(func() {
		for _, send := range st.events {
			send()
		}
		select {
		case s.wake <- struct{}{}:
		default:
		}
	})
	return st
}

func (st *step) tell(userID string, event trivia.MatchEvent) {
	st.events = append(st.events, func() { st.inboxes.Tell(userID, event) })
}

func (st *step) broadcast(m *trivia.Match, event trivia.MatchEvent) {
	for _, seat := range m.Seats {
		st.events = append(st.events, func() { st.watchers.Tell(watcher{m.ID, seat.Player.ID}, event) })
	}
}

// move changes a match.
type move func(*step, *trivia.Match) error

// play locks a match and makes a move.
func (s *Service) play(ctx context.Context, matchID string, change move) (trivia.PublicMatch, error) {
	arrived := s.env.Now()
	defer s.lockMatch(matchID)()
	return s.playLocked(ctx, matchID, arrived, change)
}

func (s *Service) playLocked(ctx context.Context, matchID string, arrived time.Time, change move) (after trivia.PublicMatch, err error) {
	err = s.env.DB.Write(ctx, func(tx *db.Tx) error {
		select {
		case <-s.env.Hub.Closed():
			return errStopping
		default:
		}
		m, err := s.load(tx, matchID)
		if err != nil {
			return err
		}
		st := s.begin(tx)
		err = st.apply(m, arrived, change)
		after = m.Public(st.now)
		return err
	})
	return after, err
}

// apply makes a move, lets the match do what follows from it, and saves and announces all that changed.
// The move is judged by when it arrived, so a wait for the database makes nobody late.
func (st *step) apply(m *trivia.Match, arrived time.Time, change move) error {
	wasOver := m.Over()
	if err := st.catchUp(m); err != nil {
		return err
	}
	st.tick(m, arrived)
	before := m.Public(st.now).Players
	if err := change(st, m); err != nil {
		return err
	}
	if !slices.Equal(before, m.Public(st.now).Players) {
		st.broadcast(m, m.StateEvent(st.now))
	}
	st.tick(m, arrived)
	if err := st.serve(m); err != nil {
		return err
	}
	switch {
	case wasOver:
		return nil
	case m.Over():
		return st.saveEnded(m)
	default:
		return store.SaveMatch(st.tx, m, st.now)
	}
}

func (st *step) tick(m *trivia.Match, moment time.Time) {
	played := m.Played
	if m.Tick(moment); m.Played > played {
		st.broadcast(m, m.RoundEvent())
	}
}

func (st *step) serve(m *trivia.Match) error {
	if !m.WantsQuestion(st.now) {
		return nil
	}
	q, found, err := store.DrawQuestion(st.tx, st.env.Random, store.Draw{Type: m.Mode.Asks(), Category: m.Category,
		Players: []string{m.Seats[0].Player.ID, m.Seats[1].Player.ID}, Used: m.Used})
	if found {
		m.Serve(q, st.now)
		st.broadcast(m, m.QuestionEvent(st.now))
	} else {
		m.RunOut()
	}
	return err
}

// saveEnded saves a match that has just ended, with all that its end sets off.
func (st *step) saveEnded(m *trivia.Match) error {
	if m.Status == trivia.MatchFinished {
		changes, err := st.records.RecordDuel(st.tx, m.Result())
		if err != nil {
			return err
		}
		if m.Rated {
			m.Seats[0].EloDelta, m.Seats[1].EloDelta = &changes[0], &changes[1]
		}
	}
	if err := store.SaveMatch(st.tx, m, st.now); err != nil {
		return err
	}
	st.broadcast(m, m.EndEvent())
	if m.RematchOf != "" && !m.Full() {
		return st.withdrawOffer(m)
	}
	if player, stoodUp := m.StoodUp(); stoodUp {
		_, err := st.enqueue(m.Mode, player, true)
		return err
	}
	return nil
}
