package ingest

import (
	"regexp"
	"strings"
	"unicode"

	"meaculpa/game"
)

// grid is rows of cells, whichever format they came in.
type grid struct {
	title    string // a caption, a sheet's name or the nearest heading
	captions bool   // the title is the grid's own, and wins over a title row
	label    string // what links call it
	numbered bool   // a numbered list: each row is a range and a text
	die      string // declared apart from any header
	date1904 bool
	rows     []row
	warnings []game.Text
}

// row is a line that is not empty.
type row struct {
	line  int
	cells []cell
}

type cell struct {
	text     string
	lines    string // the text with its line breaks, where the format has them
	link     string // the label of a table that it rolls on
	number   bool   // a spreadsheet holds it as a number
	shown    string // a workbook's number as its format shows it, if that was asked for and differs
	date     bool   // a workbook formats it as a date, which shown then holds
	indented bool
	repeated bool // it is the cell on its left, which spans several columns
}

func (r row) cell(column int) cell {
	if column < 0 || column >= len(r.cells) {
		return cell{}
	}
	return r.cells[column]
}

func (r row) text(column int) string { return r.cell(column).text }

// texts lists the cells that are not empty. One that spans several columns counts once.
func (r row) texts() (texts []string) {
	for i, c := range r.cells {
		if c.text != "" && c.text != r.text(i-1) {
			texts = append(texts, c.text)
		}
	}
	return texts
}

// add keeps a row unless it is empty.
func (g *grid) add(line int, cells []cell) {
	for len(cells) > 0 && cells[len(cells)-1].text == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > 0 {
		g.rows = append(g.rows, row{line, cells})
	}
}

// tidy leaves one space between words. Most text already has that, and is not copied.
func tidy(text string) string {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "  ") && !strings.ContainsFunc(text, func(r rune) bool { return r != ' ' && unicode.IsSpace(r) }) {
		return text
	}
	var tidied strings.Builder
	tidied.Grow(len(text))
	for word := range strings.FieldsSeq(text) {
		if tidied.Len() > 0 {
			tidied.WriteByte(' ')
		}
		tidied.WriteString(word)
	}
	return tidied.String()
}

// Spreadsheets keep text as text with ="007" or '007.
var guarded = regexp.MustCompile(`^="(.*)"$|^'(['\d=+@-].*)$`)

func plainCell(text string) cell {
	if text = tidy(text); strings.HasPrefix(text, "=") || strings.HasPrefix(text, "'") {
		text = guarded.ReplaceAllString(text, "$1$2")
	}
	return cell{text: text}
}

var notWord = regexp.MustCompile(`[^\pL\pN%]+`)

// headerKey makes headers alike that differ in case, accents or punctuation.
func headerKey(text string) string {
	return strings.TrimSpace(notWord.ReplaceAllString(game.Fold(text), " "))
}

// headers names a meaning for each header that people use for it.
type headers map[string]string

func meanings(words map[string]string) headers {
	byHeader := headers{}
	for meaning, list := range words {
		for header := range strings.SplitSeq(list, ",") {
			byHeader[header] = meaning
		}
	}
	return byHeader
}

// columns finds the first column of each meaning in a row.
func (h headers) columns(header row) columns {
	found := columns{}
	for i, c := range header.cells {
		if len(c.text) > 60 {
			continue
		}
		key := headerKey(c.text)
		if h[key] == "" { // perhaps it has a unit or a remark in brackets
			before, _, _ := strings.Cut(c.text, "(")
			key = headerKey(before)
		}
		if meaning := h[key]; meaning != "" && !found.has(meaning) {
			found[meaning] = i
		}
	}
	return found
}

type columns map[string]int

func (c columns) has(meaning string) bool {
	_, found := c[meaning]
	return found
}

func (c columns) cell(r row, meaning string) cell {
	if !c.has(meaning) {
		return cell{}
	}
	return r.cell(c[meaning])
}

func (c columns) text(r row, meaning string) string { return c.cell(r, meaning).text }
