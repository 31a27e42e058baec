package match

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

func (s *Service) loadOwn(tx *db.Tx, by game.User, matchID string) (*trivia.Match, error) {
	m, err := s.load(tx, matchID)
	if err == nil && m.SeatOf(by.ID) < 0 {
		return nil, trivia.ErrNotInMatch
	}
	return m, err
}

// Find gives one of the user's matches or, for an empty id, their current one.
func (s *Service) Find(ctx context.Context, by game.User, matchID string) (trivia.PublicMatch, error) {
	if err := s.catchUpToShow(ctx, by, matchID); err != nil {
		return trivia.PublicMatch{}, err
	}
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (none trivia.PublicMatch, err error) {
		if matchID == "" {
			if matchID, err = currentID(tx, by); err != nil {
				return none, err
			}
		}
		m, err := s.loadOwn(tx, by, matchID)
		if err != nil {
			return none, err
		}
		return m.Public(s.env.Now()), nil
	})
}

// Standing gives the match or the queue that the user is in.
func (s *Service) Standing(ctx context.Context, by game.User) (trivia.DuelStanding, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (trivia.DuelStanding, error) { return store.DuelStanding(tx, by.ID) })
}

// View gives a match's page to its players. While a room is vacant its address is an invitation, so anyone gets it.
func (s *Service) View(ctx context.Context, by game.User, matchID string) (trivia.MatchView, error) {
	if err := s.catchUpToShow(ctx, by, matchID); err != nil {
		return trivia.MatchView{}, err
	}
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (view trivia.MatchView, err error) {
		if view.Match, err = s.load(tx, matchID); err != nil {
			return view, err
		}
		if view.Own = view.SeatOf(by.ID); view.Own < 0 {
			if err := view.Invites(); err != nil {
				return trivia.MatchView{}, err
			}
		}
		if view.Rounds, err = store.MatchRounds(tx, matchID); err != nil {
			return view, err
		}
		if view.Over() {
			if view.Offer, err = store.RematchOffer(tx, by.ID); err != nil {
				return view, err
			}
		}
		view.Standing, err = store.DuelStanding(tx, by.ID)
		return view, err
	})
}

// Lobby gives a mode's lobby.
func (s *Service) Lobby(ctx context.Context, by game.User, modeName string) (trivia.DuelLobby, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (lobby trivia.DuelLobby, err error) {
		if lobby.Mode, err = trivia.ParseDuelMode(modeName); err != nil {
			return lobby, &game.Error{Kind: game.NotFound, Text: game.TextOf(err)}
		}
		if lobby.Standing, err = store.DuelStanding(tx, by.ID); err != nil {
			return lobby, err
		}
		if lobby.Totals, err = store.Totals(tx, by.ID, lobby.Mode); err != nil {
			return lobby, err
		}
		if lobby.Categories, err = store.Categories(tx, lobby.Mode.Asks()); err != nil {
			return lobby, err
		}
		if lobby.Offer, err = store.RematchOffer(tx, by.ID); err != nil {
			return lobby, err
		}
		waiting, err := store.QueuedIn(tx, lobby.Mode)
		lobby.RivalWaits = waiting != "" && waiting != by.ID
		return lobby, err
	})
}
