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

// begin loads an expedition, and gives a copy of it for rules to change.
func (s *Service) begin(ctx context.Context, tx *db.Tx, by game.User, id int64) (*dungeon.Play, error) {
	state, err := s.load(tx, id)
	if err != nil {
		return nil, err
	}
	return s.beginFrom(ctx, tx, by, state)
}

func (s *Service) beginFrom(ctx context.Context, tx *db.Tx, by game.User, state *dungeon.State) (*dungeon.Play, error) {
	catalog, err := s.env.Catalogs.Get(tx)
	if err != nil {
		return nil, err
	}
	ids, err := store.LastIDs(tx)
	return &dungeon.Play{State: state.Clone(), Before: state, Catalog: catalog, IDs: ids,
		Random: s.env.Random, By: by, Now: s.env.Now(), Confirmed: action.Confirmed(ctx)}, err
}

// save stores what the rules changed as one step, and announces it.
func (s *Service) save(tx *db.Tx, play *dungeon.Play) error {
	play.FollowTurn()
	if changed, err := store.Save(tx, play); err != nil || !changed {
		return err
	}
	s.env.States.Keep(tx, play.State)
	return s.announce(tx, play.Before, play.State)
}

// apply is begin, a rule, and save. It gives the state that was saved.
func (s *Service) apply(ctx context.Context, tx *db.Tx, by game.User, id int64, rule func(*dungeon.Play) error) (*dungeon.State, error) {
	play, err := s.begin(ctx, tx, by, id)
	if err != nil {
		return nil, err
	}
	if err := rule(play); err != nil {
		return nil, err
	}
	return play.State, s.save(tx, play)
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
