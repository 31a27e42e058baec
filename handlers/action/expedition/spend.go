package expedition

import (
	"context"

	"meaculpa/db"
	owned "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// Spending names units of an item in a party member's Mochila.
type Spending struct {
	CharacterID int64
	Item        string
	Quantity    int
}

// spend runs a rule on a member's Mochila as a step of the expedition, and gives that step.
func (s *Service) spend(ctx context.Context, by game.User, id int64, in Spending,
	rule func(p *dungeon.Play, memberID int64, item string) error,
) (dungeon.Step, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none dungeon.Step, err error) {
		play, err := s.beginWithPacks(ctx, tx, by, id)
		if err != nil {
			return none, err
		}
		member, err := play.MemberFor(in.CharacterID)
		if err != nil {
			return none, err
		}
		item, err := owned.CurrentName(tx, play.Packs[in.CharacterID], in.Item)
		if err != nil {
			return none, err
		}
		if err := rule(play, member.ID, item); err != nil {
			return none, err
		}
		err = s.save(tx, play)
		return play.Step, err
	})
}

// Spend has a member use items or, with dungeon.Dropped, throw them away.
func (s *Service) Spend(ctx context.Context, by game.User, id int64, kind dungeon.LineKind, in Spending) (dungeon.Step, error) {
	return s.spend(ctx, by, id, in, func(p *dungeon.Play, memberID int64, item string) error {
		return p.Spend(kind, memberID, item, in.Quantity)
	})
}

// HandOver has a member give items to another character of the party.
func (s *Service) HandOver(ctx context.Context, by game.User, id int64, in Spending, toCharacterID int64) (dungeon.Step, error) {
	return s.spend(ctx, by, id, in, func(p *dungeon.Play, memberID int64, item string) error {
		to, err := p.MemberFor(toCharacterID)
		if err != nil {
			return game.InField("para", err)
		}
		return p.HandOver(memberID, to.ID, item, in.Quantity)
	})
}

// AllUse takes one of an item from each active member who has it.
func (s *Service) AllUse(ctx context.Context, by game.User, id int64, item string) (dungeon.Step, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none dungeon.Step, err error) {
		play, err := s.beginWithPacks(ctx, tx, by, id)
		if err != nil {
			return none, err
		}
		if err := play.AllUse(item); err != nil {
			return none, err
		}
		err = s.save(tx, play)
		return play.Step, err
	})
}
