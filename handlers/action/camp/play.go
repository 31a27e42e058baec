package camp

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/camp"
	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/action"
)

// Look gives a player's camp, and leaves them to hear of attacks later.
func (s *Service) Look(ctx context.Context, by game.User) (*camp.Camp, error) {
	if err := s.catchUp(ctx, by); err != nil {
		return nil, err
	}
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (*camp.Camp, error) {
		c, _, err := store.Load(tx, by.ID, s.env.Now())
		return c, err
	})
}

// Visit gives a player's camp, and tells them once of each attack. It writes only if there is one to tell.
func (s *Service) Visit(ctx context.Context, by game.User) (camp.Visit, error) {
	c, err := s.Look(ctx, by)
	if err != nil || c.TakeReports() == nil {
		return camp.Visit{Camp: c}, err
	}
	// Not action.Write: a visit may be drawing the page of a refused form, whose key is not its own.
	return action.WriteSecret(ctx, s.env, by, game.Player, func(tx *db.Tx) (camp.Visit, error) {
		return change(s, tx, by.ID, func(c *camp.Camp) (camp.Visit, error) { return camp.Visit{Camp: c, Reports: c.TakeReports()}, nil })
	})
}

// Work makes a run. Its result also tells of the attacks that the player had not heard of.
func (s *Service) Work(ctx context.Context, by game.User, area camp.AreaKey, level int) (camp.Result, error) {
	return act(ctx, s, by, func(c *camp.Camp) (camp.Result, error) {
		result, err := c.Run(area, level, s.dice)
		result.Attacks = c.TakeReports()
		return result, err
	})
}

// WorkBeforeVisit makes a run for a player who will read its result, and of any attack, in the Visit that follows.
func (s *Service) WorkBeforeVisit(ctx context.Context, by game.User, area camp.AreaKey, level int) error {
	_, err := act(ctx, s, by, func(c *camp.Camp) (camp.Result, error) { return c.Run(area, level, s.dice) })
	return err
}

// Farm is Work on the farm, for a button that says whether it plants or harvests.
func (s *Service) Farm(ctx context.Context, by game.User, task camp.FarmTask, level int) (camp.Result, error) {
	return act(ctx, s, by, func(c *camp.Camp) (camp.Result, error) {
		result, err := c.RunFarm(task, level, s.dice)
		result.Attacks = c.TakeReports()
		return result, err
	})
}

// FarmBeforeVisit is to Farm what WorkBeforeVisit is to Work.
func (s *Service) FarmBeforeVisit(ctx context.Context, by game.User, task camp.FarmTask, level int) error {
	_, err := act(ctx, s, by, func(c *camp.Camp) (camp.Result, error) { return c.RunFarm(task, level, s.dice) })
	return err
}

// Equip puts a sword, given by key or name, in the weapon slot. An empty text empties it.
func (s *Service) Equip(ctx context.Context, by game.User, sword string) (camp.Key, error) {
	return act(ctx, s, by, func(c *camp.Camp) (camp.Key, error) {
		item, err := optionalItem(sword)
		if err != nil {
			return "", err
		}
		return item.Key, c.Equip(item.Key)
	})
}

// optionalItem gives the zero Item for an empty text.
func optionalItem(text string) (camp.Item, error) {
	if text == "" {
		return camp.Item{}, nil
	}
	return camp.FindItem(text)
}

// Breaks lists the player's own lines of the break log.
func (s *Service) Breaks(ctx context.Context, by game.User, slice game.Slice) ([]camp.Break, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]camp.Break, error) { return store.Breaks(tx, by.ID, slice) })
}

// Ledger lists the changes in the player's coins, newest first.
func (s *Service) Ledger(ctx context.Context, by game.User, slice game.Slice) ([]camp.Entry, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]camp.Entry, error) {
		c, stored, err := store.Load(tx, by.ID, s.env.Now())
		if err != nil {
			return nil, err
		}
		if stored == nil && slice.Offset == 0 {
			return c.Ledger, nil // the starter coins are stored with the first action
		}
		return store.Ledger(tx, by.ID, slice)
	})
}
