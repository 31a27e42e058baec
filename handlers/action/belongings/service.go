// Package belongings holds the use cases of what characters own outside expeditions: the Mochila, the shop, transfers and the roster.
package belongings

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/internal/books"
)

// Service is those use cases. A player acts for their own characters, and a DM for any.
type Service struct{ env *action.Env }

// New makes the service.
func New(env *action.Env) *Service { return &Service{env} }

// ownPack gives a character's pack to its player or to a DM. Others do not learn whether it exists.
func ownPack(tx *db.Tx, by game.User, characterID int64) (belongings.Pack, error) {
	pack, err := store.Pack(tx, characterID)
	if err == nil || game.KindOf(err) != 0 {
		if refusal := pack.Character.RequireOwner(by); refusal != nil {
			return belongings.Pack{}, refusal
		}
	}
	return pack, err
}

func (s *Service) addDeal(tx *db.Tx, by game.User, deal belongings.Deal) (int64, error) {
	id, err := store.AddDeal(tx, by.ID, deal, s.env.Now())
	if err != nil {
		return 0, err
	}
	return id, books.Announce(s.env, tx, deal.CharacterIDs())
}

// Receipt is a deal of one line, with the pack as it left it.
type Receipt struct {
	Kind belongings.Kind
	Move belongings.Move
	Pack belongings.Pack
}

// Words says what was done.
func (r Receipt) Words() game.Text { return r.Move.Words(r.Kind, r.Pack.Character.Name) }

func (s *Service) finish(tx *db.Tx, by game.User, deal belongings.Deal) (Receipt, error) {
	if _, err := s.addDeal(tx, by, deal); err != nil {
		return Receipt{}, err
	}
	pack, err := store.Pack(tx, deal.Moves[0].CharacterID)
	return Receipt{deal.Kind, deal.Moves[0], pack}, err
}

// VoidCharge takes back a charge or a grant, for every character that it reached.
func (s *Service) VoidCharge(ctx context.Context, by game.User, dealID int64) error {
	return action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		kind, _, err := store.StandingDeal(tx, dealID)
		if err != nil {
			return err
		}
		if kind != belongings.Charged {
			return game.Refuse(game.NotFound, "Eso no existe, o ya está anulado.")
		}
		return books.Void(ctx, s.env, tx, by, dealID)
	})
}
