// Package expedition holds the use cases of players, characters and expeditions.
package expedition

import (
	"context"

	"meaculpa/db"
	outbox "meaculpa/db/discord"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// Service is the expedition use cases. Any DM may change any expedition.
type Service struct{ env *action.Env }

// New makes the service.
func New(env *action.Env) *Service { return &Service{env} }

// Ref names a room or a member. A door that knows only that id leaves ExpeditionID 0.
type Ref struct{ ExpeditionID, ID int64 }

func (r Ref) expedition(tx *db.Tx, lookUp func(*db.Tx, int64) (int64, error)) (int64, error) {
	if r.ExpeditionID != 0 {
		return r.ExpeditionID, nil
	}
	return lookUp(tx, r.ID)
}

// header finds an expedition that is not in the bin.
func header(tx *db.Tx, id int64) (dungeon.Expedition, error) {
	expedition, err := store.Expedition(tx, id)
	if err == nil && expedition.Binned {
		err = game.Refuse(game.NotFound, "Esa expedición está en la papelera.")
	}
	return expedition, err
}

func (s *Service) load(tx *db.Tx, id int64) (*dungeon.State, error) {
	expedition, err := header(tx, id)
	if err != nil {
		return nil, err
	}
	return s.env.States.Get(tx, expedition)
}

// apply runs a rule on a state and saves what it changed as one step.
func (s *Service) apply(ctx context.Context, tx *db.Tx, by game.User, before *dungeon.State, rule func(*dungeon.Play) error) (*dungeon.State, error) {
	play := &dungeon.Play{State: before.Clone(), Before: before, Random: s.env.Random, By: by, Now: s.env.Now(), Confirmed: action.Confirmed(ctx)}
	var err error
	if play.Catalog, err = s.env.Catalogs.Get(tx); err != nil {
		return nil, err
	}
	if play.IDs, err = store.LastIDs(tx); err != nil {
		return nil, err
	}
	if err := rule(play); err != nil {
		return nil, err
	}
	play.FollowTurn()
	if changed, err := store.Save(tx, play); err != nil || !changed {
		return play.State, err
	}
	s.env.States.Keep(tx, play.State)
	return play.State, s.announce(tx, before, play.State)
}

// announce tells open pages of a change, and puts in the outbox what the players' channel should hear of it.
func (s *Service) announce(tx *db.Tx, before, after *dungeon.State) error {
	s.env.Publish(tx, live.Expedition(after.ID))
	if connected, err := outbox.HasWebhook(tx, after.ID); err != nil || !connected {
		return err
	}
	for _, announcement := range dungeon.Announcements(before, after) {
		if err := outbox.Enqueue(tx, after.ID, announcement, s.env.Now()); err != nil {
			return err
		}
		s.env.Publish(tx, live.Outbox)
	}
	return nil
}

// change is the shape of every use case that alters an expedition: authorise, locate, load,
// rule, save. Report draws the caller's answer from the saved state.
func change[T any](ctx context.Context, s *Service, by game.User, locate func(*db.Tx) (int64, error),
	rule func(*db.Tx, *dungeon.Play) error, report func(*dungeon.State) T,
) (T, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (result T, err error) {
		id, err := locate(tx)
		if err != nil {
			return result, err
		}
		state, err := s.load(tx, id)
		if err != nil {
			return result, err
		}
		if state, err = s.apply(ctx, tx, by, state, func(p *dungeon.Play) error { return rule(tx, p) }); err != nil {
			return result, err
		}
		return report(state), nil
	})
}

func known(id int64) func(*db.Tx) (int64, error) {
	return func(*db.Tx) (int64, error) { return id, nil }
}

func nothing(*dungeon.State) action.Done { return action.Done{} }
