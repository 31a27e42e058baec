package rolltable

import (
	"cmp"
	"slices"

	"meaculpa/game"
)

// rowRange is a run of totals that read the same rows, given by index and in the table's order.
type rowRange struct {
	low, high int
	rows      []int
}

// rowRanges cuts the totals from bottom to top wherever a row starts or ends.
// A range lists at most one row more than MaxVariants, which keeps the work near linear.
func rowRanges(rows []Row, bottom, top int, visit func(rowRange)) {
	byStart := make([]int, len(rows))
	for i := range byStart {
		byStart[i] = i
	}
	slices.SortStableFunc(byStart, func(a, b int) int { return cmp.Compare(rows[a].Min, rows[b].Min) })
	var open []int
	for at := bottom; at <= top; {
		for ; len(byStart) > 0 && rows[byStart[0]].Min <= at; byStart = byStart[1:] {
			open = append(open, byStart[0])
		}
		open = slices.DeleteFunc(open, func(i int) bool { return rows[i].Max < at })
		if len(open) > MaxVariants+1 {
			slices.SortFunc(open, func(a, b int) int { return cmp.Compare(rows[b].Max, rows[a].Max) })
			open = open[:MaxVariants+1]
		}
		slices.Sort(open)
		end := top
		if len(byStart) > 0 {
			end = min(end, rows[byStart[0]].Min-1)
		}
		for _, i := range open {
			end = min(end, rows[i].Max)
		}
		visit(rowRange{at, end, open})
		at = end + 1
	}
}

// RangeProblems names the gaps in a draft, and the overlaps that are not named variants.
func (d Draft) RangeProblems() []game.Text {
	var problems []game.Text
	var rows []Row
	var lines []int
	for _, row := range d.Rows {
		switch {
		case row.Min > row.Max:
			problems = append(problems, AtLine(row.Line, game.Say("el rango va hacia atrás.")))
			continue
		case row.Min < -MaxFace || row.Max > MaxFace:
			problems = append(problems, AtLine(row.Line, game.Say("las tiradas van de 1 a %d.", MaxFace)))
			continue
		}
		rows, lines = append(rows, Row{Min: row.Min, Max: row.Max, Variant: game.Fold(row.Variant)}), append(lines, row.Line)
	}
	near := 0
	if len(lines) > 0 {
		near = lines[0]
	}
	table, results := Table{Die: d.Die, Formula: d.Formula, Rows: rows}, d.Dice().Results()
	top := max(d.Die, table.Last())
	if table.CountsFromZero() {
		top--
	}
	rowRanges(rows, -MaxFace, top, func(s rowRange) {
		if len(s.rows) == 0 {
			if low, high := reachable(s, results, d.Die); low <= high {
				problems = append(problems, AtLine(near, game.Say("hay un hueco en %s: ninguna fila lo cubre.", Span(low, high))))
			}
			return
		}
		if near = lines[s.rows[len(s.rows)-1]]; len(s.rows) > 1 && !namedVariants(rows, s.rows) {
			problems = append(problems, AtLine(near, game.Say("se solapa en %s con la línea %s.", Span(s.low, s.high), game.ID(lines[s.rows[0]]))))
		} else if len(s.rows) > MaxVariants {
			problems = append(problems, AtLine(near, game.Say("%s tiene más de %d variantes.", Span(s.low, s.high), MaxVariants)))
		}
	})
	return problems
}

// reachable narrows a range to the totals that the dice give, or that a bonus could. With none, low is above high.
// Results are those of a formula, and empty for a single die.
func reachable(s rowRange, results []int, die int) (low, high int) {
	if len(results) == 0 || s.low > die {
		return max(s.low, 1), s.high
	}
	first, _ := slices.BinarySearch(results, s.low)
	next, _ := slices.BinarySearch(results, s.high+1)
	if first == next {
		return 1, 0
	}
	return results[first], results[next-1]
}

func namedVariants(rows []Row, sharing []int) bool {
	seen := map[string]bool{"": true}
	for _, i := range sharing {
		if seen[rows[i].Variant] {
			return false
		}
		seen[rows[i].Variant] = true
	}
	return true
}

// Odds is how many faces of the die, or throws of several dice, lead to a row. Dice.Throws is their number.
type Odds struct {
	Faces      int
	FirstFaces int // those on which it is the only row, or the first of several variants
}

// Odds counts the throws for each row, with a bonus added to the dice.
func (t Table) Odds(bonus int) []Odds {
	odds, last := make([]Odds, len(t.Rows)), t.Last()
	throwsWithin := t.throwCounter(bonus)
	rowRanges(t.Rows, -MaxFace, last, func(s rowRange) {
		if s.high == last {
			s.high = t.Die + bonus // totals past the last row read it
		}
		faces := throwsWithin(s.low, s.high)
		for i, row := range s.rows {
			if odds[row].Faces += faces; i == 0 {
				odds[row].FirstFaces += faces
			}
		}
	})
	return odds
}

// throwCounter gives a function that counts the throws whose total, as Table.Total has it, is from low to high.
func (t Table) throwCounter(bonus int) func(low, high int) int {
	if t.Formula == "" {
		first := 1 + bonus
		if t.CountsFromZero() {
			first--
		}
		return func(low, high int) int { return max(0, min(high, first+t.Die-1)-max(low, first)+1) }
	}
	results, ways := t.Dice().Results(), t.Dice().ways()
	totals, before := make([]int, len(results)), make([]int, len(results)+1)
	for i, result := range results {
		if totals[i] = result + bonus; totals[i] <= t.Die {
			nearest, _ := slices.BinarySearch(results, totals[i])
			totals[i] = results[nearest]
		}
		before[i+1] = before[i] + ways[int64(result)]
	}
	return func(low, high int) int {
		first, _ := slices.BinarySearch(totals, low)
		next, _ := slices.BinarySearch(totals, high+1)
		return max(0, before[next]-before[first])
	}
}
