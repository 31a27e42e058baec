package trivia

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode"

	"github.com/shopspring/decimal"

	"meaculpa/game"
)

const (
	english = "en" // any other language is Spanish

	maxNumberLength = 100
	maxExponent     = 400 // comparing 1e999999999 with anything would write out its zeros
)

var (
	largestNumber = decimal.New(1, 15)
	// From here up, a number typed for a question in millions is already in full.
	smallestInFull = decimal.New(1, 5)

	typedNumber   = regexp.MustCompile(`^(-?)([\d.,]+)(.*)$`)
	groupedDots   = regexp.MustCompile(`^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$`)
	groupedCommas = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3}){2,}|(,\d{3})+\.\d+)$`)
	ungrouped     = regexp.MustCompile(`^\d*[.,]?\d+$`)
	swapMarks     = strings.NewReplacer(".", ",", ",", ".")
)

// ReadNumber reads an answer as people type it in Spanish: 1.234,5 or 650 millones.
func (q Question) ReadNumber(typed string) (decimal.Decimal, error) {
	return q.ReadNumberIn(typed, "es")
}

// ReadNumberIn is ReadNumber in a language, "es" or "en". In English the two marks swap roles: 1,234.5 or 650 million.
func (q Question) ReadNumberIn(typed, language string) (decimal.Decimal, error) {
	words := wordsIn(language)
	unit := q.plainUnit(words)
	text := strings.ReplaceAll(withoutSpaces(game.Fold(typed)), "−", "-")
	parts := typedNumber.FindStringSubmatch(text)
	if parts == nil { // the unit may come first: $12
		parts = typedNumber.FindStringSubmatch(strings.TrimPrefix(text, unit))
	}
	if parts == nil || len(text) > maxNumberLength {
		return decimal.Zero, notANumber(typed)
	}
	if language == english {
		parts[2] = swapMarks.Replace(parts[2])
	}
	value, err := decimal.NewFromString(parts[1] + plainDigits(parts[2]))
	power, known := words.powerOf(parts[3], unit)
	if err != nil || !known {
		return decimal.Zero, notANumber(typed)
	}
	if power == 0 && q.Scale == Millions && value.Abs().LessThan(smallestInFull) {
		power = 6
	}
	return bounded(value.Shift(power))
}

// plainUnit is the unit without a multiplier: of "millones de dólares", "dolares".
func (q Question) plainUnit(words numberWords) string {
	unit := game.Fold(q.Unit)
	if unit == "m" && q.Scale == Millions {
		return ""
	}
	return withoutSpaces(words.inUnit.ReplaceAllString(unit, ""))
}

// powerOf reads what follows the digits: a multiplier, the unit, both or nothing.
func (w numberWords) powerOf(suffix, unit string) (power int32, known bool) {
	for _, spelling := range []string{unit, strings.NewReplacer("²", "2", "³", "3").Replace(unit), "de" + unit, ""} {
		word, found := strings.CutSuffix(suffix, spelling)
		if power, known = w.powers[word]; found && (known || word == "") && spelling != "de" {
			return power, true
		}
	}
	return 0, false
}

// plainDigits drops the marks that group, and leaves a dot for the decimal one.
// It gives "" if the marks are inconsistent.
func plainDigits(digits string) string {
	switch {
	case groupedDots.MatchString(digits):
		return strings.NewReplacer(".", "", ",", ".").Replace(digits)
	case groupedCommas.MatchString(digits):
		return strings.ReplaceAll(digits, ",", "")
	case ungrouped.MatchString(digits):
		return "0" + strings.ReplaceAll(digits, ",", ".")
	default:
		return ""
	}
}

func withoutSpaces(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, text)
}

func notANumber(typed string) error {
	if strings.TrimSpace(typed) == "" {
		return game.RefuseField("value", "Escribe un número.")
	}
	return game.RefuseField("value", "No entiendo «%s» como número. Prueba con 1234, 12,5 o 3 millones.", game.Brief(typed))
}

func bounded(value decimal.Decimal) (decimal.Decimal, error) {
	if value.Exponent() > maxExponent || value.Abs().GreaterThan(largestNumber) {
		return decimal.Zero, game.RefuseField("value", "Ese número es demasiado grande: el máximo son mil billones.")
	}
	return value, nil
}

// ReadValue reads a JSON value: a number as it is, and a string as a typed answer.
func (q Question) ReadValue(raw json.RawMessage) (decimal.Decimal, error) {
	return q.readValueIn(raw, "es")
}

func (q Question) readValueIn(raw json.RawMessage, language string) (decimal.Decimal, error) {
	var typed string
	if len(raw) == 0 || json.Unmarshal(raw, &typed) == nil {
		return q.ReadNumberIn(typed, language)
	}
	if len(raw) > maxNumberLength {
		return decimal.Zero, notANumber(string(raw))
	}
	value, err := decimal.NewFromString(string(raw))
	if err != nil || value.Exponent() < -maxExponent {
		return decimal.Zero, notANumber(string(raw))
	}
	return bounded(value)
}

// Deviation is how far an answer is from the truth, in percent, to two decimals.
func Deviation(answer, truth decimal.Decimal) decimal.Decimal {
	base := truth.Abs()
	if base.IsZero() {
		base = decimal.New(1, 0)
	}
	return answer.Sub(truth).Abs().Shift(2).DivRound(base, 2)
}

// JSONNumber is a value as JSON sends it: a number in full, not a string.
func JSONNumber(value decimal.Decimal) json.Number { return json.Number(value.String()) }

// WriteNumber groups a value's digits for a language, "es" or "en".
func WriteNumber(value decimal.Decimal, language string) string {
	group, point := ".", ","
	if language == english {
		group, point = point, group
	}
	text, fraction, _ := strings.Cut(value.Abs().String(), ".")
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + group + text[i:]
	}
	if fraction != "" {
		text += point + fraction
	}
	if value.IsNegative() {
		return "−" + text
	}
	return text
}

// WriteAmount writes a value with the question's unit: 8.848 m or 650 millones.
// One that is no round number of millions is written in full. Typed back in that language, it reads as the value.
func (q Question) WriteAmount(value decimal.Decimal, language string) string {
	number, unit, bare := value, unitAtScale(q.Unit, 1), ""
	if q.Scale == Millions && (value.Shift(-4).IsInteger() || value.Abs().LessThan(smallestInFull)) {
		number, unit, bare = value.Shift(-6), q.Unit, "millones"
	}
	written := strings.TrimSpace(WriteNumber(number, language) + " " + unit)
	if read, err := q.ReadNumberIn(written, language); err != nil || !read.Equal(value) {
		// The unit would be read as part of the number, as "billones de euros" is.
		return strings.TrimSpace(WriteNumber(number, language) + " " + bare)
	}
	return written
}
