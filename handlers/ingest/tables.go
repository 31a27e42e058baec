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

func (s *tableSet) addBlock(b block) error {
	for _, part := range b.slices() {
		for _, group := range b.groups(part) {
			if len(s.tables) > maxTables {
				return tooBig(game.Say("%d tablas", maxTables))
			}
			if err := s.addSlice(b, group); err != nil {
				return err
			}
		}
	}
	return nil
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
