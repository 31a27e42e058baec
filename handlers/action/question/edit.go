package question

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// Add stores a question that a moderator has written. It needs no review.
func (s *Service) Add(ctx context.Context, by game.User, of trivia.QuestionType, edit trivia.Edit) (trivia.Question, error) {
	return action.Write(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (trivia.Question, error) {
		q, err := edit.Apply(trivia.Question{Type: of, Status: trivia.QuestionActive, CreatedAt: s.env.Now()})
		if err == nil {
			err = respellCategory(tx, &q)
		}
		if err != nil {
			return q, err
		}
		return store.AddQuestion(tx, q)
	})
}

// Edit changes a question, and its status unless that is empty.
func (s *Service) Edit(ctx context.Context, by game.User, id string, edit trivia.Edit, status trivia.QuestionStatus) (trivia.Question, error) {
	return action.Write(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (none trivia.Question, err error) {
		if err := trivia.CheckOneOf("status", status, trivia.QuestionStatuses...); err != nil && status != "" {
			return none, err
		}
		if err = revise(ctx, tx, id, edit); err == nil && status != "" {
			err = s.setStatus(tx, by, id, status)
		}
		if err != nil {
			return none, err
		}
		return store.FindQuestion(tx, id)
	})
}

func revise(ctx context.Context, tx *db.Tx, id string, edit trivia.Edit) error {
	q, err := store.FindQuestion(tx, id)
	if err == nil {
		err = action.Fresh(ctx, q.Facts(edit.Language))
	}
	if err == nil {
		q, err = edit.Apply(q)
	}
	if err == nil {
		err = respellCategory(tx, &q)
	}
	if err != nil {
		return err
	}
	return store.ReviseQuestion(tx, q)
}

// respellCategory has a question join a category that the bank has, if it only lacks its accents.
func respellCategory(tx *db.Tx, q *trivia.Question) error {
	inUse, err := store.CategoriesInUse(tx)
	q.Category = trivia.CategorySpelling(q.Category, inUse)
	return err
}

// Switch puts a question into play or takes it out.
func (s *Service) Switch(ctx context.Context, by game.User, id string, status trivia.QuestionStatus) error {
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		if err := checkVerdict(status); err != nil {
			return err
		}
		return store.SetQuestionStatus(tx, id, status)
	})
}

// setStatus also resolves the reports of an edited question that is retired, or put back into play after they flagged it.
func (s *Service) setStatus(tx *db.Tx, by game.User, id string, status trivia.QuestionStatus) error {
	q, err := store.FindQuestion(tx, id)
	switch {
	case err != nil:
	case status == trivia.QuestionInactive:
		err = s.acceptReports(tx, by, id, trivia.DeleteQuestion)
	case status == trivia.QuestionActive && q.Status == trivia.QuestionFlagged:
		err = s.acceptReports(tx, by, id, trivia.EditQuestion)
	}
	if err != nil {
		return err
	}
	return store.SetQuestionStatus(tx, id, status)
}

func checkVerdict(status trivia.QuestionStatus) error {
	return trivia.CheckOneOf("status", status, trivia.QuestionActive, trivia.QuestionInactive)
}

// Review makes questions active or inactive, and counts them. It passes over those that no longer wait for review.
func (s *Service) Review(ctx context.Context, by game.User, ids []string, verdict trivia.QuestionStatus) (int, error) {
	return action.Write(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (int, error) {
		if len(ids) == 0 {
			return 0, game.Refuse(game.Invalid, "Marca al menos una pregunta.")
		}
		return review(tx, ids, verdict)
	})
}

// ReviewAll is Review for all that wait in a category, or in any, up to the newest that the moderator saw.
func (s *Service) ReviewAll(ctx context.Context, by game.User, category, newest string, verdict trivia.QuestionStatus) (int, error) {
	return action.Write(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (int, error) {
		ids, err := store.QuestionsInReview(tx, trivia.ChosenCategory(category), newest)
		switch {
		case err != nil || len(ids) == 0:
		case verdict == trivia.QuestionActive:
			err = action.Confirm(ctx, "¿Aprobar todas las que esperan revisión (%d)? Saldrán en las partidas desde ahora.", len(ids))
		default:
			err = action.Confirm(ctx, "¿Rechazar todas las que esperan revisión (%d)? Quedarán retiradas.", len(ids))
		}
		if err != nil {
			return 0, err
		}
		return review(tx, ids, verdict)
	})
}

func review(tx *db.Tx, ids []string, verdict trivia.QuestionStatus) (reviewed int, err error) {
	if err := checkVerdict(verdict); err != nil {
		return 0, err
	}
	for _, id := range ids {
		q, err := store.FindQuestion(tx, id)
		if err == nil && q.Status == trivia.QuestionInReview {
			reviewed++
			err = store.SetQuestionStatus(tx, id, verdict)
		}
		if err != nil {
			return 0, err
		}
	}
	return reviewed, nil
}
