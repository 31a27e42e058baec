package trivia

import (
	"regexp"
	"strings"

	"github.com/shopspring/decimal"
)

// numberWords are the words that multiply a number in one language.
type numberWords struct {
	powers map[string]int32 // each word's power of ten, folded and without spaces
	inUnit *regexp.Regexp   // such a word at the start of a unit
}

var (
	spanishWords = numberWords{
		map[string]int32{"k": 3, "mil": 3, "m": 6, "millon": 6, "millones": 6, "milmillones": 9, "billon": 12, "billones": 12},
		regexp.MustCompile(`^(?:mil millones|millones|millon|billones|billon|mil)(?: de)?(?: |$)`),
	}
	// englishWords keep the Spanish ones, since a question's unit is the same on every page.
	// They leave out "billon", which is a thousand times the word that it may be a slip for.
	englishWords = numberWords{
		map[string]int32{
			"k": 3, "mil": 3, "m": 6, "millon": 6, "millones": 6, "milmillones": 9, "billones": 12,
			"thousand": 3, "thousands": 3, "million": 6, "millions": 6, "thousandmillion": 9,
			"billion": 9, "billions": 9, "bn": 9, "trillion": 12, "trillions": 12,
		},
		regexp.MustCompile(`^(?:mil millones|millones|millon|billones|billon|mil|(?:thousand|million|billion|trillion)s?)(?: de| of)?(?: |$)`),
	}
)

func wordsIn(language string) numberWords {
	if language == english {
		return englishWords
	}
	return spanishWords
}

// magnitude is a power of ten with its name.
type magnitude struct {
	power     int32
	one, many string
}

var (
	spanishMagnitudes = []magnitude{{12, "billón", "billones"}, {6, "millón", "millones"}, {3, "mil", "mil"}, {0, "", ""}}
	englishMagnitudes = []magnitude{
		{12, "trillion", "trillion"}, {9, "billion", "billion"}, {6, "million", "million"}, {3, "thousand", "thousand"}, {0, "", ""},
	}
)

// EchoNumber writes a value so that a mark cannot be taken for the other: "196,722 (196 thousand 722)"
// and "196.722 (196 point 722)". One with no mark stands alone.
func EchoNumber(value decimal.Decimal, language string) string {
	written := WriteNumber(value, language)
	if !strings.ContainsAny(written, ".,") {
		return written
	}
	magnitudes, point := spanishMagnitudes, "coma"
	if language == english {
		magnitudes, point = englishMagnitudes, "point"
	}
	var words []string
	rest := value.Abs().Floor()
	for _, m := range magnitudes {
		count := rest.Shift(-m.power).Floor()
		rest = rest.Sub(count.Shift(m.power))
		switch {
		case count.IntPart() == 1:
			words = append(words, strings.TrimSpace("1 "+m.one))
		case !count.IsZero(), m.power == 0 && words == nil:
			words = append(words, strings.TrimSpace(count.String()+" "+m.many))
		}
	}
	if _, fraction, found := strings.Cut(value.String(), "."); found {
		words = append(words, point, fraction)
	}
	if value.IsNegative() {
		words[0] = "−" + words[0]
	}
	return written + " (" + strings.Join(words, " ") + ")"
}
