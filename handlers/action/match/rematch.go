package match

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// Rematch offers the rival of an ended match another or, if they offered first, accepts.
func (s *Service) Rematch(ctx context.Context, by game.User, matchID string) (none trivia.PublicMatch, err error) {
	id, err := action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (string, error) {
		earlier, err := s.loadOwn(tx, by, matchID)
		if err != nil {
			return "", err
		}
		if err := earlier.AllowRematch(); err != nil {
			return "", err
		}
		if id, err := store.LiveRematch(tx, earlier.ID); err != nil || id != "" {
			return id, err
		}
		return s.begin(tx).offer(by, earlier)
	})
	if err != nil {
		return none, err
	}
	return s.play(ctx, id, joining(by))
}

func (st *step) offer(by game.User, earlier *trivia.Match) (matchID string, err error) {
	seat := earlier.SeatOf(by.ID)
	m, err := earlier.Rematch(uuid.NewString(), seat, st.now)
	if err != nil {
		return "", err
	}
	player, err := eligiblePlayer(st.tx, by, m.Mode, m.Category)
	if err != nil {
		return "", err
	}
	st.tell(earlier.Seats[1-seat].Player.ID, trivia.RematchOffer{MatchID: m.ID, RematchOf: earlier.ID, Mode: m.Mode, Opponent: player}.Event())
	return m.ID, st.create(m)
}

// DeclineRematch turns down, or takes back, the rematch of an ended match, if one is on offer.
func (s *Service) DeclineRematch(ctx context.Context, by game.User, matchID string) error {
	id, err := action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (string, error) {
		if _, err := s.loadOwn(tx, by, matchID); err != nil {
			return "", err
		}
		return store.LiveRematch(tx, matchID)
	})
	if id != "" {
		_, err = s.play(ctx, id, decline)
	}
	return err
}

func decline(_ *step, m *trivia.Match) error {
	m.Decline()
	return nil
}

// withdrawOffer tells whoever was offered a rematch that it has ended without them.
func (st *step) withdrawOffer(m *trivia.Match) error {
	earlier, err := store.FindMatch(st.tx, m.RematchOf)
	if errors.Is(err, store.ErrNoMatch) {
		return nil // it was swept meanwhile
	}
	if err != nil {
		return err
	}
	for _, seat := range earlier.Seats {
		if m.SeatOf(seat.Player.ID) < 0 {
			st.tell(seat.Player.ID, m.WithdrawnEvent())
		}
	}
	return nil
}
