// Package ingest reads outside files: roll tables, lists of items and players, and avatars. Document opens one for other readers.
// Each repair, guess or skipped part is a warning with its line.
package ingest

import (
	"bytes"
	"context"
	"path"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

// Limits on a file's shape. The budget bounds what it becomes.
const (
	maxLines  = 200_000
	maxTables = 1000
	maxHeader = 5000 // columns
)

// source is a file, opened as far as its bytes allow: a workbook's sheets, or text.
type source struct {
	ctx    context.Context // of whoever is waiting for it to be read
	name   string          // without folder or extension
	sheets []grid
	text   string
	format game.Text
}

var (
	startsAsJSON = regexp.MustCompile(`^\s*(\{|\[\s*[{\]])`)
	holdsHTML    = regexp.MustCompile(`(?i)<(table|html|!doctype|ol)[\s>]`)
)

// Read is ReadContext for a caller who waits to the end.
func Read(kind dungeon.ImportKind, name string, content []byte) (dungeon.Import, error) {
	return ReadContext(context.Background(), kind, name, content)
}

// ReadContext understands a file by its content. Its name only serves to name a table that has no title.
// It stops when the context ends.
func ReadContext(ctx context.Context, kind dungeon.ImportKind, name string, content []byte) (dungeon.Import, error) {
	file, err := open(ctx, name, content, workbookOptions{unpacked: maxUnpacked})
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

func open(ctx context.Context, name string, content []byte, options workbookOptions) (file source, err error) {
	name = path.Base(strings.ReplaceAll(strings.ToValidUTF8(name, ""), `\`, "/"))
	file.ctx, file.name = ctx, strings.TrimSuffix(name, path.Ext(name))
	switch {
	case len(content) > dungeon.MaxImport:
		return file, dungeon.ImportTooLarge()
	case bytes.HasPrefix(content, []byte("PK\x03\x04")), bytes.HasPrefix(content, []byte("PK\x05\x06")):
		file.format = game.Plain("xlsx")
		file.sheets, err = readWorkbook(budget.New(ctx), content, options)
		return file, err
	case bytes.HasPrefix(content, []byte{0xd0, 0xcf, 0x11, 0xe0}):
		return file, game.Refuse(game.Invalid, "Es un xls antiguo, o un libro con contraseña. Guárdalo como xlsx o CSV, sin contraseña.")
	}
	var encoding string
	if file.text, encoding, err = decodeText(content); err != nil {
		return file, err
	}
	file.format = game.Plain(encoding)
	return file, budget.CheckOpening(file.text)
}

func tooManyRows(table string) error {
	return game.Refuse(game.TooLarge, "«%s» pasa del límite de %d filas.", table, rolltable.MaxRows)
}

// candidate is one way of cutting a file into grids.
type candidate struct {
	format game.Text
	grids  func(*budget.Budget) ([]grid, error)
}

// candidates lists the ways that a file may be meant, likeliest first.
func (s source) candidates() []candidate {
	with := func(format game.Text) game.Text { return game.Say("%v, en %v", format, s.format) }
	notes := candidate{with(game.Say("Markdown o texto")), func(b *budget.Budget) ([]grid, error) { return readNotes(b, s.text) }}
	switch {
	case s.sheets != nil:
		return []candidate{{s.format, func(*budget.Budget) ([]grid, error) { return s.sheets, nil }}}
	case holdsPipeTable(s.text):
		return []candidate{notes}
	case holdsHTML.MatchString(s.text):
		return []candidate{{with(game.Plain("HTML")), func(b *budget.Budget) ([]grid, error) { return readHTML(b, s.text) }}}
	}
	var found []candidate
	for _, separator := range separators(s.text) {
		format := game.Say("CSV separado por «%c»", separator)
		if separator == '\t' {
			format = game.Say("celdas separadas por tabuladores")
		}
		found = append(found, candidate{with(format), func(b *budget.Budget) ([]grid, error) { return readCSV(b, s.text, separator) }})
	}
	odd := candidate{with(game.Plain("CSV")), func(b *budget.Budget) ([]grid, error) { return readOddlySeparated(b, s.text) }}
	return append(found, odd, notes)
}

func readTables(file source) (dungeon.Import, error) {
	if startsAsJSON.MatchString(file.text) {
		tables, err := readFoundry(file)
		return file.finishTables(dungeon.Import{Format: game.Say("%v, en %v", game.Plain("Foundry VTT"), file.format), Tables: tables}, err)
	}
	ways := file.candidates()
	for i, way := range ways {
		read, err := way.tables(file)
		if err == nil && i < len(ways)-1 && slices.ContainsFunc(read.Tables, hasRangeProblems) {
			// The commas of "1,2,3 Barro" make it look like CSV. The last way is as plain text.
			asText, err := ways[len(ways)-1].tables(file)
			if err == nil && rowCount(asText) >= rowCount(read) && !slices.ContainsFunc(asText.Tables, hasRangeProblems) {
				read = asText
			}
		}
		if err != nil || len(read.Tables) > 0 {
			return file.finishTables(read, err)
		}
	}
	if tables, err := bareLists(file); tables != nil || err != nil {
		return file.finishTables(dungeon.Import{Format: file.format, Tables: tables}, err)
	}
	return dungeon.Import{}, game.Refuse(game.Invalid,
		"No veo ninguna tabla de tiradas. Hace falta una columna con rangos (1-5), un dado (d20) o pesos, o una lista con un resultado corto por línea.")
}

func (c candidate) tables(file source) (dungeon.Import, error) {
	grids, err := c.grids(budget.New(file.ctx))
	if err != nil {
		return dungeon.Import{}, err
	}
	read, err := tablesOf(budget.New(file.ctx), grids, file.name)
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
func (s source) finishTables(read dungeon.Import, err error) (dungeon.Import, error) {
	if err != nil {
		return dungeon.Import{}, err
	}
	if len(read.Tables) > maxTables {
		return dungeon.Import{}, budget.Exceeded(game.Say("%d tablas", maxTables))
	}
	b := budget.New(s.ctx)
	for i := range read.Tables {
		table := &read.Tables[i]
		if len(table.Rows) > rolltable.MaxRows {
			return dungeon.Import{}, tooManyRows(table.Name)
		}
		for _, row := range table.Rows {
			if err := b.SpendNames(strings.Count(row.Value, "|")); err != nil {
				return dungeon.Import{}, err
			}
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
