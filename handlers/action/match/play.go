package match

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// Ready says that the user wants to start. Here and below, an empty id means their current match.
func (s *Service) Ready(ctx context.Context, by game.User, matchID string) error {
	return s.playAs(ctx, by, matchID, func(_ *step, m *trivia.Match, seat int) error { return m.SetReady(seat) })
}

// Answer takes the user's answer to the open round.
func (s *Service) Answer(ctx context.Context, by game.User, matchID string, answer trivia.DuelAnswer) error {
	return s.playAs(ctx, by, matchID, func(st *step, m *trivia.Match, seat int) error {
		if m.WasWithdrawn(answer.QuestionID) {
			return nil // it was already on its way
		}
		if err := m.Answer(seat, answer); err != nil {
			return err
		}
		st.tell(by.ID, m.AnswerEvent(seat))
		return nil
	})
}

// Abandon forfeits a match or, before its start, cancels it.
func (s *Service) Abandon(ctx context.Context, by game.User, matchID string) error {
	return s.playAs(ctx, by, matchID, func(_ *step, m *trivia.Match, seat int) error { return m.Abandon(seat) })
}

func (s *Service) playAs(ctx context.Context, by game.User, matchID string, change func(st *step, m *trivia.Match, seat int) error) error {
	err := by.Require(game.Player)
	if err == nil && matchID == "" {
		matchID, err = action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (string, error) { return currentID(tx, by) })
	}
	if err == nil {
		_, err = s.play(ctx, matchID, playersOnly(by, change))
	}
	return err
}

// playersOnly is a move that only the match's players may make.
func playersOnly(by game.User, change func(st *step, m *trivia.Match, seat int) error) move {
	return func(st *step, m *trivia.Match) error {
		seat := m.SeatOf(by.ID)
		if seat < 0 {
			return trivia.ErrNotInMatch
		}
		return change(st, m, seat)
	}
}

func currentID(tx *db.Tx, by game.User) (string, error) {
	standing, err := store.DuelStanding(tx, by.ID)
	if err == nil && standing.MatchID == "" {
		err = game.Refuse(game.NotFound, "No estás en ningún duelo.")
	}
	return standing.MatchID, err
}
