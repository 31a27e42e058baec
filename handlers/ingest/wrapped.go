package ingest

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

var (
	startsInLowerCase = regexp.MustCompile(`^\p{Ll}`)
	endsInBrokenWord  = regexp.MustCompile(`\p{Ll}-$`)
)

// lookAhead is how many lines the next row of a list is looked for in.
const lookAhead = 10

// nextRoll finds the roll of the first numbered line after line i, and how many lines of text come before it.
func (n *notes) nextRoll(i int) (roll, linesBefore int, found bool) {
	for _, line := range n.lines[i+1 : min(i+1+lookAhead, len(n.lines))] {
		text := markdownCell(bullet.ReplaceAllString(strings.TrimSpace(line), "")).text
		if headingLine.MatchString(text) {
			break
		}
		if m := splitNumbered(text); m != nil {
			read, _ := readSpan(m[1])
			return read.low, linesBefore, true
		}
		if text != "" {
			linesBefore++
		}
	}
	return 0, 0, false
}

// continuesRow reports whether line i is more of the row above it, as in text copied from a PDF.
// Numbered is the line split as a row, if it could be one.
func (n *notes) continuesRow(i int, text string, numbered []string) bool {
	last := n.lastRow()
	if last == nil || n.apart || len(last.cells) < 2 || boldLine.MatchString(strings.TrimSpace(n.lines[i])) {
		return false
	}
	reached, _ := readSpan(last.text(0))
	if numbered != nil { // "10 minutos." is no row if the one that is due comes after it
		if strings.TrimSpace(numbered[2]) != "" || !startsInLowerCase.MatchString(numbered[3]) || startsInLowerCase.MatchString(last.text(1)) {
			return false
		}
		next, _, found := n.nextRoll(i)
		return found && next == reached.high+1
	}
	next, linesBefore, found := n.nextRoll(i)
	if dieLine.MatchString(text) {
		return !found || next == reached.high+1
	}
	indented := n.lines[i] != strings.TrimLeft(n.lines[i], " \t")
	titlesAnotherList := found && linesBefore == 0 && next <= min(reached.low, 3)
	return indented || startsInLowerCase.MatchString(text) || !titlesAnotherList
}

func (n *notes) continueRow(i int, text string) {
	last := n.lastRow()
	result := &last.cells[1].text
	switch {
	case len(*result) > utf8.UTFMax*game.MaxNotes: // a longer cell is refused anyway, and each line copies it
		return
	case endsInBrokenWord.MatchString((*result)[max(0, len(*result)-5):]) && startsInLowerCase.MatchString(text):
		*result = strings.TrimSuffix(*result, "-") + text
	default:
		*result += " " + text
	}
	if n.lines[i] == strings.TrimLeft(n.lines[i], " \t") {
		n.list.warnings = append(n.list.warnings, rolltable.AtLine(i+1,
			game.Say("no tiene tirada, y la he unido a la fila %s: «%s».", last.text(0), game.Brief(text))))
	}
}
