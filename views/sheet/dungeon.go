package sheet

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
)

// These sheets are read back by the import, so their words stay in Spanish in every language.

var wordingHeader = []string{"Resultado", "Tipo", "Cantidad", "Variante", "Nota"}

func wordingCells(w rolltable.Wording) []Cell {
	amount := Text(w.Amount)
	if n, err := strconv.Atoi(w.Amount); err == nil {
		amount = Number(n)
	}
	return []Cell{Text(w.Value), Text(w.Kind), amount, Text(w.Variant), Text(w.Note)}
}

// Table is one roll table.
func Table(table rolltable.Draft) Sheet {
	sheet := Sheet{Name: table.Name, Header: slices.Concat([]string{table.Dice().String()}, wordingHeader)}
	for _, row := range table.Rows {
		sheet.Rows = append(sheet.Rows, append([]Cell{Text(rolltable.Span(row.Min, row.Max))}, wordingCells(row.Wording)...))
	}
	return sheet
}

// Dungeon is everything that the rules read. Each range is two numbers, which no spreadsheet takes for a date.
func Dungeon(c *dungeon.Catalog) []Sheet {
	tables := Sheet{Name: dungeon.TablesSheet,
		Header: slices.Concat([]string{"Tabla", "Primer piso", "Último piso", "Sala", "Dado", "Mín", "Máx"}, wordingHeader, []string{"Origen"})}
	for _, run := range c.Runs() {
		for _, row := range c.Draft(run.Table).Rows {
			tables.Rows = append(tables.Rows, slices.Concat(
				[]Cell{Text(run.Name), optional(run.FirstFloor), optional(run.LastFloor), Text(run.Room.String()), diceCell(run.Table.Dice()), Number(row.Min), Number(row.Max)},
				wordingCells(row.Wording), []Cell{Text(dungeon.SourceWords[run.Table.Source])}))
		}
	}
	floors := Sheet{Name: dungeon.FloorsSheet, Header: dungeon.FloorsHeader}
	for _, f := range c.Floors {
		floors.Rows = append(floors.Rows, []Cell{Number(f.Number), Number(f.Bonus), Number(f.CommonRooms), Text(f.Theme), Text(f.Description)})
	}
	tiers := Sheet{Name: dungeon.TiersSheet, Header: dungeon.TiersHeader}
	for _, tier := range c.Tiers {
		tiers.Rows = append(tiers.Rows, []Cell{Number(tier.FirstFloor), Number(tier.WeaponMod), Number(tier.ArmourMod), Text(tier.Description)})
	}
	enemies := Sheet{Name: dungeon.EnemiesSheet, Header: slices.Concat(dungeon.EnemiesHeader, []string{dungeon.StatsColumn})}
	for _, e := range c.Enemies {
		enemies.Rows = append(enemies.Rows, []Cell{Number(e.Floor), Text(e.Name), Text(e.Description), Text(e.Stats)})
	}
	stamp := Sheet{Name: dungeon.StampSheet, Header: []string{"Dungeon", "Revisión"}, Rows: [][]Cell{{Text(c.Stamp.Origin), Text(c.Stamp.Revision)}}}
	return []Sheet{tables, items(c), floors, tiers, enemies, stamp}
}

func diceCell(dice rolltable.Dice) Cell {
	if dice.Formula == "" {
		return Number(dice.Die)
	}
	return Text(dice.Formula)
}

func items(c *dungeon.Catalog) Sheet {
	sheet := Sheet{Name: dungeon.ItemsSheet, Header: []string{"Nombre", "Tipo", "Precio", "Dados de precio", "Modificable", "Archivado", "Descripción", "Origen",
		"Efecto", "Id del objeto"}}
	answer := map[bool]Cell{true: Text("sí"), false: Text("no")}
	for _, i := range slices.SortedFunc(maps.Values(c.Items), func(a, b dungeon.Item) int { return cmp.Compare(a.ID, b.ID) }) {
		price := Text("")
		if i.BasePrice != nil {
			price = Number(*i.BasePrice)
		}
		sheet.Rows = append(sheet.Rows, []Cell{Text(i.Name), Text(string(i.Type)), price, Text(i.PriceDice),
			answer[i.Modifiable], answer[i.Archived], Text(i.Description), Text(dungeon.SourceWords[i.Source]),
			Text(i.Effect), Number(i.ID)})
	}
	return sheet
}
