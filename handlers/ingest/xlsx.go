package ingest

import (
	"regexp"

	"meaculpa/handlers/ingest/internal/budget"
	"meaculpa/handlers/ingest/internal/xlsx"
)

const maxUnpacked = 100 << 20

var (
	defaultSheetName = regexp.MustCompile(`(?i)^(hoja|sheet|feuil|tabelle)\s?\d*$`)
	// Only for these does it matter whether a cell is a number: a long id, or a fraction.
	mayBeInexact = regexp.MustCompile(`^(\d{16,}|-?\d+\.\d+([eE][+-]?\d+)?)$`)
	booleans     = map[string]string{"0": "False", "1": "True"}
)

// workbookOptions say how much of a workbook to read.
type workbookOptions struct {
	unpacked uint64 // the most that it may unpack to, in bytes
	asShown  bool   // read numbers' formats too, and tell True and False from 1 and 0
}

// readWorkbook reads every sheet's stored values.
func readWorkbook(b *budget.Budget, content []byte, options workbookOptions) (sheets []grid, err error) {
	book, err := xlsx.Open(b, content, options.unpacked)
	if err != nil {
		return nil, err
	}
	for _, sheet := range book.Sheets {
		g := grid{date1904: book.Date1904}
		if !defaultSheetName.MatchString(sheet.Name) {
			g.title = sheet.Name
		}
		err := book.Read(sheet, func(line int, stored []xlsx.Cell) error {
			cells, err := workbookRow(book, stored, options.asShown)
			g.add(line, cells)
			return err
		})
		if err != nil {
			return nil, err
		}
		if len(g.rows) > 0 {
			sheets = append(sheets, g)
		}
	}
	if len(sheets) == 0 {
		return nil, emptyFile()
	}
	return sheets, nil
}

func workbookRow(book *xlsx.Workbook, stored []xlsx.Cell, asShown bool) ([]cell, error) {
	width := 0
	for _, s := range stored {
		width = max(width, s.Column+1)
	}
	cells := make([]cell, width)
	for _, s := range stored {
		c := plainCell(s.Value)
		c.lines, c.number = s.Value, s.IsNumber && mayBeInexact.MatchString(s.Value)
		if book.IsDate(s) {
			if date, isSerial := dateOfSerial(s.Value, book.Date1904); isSerial {
				c.date, c.shown = true, date.Format("02/01/2006")
			}
		}
		switch {
		case asShown && s.IsBoolean && booleans[c.text] != "":
			c.text = booleans[c.text]
		case asShown && s.IsNumber:
			shown, err := book.Shown(s)
			if err != nil {
				return nil, err
			}
			if shown = tidy(shown); shown != c.text {
				c.shown = shown
			}
		}
		cells[s.Column] = c
	}
	return cells, nil
}
