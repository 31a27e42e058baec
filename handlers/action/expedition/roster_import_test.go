package expedition_test

import (
	"context"
	"fmt"
	"testing"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/internal/apptest"
)

func TestAListOfPlayersStopsPartWayWhenTheCallerLeaves(t *testing.T) {
	app := apptest.Start(t)
	var file dungeon.Import
	apptest.Must(app.Expeditions.PreviewPlayers(t.Context(), app.Admin, file)) // loads the catalog, which would count against the first caller
	for i := range 600 {
		file.Players = append(file.Players, dungeon.PlayerRow{Line: i + 2, DiscordID: fmt.Sprint(7000 + i), Character: "Sombra"})
	}
	for _, use := range []func(context.Context, game.User, dungeon.Import) (dungeon.Outcome, error){
		app.Expeditions.PreviewPlayers, app.Expeditions.ImportPlayers,
	} {
		apptest.StopsPartWay(t, 40, func(ctx context.Context) error {
			outcome, err := use(ctx, app.Admin, file)
			if err == nil {
				apptest.Equal(app, "players not stored before", outcome.NewPlayers, len(file.Players))
			}
			return err
		})
	}
}
