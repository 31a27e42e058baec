package ingest

import (
	"cmp"
	"context"
	"iter"

	"meaculpa/handlers/ingest/internal/budget"
)

// Document is a file opened for a reader in another package.
type Document struct {
	Text   string // decoded, with LF line ends; empty for a workbook
	sheets []grid
	ctx    context.Context // nil in a Document that was not opened
}

// Row is a line of a spreadsheet that is not empty.
type Row struct {
	Line  int
	Cells []Cell
}

// Cell is tidied text.
type Cell struct {
	Text    string
	Inexact bool   // a workbook holds it as a binary number: a dot in it is the decimal one, and its last digits may be noise
	Shown   string // a workbook's number as its format shows it, with English marks: a date, 25%, 1,200.50. Empty if that is Text
}

// Open is OpenContext for a caller who waits to the end.
func Open(content []byte, unpacked uint64) (Document, error) {
	return OpenContext(context.Background(), content, unpacked)
}

// OpenContext decodes text, or reads a workbook that unpacks to no more than a limit, in bytes.
// It and the document's Sheets stop when the context ends.
func OpenContext(ctx context.Context, content []byte, unpacked uint64) (Document, error) {
	file, err := open(ctx, "", content, workbookOptions{unpacked, true})
	return Document{file.text, file.sheets, ctx}, err
}

// Sheets gives a workbook's sheets or, for text, its rows as CSV with each likely separator in turn.
func (d Document) Sheets() iter.Seq2[[]Row, error] {
	return func(yield func([]Row, error) bool) {
		for _, sheet := range d.sheets {
			if !yield(sheet.exported(), nil) {
				return
			}
		}
		for _, separator := range separators(d.Text) {
			grids, err := readCSV(budget.New(cmp.Or(d.ctx, context.Background())), d.Text, separator)
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(grids[0].exported(), nil) {
				return
			}
		}
	}
}

func (g grid) exported() []Row {
	rows := make([]Row, len(g.rows))
	for i, r := range g.rows {
		rows[i] = Row{r.line, make([]Cell, len(r.cells))}
		for j, c := range r.cells {
			rows[i].Cells[j] = Cell{c.text, c.number, c.shown}
		}
	}
	return rows
}
