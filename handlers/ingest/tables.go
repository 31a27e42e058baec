package ingest

import (
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

var levelHeader = regexp.MustCompile(`^(?:nivel(?:es)?|pisos?|levels?|floors?|planta)\s*(\d.*)$`)

// tableSet gathers a file's tables, and the links between them.
type tableSet struct {
	budget *budget.Budget // its own, since parallel columns each repeat what they share
	tables []rolltable.Draft
	labels map[string]int // tables by label, from 1
	links  []link
	rows   int // in all the tables, since parallel columns multiply a file's lines
}

type link struct {
	table, row int
	label      string
}

func (s *tableSet) addBlock(b block) error {
	if len(b.header.cells) > maxHeader {
		return budget.Exceeded(game.Say("%d columnas", maxHeader))
	}
	parts, err := b.slices(s.budget)
	if err != nil {
		return err
	}
	warned := false
	for _, part := range parts {
		groups, varying := b.groups(part)
		first := len(s.tables)
		for _, group := range groups {
			parallel, err := b.byResult(s.budget, group)
			if err != nil {
				return err
			}
			if err := s.addParallel(b, parallel); err != nil {
				return err
			}
		}
		if len(b.rolls) > 1 && !warned && first < len(s.tables) {
			s.tables[first].Warnings, warned = append(s.tables[first].Warnings, b.unreadWarnings(varying)...), true
		}
	}
	return nil
}

// addParallel adds the tables that share one column of rolls.
func (s *tableSet) addParallel(b block, parts []slice) error {
	first := len(s.tables)
	for _, part := range parts {
		if len(s.tables) > maxTables {
			return budget.Exceeded(game.Say("%d tablas", maxTables))
		}
		if err := s.addSlice(b, part); err != nil {
			return err
		}
	}
	if len(parts) > 1 && first < len(s.tables) {
		s.tables[first].Warnings = append(s.tables[first].Warnings, rolltable.AtLine(b.header.line,
			game.Say("hay %d columnas de resultados, y he hecho una tabla con cada una.", len(parts))))
	}
	return nil
}

// addSlice makes a table of it. Rows that are indented under another are a table of their own, which that row leads to.
func (s *tableSet) addSlice(b block, part slice) error {
	table := rolltable.Draft{Name: joinParts(slices.Compact(slices.Clone(part.name)))}
	if table.FirstFloor, table.LastFloor = part.floors.low, min(part.floors.high, dungeon.Floors); part.floors.open {
		table.LastFloor = dungeon.Floors
	}
	if err := s.budget.Spend(len(part.rows), len(table.Name)+len(b.header.text(part.roll.low))); err != nil {
		return err
	}
	var ranges []string
	var links []link
	nested := map[int][]row{}
	reader := b.rowReader(part)
	for _, r := range part.rows {
		roll := part.roll.text(r)
		if err := s.budget.Spend(0, len(roll)+reader.cost(r)); err != nil {
			return err
		}
		written, warnings := reader.read(r)
		switch last := len(table.Rows) - 1; {
		case len(table.Rows) > rolltable.MaxRows:
			return tooManyRows(table.Name)
		case r.cell(part.roll.low).indented && last >= 0 && !part.rows[0].cell(part.roll.low).indented:
			nested[last] = append(nested[last], r)
		case (roll == "" || nothingCell.MatchString(roll)) && (part.shared || written.Text == ""):
		case holdsRange(roll) || (part.roll.weights && roll != ""):
			if label := labelIn(r, part.columns); label != "" {
				links = append(links, link{len(s.tables), len(table.Rows), label})
			}
			if written.Text == "" {
				warnings = append(warnings, rolltable.AtLine(r.line, game.Say("no tiene resultado, así que no da nada.")))
			}
			table.Rows, table.Warnings, ranges = append(table.Rows, written), append(table.Warnings, warnings...), append(ranges, roll)
		case leadingRun.MatchString(roll) && len(r.texts()) > 1, strings.HasPrefix(roll, "#"):
			return refuseLine(r.line, game.Say("no entiendo «%s» como un rango. Escribe algo como 1-5.", game.Brief(roll)))
		default:
			text := strings.Join(r.texts(), " ")
			if len(b.rolls) > 1 && roll == "" {
				text = written.Text // the rest of the line is another table's
			}
			if err := s.budget.Spend(0, len(r.cells)+len(text)); err != nil {
				return err
			}
			table.Warnings = append(table.Warnings, skippedLine(r.line, text))
		}
	}
	if len(table.Rows) == 0 {
		return nil
	}
	if s.rows += len(table.Rows); s.rows > maxLines {
		return budget.Exceeded(game.Say("%d filas", maxLines))
	}
	if err := b.setRanges(&table, part.roll, ranges); err != nil {
		return err
	}
	for i, row := range table.Rows[1:] {
		if row.Min == table.Rows[0].Min && row.Variant == "" && table.Rows[i].Max >= row.Min {
			table.Warnings = append(table.Warnings, rolltable.AtLine(row.Line,
				game.Say("los rangos de «%s» vuelven a empezar. Si aquí empieza otra tabla, ponle su cabecera.", table.Name)))
			break
		}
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
	declared := readDie(b.header.text(roll.low))
	switch {
	case declared.sides > 0:
	case slices.ContainsFunc(ranges, isOpenEnded): // only the dice can say where such a row ends
		declared = readDie(b.title)
	default:
		declared.exact = readDie(b.title).sum
	}
	return setRanges(table, ranges, declared, b.date1904)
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
