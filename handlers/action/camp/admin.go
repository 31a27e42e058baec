package camp

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/camp"
	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/action"
)

// Tuning gives what admins have decided about wear. Any player may know it.
func (s *Service) Tuning(ctx context.Context, by game.User) (camp.Tuning, error) {
	return action.Read(ctx, s.env, by, game.Player, store.Tuning)
}

// Tune changes it, from each tool's next use.
func (s *Service) Tune(ctx context.Context, by game.User, change camp.TuningChange) (camp.Tuning, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (camp.Tuning, error) {
		tuning, err := store.Tuning(tx)
		if err == nil {
			err = action.Fresh(ctx, tuning.Facts())
		}
		if err != nil {
			return tuning, err
		}
		if tuning, err = tuning.With(change); err != nil {
			return tuning, err
		}
		return tuning, store.SaveTuning(tx, tuning)
	})
}

// AllBreaks lists the break log, of everyone or of the players that a search finds.
func (s *Service) AllBreaks(ctx context.Context, by game.User, search string, slice game.Slice) ([]camp.Break, error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) ([]camp.Break, error) { return store.AllBreaks(tx, search, slice) })
}

// Attacks lists everyone's attacks, or only those still to come.
func (s *Service) Attacks(ctx context.Context, by game.User, onlyPending bool, slice game.Slice) ([]camp.Attack, error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) ([]camp.Attack, error) {
		if onlyPending {
			return store.PendingAttacks(tx, slice)
		}
		return store.Attacks(tx, slice)
	})
}

// Schedule has a mob attack a player in so many minutes. The player is given by account id, Discord id or email address.
func (s *Service) Schedule(ctx context.Context, by game.User, player string, mob camp.MobKey, minutes int) (camp.Attack, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (camp.Attack, error) {
		target, err := store.FindPlayer(tx, player)
		if err != nil {
			return camp.Attack{}, err
		}
		attack, err := change(s, tx, target.ID, func(c *camp.Camp) (*camp.Attack, error) { return c.Schedule(mob, minutes) })
		if err != nil {
			return camp.Attack{}, err
		}
		return store.Attack(tx, attack.ID)
	})
}

// Cancel calls off a pending attack.
func (s *Service) Cancel(ctx context.Context, by game.User, id int64) (camp.Attack, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (camp.Attack, error) {
		if err := store.Cancel(tx, id); err != nil {
			return camp.Attack{}, err
		}
		attack, err := store.Attack(tx, id)
		if attack.State == camp.Done {
			return attack, game.Refuse(game.Conflict, "Ese ataque ya ha ocurrido, y no se puede cancelar.")
		}
		return attack, err
	})
}
