package catalog

import (
	"context"
	"strings"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/action"
)

// revise changes a copy of the catalog, checks the whole, and stores the difference.
func (s *Service) revise(tx *db.Tx, by game.User, change func(*dungeon.Workshop) error) (map[int64]int64, error) {
	before, err := s.env.Catalogs.Get(tx)
	if err != nil {
		return nil, err
	}
	workshop := before.Workshop()
	if err := change(workshop); err != nil {
		return nil, err
	}
	if err := workshop.Finish(); err != nil {
		return nil, err
	}
	return store.Revise(tx, before, &workshop.Catalog, by.ID, s.env.Now())
}

// edit is revise as a use case of its own.
func (s *Service) edit(ctx context.Context, by game.User, change func(*db.Tx, *dungeon.Workshop) error) error {
	_, err := action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (action.Done, error) {
		_, err := s.revise(tx, by, func(w *dungeon.Workshop) error { return change(tx, w) })
		return action.Done{}, err
	})
	return err
}

// TableEdit is a table from the editor.
type TableEdit struct {
	From     dungeon.Place // where it was opened
	Version  int64         // what stood there then; 0 for nothing
	To       dungeon.Placement
	Draft    rolltable.Draft
	NewItems bool // as in dungeon.Build
}

func (e TableEdit) place(w *dungeon.Workshop) dungeon.Review {
	review := w.Place(e.To, e.Draft, dungeon.Build{NewItems: e.NewItems}, dungeon.Custom)
	if err := w.CheckChains(); err != nil {
		review.Problems = append(review.Problems, game.TextOf(err))
	}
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
		var doubts []game.Text
		if w.Tables[edit.From].VersionID != edit.Version {
			doubts = append(doubts, game.Say("alguien ha cambiado la tabla mientras la editabas, y la sustituirás"))
		}
		review := edit.place(w)
		if err := dungeon.RefuseAll(review.Problems); err != nil {
			return err
		}
		if len(review.NewItems) > 0 {
			doubts = append(doubts, game.Say("se crearán, con precio 0, los objetos %s", strings.Join(review.NewItems, ", ")))
		}
		at, _ := edit.To.Checked()
		if w.Uncover(at) {
			doubts = append(doubts, dungeon.HidingRetired(at.Name))
		}
		return confirm(ctx, doubts)
	})
}

func confirm(ctx context.Context, doubts []game.Text) error {
	if len(doubts) == 0 {
		return nil
	}
	return action.Confirm(ctx, "Antes de guardar: %v. ¿Seguir?", game.Join(doubts))
}

// RetireTable takes a table out of its place. It stays in the place's history.
func (s *Service) RetireTable(ctx context.Context, by game.User, place dungeon.Place) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error {
		delete(w.Tables, place)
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
	return s.edit(ctx, by, func(tx *db.Tx, w *dungeon.Workshop) error {
		version, err := store.Version(tx, id)
		if err == nil {
			w.Put(version.Placement(), version.Table.Table, version.Source)
		}
		return err
	})
}

// SetTiers replaces the tiers.
func (s *Service) SetTiers(ctx context.Context, by game.User, tiers []dungeon.Tier) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error {
		w.Tiers = tiers
		return nil
	})
}

// UsePreset rearranges the tiers and the floors' bonuses.
func (s *Service) UsePreset(ctx context.Context, by game.User, key string) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error { return w.UsePreset(key) })
}

// SetFloor replaces a floor's bonus, common rooms, theme and description.
func (s *Service) SetFloor(ctx context.Context, by game.User, floor dungeon.Floor) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error {
		_, err := w.Floor(floor.Number)
		if err == nil {
			w.Floors[floor.Number-1] = floor
		}
		return err
	})
}

// SetEnemy adds an enemy, changes the one named old, or removes that one if enemy has no name.
func (s *Service) SetEnemy(ctx context.Context, by game.User, old string, enemy dungeon.Enemy) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error { return w.SetEnemy(old, enemy) })
}

// EarlierPlans lists the tiers, floors and enemies as they were before each change.
func (s *Service) EarlierPlans(ctx context.Context, by game.User, q game.Query) (game.Page[dungeon.EarlierPlan], error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (game.Page[dungeon.EarlierPlan], error) { return store.EarlierPlans(tx, q) })
}

// RestorePlan goes back to one.
func (s *Service) RestorePlan(ctx context.Context, by game.User, id int64) error {
	return s.edit(ctx, by, func(tx *db.Tx, w *dungeon.Workshop) error {
		earlier, err := store.EarlierPlan(tx, id)
		w.Plan = earlier.Plan
		return err
	})
}
