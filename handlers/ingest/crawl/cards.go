package crawl

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/shopspring/decimal"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

const (
	maxRows     = 5000
	maxNameSize = 100
)

var totalLabel = regexp.MustCompile(`^((sub)?total(es|s)?( mundial| general| del mundo)?|world( total)?|mundo)$`)

// read takes the one value column that gives cards, since feet may stand beside metres under one header.
func (t table) read(settings trivia.SpiderPage) (reading Reading, header string, err error) {
	if len(t.rows) > maxRows {
		return reading, "", game.Refuse(game.TooLarge, "La tabla pasa del límite de %s filas.", game.ID(maxRows))
	}
	var readable []string
	for _, column := range t.columns(settings.ValueColumn) {
		if candidate := t.readColumn(settings, column); len(candidate.Cards) > len(candidate.Skipped) {
			reading, readable = candidate, append(readable, t.header(column))
		} else if len(readable) == 0 {
			reading.Skipped = candidate.Skipped
		}
	}
	switch len(readable) {
	case 0:
		return reading, "", game.Refuse(game.Invalid, "La columna «%s» está vacía, o la mayoría de sus filas no se entienden. Si la página ha cambiado, corrige los ajustes.", settings.ValueColumn)
	case 1:
		return reading, readable[0], nil
	default:
		return Reading{}, "", game.Refuse(game.Invalid, "Varias columnas encajan: «%s». Añade en los ajustes una palabra que distinga la buena.", strings.Join(readable, "», «"))
	}
}

func (t table) readColumn(settings trivia.SpiderPage, column int) (reading Reading) {
	subjects, details, power := t.columns(settings.SubjectColumn), t.columns(settings.DetailColumn), powerInHeader(t.header(column), settings.Language)
	for _, row := range t.rows {
		card, text := trivia.Card{Subject: subjectIn(row, subjects, settings.CutAtSlash)}, cellAt(row, column)
		if totalLabel.MatchString(trivia.Words(card.Subject)) || card.Subject+text == "" {
			continue
		}
		named := isName(card.Subject)
		if len(details) > 0 && cellAt(row, details[0]) != "" {
			card.Subject += " (" + cellAt(row, details[0]) + ")"
		}
		var readable bool
		if settings.Kind == trivia.TextMeasure {
			card.Text, readable = text, isName(text) && strings.ContainsFunc(text, unicode.IsLetter) && !severalValues.MatchString(text)
		} else {
			card.Value, readable = readNumber(text, settings.Language, settings.CellUnit)
			card.Value = card.Value.Shift(power)
		}
		switch {
		case !named || !readable:
			reading.Skipped = append(reading.Skipped, game.Say("«%s»: no entiendo «%s».", game.Brief(card.Subject), game.Brief(text)))
		case settings.Kind != trivia.TextMeasure && (card.Value.LessThan(settings.Least) || card.Value.GreaterThan(settings.Most)):
			reading.Skipped = append(reading.Skipped, game.Say("«%s»: %s queda fuera del mínimo y el máximo.", game.Brief(card.Subject), game.Brief(text)))
		default:
			reading.Cards = append(reading.Cards, card)
		}
	}
	return withoutDuplicateSubjects(reading)
}

// subjectIn takes the first of the columns that has text, since a flag may have a column of its own.
func subjectIn(row []string, columns []int, cutAtSlash bool) (subject string) {
	for _, column := range columns {
		subject = cmp.Or(subject, cellAt(row, column))
	}
	if cutAtSlash {
		subject, _, _ = strings.Cut(subject, "/")
	}
	return strings.TrimSpace(subject)
}

func isName(text string) bool {
	return trivia.Words(text) != "" && utf8.RuneCountInString(text) <= maxNameSize && !strings.ContainsFunc(text, unicode.IsControl)
}

// withoutDuplicateSubjects keeps a repeated row once, and drops a subject that has two values.
func withoutDuplicateSubjects(reading Reading) Reading {
	values := map[string][]string{}
	for _, card := range reading.Cards {
		if !slices.Contains(values[card.Key()], card.Says()) {
			values[card.Key()] = append(values[card.Key()], card.Says())
		}
	}
	reading.Cards = slices.DeleteFunc(reading.Cards, func(card trivia.Card) bool {
		count := len(values[card.Key()])
		if delete(values, card.Key()); count > 1 {
			reading.Skipped = append(reading.Skipped, game.Say("«%s» aparece varias veces, con valores distintos.", game.Brief(card.Subject)))
		}
		return count != 1
	})
	return reading
}

var (
	// severalValues spots a list, or a value with a remark: a split or disputed capital.
	severalValues = regexp.MustCompile(`[(/;,]| (y|and) `)

	englishNumber = regexp.MustCompile(`^-?(\d{1,18}|[1-9]\d{0,2}(,\d{3}){1,5})(\.\d{1,9})?$`)
	spanishNumber = regexp.MustCompile(`^-?(\d{1,18}|[1-9]\d{0,2}( \d{3}){1,5})(,\d{1,9})?$`)
)

// readNumber goes by the page's language. A range, a dash or a foreign unit is no number.
func readNumber(text, language, unit string) (decimal.Decimal, bool) {
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(text, "−", "-"), unit), unit))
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
