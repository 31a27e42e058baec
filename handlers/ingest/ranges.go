package ingest

import (
	"cmp"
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
	below     bool // "3 o menos": down to the dice's lowest
	zeros     bool // a lone 00, which in the first row is 0
	zero      bool // it ends in 0, which in the last row is the die's top
}

var (
	onlyDigits   = regexp.MustCompile(`^\d+$`)
	rangeMarks   = strings.NewReplacer("*", "", "%", "", "–", "-", "—", "-", "−", "-", "‑", "-", "‒", "-", "‐", "-", "≥", ">=", "≤", "<=")
	singleRange  = regexp.MustCompile(`^(\d{1,7})(?:[.,]0{1,2}|[.):])?$`)
	doubleRange  = regexp.MustCompile(`^(?:de |del )?(\d{1,7})\s*(?:-{1,2}|~|\.\.|a|al|to)\s*\+?(\d{1,7})[.):]?$`)
	signedRange  = regexp.MustCompile(`^(?:de |del )?([-+]\d{1,7})(?:\s*(?:-|~|\.\.|a|al|to)\s*([-+]?\d{1,7}))?[.):]?$`)
	faceListMark = regexp.MustCompile(`\s*(?:,? (?:o|or|y|and) |[,;/])\s*`)
	upwards      = regexp.MustCompile(`^(?:([-+]?\d{1,7})\s*(?:\+|o mas|or more|or higher|o superior)|>=\s*([-+]?\d{1,7}))$`)
	downwards    = regexp.MustCompile(`^(?:([-+]?\d{1,7})\s*(?:o menos|or less|or lower|o inferior)|<=\s*([-+]?\d{1,7}))$`)
	leadingRun   = regexp.MustCompile(`^\d{1,9}`)
)

// number reads the digits that a text starts with.
func number(text string) int {
	text = text[:min(len(text), 9)]
	n, _ := strconv.Atoi(text[:len(text)-len(strings.TrimLeft(text, "0123456789"))])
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
	if len(text) > 100 {
		return span{}, false
	}
	if !onlyDigits.MatchString(text) {
		text = strings.TrimSpace(rangeMarks.Replace(game.Fold(text)))
	}
	if m := singleRange.FindStringSubmatch(text); m != nil {
		return span{low: face(m[1]), high: face(m[1]), zero: m[1] == "0", zeros: face(m[1]) != number(m[1])}, true
	}
	if m := doubleRange.FindStringSubmatch(text); m != nil {
		if m[1] == m[2] {
			return readSpan(m[1])
		}
		return span{low: number(m[1]), high: face(m[2]), zero: m[2] == "0"}, true
	}
	if m := signedRange.FindStringSubmatch(text); m != nil {
		return span{low: signed(m[1]), high: signed(cmp.Or(m[2], m[1]))}, true
	}
	if m := upwards.FindStringSubmatch(text); m != nil {
		return span{low: signed(m[1] + m[2]), high: signed(m[1] + m[2]), open: true}, true
	}
	if m := downwards.FindStringSubmatch(text); m != nil {
		return span{low: min(1, signed(m[1]+m[2])), high: signed(m[1] + m[2]), below: true}, true
	}
	return readFaceList(text)
}

func isOpenEnded(text string) bool {
	read, _ := readSpan(text)
	return read.open || read.below
}

func signed(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

// readFaceList reads consecutive faces, such as "1, 2 y 3". Three numbers between slashes are a date.
func readFaceList(text string) (all span, ok bool) {
	if !leadingRun.MatchString(text) || strings.Count(text, "/") > 1 {
		return all, false
	}
	parts := faceListMark.Split(text, -1)
	for i := 0; len(parts) > 1 && i < len(parts); i++ {
		part, isSpan := readSpan(parts[i])
		if !isSpan || (i > 0 && part.low != all.high+1) {
			return all, false
		}
		if all.high = part.high; i == 0 {
			all.low = part.low
		}
	}
	return all, len(parts) > 1
}

// holdsRange reports whether a cell is a range, or a date that once was one.
func holdsRange(text string) bool {
	_, isSpan := readSpan(text)
	return isSpan || len(rangesOfDate(text, false)) > 0
}

// setRanges gives each row of a table the range that its cell holds, and the table its die.
func setRanges(table *rolltable.Draft, cells []string, declared declaredDie, date1904 bool) error {
	readings := make([][]span, len(cells))
	isDate := make([]bool, len(cells))
	previous := 0
	for i, text := range cells {
		read, isSpan := readSpan(text)
		// A number above 10,000 is a date's serial, unless the table has counted up to it.
		if dates := rangesOfDate(text, date1904); len(dates) > 0 && (!isSpan || (singleRange.MatchString(text) && read.low != previous+1 && read.low > declared.top())) {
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
		if read.zeros && i == 0 && len(cells) > 1 {
			read = span{}
		}
		if read.zero && i == len(cells)-1 && i > 0 && previous > 0 {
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
	if err := setDie(table, declared); err != nil {
		return err
	}
	for i := range table.Rows {
		if row := &table.Rows[i]; readings[i][0].below {
			row.Min = min(table.Dice().Lowest(), row.Max)
		}
	}
	return nil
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
