package catalog

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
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
	if _, err := ingest.ReadContext(ctx, kind, name, content); err != nil {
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
	return ingest.ReadContext(ctx, dungeon.ImportKind(upload.Kind), upload.Name, upload.Content)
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

var errCatalogChanged = errors.New("the catalog has changed")

// Import applies all of a file's chosen tables, its items or its whole dungeon, or none of it.
func (s *Service) Import(ctx context.Context, by game.User, file dungeon.Import, choices []dungeon.Choice) (dungeon.Outcome, error) {
	for {
		if outcome, err := s.tryImport(ctx, by, file, choices); !errors.Is(err, errCatalogChanged) {
			return outcome, err
		}
	}
}

// tryImport builds the new catalog outside the writer, which then only stores it, unless someone has edited it meanwhile.
func (s *Service) tryImport(ctx context.Context, by game.User, file dungeon.Import, choices []dungeon.Choice) (dungeon.Outcome, error) {
	before, err := action.Read(ctx, s.env, by, game.Admin, s.env.Catalogs.Get)
	if err != nil {
		return dungeon.Outcome{}, err
	}
	workshop := before.Workshop()
	outcome := workshop.Import(file, choices)
	refusal := dungeon.RefuseAll(outcome.Problems)
	if refusal == nil {
		refusal = cmp.Or(workshop.Finish(), confirm(ctx, outcome.Doubts)) // a refusal comes before any question
	}
	outcome.Tables, outcome.Doubts = nil, nil // a repeat needs only the counts
	// The refusal is given inside the write, since a repeat of an import that was stored gets its first answer.
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (dungeon.Outcome, error) {
		current, err := s.env.Catalogs.Get(tx)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return outcome, err
		}
		if current.Stamp != before.Stamp {
			return outcome, errCatalogChanged
		}
		if refusal != nil {
			return outcome, refusal
		}
		_, err = store.Revise(tx, before, &workshop.Catalog, by.ID, s.env.Now())
		return outcome, err
	})
}
