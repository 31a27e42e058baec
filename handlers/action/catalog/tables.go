package catalog

import (
	"context"
	"slices"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/action"
)

// TableEdit is a table from the editor.
type TableEdit struct {
	From     dungeon.Place // where it was opened
	Version  int64         // what stood there then; 0 for nothing
	To       dungeon.Placement
	Draft    rolltable.Draft
	NewItems bool // as in dungeon.Build
	Through  int  // the last floor, if it was opened for several
}

// Opened is every place that the editor was opened for.
func (e TableEdit) Opened() dungeon.Placement { return e.From.Through(e.Through) }

// place makes the edit. The review's warnings then hold its consequences too.
func (e TableEdit) place(w *dungeon.Workshop) dungeon.Review {
	review := w.Place(e.To, e.Draft, dungeon.Build{NewItems: e.NewItems}, dungeon.Custom)
	if err := w.CheckChains(); err != nil {
		review.Problems = append(review.Problems, game.TextOf(err))
	}
	if len(review.Problems) > 0 {
		return review
	}
	if at, _ := e.To.Checked(); w.Uncover(at) {
		review.Warnings = append(review.Warnings, dungeon.HidingRetired(at.Name))
	}
	for _, change := range w.ItemChanges() {
		review.Warnings = append(review.Warnings, change.Words())
	}
	review.Warnings = slices.Concat(review.Warnings, w.Replaced(e.Version), w.LeftWithoutTable())
	return review
}

// ReviewTable says what saving would do, and stores nothing. The catalog is the one that would result.
func (s *Service) ReviewTable(ctx context.Context, by game.User, edit TableEdit) (dungeon.Review, *dungeon.Catalog, error) {
	catalog, err := action.Read(ctx, s.env, by, game.Admin, s.env.Catalogs.Get)
	if err != nil {
		return dungeon.Review{}, nil, err
	}
	workshop := catalog.Workshop()
	return edit.place(workshop), &workshop.Catalog, nil
}

// SaveTable makes a new version in each place of the edit. The versions before it are kept.
func (s *Service) SaveTable(ctx context.Context, by game.User, edit TableEdit) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error {
		if err := action.Fresh(ctx, w.TableFacts(edit.Opened())); err != nil {
			return err
		}
		var doubts []game.Text
		if w.Tables[edit.From].VersionID != edit.Version {
			doubts = append(doubts, game.Say("alguien ha cambiado la tabla mientras la editabas, y la sustituirás"))
		}
		review := edit.place(w)
		if err := dungeon.RefuseAll(review.Problems); err != nil {
			return err
		}
		if len(review.NewItems) > 0 {
			doubts = append(doubts, game.Say("se crearán estos objetos: %v", w.ListWithPrices(review.NewItems)))
		}
		return confirm(ctx, append(doubts, review.Warnings...))
	})
}

// RetireTable takes a table out of its place. It stays in the place's history.
func (s *Service) RetireTable(ctx context.Context, by game.User, place dungeon.Place) error {
	return s.RetireTables(ctx, by, place.Placement())
}

// RetireTables is RetireTable on several floors.
func (s *Service) RetireTables(ctx context.Context, by game.User, at dungeon.Placement) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error {
		for _, place := range at.Places() {
			delete(w.Tables, place)
		}
		if missing := w.LeftWithoutTable(); len(missing) > 0 {
			return action.Confirm(ctx, "Si la retiras, %v. Quedará en el historial. ¿Retirarla?", game.Join(missing))
		}
		return action.Confirm(ctx, "Ahí se usará una tabla más general, si la hay. Esta quedará en el historial. ¿Retirarla?")
	})
}

// Versions lists what has stood in a place, latest first.
func (s *Service) Versions(ctx context.Context, by game.User, place dungeon.Place) ([]dungeon.Version, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) ([]dungeon.Version, error) { return store.Versions(tx, place) })
}

// Version gives one, with its rows.
func (s *Service) Version(ctx context.Context, by game.User, id int64) (dungeon.Version, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (dungeon.Version, error) { return store.Version(tx, id) })
}

// Vacated lists the places whose table was retired.
func (s *Service) Vacated(ctx context.Context, by game.User) ([]dungeon.Version, error) {
	return action.Read(ctx, s.env, by, game.DM, store.Vacated)
}

// RestoreTable puts an earlier version back in its place.
func (s *Service) RestoreTable(ctx context.Context, by game.User, id int64) error {
	return s.RestoreTableThrough(ctx, by, id, 0)
}

// RestoreTableThrough also puts it back on the floors that once had it, up to the given one.
func (s *Service) RestoreTableThrough(ctx context.Context, by game.User, id int64, lastFloor int) error {
	return s.edit(ctx, by, func(tx *db.Tx, w *dungeon.Workshop) error {
		version, err := store.Version(tx, id)
		if err != nil {
			return err
		}
		var places []dungeon.Place
		for _, place := range version.Through(lastFloor).Places() {
			history, err := store.Versions(tx, place)
			if err != nil {
				return err
			}
			if slices.ContainsFunc(history, func(v dungeon.Version) bool { return v.VersionID == version.VersionID }) {
				places = append(places, place)
			}
		}
		w.PutBack(places, version.Table)
		if err := w.CheckChains(); err != nil {
			return err
		}
		return confirm(ctx, w.LeftWithoutTable())
	})
}
