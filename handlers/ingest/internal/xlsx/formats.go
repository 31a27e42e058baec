package xlsx

import (
	"errors"
	"regexp"
	"strconv"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"meaculpa/game"
	"meaculpa/handlers/ingest/internal/budget"
)

const (
	maxFormats    = 1000 // in use; Excel allows about 250
	maxFormatCode = 255  // characters, as in Excel
	maxNumber     = 100  // characters
	firstCustom   = 164  // the formats below it are known by their id alone
)

// formats are a workbook's ways of showing numbers.
type formats struct {
	ofStyle []int          // each style's format
	codes   map[int]string // the formats that it spells out, such as 0.0%
	dates   map[int]bool   // those of them that show a day or a year

	// Excelize formats only the cells of a workbook, so each number is put in turn in an empty one.
	scratch       *excelize.File
	scratchStyles map[int]int // by format
}

func (w *Workbook) readStyles() error {
	const name = "/xl/styles.xml"
	if w.unread[name] == nil {
		return nil
	}
	p, err := w.open(name, maxListed)
	if err != nil {
		return err
	}
	w.formats.codes, w.formats.dates = map[int]string{}, map[int]bool{}
	for list := range p.children {
		for range p.children {
			id, _ := strconv.Atoi(p.attribute("numFmtId"))
			switch list {
			case "numFmts":
				code := p.attribute("formatCode")
				w.formats.codes[id] = code
				w.formats.dates[id] = len(code) <= maxFormatCode && dayOrYear.MatchString(literals.ReplaceAllString(code, " "))
			case "cellXfs":
				w.formats.ofStyle = append(w.formats.ofStyle, id)
			}
		}
	}
	return p.close()
}

var (
	literals  = regexp.MustCompile(`"[^"]*"|\[[^\]]*\]|[\\_*].`)
	dayOrYear = regexp.MustCompile(`(?i)\b(d+|y+)\b`)
)

// IsDate reports whether a cell is a number with a date's format.
func (w *Workbook) IsDate(c Cell) bool {
	if !c.IsNumber || c.style < 0 || c.style >= len(w.formats.ofStyle) {
		return false
	}
	id := w.formats.ofStyle[c.style]
	if isDate, spelledOut := w.formats.dates[id]; spelledOut {
		return isDate
	}
	return (id >= 14 && id <= 17) || id == 22 // the built-in dates
}

// Shown gives a number as its format shows it, with English marks, and any other value as it is.
func (w *Workbook) Shown(c Cell) (shown string, err error) {
	if _, err := strconv.ParseFloat(c.Value, 64); err != nil || !c.IsNumber || len(c.Value) > maxNumber {
		return c.Value, nil //nolint:nilerr // it is no number
	}
	defer func() {
		if recover() != nil { // excelize panics on some malformed formats
			shown, err = "", errDamaged
		}
	}()
	style, err := w.scratchStyle(c.style)
	if err != nil {
		return "", err
	}
	const sheet, at = "Sheet1", "A1"
	scratch := w.formats.scratch
	if err := errors.Join(scratch.SetCellDefault(sheet, at, c.Value), scratch.SetCellStyle(sheet, at, at, style)); err != nil {
		return "", err
	}
	if shown, err = scratch.GetCellValue(sheet, at); err != nil {
		return "", err
	}
	return shown, w.budget.Spend(0, len(shown))
}

// scratchStyle gives the style of the scratch workbook that has the format of one of ours.
func (w *Workbook) scratchStyle(style int) (int, error) {
	f := &w.formats
	if f.scratch == nil {
		f.scratch, f.scratchStyles = excelize.NewFile(excelize.Options{ShortDatePattern: "dd/mm/yyyy"}), map[int]int{}
		if err := f.scratch.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &w.Date1904}); err != nil {
			return 0, err
		}
	}
	if style <= 0 || style >= len(f.ofStyle) {
		return 0, nil
	}
	id := f.ofStyle[style]
	if made, found := f.scratchStyles[id]; found {
		return made, nil
	}
	var wanted excelize.Style
	switch code := f.codes[id]; {
	case len(f.scratchStyles) == maxFormats:
		return 0, budget.Exceeded(game.Say("%d formatos de número", maxFormats))
	case utf8.RuneCountInString(code) > maxFormatCode:
		return 0, game.Refuse(game.TooLarge, "Un formato de número del libro pasa del límite de %d caracteres.", maxFormatCode)
	case code != "":
		wanted.CustomNumFmt = &code
	case id < firstCustom:
		wanted.NumFmt = id
	}
	made, err := f.scratch.NewStyle(&wanted)
	f.scratchStyles[id] = made
	return made, err
}
