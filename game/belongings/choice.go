package belongings

import (
	"slices"
	"strconv"
	"strings"

	"meaculpa/game"
)

// Choice is how a picker names the character. The id at its end tells namesakes apart.
func (c Character) Choice() string { return c.Name + " · " + c.PlayerName + " #" + game.ID(c.ID) }

// ChosenID reads the id at the end of a Choice, or a bare id.
func ChosenID(text string) (id int64, chosen bool) {
	if i := strings.LastIndex(text, " #"); i >= 0 && strings.Contains(text, " · ") {
		text = text[i+2:]
	}
	id, err := strconv.ParseInt(text, 10, 64)
	return id, err == nil
}

// OnlyMatch gives the one character that a typed text means, of those that hold it.
func OnlyMatch(field, text string, matches []Character) (int64, error) {
	if exact := slices.DeleteFunc(slices.Clone(matches), func(c Character) bool { return game.Fold(c.Name) != game.Fold(text) }); len(exact) > 0 {
		matches = exact
	}
	switch len(matches) {
	case 0:
		return 0, game.RefuseField(field, "Ningún personaje coincide con «%s».", game.Brief(text))
	case 1:
		return matches[0].ID, nil
	}
	choices := make([]game.Text, len(matches))
	for i, match := range matches {
		choices[i] = game.Plain(match.Choice())
	}
	return 0, game.RefuseField(field, "Coinciden varios: %v. Escribe uno de ellos.", game.Join(choices))
}
