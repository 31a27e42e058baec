package trivia

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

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

// CategoryKey gives the category that a name stands for: football for Fútbol. It is in lower case, unless the name has
// capitals that showing it would not bring back, as Star Wars and NBA have.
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
	typed := strings.Join(strings.Fields(norm.NFC.String(name)), " ")
	shouted := typed == strings.ToUpper(typed) && utf8.RuneCountInString(typed) > maxAcronym
	if _, first := utf8.DecodeRuneInString(typed); shouted || !hasCapitals(typed[first:]) || CategoryName(key).String() == typed {
		return key
	}
	return typed
}

// maxAcronym is the longest name in capitals alone that is taken to be meant so.
const maxAcronym = 3

func hasCapitals(text string) bool { return strings.ContainsFunc(text, unicode.IsUpper) }

// betterSpelling reports whether one spelling has more accents than another or, with as many, the other has no capitals to lose.
func betterSpelling(one, other string) bool {
	return len(one) > len(other) || (len(one) == len(other) && !hasCapitals(other))
}

// SameCategory reports whether two keys differ at most in their accents and capitals.
func SameCategory(a, b string) bool { return game.Fold(a) == game.Fold(b) }

// CategorySpelling gives the key under which to keep a category: of its spellings, the one with the most accents,
// since leaving them out is the usual slip.
func CategorySpelling(category string, inUse []string) string {
	for _, other := range inUse {
		if SameCategory(category, other) && betterSpelling(other, category) {
			category = other
		}
	}
	return category
}

// DistinctCategories keeps one spelling of each.
func DistinctCategories(spellings []string) []string {
	best := map[string]string{}
	for _, spelling := range spellings {
		if folded := game.Fold(spelling); betterSpelling(spelling, best[folded]) {
			best[folded] = spelling
		}
	}
	return slices.SortedFunc(maps.Values(best), func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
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
