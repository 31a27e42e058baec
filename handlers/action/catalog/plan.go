package catalog

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// SetTiers replaces the tiers.
func (s *Service) SetTiers(ctx context.Context, by game.User, tiers []dungeon.Tier) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error {
		if err := action.Fresh(ctx, w.TierFacts()); err != nil {
			return err
		}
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
		stored, err := w.Floor(floor.Number)
		if err != nil {
			return err
		}
		w.Floors[floor.Number-1] = floor
		return action.Fresh(ctx, stored.Facts())
	})
}

// SetEnemy adds an enemy, changes the one named old, or removes that one if enemy has no name.
func (s *Service) SetEnemy(ctx context.Context, by game.User, old string, enemy dungeon.Enemy) error {
	return s.edit(ctx, by, func(_ *db.Tx, w *dungeon.Workshop) error {
		if err := action.Fresh(ctx, w.EnemyFacts(enemy.Floor, old)); old != "" && err != nil {
			return err
		}
		return w.SetEnemy(old, enemy)
	})
}

// EarlierPlans lists the tiers, floors and enemies as they were before each change.
func (s *Service) EarlierPlans(ctx context.Context, by game.User, q game.Query) (game.Page[dungeon.EarlierPlan], error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (game.Page[dungeon.EarlierPlan], error) { return store.EarlierPlans(tx, q) })
}

// RestorePlan goes back to one. Enemies renamed since get their old names in the encounter tables too.
func (s *Service) RestorePlan(ctx context.Context, by game.User, id int64) error {
	return s.edit(ctx, by, func(tx *db.Tx, w *dungeon.Workshop) error {
		plans, err := store.PlansBackTo(tx, id)
		w.GoBack(plans)
		return err
	})
}
