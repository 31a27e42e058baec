package catalog

import (
	"context"
	"slices"

	"meaculpa/db"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/action"
	"meaculpa/handlers/ingest"
)

// Upload keeps a file that can be read, to be previewed and confirmed, and gives its id.
func (s *Service) Upload(ctx context.Context, by game.User, kind dungeon.ImportKind, name string, content []byte) (string, error) {
	if err := by.Require(game.Admin); err != nil {
		return "", err
	}
	if !slices.Contains(dungeon.ImportKinds, kind) {
		return "", game.RefuseField("clase", "Elige qué contiene el archivo.")
	}
	if _, err := ingest.Read(kind, name, content); err != nil {
		return "", err
	}
	return action.KeepUpload(ctx, s.env, by, game.Admin, db.Upload{Kind: string(kind), Name: name, Content: content})
}

// ReadUpload reads a kept file. Reading is slow beside a roll, so it is done outside any write.
func (s *Service) ReadUpload(ctx context.Context, by game.User, id string) (dungeon.Import, error) {
	upload, err := action.KeptUpload(ctx, s.env, by, game.Admin, id, dungeon.ImportKinds...)
	if err != nil {
		return dungeon.Import{}, err
	}
	return ingest.Read(dungeon.ImportKind(upload.Kind), upload.Name, upload.Content)
}

// PreviewImport says what importing tables or items would do, and stores nothing. The catalog is the one that would result.
func (s *Service) PreviewImport(ctx context.Context, by game.User, file dungeon.Import, choices []dungeon.Choice) (dungeon.Outcome, *dungeon.Catalog, error) {
	before, err := action.Read(ctx, s.env, by, game.Admin, s.env.Catalogs.Get)
	if err != nil {
		return dungeon.Outcome{}, nil, err
	}
	workshop := before.Workshop()
	outcome := workshop.Import(file, choices)
	if err := workshop.Finish(); err != nil {
		outcome.Problems = append(outcome.Problems, game.TextOf(err))
	}
	outcome.Changed, outcome.Retired = workshop.Compare(before)
	outcome.Changes = workshop.Changes()
	outcome.Problems = rolltable.Shorten(outcome.Problems)
	return outcome, &workshop.Catalog, nil
}

// Import applies all of a file's chosen tables, its items or its whole dungeon, or none of it.
func (s *Service) Import(ctx context.Context, by game.User, file dungeon.Import, choices []dungeon.Choice) (dungeon.Outcome, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (outcome dungeon.Outcome, err error) {
		_, err = s.revise(tx, by, func(w *dungeon.Workshop) error {
			outcome = w.Import(file, choices)
			if err := dungeon.RefuseAll(outcome.Problems); err != nil {
				return err
			}
			if err := w.Finish(); err != nil { // a refusal comes before any question
				return err
			}
			return confirm(ctx, outcome.Doubts)
		})
		outcome.Tables, outcome.Doubts = nil, nil // a repeat needs only the counts
		return outcome, err
	})
}
