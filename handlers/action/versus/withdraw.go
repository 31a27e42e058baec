package versus

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// readToShow finds a game whose question is about to be shown. It writes only if that question must be replaced.
func (s *Service) readToShow(ctx context.Context, by game.User, find func(*db.Tx) (trivia.Solo, error)) (trivia.Solo, error) {
	var outdated bool
	solo, err := action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (solo trivia.Solo, err error) {
		if solo, err = find(tx); err == nil {
			outdated, err = s.isOutdated(tx, solo)
		}
		return solo, err
	})
	if err != nil || !outdated {
		return solo, err
	}
	// Not action.Write: this may be drawing the page of a refused form, whose key is not its own.
	return action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (solo trivia.Solo, err error) {
		if solo, err = find(tx); err == nil {
			err = s.replaceOutdated(tx, &solo)
		}
		return solo, err
	})
}

// isOutdated reports whether a game's open question has been changed or taken out of play since it was drawn.
func (s *Service) isOutdated(tx *db.Tx, solo trivia.Solo) (bool, error) {
	if solo.Question.ID == "" || solo.Lapsed(s.env.Now()) {
		return false, nil
	}
	current, err := store.CurrentQuestion(tx, solo.Question.ID)
	return !solo.Question.StillStands(current), err
}

// replaceOutdated draws another question in place of such a one, or ends the game if none is left.
func (s *Service) replaceOutdated(tx *db.Tx, solo *trivia.Solo) error {
	if outdated, err := s.isOutdated(tx, *solo); err != nil || !outdated {
		return err
	}
	solo.Withdraw()
	if asked, err := s.ask(tx, solo); err != nil || asked {
		return err
	}
	solo.Exhausted = true
	return s.end(tx, solo, s.env.Now())
}

func void(tx *db.Tx, solo *trivia.Solo, answer trivia.SoloAnswer) error {
	current, err := store.CurrentQuestion(tx, answer.QuestionID)
	if err != nil {
		return err
	}
	solo.Void(current, answer)
	return store.SaveSolo(tx, *solo)
}
