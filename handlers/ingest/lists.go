package ingest

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

// list is the rows under a header.
type list struct {
	columns
	width int
	rows  []row
}

// headerRows is how far down a list its header is looked for.
const headerRows = 20

// findLists finds each grid's header among its first rows: the one that names the most, the key among them.
func findLists(grids []grid, known headers, key string) (lists []list, warnings []game.Text) {
	for _, g := range grids {
		var best list
		var header row
		for i, r := range g.rows[:min(len(g.rows), headerRows)] {
			if found := known.columns(r); found.has(key) && len(found) > len(best.columns) {
				best, header = list{found, len(r.cells), g.rows[i+1:]}, r
			}
		}
		if len(best.rows) == 0 {
			continue
		}
		lists, warnings = append(lists, best), append(warnings, g.warnings...)
		for i, c := range header.cells {
			if c.text == "" || best.uses(i) {
				continue
			}
			if known[headerKey(c.text)] != "" {
				warnings = append(warnings, rolltable.AtLine(header.line, game.Say("la columna «%s» repite el sentido de otra, y no la he leído.", game.Brief(c.text))))
			} else {
				warnings = append(warnings, rolltable.AtLine(header.line, game.Say("no conozco la columna «%s», y no la he leído.", game.Brief(c.text))))
			}
		}
	}
	return lists, warnings
}

// each reads every row, and gathers the problems. It stops early if the budget runs out, so ask the budget afterwards.
func (l list) each(b *budget.Budget, read func(row) error) (problems []game.Text) {
	for _, r := range l.rows {
		if b.Err() != nil {
			break
		}
		err := read(r)
		if err == nil && len(r.cells) > l.width {
			err = game.Refuse(game.Invalid, "tiene más celdas que la cabecera. ¿Hay un separador dentro de un valor, como en 2,5?")
		}
		if err != nil {
			problems = append(problems, rolltable.AtLine(r.line, game.TextOf(err)))
		}
	}
	return problems
}

var totalLabel = regexp.MustCompile(`^((sub|gran |grand )?total(es|s| general)?|suma?)$`)

// withoutTotals drops the rows where a spreadsheet adds the others up, with a warning.
func (l list) withoutTotals(key string, into *dungeon.Import) list {
	l.rows = slices.DeleteFunc(slices.Clone(l.rows), func(r row) bool {
		label := cmp.Or(l.text(r, key), r.texts()[0])
		isTotal := totalLabel.MatchString(headerKey(label))
		if isTotal {
			into.Warnings = append(into.Warnings, rolltable.AtLine(r.line, game.Say("«%s» parece una suma de las demás filas, y no la he leído.", game.Brief(label))))
		}
		return isTotal
	})
	return l
}

func readList(file source, kind dungeon.ImportKind) (dungeon.Import, error) {
	known, key, read := itemHeaders, "name", readItems
	missing := game.Refuse(game.Invalid, "No veo una lista de objetos. Hace falta una cabecera con «Nombre» y, si quieres, «Tipo», «Precio» y «Descripción».")
	if kind == dungeon.PlayersImport {
		known, key, read = playerHeaders, "id", readPlayers
		missing = game.Refuse(game.Invalid, "No veo una lista de jugadores. Hace falta una cabecera con «ID de Discord» y, si quieres, «Jugador», «Personaje», «Oro» y «Objetos».")
	}
	for _, way := range file.candidates() {
		grids, err := way.grids(budget.New(file.ctx))
		if err != nil {
			return dungeon.Import{}, err
		}
		if isWholeDungeon(grids) {
			grids = []grid{sheetNamed(grids, dungeon.ItemsSheet)}
		}
		lists, warnings := findLists(grids, known, key)
		found := dungeon.Import{Format: way.format, Warnings: warnings}
		b := budget.New(file.ctx)
		for _, l := range lists {
			read(b, l.withoutTotals(key, &found), &found)
		}
		if err := cmp.Or(b.Err(), checkPlayerSizes(found.Players)); err != nil {
			return dungeon.Import{}, err
		}
		if rows := len(found.Items) + len(found.Players); rows > rolltable.MaxRows {
			return dungeon.Import{}, budget.Exceeded(game.Say("%d filas", rolltable.MaxRows))
		}
		if len(lists) > 0 {
			return found, nil
		}
	}
	return dungeon.Import{}, missing
}

var zeroDecimals = regexp.MustCompile(`[.,]0{1,2}$`)

// wholeNumber reads 1.000, 15,00 or "15 po", and refuses a fraction.
func wholeNumber(c cell, low, high int64) (int64, error) {
	if c.date {
		return 0, &game.Error{Kind: game.Invalid, Text: c.dateProblem()}
	}
	text := zeroDecimals.ReplaceAllString(dice.WithoutCoin(c.text), "")
	if gold := c.gold(); gold != "" {
		text = gold
	}
	n, err := game.Whole("", text, low, high)
	if err != nil || (c.number && strings.Contains(text, ".")) {
		return 0, game.Refuse(game.Invalid, "«%s» no es un número entero entre %d y %d.", game.Brief(c.text), low, high)
	}
	return n, nil
}
