// Package catalog draws the dungeon's floors, tables and items, and the pages that edit and import them.
package catalog

import (
	"context"
	"net/url"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/views"
	"meaculpa/views/ui"
)

var t = views.T

// The paths that take a table's place as their query.
const (
	TablePath  = "/configuracion/tabla"
	EditorPath = "/admin/tablas/editar"
)

// PlaceURL is a path with a place as its query.
func PlaceURL(path string, place dungeon.Place) string {
	return path + "?" + url.Values{"nombre": {place.Name}, "piso": {game.ID(place.Floor)}, "sala": {game.ID(int(place.Room))}}.Encode()
}

// FloorURL is a floor's page.
func FloorURL(number int) string { return "/configuracion/pisos/" + game.ID(number) }

func isAdmin(ctx context.Context) bool { return views.From(ctx).User.Can(game.Admin) }

func tableTitle(ctx context.Context, table dungeon.Table) string {
	return t(ctx, "d%s de %v", game.ID(table.Die), dungeon.TableLabel(table.Name))
}

func floorsWords(ctx context.Context, first, last int) string {
	switch first {
	case 0:
		return t(ctx, "Todos los pisos")
	case last:
		return t(ctx, "Piso %d", first)
	default:
		return t(ctx, "Pisos %d a %d", first, last)
	}
}

func placeWords(ctx context.Context, at dungeon.Placement) string {
	return floorsWords(ctx, at.FirstFloor, at.LastFloor) + " · " + views.Say(ctx, at.Room.Label())
}

func sourceWords(ctx context.Context, source dungeon.Source) string {
	return map[dungeon.Source]string{dungeon.Community: t(ctx, "De la comunidad"), dungeon.Starter: t(ctx, "Inicial"), dungeon.Custom: t(ctx, "Propio")}[source]
}

func describe(ctx context.Context, c *dungeon.Catalog, row rolltable.Row) string {
	names := make([]string, len(row.Items))
	for i, id := range row.Items {
		names[i] = c.Items[id].Name
	}
	result := dungeon.Result{Outcome: row.Outcome, Enemies: row.Enemies, Dice: row.GoldDice, Rate: row.GoldRate,
		Table: row.Table, Item: strings.Join(names, " / "), Quantity: row.Quantity}
	if len(row.Foes) > 0 {
		return views.Say(ctx, result.Label()) + ": " + views.Say(ctx, dungeon.ListFoes(row.Foes))
	}
	return views.Say(ctx, result.Label())
}

// bonusOn is what a floor adds to a table's die.
func bonusOn(c *dungeon.Catalog, table dungeon.Table, number int) int {
	floor, _ := c.Floor(number)
	return dungeon.Throw{Table: table, Floor: floor}.Bonus()
}

func percent(ctx context.Context, faces, die int) string {
	if faces*100%die == 0 {
		return t(ctx, "%d %%", faces*100/die)
	}
	return t(ctx, "%.2f %%", 100*float64(faces)/float64(die))
}

// optionalFloor leaves a field empty for every floor.
func optionalFloor(floor int) string {
	if floor == 0 {
		return ""
	}
	return game.ID(floor)
}

func roomOptions(ctx context.Context) []ui.Option {
	var options []ui.Option
	for _, room := range dungeon.PlaceRooms {
		options = append(options, ui.Option{Value: game.ID(int(room)), Label: views.Say(ctx, room.Label())})
	}
	return options
}
