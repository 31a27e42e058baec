// Package sheet writes tables as CSV and xlsx, so that a spreadsheet shows them as they are.
package sheet

import (
	"bytes"
	"errors"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
)

// Cell is text, or a whole number.
type Cell struct {
	text     string
	number   int64
	isNumber bool
}

// Text is a cell that stays text, whatever it looks like.
func Text(text string) Cell { return Cell{text: text} }

// Number is a cell to do sums with.
func Number[N int | int64](n N) Cell {
	return Cell{text: strconv.FormatInt(int64(n), 10), number: int64(n), isNumber: true}
}

// Sheet is a named table.
type Sheet struct {
	Name   string
	Header []string
	Rows   [][]Cell
}

func (s Sheet) allRows() [][]Cell {
	header := make([]Cell, len(s.Header))
	for i, name := range s.Header {
		header[i] = Text(name)
	}
	return append([][]Cell{header}, s.Rows...)
}

var (
	runsAsFormula = regexp.MustCompile(`^\s*[=+\-@]`)
	looksGuarded  = regexp.MustCompile(`^'['\d=+@-]`) // an import would drop its apostrophe
	readsAsNumber = regexp.MustCompile(`^\d[\d\s.,:/%eE+-]{0,200}$`)
	isoDay        = regexp.MustCompile(`^\d{4}-\d\d-\d\d$`)

	needsQuotes       = regexp.MustCompile(`^\s|[;,"\t\r\n]`)
	runsBetweenCommas = regexp.MustCompile(`^([=@]|[+-].*[(|!])`) // a plain signed number is left alone
	quotedText        = strings.NewReplacer(`"`, `""`, "\r", "", "\n", "\r\n")
)

// csvText guards text from Excel, which runs formulas, rounds long ids and takes 1-5 for a date.
func (c Cell) csvText() string {
	switch {
	case c.isNumber, isoDay.MatchString(c.text):
		return c.text
	case runsAsFormula.MatchString(c.text), looksGuarded.MatchString(c.text):
		return "'" + c.text
	case readsAsNumber.MatchString(c.text):
		return `="` + c.text + `"`
	default:
		return c.text
	}
}

// csvField quotes a cell. Commas and tabs are quoted too, since an Excel set to another region splits at them.
func csvField(text string) string {
	if !needsQuotes.MatchString(text) {
		return text
	}
	// Such an Excel ignores the quotes past the first column. The closing quote spoils a formula in the
	// last piece, but a piece between two commas would run.
	pieces := strings.Split(text, ",")
	for i := 1; i < len(pieces)-1; i++ {
		if runsBetweenCommas.MatchString(pieces[i]) {
			pieces[i] = "'" + pieces[i]
		}
	}
	return `"` + quotedText.Replace(strings.Join(pieces, ",")) + `"`
}

// CSV writes a sheet as a Spanish Excel opens it: UTF-8 with a byte order mark, semicolons and CRLF.
// encoding/csv cannot be told to quote a field.
func CSV(sheet Sheet) ([]byte, error) {
	file := bytes.NewBufferString("\ufeff")
	for _, row := range sheet.allRows() {
		record := make([]string, len(sheet.Header))
		for i, cell := range row {
			record[i] = csvField(cell.csvText())
		}
		file.WriteString(strings.Join(record, ";") + "\r\n")
	}
	return file.Bytes(), nil
}

// Workbook writes sheets as xlsx.
func Workbook(sheets ...Sheet) (_ []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	for i, sheet := range sheets {
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), sheet.Name)
		} else {
			_, err = book.NewSheet(sheet.Name)
		}
		if err == nil {
			err = fill(book, sheet)
		}
		if err != nil {
			return nil, err
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}

// Excel's built-in formats: plain digits, never an exponent; and text, which survives being edited.
const (
	digitsFormat = 1
	textFormat   = 49
)

func fill(book *excelize.File, sheet Sheet) error {
	headerStyle, err1 := book.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}})
	textStyle, err2 := book.NewStyle(&excelize.Style{NumFmt: textFormat})
	numberStyle, err3 := book.NewStyle(&excelize.Style{NumFmt: digitsFormat})
	if err := errors.Join(err1, err2, err3); err != nil {
		return err
	}
	widths := make([]int, len(sheet.Header))
	for y, row := range sheet.allRows() {
		for x, cell := range row {
			name, err := excelize.CoordinatesToCellName(x+1, y+1)
			style := textStyle
			switch {
			case err != nil:
				return err
			case cell.isNumber:
				style, err = numberStyle, book.SetCellInt(sheet.Name, name, cell.number)
			case y == 0:
				style = headerStyle
				fallthrough
			default:
				err = book.SetCellStr(sheet.Name, name, cell.text)
			}
			if err := errors.Join(err, book.SetCellStyle(sheet.Name, name, name, style)); err != nil {
				return err
			}
			widths[x] = max(widths[x], utf8.RuneCountInString(strings.TrimSpace(cell.text)))
		}
	}
	return setWidths(book, sheet.Name, widths)
}

func setWidths(book *excelize.File, sheet string, widths []int) error {
	for x, width := range widths {
		column, err := excelize.ColumnNumberToName(x + 1)
		if err == nil {
			err = book.SetColWidth(sheet, column, column, float64(min(width, 60)+3))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
