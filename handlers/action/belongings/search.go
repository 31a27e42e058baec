package belongings

import (
	"context"
	"slices"
	"strings"

	"meaculpa/db"
	store "meaculpa/db/belongings"
	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
)

// suggestions is how many matches a picker offers.
const suggestions = 12

// requirePlayer keeps the list of characters from strangers, who can sign up by email.
func requirePlayer(by game.User) error {
	if by.DiscordID == "" {
		return game.Refuse(game.Forbidden, "Tu cuenta aún no está vinculada a ningún jugador. Pide a un administrador el enlace para vincularla.")
	}
	return nil
}

// SuggestCharacters gives the first active characters whose name, player or class holds a text.
func (s *Service) SuggestCharacters(ctx context.Context, by game.User, search string) ([]belongings.Character, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]belongings.Character, error) {
		if err := requirePlayer(by); err != nil {
			return nil, err
		}
		return store.SearchCharacters(tx, search, belongings.Active, suggestions)
	})
}

// SuggestItems gives the first items whose name holds a text.
func (s *Service) SuggestItems(ctx context.Context, by game.User, search string) ([]belongings.Item, error) {
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) ([]belongings.Item, error) {
		if err := requirePlayer(by); err != nil {
			return nil, err
		}
		return store.SearchItems(tx, search, "", suggestions)
	})
}

// FindCharacter reads a picker's field as a character's id: a choice from its list, a text that fits only one, or an id
// that is nobody's name.
func (s *Service) FindCharacter(ctx context.Context, by game.User, field, text string) (int64, error) {
	text, err := game.Line(field, text, 3*game.MaxName)
	if err != nil {
		return 0, err
	}
	id, chosen := belongings.ChosenID(text)
	if chosen && strings.Contains(text, "#") { // a bare number may be a name
		return id, nil
	}
	return action.Read(ctx, s.env, by, game.Player, func(tx *db.Tx) (int64, error) {
		if err := requirePlayer(by); err != nil {
			return 0, err
		}
		matches, err := store.SearchCharacters(tx, text, "", suggestions)
		if err != nil {
			return 0, err
		}
		if chosen && !slices.ContainsFunc(matches, func(c belongings.Character) bool { return c.Name == text }) {
			return id, nil
		}
		return belongings.OnlyMatch(field, text, matches)
	})
}
