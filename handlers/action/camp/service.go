// Package camp holds the use cases of the camp.
package camp

import (
	"context"

	"meaculpa/db"
	"meaculpa/db/account"
	store "meaculpa/db/camp"
	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/job"
)

// Service is those use cases.
type Service struct {
	env     *action.Env
	dice    camp.Dice
	backoff job.Backoff // by player
}

// New makes the service.
func New(env *action.Env) *Service { return &Service{env: env, dice: camp.FairDice(env.Random)} }

// requireOpen refuses while the camp is switched off.
func requireOpen(tx *db.Tx) error {
	settings, err := account.Settings(tx)
	if err != nil {
		return err
	}
	return settings.Allow(game.Camp)
}

// change loads a player's camp, lets a rule change it, and saves it.
func change[T any](s *Service, tx *db.Tx, userID string, rule func(*camp.Camp) (T, error)) (result T, err error) {
	c, stored, err := store.Load(tx, userID, s.env.Now())
	if err != nil {
		return result, err
	}
	if result, err = rule(c); err != nil {
		return result, err
	}
	return result, store.Save(tx, userID, c, stored)
}

// act is a player's change to their own camp, made once.
func act[T any](ctx context.Context, s *Service, by game.User, rule func(*camp.Camp) (T, error)) (none T, err error) {
	if err := s.catchUp(ctx, by); err != nil {
		return none, err
	}
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (T, error) { return change(s, tx, by.ID, rule) })
}

// catchUp authorises a player, applies any attack that is due, and saves any wait that has been cut short.
// That takes a transaction of its own: an action that is then refused must not take them back.
func (s *Service) catchUp(ctx context.Context, by game.User) error {
	due, err := action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (bool, error) {
		if err := requireOpen(tx); err != nil {
			return false, err
		}
		now := s.env.Now()
		_, stored, err := store.Load(tx, by.ID, now)
		if err != nil || stored == nil {
			return false, err
		}
		if stored.LimitWaits(now) {
			return true, nil
		}
		return store.AttackDue(tx, by.ID, now)
	})
	if err != nil || !due {
		return err
	}
	return s.applyAttacksOf(ctx, by.ID)
}
