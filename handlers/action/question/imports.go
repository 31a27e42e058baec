package question

import (
	"context"
	"errors"
	"strings"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	"meaculpa/handlers/ingest/quiz"
)

const uploadKind = "preguntas"

// Upload keeps a file that can be read, to be previewed and confirmed, and gives its id.
// The category is for the questions that name none.
func (s *Service) Upload(ctx context.Context, by game.User, name, category string, content []byte) (string, error) {
	if err := by.Require(game.Moderator); err != nil {
		return "", err
	}
	category, err := game.OptionalLine("category", category, trivia.MaxCategory)
	if err != nil {
		return "", err
	}
	if _, err := quiz.ReadContext(ctx, content, category); err != nil {
		return "", err
	}
	return action.KeepUpload(ctx, s.env, by, game.Moderator, db.Upload{Kind: uploadKind, Name: game.Brief(strings.ToValidUTF8(name, "")), Category: category, Content: content})
}

// readUpload is slow beside an answer, so it is done outside any write.
func (s *Service) readUpload(ctx context.Context, by game.User, id string) (trivia.Batch, error) {
	upload, err := action.KeptUpload(ctx, s.env, by, game.Moderator, id, uploadKind)
	if err != nil {
		return trivia.Batch{}, err
	}
	batch, err := quiz.ReadContext(ctx, upload.Content, upload.Category)
	batch.Name = upload.Name
	return batch, err
}

// PreviewImport says what importing a kept file would add and skip, and stores nothing.
func (s *Service) PreviewImport(ctx context.Context, by game.User, id string) (trivia.Batch, error) {
	batch, err := s.readUpload(ctx, by, id)
	if err != nil {
		return batch, err
	}
	return action.Read(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (trivia.Batch, error) {
		for i, entry := range batch.Entries {
			if entry.Problem != nil {
				continue
			}
			if known, err := store.IsKnownQuestion(tx, entry.Question); err != nil {
				return batch, err
			} else if known {
				batch.Entries[i].Problem = store.ErrDuplicateQuestion
			}
		}
		return batch, nil
	})
}

// Import adds a kept file's new questions, to wait for review, and counts them.
func (s *Service) Import(ctx context.Context, by game.User, id string) (int, error) {
	batch, err := s.readUpload(ctx, by, id)
	if err != nil {
		return 0, err
	}
	kept, _ := batch.Split()
	return action.Write(ctx, s.env, by, game.Moderator, func(tx *db.Tx) (added int, err error) {
		categories, err := store.CategoriesInUse(tx)
		if err != nil {
			return 0, err
		}
		for _, entry := range kept {
			if err := ctx.Err(); err != nil {
				return 0, err
			}
			entry.Question.Category = trivia.CategorySpelling(entry.Question.Category, categories)
			entry.Question.CreatedAt = s.env.Now()
			if _, err := store.AddQuestion(tx, entry.Question); err == nil {
				added++
			} else if !errors.Is(err, store.ErrDuplicateQuestion) {
				return 0, err
			}
		}
		return added, nil
	})
}
