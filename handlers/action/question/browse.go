package question

import (
	"context"

	"github.com/shopspring/decimal"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
)

// Random gives any active question of a type and a category, either of which may be empty.
func (s *Service) Random(ctx context.Context, by game.User, of trivia.QuestionType, category string) (trivia.PublicQuestion, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (none trivia.PublicQuestion, err error) {
		types := []trivia.QuestionType{trivia.Binary, trivia.Numeric}
		if of != "" {
			if err := trivia.CheckOneOf("type", of, types...); err != nil {
				return none, err
			}
			types = []trivia.QuestionType{of}
		}
		for _, i := range s.env.Random.Perm(len(types)) {
			if q, found, err := store.DrawQuestion(tx, s.env.Random, store.Draw{Type: types[i], Category: trivia.ChosenCategory(category)}); found || err != nil {
				return q.Public(), err
			}
		}
		return none, game.Refuse(game.NotFound, "No hay ninguna pregunta activa de ese tipo y categoría.")
	})
}

// Public gives an active question without its answer.
func (s *Service) Public(ctx context.Context, by game.User, id string) (trivia.PublicQuestion, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (trivia.PublicQuestion, error) {
		q, err := store.FindQuestion(tx, id)
		if err == nil && q.Status != trivia.QuestionActive {
			return trivia.PublicQuestion{}, store.ErrNoQuestion
		}
		return q.Shuffled(s.env.Random).Public(), err
	})
}

// Categories lists those that have active questions.
func (s *Service) Categories(ctx context.Context, by game.User) ([]string, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]string, error) { return store.Categories(tx, "") })
}

// Find gives a question with its answer.
func (s *Service) Find(ctx context.Context, by game.User, id string) (trivia.Question, error) {
	return action.Read(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (trivia.Question, error) { return store.FindQuestion(tx, id) })
}

// List gives questions with their answers, newest first.
func (s *Service) List(ctx context.Context, by game.User, filter trivia.QuestionFilter, slice game.Slice) (game.Counted[trivia.Question], error) {
	return action.Read(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (none game.Counted[trivia.Question], err error) {
		if err := trivia.CheckOneOf("status", filter.Status, trivia.QuestionStatuses...); err != nil && filter.Status != "" {
			return none, err
		}
		filter.Category = trivia.ChosenCategory(filter.Category)
		return store.Questions(tx, filter, slice)
	})
}

// Backlog counts what waits for a moderator.
func (s *Service) Backlog(ctx context.Context, by game.User) (trivia.Backlog, error) {
	return action.Read(ctx, s.env, by, game.Moderator, store.Backlog)
}

// ReadNumber reads an answer as it would be read for a question, and judges nothing.
func (s *Service) ReadNumber(ctx context.Context, by game.User, id, typed string) (decimal.Decimal, error) {
	return s.ReadNumberIn(ctx, by, id, typed, "es")
}

// ReadNumberIn is ReadNumber in a language, "es" or "en".
func (s *Service) ReadNumberIn(ctx context.Context, by game.User, id, typed, language string) (decimal.Decimal, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (decimal.Decimal, error) {
		q, err := store.FindQuestion(tx, id)
		if err != nil {
			return decimal.Zero, err
		}
		return q.ReadNumberIn(typed, language)
	})
}
