package ingest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

var (
	rollHeaders = meanings(map[string]string{
		"roll":   "tirada,tiradas,dado,dados,rango,roll,rolls,range,die,dice,die roll,dice roll,resultado del dado",
		"low":    "min,minimo,desde,from,low,rango min,tirada min,roll min",
		"high":   "max,maximo,hasta,to,high,rango max,tirada max,roll max",
		"weight": "peso,weight,pesos,weights",
	})
	listOfNumbers = regexp.MustCompile(`^\d+(, ?\d+)+$`)
	dieHeader     = regexp.MustCompile(`(?i)^(?:[^:]{1,20}:|(?:tirada|dado|roll|rango|resultado)(?: de)?)?\s*\(?\d{0,3}\s?d\s?(\d{1,7}|%)\)?(?:\s*\+.{1,20}|\s*(?:[-*x×]|k[hl]?)\s*\d.{0,20}|\s+(?:roll|result|resultado))?$`)
)

// block is a header and the rows under it.
type block struct {
	*grid
	title  string
	header row
	rolls  []rollColumn
	rows   []row
}

// rollColumn is where a table's ranges are: in one column, in a pair, or as weights.
type rollColumn struct {
	low, high int // the same, unless it is a pair
	weights   bool
}

func (c rollColumn) text(r row) string {
	if low, high := r.text(c.low), r.text(c.high); c.low != c.high && low != "" && high != "" {
		return zeroDecimals.ReplaceAllString(low, "") + "-" + zeroDecimals.ReplaceAllString(high, "")
	}
	return r.text(c.low)
}

// rollColumnsOf finds them in rows[0], if it is a header with ranges under it. Each cell that it looks at under one is paid for.
func rollColumnsOf(spent *budget.Budget, rows []row) (found []rollColumn) {
	header := rows[0]
	rangesUnder := func(column int) bool {
		return slices.ContainsFunc(rows[1:min(len(rows), 40)], func(r row) bool {
			if spent.Spend(1, 0) != nil {
				return false
			}
			// Beside another header, numbers that are no range still make a column of rolls, which is then refused by line.
			return holdsRange(r.text(column)) || (len(header.cells) > 1 && listOfNumbers.MatchString(r.text(column)))
		})
	}
	for i, c := range header.cells[:min(len(header.cells), maxHeader)] {
		if len(found) == 0 && holdsRange(c.text) {
			return nil
		}
		if len(c.text) > 40 || (!dieHeader.MatchString(c.text) && rollHeaders[headerKey(c.text)] != "roll") || !rangesUnder(i) {
			continue
		}
		if len(found) == 1 && dieHeader.MatchString(c.text) && slices.Contains([]string{"rango", "range"}, headerKey(header.text(found[0].low))) {
			found = nil // beside a die, it is how far something reaches
		}
		if len(found) == 0 || startsAnotherTable(rows, found[0].low, i) {
			found = append(found, rollColumn{low: i, high: i})
		}
	}
	switch named := rollHeaders.columns(header); {
	case len(found) > 0 && (dieHeader.MatchString(header.text(found[0].low)) || found[0].low < named["low"]):
		return found // a minimum and a maximum beside it are of something else
	case named.has("low") && named.has("high") && rangesUnder(named["low"]):
		return []rollColumn{{low: named["low"], high: named["high"]}}
	case len(found) == 0 && named.has("weight") && len(rows) > 1 && leadingRun.MatchString(rows[1].text(named["weight"])) &&
		(!holdsRanges(rows[1:], firstColumn(rows)) || slices.Contains([]string{"amount", "price", "result"}, meaningOf(header.text(firstColumn(rows))))):
		return []rollColumn{{named["weight"], named["weight"], true}}
	case len(found) == 0 && named.has("weight") && named["weight"] == firstColumn(rows):
		return []rollColumn{{named["weight"], named["weight"], true}}
	}
	return found
}

// startsAnotherTable tells a second column of rolls from one such as a bow's "Rango", which describes the result.
func startsAnotherTable(rows []row, first, column int) bool {
	header := rows[0].text(column)
	return (dieHeader.MatchString(header) || header == rows[0].text(first)) &&
		slices.ContainsFunc(rows[:min(len(rows), 40)], func(r row) bool { return len(r.cells) > column+1 })
}

func firstColumn(rows []row) int {
	column := budget.MaxCells
	for _, r := range rows[:min(len(rows), 40)] {
		if len(r.texts()) > 1 {
			column = min(column, slices.IndexFunc(r.cells, func(c cell) bool { return c.text != "" }))
		}
	}
	return column
}

func holdsRanges(rows []row, column int) bool {
	ranges, sample := 0, rows[:min(len(rows), 40)]
	for _, r := range sample {
		if holdsRange(r.text(column)) && len(r.cells) > column+1 {
			ranges++
		}
	}
	return ranges > 0 && ranges*2 >= len(sample)
}

// headedBlocks cuts a grid at each header. What stands above a header is its title.
// It stops early if the budget runs out.
func headedBlocks(spent *budget.Budget, g *grid) (blocks []block) {
	if g.numbered {
		return []block{{grid: g, title: g.title, header: row{cells: []cell{{text: g.die}}}, rolls: []rollColumn{{}}, rows: g.rows}}
	}
	for i, r := range g.rows {
		if spent.Err() != nil {
			break
		}
		var open *block
		if len(blocks) > 0 {
			open = &blocks[len(blocks)-1]
		}
		var rolls []rollColumn
		if open == nil || !holdsRange(open.rolls[0].text(r)) { // a row with a roll is no header, though a cell says 2d6
			rolls = rollColumnsOf(spent, g.rows[i:])
		}
		switch {
		case rolls == nil && open != nil:
			open.rows = append(open.rows, r)
		case rolls != nil && open == nil:
			blocks = append(blocks, block{grid: g, title: g.titleFrom(g.rows[:i]), header: r, rolls: rolls})
		case rolls != nil:
			next := block{grid: g, title: open.title, header: r, rolls: rolls}
			if last := len(open.rows) - 1; last >= 0 && !holdsRange(open.rolls[0].text(open.rows[last])) {
				next.title, open.rows = strings.Join(open.rows[last].texts(), " "), open.rows[:last]
			} else if i+1 < len(g.rows) && slices.Equal(r.texts(), open.header.texts()) && number(rolls[0].text(g.rows[i+1])) > 1 {
				continue // the header again, at the top of a page
			}
			blocks = append(blocks, next)
		}
	}
	return blocks
}

// titleFrom finds a title in the rows above a header. Those that hold a roll are no title, and are warned of.
func (g *grid) titleFrom(above []row) string {
	above = slices.DeleteFunc(slices.Clone(above), func(r row) bool {
		rolled := len(r.texts()) > 1 && holdsRange(r.texts()[0])
		if rolled {
			g.warnings = append(g.warnings, rolltable.AtLine(r.line, game.Say("está antes de la cabecera, y la he saltado: «%s».", game.Brief(strings.Join(r.texts(), " ")))))
		}
		return rolled
	})
	if len(above) == 0 || g.captions {
		return g.title
	}
	return strings.Join(above[0].texts(), " ")
}

// unheadedBlock takes a first column that holds ranges, under an unknown header or none.
func unheadedBlock(g *grid) []block {
	column := firstColumn(g.rows)
	start := slices.IndexFunc(g.rows, func(r row) bool { return holdsRange(r.text(column)) && len(r.cells) > column+1 })
	if start < 0 || !holdsRanges(g.rows[start:], column) || len(g.rows)-start < start-3 {
		return nil
	}
	b := block{grid: g, rolls: []rollColumn{{low: column, high: column}}, rows: g.rows[start:]}
	if start > 0 && leadingRun.MatchString(g.rows[start-1].text(column)) {
		start-- // a first range that cannot be read is no header
		b.rows = g.rows[start:]
	} else if start > 0 && len(g.rows[start-1].texts()) > 1 {
		start--
		b.header = g.rows[start]
	}
	b.title = g.titleFrom(g.rows[:start])
	return []block{b}
}

// readsAsProse tells numbered sentences, such as the steps of a rule, from a list to roll on.
func (g *grid) readsAsProse() bool {
	return g.numbered && g.die == "" && !slices.ContainsFunc(g.rows, func(r row) bool {
		return !onlyDigits.MatchString(r.text(0)) || !strings.HasSuffix(r.text(1), ".")
	})
}

// tablesOf finds the roll tables in a file's grids. One without rolls, among others that have them, is skipped.
func tablesOf(spent *budget.Budget, grids []grid, fileName string) (read dungeon.Import, err error) {
	found := make([][]block, len(grids))
	for i := range grids {
		found[i] = headedBlocks(spent, &grids[i])
	}
	if !slices.ContainsFunc(found, func(blocks []block) bool { return len(blocks) > 0 }) {
		for i := range grids {
			found[i] = unheadedBlock(&grids[i])
		}
	}
	headed := slices.ContainsFunc(found, func(blocks []block) bool { return len(blocks) > 0 && !blocks[0].numbered })
	set := tableSet{budget: spent, labels: map[string]int{}}
	for i, g := range grids {
		if headed && g.readsAsProse() {
			found[i] = nil
		}
		if len(found[i]) == 0 && len(g.rows) > 0 {
			read.Warnings = append(read.Warnings, rolltable.AtLine(g.rows[0].line,
				game.Say("«%s» no tiene columna de tiradas, y la he saltado.", cmp.Or(g.title, g.rows[0].texts()[0]))))
		}
		first := len(set.tables)
		for _, b := range found[i] {
			b.title = cmp.Or(b.title, fileName)
			if err := set.addBlock(b); err != nil {
				return read, err
			}
		}
		if first < len(set.tables) {
			set.labels[g.label] = first + 1
			set.tables[first].Warnings = slices.Concat(g.warnings, set.tables[first].Warnings)
		}
	}
	read.Tables = set.linked()
	return read, spent.Err()
}
