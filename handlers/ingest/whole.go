package ingest

import (
	"slices"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest/internal/budget"
)

var wholeHeaders = meanings(map[string]string{
	"table": "tabla", "first": "primer piso", "last": "ultimo piso", "room": "sala", "die": "dado", "source": "origen", "low": "min", "high": "max",
	"kind": "tipo", "value": "resultado", "amount": "cantidad", "variant": "variante", "note": "nota",
	"floor": "piso", "bonus": "bonus", "rooms": "salas comunes", "theme": "tema", "description": "descripcion",
	"weapons": "armas", "armour": "armaduras", "name": "nombre", "origin": "dungeon", "revision": "revision", "stats": "estadisticas",
})

func sheetNamed(sheets []grid, name string) grid {
	if i := slices.IndexFunc(sheets, func(g grid) bool { return game.Fold(g.title) == game.Fold(name) }); i >= 0 {
		return sheets[i]
	}
	return grid{}
}

func isWholeDungeon(sheets []grid) bool {
	lists, _ := findLists([]grid{sheetNamed(sheets, dungeon.TablesSheet)}, wholeHeaders, "table")
	return len(lists) > 0 && lists[0].has("first") && lists[0].has("low")
}

// planColumns are what each sheet of the plan must have. The plan is replaced whole, so a missing one would erase what it held.
var planColumns = []struct {
	sheet   string
	headers []string
}{
	{dungeon.TiersSheet, dungeon.TiersHeader},
	{dungeon.FloorsSheet, dungeon.FloorsHeader},
	{dungeon.EnemiesSheet, dungeon.EnemiesHeader},
}

func missingFromPlan(sheets []grid) (problems []game.Text) {
	for _, wanted := range planColumns {
		rows := sheetNamed(sheets, wanted.sheet).rows
		if len(rows) == 0 {
			problems = append(problems, game.Say("Falta la hoja «%s». Exporta el dungeon de nuevo y cópiala de ahí.", wanted.sheet))
			continue
		}
		for _, header := range wanted.headers {
			if !slices.ContainsFunc(rows[:min(len(rows), headerRows)], func(r row) bool { return wholeHeaders.columns(r).has(wholeHeaders[headerKey(header)]) }) {
				problems = append(problems, game.Say("A la hoja «%s» le falta la columna «%s».", wanted.sheet, header))
			}
		}
	}
	return problems
}

// numbers reads a row's whole numbers, and keeps the first fault. An empty cell is 0.
type numbers struct {
	list
	row row
	err error
}

func (n *numbers) of(meaning string) int {
	c := n.cell(n.row, meaning)
	if c.text == "" || n.err != nil {
		return 0
	}
	var value int64
	value, n.err = wholeNumber(c, -rolltable.MaxFace, rolltable.MaxFace)
	return int(value)
}

// readWholeDungeon reads the workbook that an export of the dungeon writes.
func readWholeDungeon(file source) (dungeon.Import, error) {
	whole := &dungeon.WholeDungeon{}
	read := dungeon.Import{Format: game.Say("un libro con el dungeon entero"), Whole: whole, Problems: missingFromPlan(file.sheets)}
	b := budget.New(file.ctx)
	sheet := func(name string, known headers, key string, readRow func(*numbers, func(string) string) error) {
		lists, warnings := findLists([]grid{sheetNamed(file.sheets, name)}, known, key)
		for _, warning := range warnings {
			read.Warnings = append(read.Warnings, game.Say("%s. %v", name, warning))
		}
		for _, l := range lists {
			for _, problem := range l.each(b, func(r row) error {
				n := &numbers{list: l, row: r}
				if err := readRow(n, func(meaning string) string { return l.cell(r, meaning).withLines() }); err != nil {
					return err
				}
				return n.err
			}) {
				read.Problems = append(read.Problems, game.Say("%s. %v", name, problem))
			}
		}
	}
	sheet(dungeon.TiersSheet, wholeHeaders, "first", func(n *numbers, text func(string) string) error {
		whole.Tiers = append(whole.Tiers, dungeon.Tier{FirstFloor: n.of("first"), WeaponMod: n.of("weapons"), ArmourMod: n.of("armour"), Description: text("description")})
		return nil
	})
	sheet(dungeon.FloorsSheet, wholeHeaders, "floor", func(n *numbers, text func(string) string) error {
		whole.Floors = append(whole.Floors, dungeon.Floor{Number: n.of("floor"), Bonus: n.of("bonus"), CommonRooms: n.of("rooms"), Theme: text("theme"), Description: text("description")})
		return nil
	})
	sheet(dungeon.EnemiesSheet, wholeHeaders, "name", func(n *numbers, text func(string) string) error {
		whole.Enemies = append(whole.Enemies, dungeon.Enemy{Floor: n.of("floor"), Name: text("name"), Description: text("description"), Stats: text("stats")})
		whole.HasStats = n.has("stats")
		return nil
	})
	sheet(dungeon.ItemsSheet, itemHeaders, "name", func(n *numbers, _ func(string) string) error {
		item, err := n.item(n.row)
		if err == nil {
			read.Items = append(read.Items, item)
		}
		return err
	})
	sheet(dungeon.StampSheet, wholeHeaders, "origin", func(_ *numbers, text func(string) string) error {
		whole.Stamp = dungeon.Stamp{Origin: text("origin"), Revision: text("revision")}
		return nil
	})
	tables := map[dungeon.Placement]int{}
	sheet(dungeon.TablesSheet, wholeHeaders, "table", func(n *numbers, text func(string) string) error {
		return addWholeRow(&read, tables, n, text)
	})
	return file.finishTables(read, b.Err())
}

// addWholeRow adds a row to the table of its name, floors and room, wherever the rest of that table stands.
func addWholeRow(read *dungeon.Import, tables map[dungeon.Placement]int, n *numbers, text func(string) string) error {
	room := slices.IndexFunc(dungeon.PlaceRooms, func(t dungeon.RoomType) bool { return t.String() == game.Fold(text("room")) })
	if room < 0 {
		return game.Refuse(game.Invalid, "«%s» no es un tipo de sala. Usa comun, bonus, jefe o evento, o déjalo vacío.", game.Brief(text("room")))
	}
	at := dungeon.Placement{Name: dungeon.TableName(text("table")), FirstFloor: n.of("first"), LastFloor: n.of("last"), Room: dungeon.RoomType(room)}
	at, err := at.Checked()
	if err != nil {
		return err
	}
	_, started := tables[at]
	var dice rolltable.Dice
	if !started || (text("die") != "" && text("die") != read.Tables[tables[at]].Formula) { // parsing a sum works out its odds
		if dice, err = rolltable.ParseDice(zeroDecimals.ReplaceAllString(text("die"), "")); err != nil {
			return err
		}
	}
	if !started {
		tables[at] = len(read.Tables)
		read.Tables = append(read.Tables, rolltable.Draft{Name: at.Name, Die: dice.Die, Formula: dice.Formula, FirstFloor: at.FirstFloor, LastFloor: at.LastFloor})
		read.Whole.Placements, read.Whole.Sources = append(read.Whole.Placements, at), append(read.Whole.Sources, sourceOf(text("source")))
	}
	table := &read.Tables[tables[at]]
	if dice.Die != 0 && dice != table.Dice() {
		return game.Refuse(game.Invalid, "su dado no es el de las demás filas de «%s».", at.Name)
	}
	table.Rows = append(table.Rows, rolltable.DraftRow{Line: n.row.line, Min: n.of("low"), Max: n.of("high"), Text: text("value"),
		Wording: rolltable.Wording{Kind: text("kind"), Value: text("value"), Amount: text("amount"), Variant: text("variant"), Note: text("note")}})
	return nil
}
