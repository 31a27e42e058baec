package ingest

import (
	"regexp"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// span is a range as a cell gives it.
type span struct {
	low, high int
	open      bool // "20+": up to the die's top
	zero      bool // it ends in 0, which in the last row is the die's top
}

var (
	onlyDigits  = regexp.MustCompile(`^\d+$`)
	rangeMarks  = strings.NewReplacer("*", "", "%", "", "–", "-", "—", "-", "−", "-", "‑", "-", "‒", "-", "‐", "-", "≥", ">=", "≤", "<=")
	singleRange = regexp.MustCompile(`^(\d{1,7})(?:[.,]0{1,2}|[.):])?$`)
	doubleRange = regexp.MustCompile(`^(?:de |del )?(\d{1,7})\s*(?:-{1,2}|~|\.\.|a|al|to)\s*(\d{1,7})[.):]?$`)
	pairRange   = regexp.MustCompile(`^(\d{1,7})\s*(?:,|/|o|or|y)\s*(\d{1,7})$`)
	upwards     = regexp.MustCompile(`^(?:(\d{1,7})\s*(?:\+|o mas|or more|or higher|o superior)|>=\s*(\d{1,7}))$`)
	downwards   = regexp.MustCompile(`^(?:(\d{1,7})\s*(?:o menos|or less|or lower|o inferior)|<=\s*(\d{1,7}))$`)
	leadingRun  = regexp.MustCompile(`^\d{1,9}`)
)

// number reads the digits that a text starts with.
func number(text string) int {
	n, _ := strconv.Atoi(leadingRun.FindString(text))
	return n
}

// face reads one end of a range: 00 is 100, and 000 is 1000.
func face(digits string) int {
	if digits == "00" || digits == "000" {
		return number("1" + digits)
	}
	return number(digits)
}

func readSpan(text string) (span, bool) {
	if len(text) > 40 {
		return span{}, false
	}
	if !onlyDigits.MatchString(text) {
		text = strings.TrimSpace(rangeMarks.Replace(game.Fold(text)))
	}
	if m := singleRange.FindStringSubmatch(text); m != nil {
		return span{low: face(m[1]), high: face(m[1]), zero: m[1] == "0"}, true
	}
	if m := doubleRange.FindStringSubmatch(text); m != nil {
		return span{low: face(m[1]), high: face(m[2]), zero: m[2] == "0"}, true
	}
	if m := pairRange.FindStringSubmatch(text); m != nil && number(m[1])+1 == face(m[2]) {
		return span{low: number(m[1]), high: face(m[2])}, true
	}
	if m := upwards.FindStringSubmatch(text); m != nil {
		return span{low: number(m[1] + m[2]), high: number(m[1] + m[2]), open: true}, true
	}
	if m := downwards.FindStringSubmatch(text); m != nil {
		return span{low: 1, high: number(m[1] + m[2])}, true
	}
	return span{}, false
}

// holdsRange reports whether a cell is a range, or a date that once was one.
func holdsRange(text string) bool {
	_, isSpan := readSpan(text)
	return isSpan || len(rangesOfDate(text, false)) > 0
}

// declaredDie is the die that a header or a formula names.
type declaredDie struct {
	text         string
	count, sides int
}

var dieInText = regexp.MustCompile(`(?i)(?:^|[^\pL\d])(\d{0,3})\s?d\s?(\d{1,7}|%)`)

func readDie(text string) declaredDie {
	m := dieInText.FindStringSubmatch(text)
	switch {
	case m == nil:
		return declaredDie{}
	case m[2] == "%" || m[2] == "00":
		return declaredDie{m[1] + "d%", max(number(m[1]), 1), 100}
	default:
		return declaredDie{m[1] + "d" + m[2], max(number(m[1]), 1), number(m[2])}
	}
}

func (d declaredDie) top() int { return d.count * d.sides }

// setRanges gives each row of a table the range that its cell holds, and the table its die.
func setRanges(table *rolltable.Draft, cells []string, declared declaredDie, date1904 bool) error {
	readings := make([][]span, len(cells))
	isDate := make([]bool, len(cells))
	previous := 0
	for i, text := range cells {
		read, isSpan := readSpan(text)
		// A number above 10,000 is a date's serial, unless the table has counted up to it.
		if dates := rangesOfDate(text, date1904); len(dates) > 0 && (!isSpan || (read.low != previous+1 && read.low > declared.top())) {
			readings[i], isDate[i] = dates, true
		} else {
			readings[i], previous = []span{read}, read.high
		}
	}
	previous = 0
	for i := range table.Rows {
		row, read := &table.Rows[i], readings[i][0]
		if isDate[i] {
			var err error
			if read, err = fitDate(readings[i:], previous, row.Line); err != nil {
				return err
			}
			table.Warnings = append(table.Warnings, rolltable.AtLine(row.Line, game.Say("he leído la fecha %s como %s.", cells[i], rolltable.Span(read.low, read.high))))
		}
		if read.zero && i == len(cells)-1 && i > 0 {
			read = topFace(read, max(previous, read.low), declared)
		}
		if read.open {
			read.high = max(read.high, declared.top())
		}
		if read.low > read.high {
			return refuseLine(row.Line, game.Say("el rango va hacia atrás."))
		}
		row.Min, row.Max, previous = read.low, read.high, read.high
	}
	return setDie(table, declared)
}

// topFace reads a last 0: the declared die's top, or else the next power of ten.
func topFace(read span, reached int, declared declaredDie) span {
	if read.high = declared.top(); read.high < reached {
		for read.high = 10; read.high < reached; {
			read.high *= 10
		}
	}
	if read.low == 0 {
		read.low = read.high
	}
	return read
}

// setDie lets the ranges decide the die. A declared d20 stays if rows go past 20, since they expect a bonus.
func setDie(table *rolltable.Draft, declared declaredDie) error {
	for _, row := range table.Rows {
		if table.Die = max(table.Die, row.Max); row.Max > rolltable.MaxFace {
			return refuseLine(row.Line, game.Say("las tiradas van de 1 a %d.", rolltable.MaxFace))
		}
	}
	warn := func(text game.Text) {
		table.Warnings = append(table.Warnings, rolltable.AtLine(table.Rows[0].Line, text))
	}
	switch {
	case table.Die < 1:
		return refuseLine(table.Rows[0].Line, game.Say("las tiradas van de 1 a %d.", rolltable.MaxFace))
	case declared.count > 1:
		warn(game.Say("la tabla es para %s, y aquí se tira un solo d%s: las probabilidades cambian.", declared.text, game.ID(table.Die)))
	case declared.sides == 20 && table.Die > 20:
		table.Die = 20
	case declared.sides > 0 && declared.sides != table.Die:
		warn(game.Say("la tabla dice %s, pero sus rangos son de un d%s, y mandan ellos.", declared.text, game.ID(table.Die)))
	}
	return nil
}

// setWeights turns weights into ranges: 3, 1, 2 are 1-3, 4 and 5-6.
func setWeights(table *rolltable.Draft, cells []string) error {
	reached := 0
	for i, text := range cells {
		weight, err := wholeNumber(cell{text: strings.TrimSuffix(text, "%")}, 1, rolltable.MaxFace)
		if err != nil {
			return refuseLine(table.Rows[i].Line, game.Say("el peso «%s» no es un número entero mayor que 0.", game.Brief(text)))
		}
		table.Rows[i].Min, table.Rows[i].Max = reached+1, reached+int(weight)
		reached += int(weight)
	}
	return setDie(table, declaredDie{})
}
