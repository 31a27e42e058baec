package ingest

import (
	"slices"
	"strings"

	"meaculpa/game"
)

// slice is the part of a block that makes one table.
type slice struct {
	name    []string
	roll    rollColumn
	columns []int // of its text
	rows    []row
	floors  span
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
