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
	// Only for these does it matter whether a cell is a number: a long id, or a fraction.
	mayBeInexact = regexp.MustCompile(`^(\d{16,}|-?\d+\.\d+([eE][+-]?\d+)?)$`)
)

func damagedWorkbook() error {
	return game.Refuse(game.Invalid, "El archivo está dañado, o no es un libro xlsx. Guárdalo de nuevo como xlsx o CSV.")
}

// readWorkbook reads every sheet's stored values. No formula is run.
func readWorkbook(content []byte, unpacked uint64) (sheets []grid, err error) {
	if err := checkUnpackedSize(content, unpacked); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize panics on some malformed files
			sheets, err = nil, damagedWorkbook()
		}
	}()
	book, err := excelize.OpenReader(bytes.NewReader(content), excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnpacked})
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
		if err := readSheet(book, name, &sheet, &budget); err != nil {
			return nil, err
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

// checkUnpackedSize goes by the archive's directory, so nothing is unpacked. The zip reader fails on an entry that lies.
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

func readSheet(book *excelize.File, name string, sheet *grid, budget *int) (err error) {
	rows, err := book.Rows(name)
	if err != nil {
		return damagedWorkbook()
	}
	defer func() { err = errors.Join(err, rows.Close()) }()
	for line := 1; rows.Next(); line++ {
		texts, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || line > excelize.TotalRows {
			return damagedWorkbook()
		}
		if *budget -= len(texts); *budget < 0 {
			return tooBig(maxCells)
		}
		cells := plainCells(texts)
		for i := range cells {
			if mayBeInexact.MatchString(texts[i]) {
				at, _ := excelize.CoordinatesToCellName(i+1, line)
				kind, _ := book.GetCellType(name, at)
				cells[i].number = kind == excelize.CellTypeUnset || kind == excelize.CellTypeNumber
			}
		}
		sheet.add(line, cells)
	}
	if rows.Error() != nil {
		return damagedWorkbook()
	}
	return nil
}
