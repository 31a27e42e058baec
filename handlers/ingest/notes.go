package ingest

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

var (
	headingLine = regexp.MustCompile(`^#{1,6}\s+(.*?)[\s#]*$`)
	dieLine     = regexp.MustCompile(`(?i)^(\d*d(?:\d+|%)(?:\s?\+\s?\d*d\d+)*)(?:[\s:.-]+(.*))?$`)
	boldLine    = regexp.MustCompile(`^(?:\*\*[^*]{1,100}\*\*|__[^_]{1,100}__):?$`)
	labelLine   = regexp.MustCompile(`^\^([\w-]+)$`)
	bullet      = regexp.MustCompile(`^[-*•+]\s+`)
	// A range, its separator, and the text.
	numberedLine = regexp.MustCompile(`(?i)^([-−–]?\d+(?:(?:, ?\d+)+\b|\s?[-–—−‑]\s?\d+\b|\s+(?:a|al|to)\s+[-−–+]?\d+\b|\+|` +
		`\s+o[r]?\s+(?:m[aá]s|menos|more|less)\b)?)([.):]\s+|[.):]$|[.):]\b|\s+[-–—:]\s+|\s+|$)(.*)$`)
	dashedLine = regexp.MustCompile(`^(\d+)(\s+[-–—]\s+)(\d+\s.*)$`)
)

// splitNumbered gives a line's range, separator and text, from index 1, or nil if it starts with no range.
func splitNumbered(text string) []string {
	m := numberedLine.FindStringSubmatch(text)
	if m == nil || dieLine.MatchString(text) || (strings.Contains(m[1], ",") && !holdsRange(m[1])) {
		return nil
	}
	return m
}

// notes reads Markdown and plain text: tables of pipes, and numbered lists.
type notes struct {
	budget  *budget.Budget
	lines   []string
	grids   []grid
	title   string
	caption string // the line just above, if it is bold
	die     string
	list    *grid       // the numbered list being read
	skipped []game.Text // lines passed over since its last row
	apart   bool        // something has come between that row and this line
	bare    int         // its rows that have only a space after a lone number, as prose may
	dashed  bool        // its last row has a dash after the range
	prose   int
}

func readNotes(b *budget.Budget, text string) ([]grid, error) {
	n := &notes{budget: b, lines: strings.Split(text, "\n")}
	for i := n.skipFrontMatter(); i < len(n.lines) && b.Err() == nil; i++ {
		line := strings.TrimSpace(n.lines[i])
		switch heading, label := headingLine.FindStringSubmatch(line), labelLine.FindStringSubmatch(line); {
		case line == "" || strings.HasPrefix(line, "```"):
			n.apart = true
		case i+1 < len(n.lines) && strings.Contains(line, "|") && ruleRow.MatchString(n.lines[i+1]):
			i = n.readPipeTable(i)
		case label != nil:
			if n.endList(); len(n.grids) > 0 {
				n.grids[len(n.grids)-1].label = label[1]
			}
		case strings.HasPrefix(line, "###") && n.die != "" && n.list == nil && !n.apart: // the description under "d100 Name"
		case heading != nil:
			n.startSection(markdownCell(heading[1]).text)
		default:
			n.readLine(i, line)
		}
	}
	n.endList()
	return n.grids, b.Err()
}

func (n *notes) skipFrontMatter() int {
	if strings.TrimSpace(n.lines[0]) != "---" {
		return 0
	}
	for i, line := range n.lines[1:] {
		if title, found := strings.CutPrefix(line, "title:"); found {
			n.title = strings.Trim(title, ` "'`)
		}
		if strings.TrimSpace(line) == "---" {
			return i + 2
		}
	}
	return 0
}

func (n *notes) startSection(title string) {
	n.endList()
	n.title, n.caption, n.die, n.apart, n.prose = title, "", "", false, 0
	if m := dieLine.FindStringSubmatch(title); m != nil {
		n.die, n.title = m[1], m[2]
	}
}

func (n *notes) readPipeTable(start int) (last int) {
	n.endList()
	table := grid{title: cmp.Or(n.caption, n.title), captions: n.caption != ""}
	n.caption = ""
	for last = start; last < len(n.lines) && strings.Contains(n.lines[last], "|") && n.budget.Err() == nil; last++ {
		if last != start+1 {
			table.add(last+1, pipeCells(n.budget, n.lines[last]))
		}
	}
	n.grids = append(n.grids, table)
	return max(start, last-1)
}

func (n *notes) readLine(i int, line string) {
	line, description, _ := strings.Cut(line, " ###")
	read := markdownCell(bullet.ReplaceAllString(line, ""))
	m := splitNumbered(read.text)
	if n.dashed && m != nil && strings.TrimSpace(m[2]) == "" {
		if alike := dashedLine.FindStringSubmatch(read.text); alike != nil {
			m = alike // after "2 - Daga", "3 - 50 monedas" is no range
		}
	}
	switch last := n.lastRow(); {
	case m == nil && read.link != "" && last == nil: // a button that rolls on a table
		return
	case last != nil && len(last.cells) == 1 && (m == nil || m[3] != ""): // the range stood alone, and this is its text
		last.cells = append(last.cells, read)
	case n.continuesRow(i, read.text, m):
		n.continueRow(i, read.text)
	case m != nil:
		n.addRow(i+1, m[1], strings.TrimSpace(m[2]), cell{text: tidy(m[3] + " ###" + description), link: read.link})
	case dieLine.MatchString(read.text) && len(read.text) < 100:
		n.startSection(read.text)
		return
	default:
		n.readProse(i+1, read.text)
		if boldLine.MatchString(line) {
			n.caption = strings.TrimSuffix(read.text, ":")
		}
		return
	}
	n.apart, n.caption = false, ""
}

func (n *notes) lastRow() *row {
	if n.list == nil {
		return nil
	}
	return &n.list.rows[len(n.list.rows)-1]
}

func (n *notes) readProse(line int, text string) {
	n.apart, n.prose, n.caption = true, n.prose+1, ""
	if n.list != nil {
		n.skipped = append(n.skipped, skippedLine(line, text))
	}
	// In plain text, a short line above a list is its title.
	if (n.title == "" || n.list != nil) && len(text) < 80 && !strings.HasSuffix(text, ".") {
		n.title = strings.TrimSuffix(text, ":")
	}
}

func (n *notes) addRow(line int, span, mark string, text cell) {
	if last := n.lastRow(); last != nil && number(span) <= 3 {
		again := number(span) == 1 || (len(n.skipped) > 0 && leadingRun.MatchString(span) && number(span) < number(last.text(0)))
		if span == "1" && mark == "." && !n.apart && last.text(0) == strconv.Itoa(len(n.list.rows)) {
			span = strconv.Itoa(len(n.list.rows) + 1) // Markdown numbers a list of "1." by itself
		} else if n.apart && again {
			n.skipped = nil
			n.endList()
		}
	}
	if n.list == nil {
		n.list = &grid{title: cmp.Or(n.caption, n.title), die: n.die, numbered: true}
	}
	if n.list.warnings, n.skipped = append(n.list.warnings, n.skipped...), nil; mark == "" && onlyDigits.MatchString(strings.TrimLeft(span, "-−–")) {
		n.bare++
	}
	n.dashed = strings.ContainsAny(mark, "-–—")
	text.text = strings.TrimSpace(strings.TrimSuffix(text.text, "###"))
	n.list.add(line, []cell{{text: span}, text})
}

// endList keeps the list, unless it looks like prose whose lines happen to start with numbers.
func (n *notes) endList() {
	if list := n.list; list != nil {
		first := number(list.rows[0].text(0))
		starts := first <= 2 || list.die != "" || (first == 3 && len(list.rows) == 16) || (first == 11 && len(list.rows) == 36) // 3d6, d66
		// Once a file has given a table, the titles and prose around its lists count against none of them.
		if n.bare < len(list.rows) || (starts && len(list.rows) > 1 && (len(list.rows) >= n.prose || len(n.grids) > 0)) {
			if len(n.skipped) <= 3 { // more is the text that follows the list
				list.warnings = append(list.warnings, n.skipped...)
			}
			n.grids = append(n.grids, *list)
		}
	}
	n.list, n.skipped, n.bare, n.dashed = nil, nil, 0, false
}

func skippedLine(line int, text string) game.Text {
	return rolltable.AtLine(line, game.Say("no tiene tirada, y la he saltado: «%s».", game.Brief(text)))
}
