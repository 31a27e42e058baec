// Package expedition holds the use cases of players, characters and expeditions.
package expedition

import (
	"cmp"
	"context"

	"meaculpa/db"
	owned "meaculpa/db/belongings"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/internal/books"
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
		Random: s.env.Random, By: by, Now: s.env.Now(), Confirmed: action.Confirmed(ctx), Answered: action.Answered(ctx), Gather: true}, err
}

// beginWithPacks is begin for rules that spend or settle, and so look at what the party owns.
func (s *Service) beginWithPacks(ctx context.Context, tx *db.Tx, by game.User, id int64) (*dungeon.Play, error) {
	play, err := s.begin(ctx, tx, by, id)
	if err == nil {
		play.Packs, err = owned.Packs(tx, play.CharacterIDs())
	}
	return play, err
}

// save stores what the rules changed as one step, and announces it. If they have a question, or if the step
// leaves anyone short, it asks instead, and the transaction is rolled back.
func (s *Service) save(tx *db.Tx, play *dungeon.Play) error {
	if !dungeon.MayLeaveShort(play.Before, play.State) {
		return s.saveAgainst(tx, play, nil)
	}
	owing, err := owned.Owing(tx, play.CharacterIDs())
	if err != nil {
		return err
	}
	return s.saveAgainst(tx, play, owing)
}

// saveAgainst is save with the packs whose new debts it asks about. They are nil for a step that can leave none.
func (s *Service) saveAgainst(tx *db.Tx, play *dungeon.Play, packs belongings.Packs) error {
	play.FollowTurn()
	changed, err := store.Save(tx, play)
	if err != nil {
		return err
	}
	debts, err := books.Debts(tx, packs)
	if err := cmp.Or(err, play.Question(debts)); err != nil || !changed {
		return err
	}
	s.env.States.Keep(tx, play.State)
	return s.follow(tx, play.Before, play.State)
}

// follow carries a step, or its undoing, to the characters' lives, the open pages and the players' channel.
func (s *Service) follow(tx *db.Tx, before, after *dungeon.State) error {
	for _, change := range dungeon.LifeChanges(before, after) {
		err := owned.AddLevels(tx, change.CharacterID, change.Levels)
		if err == nil && change.Dies {
			err = owned.Kill(tx, change.CharacterID, after.ID, change.Reason, s.env.Now())
		}
		if err == nil && change.Revives {
			err = owned.Revive(tx, change.CharacterID, after.ID)
		}
		if err != nil {
			return err
		}
	}
	return s.announce(tx, before, after)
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
