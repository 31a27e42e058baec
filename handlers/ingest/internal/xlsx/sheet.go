package xlsx

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"meaculpa/game"
	"meaculpa/handlers/ingest/internal/budget"
)

// Cell is a stored value.
type Cell struct {
	Column    int // from 0
	Value     string
	IsNumber  bool
	IsBoolean bool
	style     int
}

// Read hands over each row that has values, with those cells alone. They are good until the next row.
// It has paid for every cell up to the last of them.
func (w *Workbook) Read(sheet Sheet, add func(line int, cells []Cell) error) error {
	p, err := w.open(sheet.path, budget.MaxElements)
	if err != nil {
		return err
	}
	var cells []Cell
	line := 0
	for name := range p.children {
		if name != "sheetData" {
			continue
		}
		for range p.children {
			line++
			if stated, _ := strconv.Atoi(p.attribute("r")); stated > 0 {
				line = stated
			}
			if line > excelize.TotalRows {
				p.fail(budget.Exceeded(game.Say("%d filas", excelize.TotalRows)))
			}
			if cells = w.readRow(p, cells[:0]); len(cells) > 0 && p.err == nil {
				p.fail(add(line, cells))
			}
		}
	}
	return p.close()
}

// readRow pays for the cells that a row writes, or for the columns up to its last value if those are more.
// A cell with only a style costs just its element, since formatting a whole sheet writes thousands of them.
func (w *Workbook) readRow(p *part, cells []Cell) []Cell {
	column, written, paid := 0, 0, 0
	for name := range p.children {
		if name != "c" {
			continue
		}
		column++
		if reference := p.attribute("r"); reference != "" {
			var err error
			if column, _, err = excelize.CellNameToCoordinates(reference); err != nil {
				p.fail(errDamaged)
			}
		}
		styled := p.attribute("s") != ""
		c := w.readCell(p)
		if styled && c.Value == "" {
			continue
		}
		written++
		due := max(written, paid)
		if c.Column = column - 1; c.Value != "" {
			cells, due = append(cells, c), max(due, column)
		}
		p.fail(w.budget.Spend(due-paid, len(c.Value)))
		paid = due
	}
	return cells
}

func (w *Workbook) readCell(p *part) Cell {
	kind := p.attribute("t")
	c := Cell{IsNumber: kind == "" || kind == "n", IsBoolean: kind == "b"}
	if style := p.attribute("s"); style != "" {
		c.style, _ = strconv.Atoi(style)
	}
	for name := range p.children {
		switch {
		case name == "is" && kind == "inlineStr":
			c.Value = richText(p)
		case name == "v" && c.Value == "":
			c.Value = string(p.appendText(nil))
		}
	}
	if kind == "s" && c.Value != "" {
		i, err := strconv.Atoi(strings.TrimSpace(c.Value))
		if err != nil || i < 0 || i >= len(w.strings) {
			p.fail(errDamaged)
			return Cell{}
		}
		c.Value = w.strings[i]
	}
	return c
}

// escapedCharacter is how a workbook writes one that XML cannot hold: _x000D_.
var escapedCharacter = regexp.MustCompile(`_x[[:xdigit:]]{4}_`)

// richText reads a string, which may be in runs of several styles. Its phonetic hints are left out.
func richText(p *part) string {
	var text []byte
	for name := range p.children {
		switch name {
		case "t":
			text = p.appendText(text)
		case "r":
			for name := range p.children {
				if name == "t" {
					text = p.appendText(text)
				}
			}
		}
	}
	if !escapedCharacter.Match(text) {
		return string(text)
	}
	return escapedCharacter.ReplaceAllStringFunc(string(text), func(escape string) string {
		character, _ := strconv.Unquote(`"\u` + escape[2:6] + `"`)
		return character
	})
}
