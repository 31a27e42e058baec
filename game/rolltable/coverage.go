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

// rowRanges cuts the totals from 1 to top wherever a row starts or ends.
// A range lists at most one row more than MaxVariants, which keeps the work near linear.
func rowRanges(rows []Row, top int, visit func(rowRange)) {
	byStart := make([]int, len(rows))
	for i := range byStart {
		byStart[i] = i
	}
	slices.SortStableFunc(byStart, func(a, b int) int { return cmp.Compare(rows[a].Min, rows[b].Min) })
	var open []int
	for at := 1; at <= top; {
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
		case row.Min < 1 || row.Max > MaxFace:
			problems = append(problems, AtLine(row.Line, game.Say("las tiradas van de 1 a %d.", MaxFace)))
		}
		rows, lines = append(rows, Row{Min: row.Min, Max: min(row.Max, MaxFace), Variant: game.Fold(row.Variant)}), append(lines, row.Line)
	}
	near := 0
	if len(lines) > 0 {
		near = lines[0]
	}
	rowRanges(rows, max(d.Die, Table{Rows: rows}.Last()), func(s rowRange) {
		if len(s.rows) == 0 {
			problems = append(problems, AtLine(near, game.Say("hay un hueco en %s: ninguna fila lo cubre.", Span(s.low, s.high))))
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

// Odds is how many faces of the die lead to a row.
type Odds struct {
	Faces      int
	FirstFaces int // those on which it is the only row, or the first of several variants
}

// Odds counts the faces for each row, with a bonus added to the die.
func (t Table) Odds(bonus int) []Odds {
	odds, last := make([]Odds, len(t.Rows)), t.Last()
	rowRanges(t.Rows, last, func(s rowRange) {
		if s.high == last {
			s.high = t.Die + bonus // totals past the last row read it
		}
		faces := max(0, min(s.high, t.Die+bonus)-max(s.low, 1+bonus)+1)
		for i, row := range s.rows {
			if odds[row].Faces += faces; i == 0 {
				odds[row].FirstFaces += faces
			}
		}
	})
	return odds
}
