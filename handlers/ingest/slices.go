package ingest

import (
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/handlers/ingest/internal/budget"
)

// slice is the part of a block that makes one table.
type slice struct {
	name    []string
	roll    rollColumn
	columns []int // of its text
	rows    []row
	floors  span

	result   int  // the column of its results
	levelled bool // its first column is one floor's, or one level's
	joined   bool // it was printed in parts, side by side
	shared   bool // another column of rolls has the same text, so some of its rows have no roll
}

// slices makes one for each roll column, and for each column that is a level's.
func (b block) slices(spent *budget.Budget) (parts []slice, err error) {
	width := len(b.header.cells)
	for _, r := range b.rows {
		width = max(width, min(len(r.cells), maxColumns))
	}
	isRoll := map[int]bool{}
	for _, roll := range b.rolls {
		isRoll[roll.low], isRoll[roll.high] = true, true
	}
	for i, roll := range b.rolls {
		var texts, levels []int
		for _, column := range b.textColumns(i, width, isRoll) {
			if err := spent.Spend(0, 1+len(b.header.text(column))); err != nil {
				return nil, err
			}
			if levelHeader.MatchString(game.Fold(b.header.text(column))) {
				levels = append(levels, column)
			} else {
				texts = append(texts, column)
			}
		}
		shared := isRoll[min(roll.low, roll.high)-1] || isRoll[max(roll.low, roll.high)+1]
		for level, column := range levels {
			if err := spent.Spend(len(texts), 0); err != nil {
				return nil, err
			}
			floors, _ := readSpan(levelHeader.FindStringSubmatch(game.Fold(b.header.text(column)))[1])
			parts = append(parts, slice{name: []string{b.title}, roll: roll, rows: b.rows, floors: floors, levelled: true, shared: shared,
				columns: slices.Concat([]int{column}, b.columnsOfLevel(texts, level, len(levels)))})
		}
		if len(levels) > 0 || len(texts) == 0 {
			continue
		}
		part := slice{name: []string{b.title}, roll: roll, columns: texts, rows: slices.Clip(b.rows), shared: shared}
		if err := spent.Spend(len(texts), 0); err != nil {
			return nil, err
		}
		if last := len(parts) - 1; last >= 0 && b.continues(parts[last], part) {
			parts[last].rows = append(parts[last].rows, shifted(b.rows, roll.low-parts[last].roll.low)...)
			parts[last].joined = true
			continue
		}
		parts = append(parts, part)
	}
	return parts, nil
}

// columnsOfLevel shares out those whose header comes once for each level, such as a "Cantidad" beside every floor.
func (b block) columnsOfLevel(columns []int, level, levels int) (own []int) {
	times, seen := map[string]int{}, map[string]int{}
	for _, column := range columns {
		times[b.header.text(column)]++
	}
	for _, column := range columns {
		header := b.header.text(column)
		if times[header] != levels || seen[header] == level {
			own = append(own, column)
		}
		seen[header]++
	}
	return own
}

// textColumns are those after a roll column, up to the next one that has columns of its own. A lone one has all the others.
func (b block) textColumns(roll, width int, isRoll map[int]bool) (columns []int) {
	for column := range width {
		switch {
		case isRoll[column] && len(b.rolls) > 1 && len(columns) > 0:
			return columns
		case !isRoll[column] && (len(b.rolls) == 1 || column > b.rolls[roll].low):
			columns = append(columns, column)
		}
	}
	return columns
}

// byResult makes a slice for each column of results, and names it.
func (b block) byResult(spent *budget.Budget, part slice) (parts []slice, err error) {
	results, roll := b.resultColumns(part), b.header.text(part.roll.low)
	isResult := map[int]bool{}
	for _, result := range results {
		isResult[result] = true
	}
	for _, result := range results {
		own := part
		own.result = result
		own.columns = slices.DeleteFunc(slices.Clone(part.columns), func(c int) bool { return c != result && isResult[c] })
		if err := spent.Spend(len(own.columns), len(part.columns)); err != nil {
			return nil, err
		}
		switch header := b.header.text(result); {
		case slices.ContainsFunc(b.rolls, func(other rollColumn) bool { return b.header.text(other.low) != roll }):
			own.name = slices.Concat(part.name, []string{header, roll})
		case len(results) > 1, part.levelled, !part.joined && (len(b.rolls) > 1 || strings.HasPrefix(roll, "dice:")):
			own.name = slices.Concat(part.name, []string{header})
		}
		parts = append(parts, own)
	}
	return parts, nil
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
