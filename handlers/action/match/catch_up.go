package match

import (
	"context"
	"errors"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// catchUp applies what has happened outside a match since its last step: a deleted account, a question that was
// changed or taken out of play, or a clock set back.
func (st *step) catchUp(m *trivia.Match) error {
	m.DropDeleted()
	m.LimitWait(st.now)
	if outdated, err := hasOutdatedQuestion(st.tx, m); err != nil || !outdated {
		return err
	}
	m.Withdraw(st.now)
	st.broadcast(m, m.QuestionWithdrawnEvent())
	return nil
}

func hasOutdatedQuestion(tx *db.Tx, m *trivia.Match) (bool, error) {
	if m.Open == nil {
		return false, nil
	}
	current, err := store.CurrentQuestion(tx, m.Open.Question.ID)
	return !m.Open.Question.StillStands(current), err
}

// catchUpToShow steps a match that is about to be shown, if it has an outdated question or a deleted player.
// An empty id is the user's current match.
func (s *Service) catchUpToShow(ctx context.Context, by game.User, matchID string) error {
	behind, err := action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (_ bool, err error) {
		if matchID == "" {
			if matchID, err = currentID(tx, by); err != nil {
				return false, err
			}
		}
		m, err := store.FindMatch(tx, matchID)
		switch {
		case err != nil || m.Over():
			return false, err
		case m.HasDeletedPlayer():
			return true, nil
		default:
			return hasOutdatedQuestion(tx, m)
		}
	})
	if err == nil && behind {
		_, err = s.play(ctx, matchID, noMove)
	}
	return err
}

// noMove lets a match do only what is due.
func noMove(*step, *trivia.Match) error { return nil }

// endMatchesOfDeleted ends the matches that deleted accounts have left behind, and the rematches offered to them.
func (s *Service) endMatchesOfDeleted(ctx context.Context) error {
	var ids []string
	err := s.env.DB.Read(ctx, func(tx *db.Tx) (err error) {
		ids, err = store.MatchesOfDeleted(tx)
		return err
	})
	for _, id := range ids {
		if _, failure := s.play(ctx, id, decline); !errors.Is(failure, errStopping) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
