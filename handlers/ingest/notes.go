package ingest

import (
	"regexp"
	"strconv"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

var (
	headingLine = regexp.MustCompile(`^#{1,6}\s+(.*?)[\s#]*$`)
	dieLine     = regexp.MustCompile(`(?i)^(\d*d(?:\d+|%))(?:[\s:.-]+(.*))?$`)
	labelLine   = regexp.MustCompile(`^\^([\w-]+)$`)
	bullet      = regexp.MustCompile(`^[-*•+]\s+`)
	// A range, what parts it from its text, and the text.
	numberedLine = regexp.MustCompile(`(?i)^(\d+(?:\s?[-–—−‑]\s?\d+\b|\s+(?:a|al|to)\s+\d+\b|\+|\s+o[r]?\s+(?:m[aá]s|menos|more|less)\b)?)([.):]\s+|[.):]$|[.):]\b|\s+[-–—:]\s+|\s+|$)(.*)$`)
)

// notes reads Markdown and plain text: tables of pipes, and numbered lists.
type notes struct {
	lines   []string
	grids   []grid
	title   string
	die     string
	list    *grid       // the numbered list being read
	skipped []game.Text // lines passed over since its last row
	apart   bool        // something has come between that row and this line
	bare    int         // its rows that have only a space after a lone number, as prose may
	prose   int
}

func readNotes(text string) []grid {
	n := &notes{lines: strings.Split(text, "\n")}
	for i := n.skipFrontMatter(); i < len(n.lines); i++ {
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
	return n.grids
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
	n.title, n.die, n.apart, n.prose = title, "", false, 0
	if m := dieLine.FindStringSubmatch(title); m != nil {
		n.die, n.title = m[1], m[2]
	}
}

func (n *notes) readPipeTable(start int) (last int) {
	n.endList()
	table := grid{title: n.title}
	for last = start; last < len(n.lines) && strings.Contains(n.lines[last], "|"); last++ {
		if last != start+1 {
			table.add(last+1, pipeCells(n.lines[last]))
		}
	}
	n.grids = append(n.grids, table)
	return last - 1
}

func (n *notes) readLine(i int, line string) {
	line, description, _ := strings.Cut(line, " ###")
	read := markdownCell(bullet.ReplaceAllString(line, ""))
	m := numberedLine.FindStringSubmatch(read.text)
	switch last := n.lastRow(); {
	case m == nil && read.link != "" && last == nil: // a button that rolls on a table
		return
	case last != nil && len(last.cells) == 1 && (m == nil || m[3] != ""): // the range stood alone, and this is its text
		last.cells = append(last.cells, read)
	case m != nil && !dieLine.MatchString(read.text):
		n.addRow(i+1, m[1], strings.TrimSpace(m[2]), cell{text: tidy(m[3] + " ###" + description), link: read.link})
	case last != nil && !n.apart && !dieLine.MatchString(read.text) && n.lines[i] != strings.TrimLeft(n.lines[i], " \t"):
		last.cells[1].text += " " + read.text
	case dieLine.MatchString(read.text) && len(read.text) < 100:
		n.startSection(read.text)
		return
	default:
		n.readProse(i+1, read.text)
		return
	}
	n.apart = false
}

func (n *notes) lastRow() *row {
	if n.list == nil {
		return nil
	}
	return &n.list.rows[len(n.list.rows)-1]
}

func (n *notes) readProse(line int, text string) {
	n.apart, n.prose = true, n.prose+1
	if n.list != nil {
		n.skipped = append(n.skipped, skippedLine(line, text))
	}
	// In plain text, a short line above a list is its title.
	if (n.title == "" || n.list != nil) && len(text) < 80 && !strings.HasSuffix(text, ".") {
		n.title = strings.TrimSuffix(text, ":")
	}
}

func (n *notes) addRow(line int, span, mark string, text cell) {
	if last := n.lastRow(); last != nil && number(span) <= 1 {
		if span == "1" && mark == "." && !n.apart && last.text(0) == strconv.Itoa(len(n.list.rows)) {
			span = strconv.Itoa(len(n.list.rows) + 1) // Markdown numbers a list of "1." by itself
		} else if n.apart && number(span) == 1 {
			n.skipped = nil
			n.endList()
		}
	}
	if n.list == nil {
		n.list = &grid{title: n.title, die: n.die, numbered: true}
	}
	if n.list.warnings, n.skipped = append(n.list.warnings, n.skipped...), nil; mark == "" && onlyDigits.MatchString(span) {
		n.bare++
	}
	text.text = strings.TrimSpace(strings.TrimSuffix(text.text, "###"))
	n.list.add(line, []cell{{text: span}, text})
}

// endList keeps the list, unless it looks like prose whose lines happen to start with numbers.
func (n *notes) endList() {
	if list := n.list; list != nil {
		starts := number(list.rows[0].text(0)) <= 2 || list.die != ""
		if n.bare < len(list.rows) || (starts && len(list.rows) > max(1, n.prose-1)) {
			if len(n.skipped) <= 3 { // more is the text that follows the list
				list.warnings = append(list.warnings, n.skipped...)
			}
			n.grids = append(n.grids, *list)
		}
	}
	n.list, n.skipped, n.bare = nil, nil, 0
}

func skippedLine(line int, text string) game.Text {
	return rolltable.AtLine(line, game.Say("no tiene tirada, y la he saltado: «%s».", game.Brief(text)))
}

var keyAndValue = regexp.MustCompile(`^[^:=]{1,30}[:=]\s*\S`)

// bareList reads a file that is only a list of short results, as one face each.
func bareList(file source) (table rolltable.Draft, isList bool) {
	table.Name = file.name
	var rows []row
	if len(file.sheets) == 1 {
		rows = file.sheets[0].rows
	} else if !holdsHTML.MatchString(file.text) {
		rows = linesOf(file.text, &table)
	}
	doubtful := 0
	for i, r := range rows {
		text := strings.Join(r.texts(), " ")
		if len(r.texts()) > 1 || len(strings.Fields(text)) > 25 {
			return table, false
		}
		if keyAndValue.MatchString(text) || strings.Count(text, ",") > 1 || (len(strings.Fields(text)) > 8 && strings.HasSuffix(text, ".")) {
			doubtful++
		}
		table.Rows = append(table.Rows, rolltable.DraftRow{Line: r.line, Min: i + 1, Max: i + 1, Text: text, Wording: rolltable.Wording{Value: text}})
	}
	if table.Die = len(rows); len(rows) < 2 || doubtful*2 >= len(rows) {
		return table, false
	}
	table.Warnings = []game.Text{rolltable.AtLine(rows[0].line, game.Say("la lista no tiene tiradas, así que he dado una cara a cada línea."))}
	return table, true
}

func linesOf(text string, table *rolltable.Draft) []row {
	var g grid
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		if m := headingLine.FindStringSubmatch(line); m != nil {
			table.Name = m[1]
		} else if !ruleRow.MatchString(line) {
			g.add(i+1, pipeCells(strings.NewReplacer("\t", "|", ";", "|").Replace(strings.Trim(bullet.ReplaceAllString(line, ""), `",`))))
		}
	}
	return g.rows
}
