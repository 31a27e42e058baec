package sheet

import (
	"context"

	"meaculpa/game/belongings"
	"meaculpa/views"
)

// Roster has a row for each character.
func Roster(ctx context.Context, rows []belongings.RosterRow) Sheet {
	sheet := Sheet{Name: t(ctx, "Personajes"), Header: []string{t(ctx, "Personaje"), t(ctx, "Jugador"), t(ctx, "ID de Discord"),
		t(ctx, "Nivel"), t(ctx, "Clase"), t(ctx, "Estado"), t(ctx, "Oro"), t(ctx, "Objetos"), t(ctx, "Partidas"),
		t(ctx, "Última partida"), t(ctx, "Piso más hondo"), t(ctx, "Ficha")}}
	for _, row := range rows {
		last := ""
		if row.Games > 0 {
			last = views.Day(ctx, row.LastGame)
		}
		sheet.Rows = append(sheet.Rows, []Cell{Text(row.Name), Text(row.PlayerName), Text(row.DiscordID),
			Number(row.Level), Text(row.Class), Text(views.Say(ctx, row.Life.Label())), Number(row.Gold), Number(row.Items), Number(row.Games),
			Text(last), optional(row.DeepestFloor), Text(row.Sheet)})
	}
	return sheet
}
