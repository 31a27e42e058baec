package ingest

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

var separatorLine = regexp.MustCompile(`(?i)^(\n*)"?sep=([^"\n\x{fffd}])"?[;,]*\n`)

func newCSV(text string, separator rune, lazy bool) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = separator, -1, lazy, separator != '\t' && separator != ' '
	return reader
}

// separators lists those that split the text, the one that splits most rows alike first.
func separators(text string) []rune {
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		return []rune(m[2])
	}
	var found []rune
	alike := map[rune]int{}
	for _, separator := range "\t;,|" {
		reader, byWidth := newCSV(text[:min(len(text), 64<<10)], separator, true), map[int]int{}
		for record, err := reader.Read(); err == nil; record, err = reader.Read() {
			if byWidth[len(record)]++; len(record) > 1 {
				alike[separator] = max(alike[separator], byWidth[len(record)])
			}
		}
		if alike[separator] > 0 {
			found = append(found, separator)
		}
	}
	slices.SortStableFunc(found, func(a, b rune) int { return cmp.Compare(alike[b], alike[a]) })
	return found
}

func readCSV(b *budget.Budget, text string, separator rune) ([]grid, error) {
	if strings.Count(text, string(separator)) > budget.MaxCells { // known before any row is read
		return nil, budget.ErrCells
	}
	if separatorLine.MatchString(text) {
		text = separatorLine.ReplaceAllString(text, "$1\n")
	}
	var g grid
	line := strayQuote(text, separator)
	if line == 0 {
		g.addRecords(b, newCSV(text, separator, true), 0)
		return []grid{g}, b.Err()
	}
	// A quote left open would swallow the rows after it, so quotes are read as plain characters in such a file.
	g.warnings = append(g.warnings, rolltable.AtLine(line, game.Say("hay unas comillas sin cerrar, así que he leído cada línea por separado.")))
	for i, line := range strings.Split(text, "\n") {
		if err := b.Err(); err != nil {
			return nil, err
		}
		if strayQuote(line, separator) == 0 {
			g.addRecords(b, newCSV(line, separator, true), i)
		} else {
			g.add(i+1, plainCells(strings.Split(line, string(separator))))
		}
	}
	return []grid{g}, nil
}

// strayQuote gives the line of a quoted cell that does not end well, or 0.
func strayQuote(text string, separator rune) int {
	if !strings.Contains(text, `"`) {
		return 0
	}
	reader := newCSV(text, separator, false)
	for {
		_, err := reader.Read()
		broken, isBroken := errors.AsType[*csv.ParseError](err)
		if isBroken && errors.Is(err, csv.ErrQuote) {
			return broken.StartLine
		}
		if err != nil && !isBroken {
			return 0
		}
	}
}

func (g *grid) addRecords(b *budget.Budget, reader *csv.Reader, linesBefore int) {
	for b.Err() == nil {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) || len(record) == 0 {
			return
		}
		line, _ := reader.FieldPos(0)
		g.add(linesBefore+line, plainCells(record))
	}
}

func plainCells(texts []string) []cell {
	cells := make([]cell, len(texts))
	for i, text := range texts {
		cells[i] = plainCell(text)
		cells[i].lines = text
	}
	return cells
}
