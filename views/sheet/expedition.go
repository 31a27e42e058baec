package sheet

import (
	"context"

	"meaculpa/game/dungeon"
	"meaculpa/views"
)

var t = views.T

// Settlement has a row for each character.
func Settlement(ctx context.Context, v dungeon.View) Sheet {
	sheet := Sheet{Name: t(ctx, "Liquidación"), Header: []string{t(ctx, "Personaje"), t(ctx, "Jugador"), t(ctx, "ID de Discord"),
		t(ctx, "Oro de salas"), t(ctx, "Ventas"), t(ctx, "Ajustes"), t(ctx, "Total"), t(ctx, "Estado")}}
	for _, a := range v.Summary() {
		sheet.Rows = append(sheet.Rows, []Cell{Text(a.Name()), Text(a.Character.PlayerName), Text(a.Character.DiscordID),
			Number(a.Gross), Number(a.Sales), Number(a.Adjustments), Number(a.Total()), Text(views.Say(ctx, v.Status.Label()))})
	}
	return sheet
}

// Summary has a row for each share, item, sale and adjustment, by character, and then for each item sold for the party.
func Summary(ctx context.Context, v dungeon.View) Sheet {
	sheet := Sheet{Name: t(ctx, "Resumen"), Header: []string{t(ctx, "Personaje"), t(ctx, "ID de Discord"), t(ctx, "Concepto"),
		t(ctx, "Objeto"), t(ctx, "Cantidad"), t(ctx, "Oro"), t(ctx, "Piso"), t(ctx, "Sala"), t(ctx, "Tirada")}}
	for _, member := range v.Party {
		for _, line := range v.Lines {
			if line.MemberID != member.ID {
				continue
			}
			counted := *line
			if v.Status == dungeon.Cancelled {
				counted.Gold = 0 // it pays nothing
			}
			row := append([]Cell{Text(member.Name()), Text(member.Character.DiscordID)}, lineCells(ctx, counted)...)
			if room, err := v.Room(line.RoomID); err == nil {
				row = append(row, Number(room.Floor), Number(room.Order))
			}
			if find, err := v.Find(line.FindID); err == nil {
				row = append(row, Text(dungeon.ListFaces(find.Faces())))
			}
			sheet.Rows = append(sheet.Rows, row)
		}
	}
	for _, find := range v.SoldForParty() { // with no gold of its own, since it is in the shares above
		room, _ := v.Room(find.RoomID) // a find always has its room
		sheet.Rows = append(sheet.Rows, []Cell{Text(t(ctx, "Todo el grupo")), Text(""), Text(views.Say(ctx, v.FateOf(find))), Text(find.Title()),
			Number(find.Quantity), Number(0), Number(room.Floor), Number(room.Order), Text(dungeon.ListFaces(find.Faces()))})
	}
	return sheet
}

func lineCells(ctx context.Context, line dungeon.Line) []Cell {
	return []Cell{Text(views.Say(ctx, line.Concept())), Text(line.Item), optional(line.Quantity), Number(line.Gold)}
}

func optional[N int | int64](n N) Cell {
	if n == 0 {
		return Text("")
	}
	return Number(n)
}

// Ledger has a row for each line of a character's ledger.
func Ledger(ctx context.Context, ledger dungeon.Ledger) Sheet {
	sheet := Sheet{Name: t(ctx, "Libro de cuentas"), Header: []string{t(ctx, "Fecha"), t(ctx, "Personaje"), t(ctx, "ID de Discord"),
		t(ctx, "Concepto"), t(ctx, "Objeto"), t(ctx, "Cantidad"), t(ctx, "Oro"), t(ctx, "Estado"),
		t(ctx, "Expedición"), t(ctx, "Piso"), t(ctx, "Sala"), t(ctx, "Tirada"), "DM"}}
	for _, e := range ledger.Entries.Rows {
		state := t(ctx, "Firme")
		if e.Pending {
			state = t(ctx, "Pendiente")
		}
		row := append([]Cell{Text(views.Day(ctx, e.CreatedAt)), Text(ledger.Character.Name), Text(ledger.Character.DiscordID)}, lineCells(ctx, e.Line)...)
		sheet.Rows = append(sheet.Rows, append(row, Text(state), optional(e.ExpeditionID), optional(e.Floor), optional(e.RoomOrder),
			Text(dungeon.ListFaces(e.Faces)), Text(e.DM)))
	}
	return sheet
}
