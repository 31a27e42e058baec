package ingest

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"meaculpa/game"
)

var (
	months = meanings(map[string]string{
		"1": "ene,enero,jan,january", "2": "feb,febrero,february", "3": "mar,marzo,march", "4": "abr,abril,apr,april",
		"5": "may,mayo", "6": "jun,junio,june", "7": "jul,julio,july", "8": "ago,agosto,aug,august",
		"9": "sep,sept,set,septiembre,setiembre,september", "10": "oct,octubre,october", "11": "nov,noviembre,november", "12": "dic,diciembre,dec,december",
	})
	midnight  = regexp.MustCompile(`(?i)[ t](0?0:00|12:00)(:00(\.0+)?)?( ?am|z)?$`)
	dateParts = regexp.MustCompile(`[-/.,\s]+`)
)

// dateOfSerial reads a spreadsheet's count of days. A small number is none, whatever its cell's format.
func dateOfSerial(text string, date1904 bool) (date time.Time, ok bool) {
	serial := number(text)
	if serial <= 10_000 || serial >= 80_000 || !singleRange.MatchString(text) {
		return date, false
	}
	epoch := time.Date(1899, 12, 30, 0, 0, 0, 0, time.UTC)
	if date1904 {
		epoch = time.Date(1904, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	return epoch.AddDate(0, 0, serial), true
}

// dateProblem is said of a date outside the column of rolls, where nothing shows what was typed.
func (c cell) dateProblem() game.Text {
	return game.Say("la hoja de cálculo guarda una celda como la fecha %s. Si no lo es, pon la columna en formato Texto y vuelve a escribirla.", c.shown)
}

// rangesOfDate gives the ranges that a spreadsheet may have turned into this date.
// It takes the two numbers smaller first, so the locale does not matter.
func rangesOfDate(text string, date1904 bool) []span {
	if len(text) > 40 || len(text) < 5 || text[0] == '-' {
		return nil
	}
	if date, isSerial := dateOfSerial(text, date1904); isSerial {
		text = date.Format(time.DateOnly)
	}
	var numbers []int
	named := false
	for _, part := range dateParts.Split(strings.Trim(midnight.ReplaceAllString(game.Fold(text), ""), "."), -1) {
		switch {
		case part == "de":
		case months[part] != "":
			numbers, named = append(numbers, number(months[part])), true
		case onlyDigits.MatchString(part):
			numbers = append(numbers, number(part))
		default:
			return nil
		}
	}
	switch {
	case !named && strings.Contains(text, ","): // a list of faces
	case len(numbers) == 2 && named:
		return []span{between(numbers[0]%100, numbers[1]%100)}
	case len(numbers) == 3 && numbers[0] > 1000: // year, month, day
		return fullDate(numbers[1], numbers[2], numbers[0], false)
	case len(numbers) == 3:
		return fullDate(numbers[1], numbers[0], numbers[2], true)
	}
	return nil
}

// fullDate gives day and month and, if the day is 1, month and year: 11-15 becomes November 2015.
func fullDate(month, day, year int, eitherOrder bool) []span {
	if min(month, day) < 1 || min(month, day) > 12 || max(month, day) > 31 {
		return nil
	}
	readings := []span{between(month, day)}
	if eitherOrder && month == 1 {
		month, day = day, month
	}
	if day == 1 && month <= 12 && year%100 > 12 {
		readings = append(readings, between(month, year%100))
	}
	return readings
}

func between(a, b int) span { return span{low: min(a, b), high: max(a, b)} }

// fitDate picks the reading of rows[0] that fits between the row before and the row after.
func fitDate(rows [][]span, previous, line int) (span, error) {
	fitting := slices.DeleteFunc(slices.Clone(rows[0]), func(s span) bool {
		return s.low <= previous || (len(rows) > 1 && !slices.ContainsFunc(rows[1], func(next span) bool { return next.low > s.high || next.zero }))
	})
	if len(fitting) != 1 {
		return span{}, refuseLine(line, game.Say("la hoja de cálculo convirtió este rango en una fecha. Pon la columna en formato Texto y vuelve a escribirlo."))
	}
	return fitting[0], nil
}
