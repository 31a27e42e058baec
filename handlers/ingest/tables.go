package ingest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
)

var (
	levelHeader   = regexp.MustCompile(`^(?:nivel(?:es)?|pisos?|levels?|floors?|planta)\s*(\d.*)$`)
	detailHeaders = meanings(map[string]string{
		"kind": "tipo,type", "amount": "cantidad,quantity,qty,cant", "variant": "variante,variant", "note": "nota,notas,note,notes,descripcion,description",
	})
)

// tableSet gathers a file's tables, and the links between them.
type tableSet struct {
	tables []rolltable.Draft
	labels map[string]int // tables by label, from 1
	links  []link
}

type link struct {
	table, row int
	label      string
}

// slice is the part of a block that makes one table.
type slice struct {
	name    []string
	roll    rollColumn
	columns []int // of its text
	rows    []row
	floors  span
}

func (s *tableSet) addBlock(b block) error {
	for _, part := range b.slices() {
		for _, group := range b.groups(part) {
			if len(s.tables) > maxTables {
				return tooBig(maxTables)
			}
			if err := s.addSlice(b, group); err != nil {
				return err
			}
		}
	}
	return nil
}

// slices makes one for each roll column, and for each column that is a level's.
func (b block) slices() (parts []slice) {
	width := len(b.header.cells)
	for _, r := range b.rows {
		width = max(width, min(len(r.cells), maxColumns))
	}
	for i, roll := range b.rolls {
		var texts, levels []int
		for _, column := range b.textColumns(i, width) {
			if levelHeader.MatchString(game.Fold(b.header.text(column))) {
				levels = append(levels, column)
			} else {
				texts = append(texts, column)
			}
		}
		for _, column := range levels {
			floors, _ := readSpan(levelHeader.FindStringSubmatch(game.Fold(b.header.text(column)))[1])
			parts = append(parts, slice{[]string{b.title, b.header.text(column)}, roll, slices.Concat([]int{column}, texts), b.rows, floors})
		}
		if len(levels) > 0 || len(texts) == 0 {
			continue
		}
		part := slice{name: []string{b.title}, roll: roll, columns: texts, rows: b.rows}
		if last := len(parts) - 1; last >= 0 && b.continues(parts[last], part) {
			parts[last].rows = slices.Concat(parts[last].rows, shifted(b.rows, roll.low-parts[last].roll.low))
			parts[last].name = parts[last].name[:1]
			continue
		}
		parts = append(parts, b.named(part))
	}
	return parts
}

// textColumns are those after a roll column, up to the next one that has columns of its own. A lone one has all the others.
func (b block) textColumns(roll, width int) (columns []int) {
	isRoll := func(column int) bool {
		return slices.ContainsFunc(b.rolls, func(c rollColumn) bool { return c.low == column || c.high == column })
	}
	for column := range width {
		switch {
		case isRoll(column) && len(b.rolls) > 1 && len(columns) > 0:
			return columns
		case !isRoll(column) && (len(b.rolls) == 1 || column > b.rolls[roll].low):
			columns = append(columns, column)
		}
	}
	return columns
}

func (b block) named(part slice) slice {
	roll, text := b.header.text(part.roll.low), b.header.text(part.columns[0])
	differs := func(other rollColumn) bool { return b.header.text(other.low) != roll }
	switch {
	case slices.ContainsFunc(b.rolls, differs):
		part.name = append(part.name, text, roll)
	case len(b.rolls) > 1, strings.HasPrefix(roll, "dice:"):
		part.name = append(part.name, text)
	}
	return part
}

// continues spots one long table printed in two halves, side by side.
func (b block) continues(left, right slice) bool {
	return len(b.rows) > 0 && b.header.text(left.roll.low) == b.header.text(right.roll.low) &&
		b.header.text(left.columns[0]) == b.header.text(right.columns[0]) && number(right.roll.text(b.rows[0])) > 2
}

func shifted(rows []row, by int) (moved []row) {
	for _, r := range rows {
		if len(r.cells) > by {
			moved = append(moved, row{r.line, r.cells[by:]})
		}
	}
	return moved
}

// groups splits a slice where the columns before its rolls change and its ranges start again: a table for each level, say.
func (b block) groups(part slice) []slice {
	before := min(b.rolls[0].low, b.rolls[0].high)
	keyOf := func(r row) string { return strings.Join(row{cells: r.cells[:min(before, len(r.cells))]}.texts(), " ") }
	var groups []slice
	key := ""
	for i, r := range part.rows {
		if i == 0 || (keyOf(r) != "" && keyOf(r) != key && number(part.roll.text(r)) == 1 && !part.roll.weights) {
			key = keyOf(r)
			group := part
			group.name, group.rows = slices.Concat(part.name, []string{key}), nil
			group.columns = slices.DeleteFunc(slices.Clone(part.columns), func(column int) bool { return column < before })
			groups = append(groups, group)
		}
		groups[len(groups)-1].rows = append(groups[len(groups)-1].rows, r)
	}
	if len(groups) < 2 || len(groups[0].columns) == 0 {
		return []slice{part}
	}
	return groups
}

// addSlice makes a table of it. Rows that are indented under another are a table of their own, which that row leads to.
func (s *tableSet) addSlice(b block, part slice) error {
	table := rolltable.Draft{Name: strings.Join(slices.Compact(slices.DeleteFunc(slices.Clone(part.name), func(n string) bool { return n == "" })), " · ")}
	if table.FirstFloor, table.LastFloor = part.floors.low, min(part.floors.high, dungeon.Floors); part.floors.open {
		table.LastFloor = dungeon.Floors
	}
	var ranges []string
	var links []link
	nested := map[int][]row{}
	details := b.details(part)
	for _, r := range part.rows {
		roll, written := part.roll.text(r), details.word(r, part.columns)
		switch last := len(table.Rows) - 1; {
		case len(table.Rows) > rolltable.MaxRows:
			return tooManyRows(table.Name)
		case r.cell(part.roll.low).indented && last >= 0 && !part.rows[0].cell(part.roll.low).indented:
			nested[last] = append(nested[last], r)
		case (roll == "" || nothingCell.MatchString(roll)) && (len(b.rolls) > 1 || written.Text == ""):
		case holdsRange(roll) || (part.roll.weights && roll != ""):
			if label := labelIn(r, part.columns); label != "" {
				links = append(links, link{len(s.tables), len(table.Rows), label})
			}
			table.Rows, ranges = append(table.Rows, written), append(ranges, roll)
		case leadingRun.MatchString(roll) && len(r.texts()) > 1, strings.HasPrefix(roll, "#"):
			return refuseLine(r.line, game.Say("no entiendo «%s» como un rango. Escribe algo como 1-5.", game.Brief(roll)))
		default:
			table.Warnings = append(table.Warnings, skippedLine(r.line, strings.Join(r.texts(), " ")))
		}
	}
	if len(table.Rows) == 0 {
		return nil
	}
	if err := b.setRanges(&table, part.roll, ranges); err != nil {
		return err
	}
	if again := slices.IndexFunc(table.Rows[1:], func(r rolltable.DraftRow) bool { return r.Min == 1 && r.Variant == "" }); again >= 0 {
		table.Warnings = append(table.Warnings, rolltable.AtLine(table.Rows[again+1].Line,
			game.Say("los rangos de «%s» vuelven a empezar. Si aquí empieza otra tabla, ponle su cabecera.", table.Name)))
	}
	parent := len(s.tables)
	s.tables, s.links = append(s.tables, table), append(s.links, links...)
	for i := range table.Rows {
		if part.name, part.rows = []string{table.Name, table.Rows[i].Text}, nested[i]; nested[i] != nil {
			if err := s.addSlice(b, part); err != nil {
				return err
			}
			if len(s.tables)-1 > parent {
				table.Rows[i].Link = len(s.tables)
			}
		}
	}
	return nil
}

var nothingCell = regexp.MustCompile(`^[-–—]$`)

func (b block) setRanges(table *rolltable.Draft, roll rollColumn, ranges []string) error {
	if roll.weights {
		return setWeights(table, ranges)
	}
	return setRanges(table, ranges, readDie(b.header.text(roll.low)), b.date1904)
}

// details finds the columns that say more of a result. "Tipo" counts only if it holds our own kinds of row.
func (b block) details(part slice) columns {
	details := detailHeaders.columns(b.header)
	for meaning, column := range details {
		foreign := func(r row) bool {
			_, ours := rolltable.OutcomeOf(r.text(column))
			return !ours && r.text(column) != "" && holdsRange(part.roll.text(r))
		}
		if !slices.Contains(part.columns[1:], column) || (meaning == "kind" && slices.ContainsFunc(part.rows, foreign)) {
			delete(details, meaning)
		}
	}
	return details
}

// word reads a row's text from its columns.
func (c columns) word(r row, columns []int) rolltable.DraftRow {
	var all, value []string
	for i, column := range columns {
		text := r.text(column)
		if text == "" || (i > 0 && text == r.text(columns[i-1]) && len(text) > 3) { // one cell spread over several
			continue
		}
		if all = append(all, strings.ReplaceAll(text, "###", "·")); !c.uses(column) {
			value = append(value, text)
		}
	}
	result, description, _ := strings.Cut(strings.Join(value, " · "), "###")
	return rolltable.DraftRow{Line: r.line, Text: strings.Join(all, " · "), Wording: rolltable.Wording{
		Kind: c.text(r, "kind"), Value: strings.TrimSpace(result), Amount: zeroDecimals.ReplaceAllString(c.text(r, "amount"), ""),
		Variant: c.text(r, "variant"), Note: cmp.Or(c.text(r, "note"), strings.TrimSpace(description)),
	}}
}

func (c columns) uses(column int) bool {
	for _, used := range c {
		if used == column {
			return true
		}
	}
	return false
}

func labelIn(r row, columns []int) string {
	for _, column := range columns {
		if label := r.cell(column).link; label != "" {
			return label
		}
	}
	return ""
}

// linked points each link at its table. One whose table is not in the file keeps its text.
func (s *tableSet) linked() []rolltable.Draft {
	for _, l := range s.links {
		table := &s.tables[l.table]
		row := &table.Rows[l.row]
		if row.Link = s.labels[l.label]; row.Link == 0 {
			table.Warnings = append(table.Warnings, missingLink(*row))
		}
	}
	return s.tables
}

func missingLink(row rolltable.DraftRow) game.Text {
	return rolltable.AtLine(row.Line, game.Say("«%s» enlaza con una tabla que no está en el archivo; conservo su texto.", game.Brief(row.Text)))
}
