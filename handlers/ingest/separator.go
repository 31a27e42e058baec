package ingest

import (
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

// markAfterRange matches a range and then marks that neither end a list's number nor start a text.
var markAfterRange = regexp.MustCompile(`^\d+(?: ?[-–—] ?\d+)?\+? ?(-+>|[^\pL\pN\s¿¡«"'“‘(\[{+\-–—−‑.,)%;|*_<&$€` + "`" + `]{1,3})(?:\D|\d+\D|\d*$)`)

// readOddlySeparated reads a table whose cells are separated by some unusual mark. Any other text gives nil.
func readOddlySeparated(b *budget.Budget, text string) ([]grid, error) {
	lines := strings.Split(text, "\n")
	separator, filled, rows, fewest := "", 0, 0, maxColumns
	for _, line := range lines {
		if line = strings.TrimSpace(line); line != "" {
			filled++
		}
		if m := markAfterRange.FindStringSubmatch(line); m != nil && (separator == "" || m[1] == separator) {
			separator, rows, fewest = m[1], rows+1, min(fewest, strings.Count(line, m[1]))
		}
	}
	// A single colon after the number is how a numbered list is written.
	if rows < 2 || rows*2 < filled || (separator == ":" && fewest < 2) || rows*fewest > budget.MaxCells {
		return nil, nil
	}
	var g grid
	for i, line := range lines {
		texts := strings.SplitN(line, separator, fewest+1)
		if err := b.Spend(len(texts)-1, len(line)); err != nil {
			return nil, err
		}
		g.add(i+1, plainCells(texts))
	}
	g.warnings = []game.Text{rolltable.AtLine(g.rows[0].line, game.Say("he tomado «%s» como separador de columnas.", separator))}
	return []grid{g}, nil
}
