package crawl

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest/internal/budget"
)

const (
	maxRows     = 5000
	maxNameSize = 100
)

var totalLabel = regexp.MustCompile(`^((sub)?total(es|s)?( mundial| general| del mundo)?|world( total)?|mundo)$`)

// read takes the one value column that gives cards, since feet may stand beside metres under one header.
func (t table) read(b *budget.Budget, settings trivia.SpiderPage) (reading Reading, header string, err error) {
	if len(t.rows) > maxRows {
		return reading, "", game.Refuse(game.TooLarge, "La tabla pasa del límite de %s filas.", game.ID(maxRows))
	}
	var readable []string
	subjects, details := t.subjects(settings), t.columns(settings.DetailColumn)
	for _, column := range t.valueColumns(settings) {
		for i, row := range t.rows { // each column that may hold the values repeats the names
			size := len(subjects[i])
			if len(details) > 0 {
				size += len(cellAt(row, details[0]))
			}
			if err := b.Spend(1, size); err != nil {
				return Reading{}, "", err
			}
		}
		if candidate := t.readColumn(settings, column, subjects, details); len(candidate.Cards) > len(candidate.Skipped) {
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

func (t table) readColumn(settings trivia.SpiderPage, column int, subjects []string, details []int) (reading Reading) {
	power := powerInHeader(t.header(column), settings.Language)
	for i, row := range t.rows {
		card, text := trivia.Card{Subject: subjects[i]}, cellAt(row, column)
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

// remark is what follows a name in brackets.
var remark = regexp.MustCompile(`\s+\([^()]*\)|\s*\[[^\]]*\]`)

// subjects gives each row's name. It loses its remarks, unless they are all that tells it from another row's.
func (t table) subjects(settings trivia.SpiderPage) []string {
	columns, names := t.columns(settings.SubjectColumn), make([]string, len(t.rows))
	full := map[string]map[string]bool{} // by a name without remarks, the names that have it
	for i, row := range t.rows {
		names[i] = subjectIn(row, columns, settings.CutAtSlash)
		bare := remark.ReplaceAllString(names[i], "")
		if full[bare] == nil {
			full[bare] = map[string]bool{}
		}
		full[bare][names[i]] = true
	}
	for i, name := range names {
		if bare := remark.ReplaceAllString(name, ""); len(full[bare]) == 1 {
			names[i] = strings.TrimSpace(bare)
		}
	}
	return names
}

// subjectIn takes the first of the columns that has text, since a flag may have a column of its own.
// Of a list of names it takes the first.
func subjectIn(row []string, columns []int, cutAtSlash bool) (subject string) {
	for _, column := range columns {
		subject = cmp.Or(subject, cellAt(row, column))
	}
	subject, _, _ = strings.Cut(subject, itemBreak)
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

// severalValues spots a list, or a value with a remark: a split or disputed capital.
var severalValues = regexp.MustCompile(`[(/;,•]| (y|and) `)
