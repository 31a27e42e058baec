package ingest

import (
	"maps"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// leftWidth counts the columns that stand before the rolls.
func (b block) leftWidth() int { return min(b.rolls[0].low, b.rolls[0].high) }

func (b block) leftCells(r row) []cell { return r.cells[:min(b.leftWidth(), len(r.cells))] }

// groups splits a slice where the columns before its rolls change and its ranges start again: a table for each level, say.
// Those columns name the tables. It also gives the ones among them that vary within a table, which are left to be read.
func (b block) groups(part slice) (groups []slice, varying map[int]bool) {
	runs := b.runs(part)
	varying = map[int]bool{}
	for _, run := range runs {
		keys := map[int]string{} // folded, since people retype a name in another case
		for column, c := range b.leftCells(run[0]) {
			keys[column] = game.Fold(c.text)
		}
		for _, r := range run {
			for column, c := range b.leftCells(r) {
				if c.text != "" && (len(runs) == 1 || game.Fold(c.text) != keys[column]) {
					varying[column] = true
				}
			}
		}
	}
	columns := slices.DeleteFunc(slices.Clone(part.columns), func(column int) bool { return column < b.leftWidth() && !varying[column] })
	named := false
	for _, run := range runs {
		names := slices.Clone(b.leftCells(run[0]))
		for column := range names {
			if varying[column] {
				names[column] = cell{}
			}
		}
		group, name := part, strings.Join(row{cells: names}.texts(), " ")
		group.name, group.rows, group.columns = slices.Concat(part.name, []string{name}), run, columns
		groups, named = append(groups, group), named || name != ""
	}
	if !named || len(columns) == 0 {
		return []slice{part}, varying
	}
	return groups, varying
}

// runs cuts a slice's rows wherever the ranges start again beside new text on their left.
func (b block) runs(part slice) (runs [][]row) {
	key, start, previous := "", 0, 0
	for i, r := range part.rows {
		roll, left := number(part.roll.text(r)), strings.Join(row{cells: b.leftCells(r)}.texts(), " ")
		if i == 0 {
			start = max(roll, 1)
		}
		restarts := roll == start && previous > start && !part.roll.weights
		if span, isSpan := readSpan(part.roll.text(r)); isSpan {
			previous = span.high
		}
		if i == 0 || (left != "" && left != key && restarts && !b.isVariant(part, r)) {
			key, runs = left, append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], r)
	}
	return runs
}

// isVariant reports whether a row names its variant, and so may share its roll with the one above.
func (b block) isVariant(part slice, r row) bool {
	return slices.ContainsFunc(part.columns, func(column int) bool {
		return r.text(column) != "" && meaningOf(b.header.text(column)) == "variant"
	})
}

// unreadWarnings names columns on the left of tables that stand side by side, since they belong to none.
func (b block) unreadWarnings(columns map[int]bool) (warnings []game.Text) {
	for _, column := range slices.Sorted(maps.Keys(columns)) {
		warnings = append(warnings, rolltable.AtLine(b.header.line,
			game.Say("no conozco la columna «%s», y no la he leído.", game.Brief(b.header.text(column)))))
	}
	return warnings
}
