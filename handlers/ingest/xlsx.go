package ingest

import (
	"archive/zip"
	"bytes"
	"errors"
	"regexp"

	"github.com/xuri/excelize/v2"

	"meaculpa/game"
)

const maxUnpacked = 100 << 20

var (
	defaultSheetName = regexp.MustCompile(`(?i)^(hoja|sheet|feuil|tabelle)\s?\d*$`)
	storedNumber     = regexp.MustCompile(`^-?\d+(\.\d+)?([eE][+-]?\d+)?$`)
	// Only for these does it matter whether a cell is a number: a long id, or a fraction.
	mayBeInexact = regexp.MustCompile(`^(\d{16,}|-?\d+\.\d+([eE][+-]?\d+)?)$`)
)

func damagedWorkbook() error {
	return game.Refuse(game.Invalid, "El archivo está dañado, o no es un libro xlsx. Guárdalo de nuevo como xlsx o CSV.")
}

// workbookOptions say how much of a workbook to read.
type workbookOptions struct {
	unpacked uint64 // the most that it may unpack to, in bytes
	asShown  bool   // read numbers' formats too, and tell True and False from 1 and 0, which means holding each sheet in memory
}

// readWorkbook reads every sheet's stored values. No formula is run.
func readWorkbook(content []byte, options workbookOptions) (sheets []grid, err error) {
	if err := checkUnpackedSize(content, options.unpacked); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize panics on some malformed files
			sheets, err = nil, damagedWorkbook()
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnpacked,
		ShortDatePattern: "dd/mm/yyyy"})
	if err != nil {
		return nil, damagedWorkbook()
	}
	defer func() { err = errors.Join(err, book.Close()) }()
	properties, err := book.GetWorkbookProps()
	if err != nil || book.SheetCount == 0 {
		return nil, damagedWorkbook()
	}
	budget := maxCells
	for _, name := range book.GetSheetList() {
		sheet := grid{date1904: properties.Date1904 != nil && *properties.Date1904}
		if !defaultSheetName.MatchString(name) {
			sheet.title = name
		}
		if err := readSheet(book, name, &sheet, &budget, options.asShown); err != nil {
			return nil, err
		}
		if options.asShown {
			addShownNumbers(book, name, sheet)
		}
		if len(sheet.rows) > 0 {
			sheets = append(sheets, sheet)
		}
	}
	if len(sheets) == 0 {
		return nil, emptyFile()
	}
	return sheets, nil
}

// checkUnpackedSize goes by the archive's directory, so nothing is unpacked.
// The zip reader fails on an entry that is larger than declared.
func checkUnpackedSize(content []byte, limit uint64) error {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil {
		return damagedWorkbook()
	}
	var size uint64
	for _, entry := range archive.File {
		if size += min(entry.UncompressedSize64, limit+1); size > limit {
			return game.Refuse(game.TooLarge, "El libro ocupa más de %d MB al descomprimirlo.", limit>>20)
		}
	}
	return nil
}

func readSheet(book *excelize.File, name string, sheet *grid, budget *int, booleans bool) (err error) {
	rows, err := book.Rows(name)
	if err != nil {
		return damagedWorkbook()
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	doubtful := map[*cell][2]int{}
	for line := 1; rows.Next(); line++ {
		texts, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || line > excelize.TotalRows {
			return damagedWorkbook()
		}
		if *budget -= len(texts); *budget < 0 {
			return tooBig(game.Say("%d celdas", maxCells))
		}
		cells := plainCells(texts)
		for i := range cells {
			if mayBeInexact.MatchString(texts[i]) || (booleans && (texts[i] == "0" || texts[i] == "1")) {
				doubtful[&cells[i]] = [2]int{i + 1, line}
			}
		}
		sheet.add(line, cells)
	}
	if rows.Error() != nil {
		return damagedWorkbook()
	}
	// Asking a type loads the whole sheet, so it waits until the sheet is known to be within the budget.
	for c, place := range doubtful {
		at, _ := excelize.CoordinatesToCellName(place[0], place[1])
		switch kind, _ := book.GetCellType(name, at); kind {
		case excelize.CellTypeBool:
			c.text = map[string]string{"0": "False", "1": "True"}[c.text]
		case excelize.CellTypeUnset, excelize.CellTypeNumber:
			c.number = len(c.text) > 1
		}
	}
	return nil
}

// addShownNumbers notes how the sheet shows each number that has a format.
func addShownNumbers(book *excelize.File, name string, sheet grid) {
	for _, r := range sheet.rows {
		for i := range r.cells {
			c := &r.cells[i]
			if !storedNumber.MatchString(c.text) {
				continue
			}
			at, _ := excelize.CoordinatesToCellName(i+1, r.line)
			if shown, err := book.GetCellValue(name, at, excelize.Options{RawCellValue: false}); err == nil && tidy(shown) != c.text {
				c.shown = tidy(shown)
			}
		}
	}
}
