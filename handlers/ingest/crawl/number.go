package crawl

import (
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"meaculpa/game/trivia"
)

var (
	englishNumber = regexp.MustCompile(`^-?(\d{1,18}|[1-9]\d{0,2}(,\d{3}){1,5})(\.\d{1,9})?$`)
	spanishNumber = regexp.MustCompile(`^-?(\d{1,18}|[1-9]\d{0,2}( \d{3}){1,5})(,\d{1,9})?$`)
	// converted is a measure with another after it: 8,849 metres (29,032 ft).
	converted = regexp.MustCompile(`^([^()]+)\(([^()]+)\)$`)

	unitNames = [][]string{
		{"m", "metre", "metres", "meter", "meters", "metro", "metros"},
		{"km", "kilometre", "kilometres", "kilometer", "kilometers", "kilómetro", "kilómetros"},
		{"ft", "foot", "feet", "pie", "pies"},
		{"km²", "km2"},
		{"$", "US$"},
	}
)

func unitSpellings(unit string) []string {
	for _, names := range unitNames {
		if slices.Contains(names, unit) {
			return names
		}
	}
	return []string{unit}
}

// readNumber goes by the page's language. A range, a dash or a foreign unit is no number.
func readNumber(text, language, unit string) (decimal.Decimal, bool) {
	if value, found := bareNumber(text, language); found {
		return value, true
	}
	return numberWithUnit(text, language, unit)
}

// numberWithUnit reads a number that has the unit beside it. In a cell that also converts it, either half may be the one.
func numberWithUnit(text, language, unit string) (decimal.Decimal, bool) {
	measures := []string{text}
	if halves := converted.FindStringSubmatch(text); halves != nil {
		measures = halves[1:]
	}
	for _, measure := range measures {
		measure = strings.TrimSpace(measure)
		for _, spelling := range unitSpellings(unit) {
			digits := strings.TrimSuffix(strings.TrimPrefix(measure, spelling), spelling)
			if value, found := bareNumber(digits, language); found && digits != measure {
				return value, true
			}
		}
	}
	return decimal.Zero, false
}

func bareNumber(text, language string) (decimal.Decimal, bool) {
	text = strings.TrimSpace(strings.ReplaceAll(text, "−", "-"))
	pattern, plain := englishNumber, strings.ReplaceAll(text, ",", "")
	if language == "es" {
		pattern, plain = spanishNumber, strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), ",", ".")
	}
	if !pattern.MatchString(text) {
		return decimal.Zero, false
	}
	value, err := decimal.NewFromString(plain)
	return value, err == nil
}

var headerScales = []struct {
	language string
	words    *regexp.Regexp
	power    int32
}{
	{"en", regexp.MustCompile(`\bbillions?\b`), 9},
	{"en", regexp.MustCompile(`\bmillions?\b`), 6},
	{"en", regexp.MustCompile(`\bthousands?\b`), 3},
	{"es", regexp.MustCompile(`\b(miles de|mil) millones\b`), 9},
	{"es", regexp.MustCompile(`\bmillones\b`), 6},
	{"es", regexp.MustCompile(`\bmiles\b`), 3},
}

// powerInHeader reads the scale of "Subscribers (millions)".
func powerInHeader(header, language string) int32 {
	for _, scale := range headerScales {
		if scale.language == language && scale.words.MatchString(trivia.Words(header)) {
			return scale.power
		}
	}
	return 0
}
