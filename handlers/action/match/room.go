package match

import (
	"context"

	"github.com/google/uuid"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// OpenRoom makes a private, unrated match. An empty category is any.
func (s *Service) OpenRoom(ctx context.Context, by game.User, modeName, category string) (trivia.PublicMatch, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (none trivia.PublicMatch, err error) {
		mode, err := trivia.ParseDuelMode(modeName)
		if err != nil {
			return none, err
		}
		category := trivia.ChosenCategory(category)
		host, err := eligiblePlayer(tx, by, mode, category)
		if err != nil {
			return none, err
		}
		code, err := s.freeCode(tx)
		if err != nil {
			return none, err
		}
		st := s.begin(tx)
		m := trivia.NewRoom(uuid.NewString(), code, mode, category, host, s.times, st.now)
		return m.Public(st.now), st.create(m)
	})
}

func (s *Service) freeCode(tx *db.Tx) (string, error) {
	for {
		code := trivia.NewRoomCode(s.env.Random)
		if taken, err := store.RoomByCode(tx, code); err != nil || taken == "" {
			return code, err
		}
	}
}

// JoinRoom seats the user in the room with a code. For one of its players it changes nothing.
func (s *Service) JoinRoom(ctx context.Context, by game.User, typed string) (none trivia.PublicMatch, err error) {
	id, err := action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (string, error) {
		code, err := trivia.ReadRoomCode(typed)
		if err != nil {
			return "", err
		}
		id, err := openRoom(tx, code)
		if err == nil && id == "" {
			err = game.InField("code", game.Refuse(game.NotFound, "No hay ninguna sala abierta con el código «%s».", game.Brief(code)))
		}
		return id, err
	})
	if err != nil {
		return none, err
	}
	return s.play(ctx, id, joining(by))
}

// openRoom is store.RoomByCode, but for a room whose player has just been deleted and that the clock has yet to close.
func openRoom(tx *db.Tx, code string) (string, error) {
	id, err := store.RoomByCode(tx, code)
	if err != nil || id == "" {
		return "", err
	}
	if m, err := store.FindMatch(tx, id); err != nil || m.HasDeletedPlayer() {
		return "", err
	}
	return id, nil
}

func joining(by game.User) move {
	return func(st *step, m *trivia.Match) error {
		if m.SeatOf(by.ID) >= 0 {
			return nil
		}
		player, err := eligiblePlayer(st.tx, by, m.Mode, m.Category)
		if err != nil {
			return err
		}
		if err := m.Join(player, st.now); err != nil {
			return err
		}
		st.announcePairing(m)
		return store.AddMatchSeat(st.tx, m, 1)
	}
}
