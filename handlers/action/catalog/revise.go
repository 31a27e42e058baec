package catalog

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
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
	return action.Do(ctx, s.env, by, game.Admin, func(tx *db.Tx) error {
		_, err := s.revise(tx, by, func(w *dungeon.Workshop) error { return change(tx, w) })
		return err
	})
}

func confirm(ctx context.Context, doubts []game.Text) error {
	if len(doubts) == 0 {
		return nil
	}
	return action.Confirm(ctx, "Antes de guardar: %v. ¿Seguir?", game.Join(doubts))
}
