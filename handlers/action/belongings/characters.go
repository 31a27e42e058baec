package belongings

import (
	"cmp"
	"context"

	"meaculpa/db"
	accounts "meaculpa/db/account"
	store "meaculpa/db/belongings"
	characters "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
)

// EditProfile changes a character's profile, and gives the character.
func (s *Service) EditProfile(ctx context.Context, by game.User, id int64, edit belongings.ProfileEdit) (belongings.Character, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (belongings.Character, error) {
		pack, err := ownPack(tx, by, id)
		character := pack.Character
		if err != nil {
			return character, err
		}
		if err := action.Fresh(ctx, character.Facts()); err != nil {
			return character, err
		}
		if character.Profile, err = character.Edited(edit, by, s.env.Now()); err != nil {
			return character, err
		}
		return character, store.SaveProfile(tx, id, character.Profile)
	})
}

// CreateCharacter makes a character for the user themselves.
func (s *Service) CreateCharacter(ctx context.Context, by game.User, name string, edit belongings.ProfileEdit) (belongings.Character, error) {
	return action.Write(ctx, s.env, by, game.Player, func(tx *db.Tx) (none belongings.Character, err error) {
		if name, err = game.Name("nombre", name); err != nil {
			return none, err
		}
		profile, err := belongings.Profile{Level: 1, Life: belongings.Active}.Edited(edit, by, s.env.Now())
		if err != nil {
			return none, err
		}
		rules, err := store.Rules(tx)
		if err != nil {
			return none, err
		}
		owned, err := store.CharactersOf(tx, by.ID)
		if err := cmp.Or(err, rules.MayCreate(by, owned, name)); err != nil {
			return none, err
		}
		made, err := characters.AddCharacter(tx, by.ID, name, s.env.Now())
		if err != nil {
			return none, err
		}
		if err := cmp.Or(store.SaveProfile(tx, made.ID, profile), accounts.SetRole(tx, by.ID, game.Player, true)); err != nil {
			return none, err
		}
		return store.Character(tx, made.ID)
	})
}
