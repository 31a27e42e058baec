package trivia

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"meaculpa/game"
)

// GeneralCategory holds the questions that were given none.
const GeneralCategory = "general"

var categoryNames = map[string]game.Text{
	"capitals":      game.Say("Capitales"),
	"cinema":        game.Say("Cine"),
	"football":      game.Say("Fútbol"),
	GeneralCategory: game.Say("Cultura general"),
	"geography":     game.Say("Geografía"),
	"records":       game.Say("Récords"),
	"science":       game.Say("Ciencia"),
	"social":        game.Say("Redes sociales"),
	"spain":         game.Say("España"),
	"technology":    game.Say("Tecnología"),
	"videogames":    game.Say("Videojuegos"),
}

// initials matches a name such as D&D or AT&T, whose capitals a category's key has lost.
var initials = regexp.MustCompile(`\b[a-z]{1,2}&[a-z]{1,2}\b`)

// CategoryName is how a category is shown. One that a moderator made up is shown as typed.
func CategoryName(category string) game.Text {
	if name, known := categoryNames[category]; known {
		return name
	}
	letters := []rune(initials.ReplaceAllStringFunc(category, strings.ToUpper))
	if len(letters) > 0 {
		letters[0] = unicode.ToUpper(letters[0])
	}
	return game.Plain(string(letters))
}

// KnownCategories lists those that have a name of their own.
func KnownCategories() []string { return slices.Sorted(maps.Keys(categoryNames)) }

// CategoryKey gives the category that a name stands for: football for Fútbol.
func CategoryKey(name string) string {
	key := normalized(name)
	if key == "" {
		return GeneralCategory
	}
	folded := game.Fold(key)
	for known, knownName := range categoryNames {
		if folded == known || folded == game.Fold(knownName.Format) {
			return known
		}
	}
	return key
}

// SameCategory reports whether two keys differ at most in their accents.
func SameCategory(a, b string) bool { return game.Fold(a) == game.Fold(b) }

// CategorySpelling gives the key under which to keep a category: of its spellings, the one with the most accents,
// since leaving them out is the usual slip.
func CategorySpelling(category string, inUse []string) string {
	for _, other := range inUse {
		if SameCategory(category, other) && len(other) >= len(category) {
			category = other
		}
	}
	return category
}

// DistinctCategories keeps one spelling of each.
func DistinctCategories(spellings []string) []string {
	best := map[string]string{}
	for _, spelling := range spellings {
		if folded := game.Fold(spelling); len(spelling) >= len(best[folded]) {
			best[folded] = spelling
		}
	}
	return slices.Sorted(maps.Values(best))
}

// ChosenCategory is CategoryKey for choosing among questions, where no name means any category.
func ChosenCategory(name string) string {
	if normalized(name) == "" {
		return ""
	}
	return CategoryKey(name)
}

// NoQuestions refuses a game that has nothing to ask, in a category or in any if it is empty.
func NoQuestions(category string) error {
	if category == "" {
		return game.Refuse(game.Conflict, "Aún no hay preguntas para este modo. Un moderador puede añadirlas.")
	}
	return game.Refuse(game.Conflict, "No hay preguntas de «%s» para este modo. Elige otra categoría.", game.Brief(category))
}
