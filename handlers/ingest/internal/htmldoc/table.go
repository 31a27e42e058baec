package htmldoc

import (
	"iter"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/handlers/ingest/internal/budget"
)

const (
	maxColumnSpan = 50
	maxRowSpan    = 200_000
)

// Row is a row of a table, with each cell repeated in every column that it spans, and those that reach it from above.
type Row[Cell any] struct {
	Element *goquery.Selection
	Cells   []Cell
}

type span[Cell any] struct {
	cell     Cell
	size     int // of its text
	rowsLeft int
}

// Rows goes through a table's own rows. A cell is read once, and paid for in each place that it fills.
// It stops early if the budget runs out, so ask the budget afterwards.
func Rows[Cell any](b *budget.Budget, table *goquery.Selection, read func(td *goquery.Selection) Cell) iter.Seq[Row[Cell]] {
	return func(yield func(Row[Cell]) bool) {
		var above []span[Cell] // by column
		for _, tr := range table.ChildrenFiltered("thead, tbody, tfoot").ChildrenFiltered("tr").EachIter() {
			if above = addSpans(b, above, tr, read); b.Spend(len(above), 0) != nil {
				return
			}
			cells, size := make([]Cell, len(above)), 0
			for i := range above {
				if above[i].rowsLeft > 0 {
					cells[i], size = above[i].cell, min(size+above[i].size, budget.MaxText+1)
					above[i].rowsLeft--
				}
			}
			if b.Spend(0, size) != nil || !yield(Row[Cell]{tr, cells}) {
				return
			}
		}
	}
}

// addSpans puts a row's cells in the columns that no span from above fills.
func addSpans[Cell any](b *budget.Budget, above []span[Cell], tr *goquery.Selection, read func(*goquery.Selection) Cell) []span[Cell] {
	column := 0
	for _, td := range tr.ChildrenFiltered("td, th").EachIter() {
		nodes, size := measure(td)
		if len(above) > budget.MaxCells || b.SpendElements(nodes) != nil {
			break
		}
		spread := span[Cell]{read(td), size, Number(td, "rowspan", maxRowSpan)}
		for range Number(td, "colspan", maxColumnSpan) {
			for column < len(above) && above[column].rowsLeft > 0 {
				column++
			}
			if column == len(above) {
				above = append(above, span[Cell]{})
			}
			above[column] = spread
		}
	}
	return above
}

// Number reads an attribute that counts from 1.
func Number(element *goquery.Selection, name string, most int) int {
	n, _ := strconv.Atoi(strings.TrimSpace(element.AttrOr(name, "1")))
	return min(max(n, 1), most)
}
