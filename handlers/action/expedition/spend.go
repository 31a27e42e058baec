package expedition

import (
	"context"

	"meaculpa/db"
	owned "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
)

// Spending names units of an item in a party member's Mochila.
type Spending struct {
	CharacterID int64
	Item        string
	Quantity    int
}

// Spend has a member use items or, with dungeon.Dropped, throw them away.
func (s *Service) Spend(ctx context.Context, by game.User, id int64, kind dungeon.LineKind, in Spending) (dungeon.Step, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none dungeon.Step, err error) {
		play, err := s.begin(ctx, tx, by, id)
		if err != nil {
			return none, err
		}
		member, err := play.MemberFor(in.CharacterID)
		if err != nil {
			return none, err
		}
		pack, err := owned.PackWith(tx, in.CharacterID, in.Item)
		if err != nil {
			return none, err
		}
		item, err := owned.CurrentName(tx, pack, in.Item)
		if err != nil {
			return none, err
		}
		play.Packs = belongings.Packs{in.CharacterID: pack}
		if err := play.Spend(kind, member.ID, item, in.Quantity); err != nil {
			return none, err
		}
		err = s.saveAgainst(tx, play, nil) // the rule takes only what is there
		return play.Step, err
	})
}

// HandOver has a member give items to another character of the party.
func (s *Service) HandOver(ctx context.Context, by game.User, id int64, in Spending, toCharacterID int64) (dungeon.Step, error) {
	return action.Write(ctx, s.env, by, game.DM, func(tx *db.Tx) (none dungeon.Step, err error) {
		play, err := s.beginWithPacks(ctx, tx, by, id)
		if err != nil {
			return none, err
		}
		from, err := play.MemberFor(in.CharacterID)
		if err != nil {
			return none, err
		}
		to, err := play.MemberFor(toCharacterID)
		if err != nil {
			return none, game.InField("para", err)
		}
		item, err := owned.CurrentName(tx, play.Packs[in.CharacterID], in.Item)
		if err != nil {
			return none, err
		}
		if err := play.HandOver(from.ID, to.ID, item, in.Quantity); err != nil {
			return none, err
		}
		err = s.save(tx, play)
		return play.Step, err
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
