package ingest

import (
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// markAfterRange matches a range and then marks that neither end a list's number nor start a text.
var markAfterRange = regexp.MustCompile(`^\d+(?: ?[-–—] ?\d+)?\+? ?(-+>|[^\pL\pN\s¿¡«"'“‘(\[{+\-–—−‑.,)%;|*_<&$€` + "`" + `]{1,3})(?:\D|\d+\D|\d*$)`)

// readOddlySeparated reads a table whose cells are separated by some unusual mark. Any other text gives nil.
func readOddlySeparated(text string) []grid {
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
	if rows < 2 || rows*2 < filled || (separator == ":" && fewest < 2) || rows*fewest > maxCells {
		return nil
	}
	var g grid
	for i, line := range lines {
		g.add(i+1, plainCells(strings.SplitN(line, separator, fewest+1)))
	}
	g.warnings = []game.Text{rolltable.AtLine(g.rows[0].line, game.Say("he tomado «%s» como separador de columnas.", separator))}
	return []grid{g}
}
