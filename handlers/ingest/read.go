// Package ingest reads outside files: roll tables, lists of items and players, and avatars. Document opens one for other readers.
// Each repair, guess or skipped part is a warning with its line.
package ingest

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
)

// Bounds on the work that a file within the size limit can cause.
const (
	maxLines  = 200_000
	maxCells  = 1_000_000
	maxTables = 1000
)

// source is a file, opened as far as its bytes allow: a workbook's sheets, or text.
type source struct {
	name   string // without folder or extension
	sheets []grid
	text   string
	format game.Text
}

var (
	startsAsJSON = regexp.MustCompile(`^\s*(\{|\[\s*[{\]])`)
	holdsHTML    = regexp.MustCompile(`(?i)<(table|html|!doctype|ol)[\s>]`)
)

// Read understands a file by its content. Its name only serves to name a table that has no title.
func Read(kind dungeon.ImportKind, name string, content []byte) (dungeon.Import, error) {
	file, err := open(name, content, workbookOptions{unpacked: maxUnpacked})
	if err != nil {
		return dungeon.Import{}, err
	}
	var read dungeon.Import
	switch {
	case isWholeDungeon(file.sheets) && kind == dungeon.TablesImport:
		read, err = readWholeDungeon(file)
	case kind == dungeon.TablesImport:
		read, err = readTables(file)
	default:
		read, err = readList(file, kind)
	}
	read.Kind = kind
	read.Warnings, read.Problems = rolltable.Shorten(read.Warnings), rolltable.Shorten(read.Problems)
	return read, err
}

func open(name string, content []byte, options workbookOptions) (file source, err error) {
	name = path.Base(strings.ReplaceAll(strings.ToValidUTF8(name, ""), `\`, "/"))
	file.name = strings.TrimSuffix(name, path.Ext(name))
	switch {
	case len(content) > dungeon.MaxImport:
		return file, dungeon.ImportTooLarge()
	case bytes.HasPrefix(content, []byte("PK\x03\x04")), bytes.HasPrefix(content, []byte("PK\x05\x06")):
		file.format = game.Plain("xlsx")
		file.sheets, err = readWorkbook(content, options)
		return file, err
	case bytes.HasPrefix(content, []byte{0xd0, 0xcf, 0x11, 0xe0}):
		return file, game.Refuse(game.Invalid, "Es un xls antiguo, o un libro con contraseña. Guárdalo como xlsx o CSV, sin contraseña.")
	}
	var encoding string
	file.text, encoding, err = decodeText(content)
	file.format = game.Plain(encoding)
	return file, err
}

func tooBig(limit game.Text) error {
	return game.Refuse(game.TooLarge, "El archivo pasa del límite de %v. Divídelo en varios.", limit)
}

func tooManyRows(table string) error {
	return game.Refuse(game.TooLarge, "«%s» pasa del límite de %d filas.", table, rolltable.MaxRows)
}

// candidate is one way of cutting a file into grids.
type candidate struct {
	format game.Text
	grids  func() ([]grid, error)
}

// candidates lists the ways that a file may be meant, likeliest first.
func (s source) candidates() []candidate {
	with := func(format game.Text) game.Text { return game.Say("%v, en %v", format, s.format) }
	notes := candidate{with(game.Say("Markdown o texto")), func() ([]grid, error) { return readNotes(s.text), nil }}
	switch {
	case s.sheets != nil:
		return []candidate{{s.format, func() ([]grid, error) { return s.sheets, nil }}}
	case holdsPipeTable(s.text):
		return []candidate{notes}
	case holdsHTML.MatchString(s.text):
		return []candidate{{with(game.Plain("HTML")), func() ([]grid, error) { return readHTML(s.text) }}}
	}
	var found []candidate
	for _, separator := range separators(s.text) {
		format := game.Say("CSV separado por «%c»", separator)
		if separator == '\t' {
			format = game.Say("celdas separadas por tabuladores")
		}
		found = append(found, candidate{with(format), func() ([]grid, error) { return readCSV(s.text, separator) }})
	}
	odd := candidate{with(game.Plain("CSV")), func() ([]grid, error) { return readOddlySeparated(s.text), nil }}
	return append(found, odd, notes)
}

func readTables(file source) (dungeon.Import, error) {
	if startsAsJSON.MatchString(file.text) {
		tables, err := readFoundry(file)
		return finishTables(dungeon.Import{Format: game.Say("%v, en %v", game.Plain("Foundry VTT"), file.format), Tables: tables}, err)
	}
	ways := file.candidates()
	for i, way := range ways {
		read, err := way.tables(file.name)
		if err == nil && i < len(ways)-1 && slices.ContainsFunc(read.Tables, hasRangeProblems) {
			// The commas of "1,2,3 Barro" make it look like CSV. The last way is as plain text.
			asText, err := ways[len(ways)-1].tables(file.name)
			if err == nil && rowCount(asText) >= rowCount(read) && !slices.ContainsFunc(asText.Tables, hasRangeProblems) {
				read = asText
			}
		}
		if err != nil || len(read.Tables) > 0 {
			return finishTables(read, err)
		}
	}
	if tables := bareLists(file); tables != nil {
		return finishTables(dungeon.Import{Format: file.format, Tables: tables}, nil)
	}
	return dungeon.Import{}, game.Refuse(game.Invalid,
		"No veo ninguna tabla de tiradas. Hace falta una columna con rangos (1-5), un dado (d20) o pesos, o una lista con un resultado corto por línea.")
}

func (c candidate) tables(fileName string) (dungeon.Import, error) {
	grids, err := c.grids()
	if err != nil {
		return dungeon.Import{}, err
	}
	read, err := tablesOf(grids, fileName)
	read.Format = c.format
	return read, err
}

func hasRangeProblems(table rolltable.Draft) bool { return len(table.RangeProblems()) > 0 }

func rowCount(read dungeon.Import) (rows int) {
	for _, table := range read.Tables {
		rows += len(table.Rows)
	}
	return rows
}

// finishTables checks tables against the limits.
// Their gaps and overlaps stay as written, for Draft.RangeProblems to name.
func finishTables(read dungeon.Import, err error) (dungeon.Import, error) {
	if err != nil {
		return dungeon.Import{}, err
	}
	if len(read.Tables) > maxTables {
		return dungeon.Import{}, tooBig(game.Say("%d tablas", maxTables))
	}
	for i := range read.Tables {
		table := &read.Tables[i]
		if len(table.Rows) > rolltable.MaxRows {
			return dungeon.Import{}, tooManyRows(table.Name)
		}
		table.Warnings = rolltable.Shorten(append(table.Warnings, linkWarnings(read.Tables, i)...))
	}
	return read, nil
}

// linkWarnings warns of links that lead from a table back to itself.
func linkWarnings(tables []rolltable.Draft, start int) []game.Text {
	seen := map[int]bool{}
	var returns func(from int) bool
	returns = func(from int) bool {
		if from == start || seen[from] {
			return from == start
		}
		seen[from] = true
		for _, row := range tables[from].Rows {
			if row.Link > 0 && returns(row.Link-1) {
				return true
			}
		}
		return false
	}
	for _, row := range tables[start].Rows {
		if row.Link > 0 && returns(row.Link-1) {
			return []game.Text{rolltable.AtLine(row.Line, game.Say("lleva de vuelta a esta misma tabla, y un bucle no se puede guardar."))}
		}
	}
	return nil
}

func refuseLine(line int, text game.Text) error {
	return &game.Error{Kind: game.Invalid, Text: rolltable.AtLine(line, text)}
}
