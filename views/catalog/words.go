// Package catalog draws the dungeon's floors, tables and items, and the pages that edit and import them.
package catalog

import (
	"context"
	"math"
	"net/url"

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

// RunURL is PlaceURL for a table on several floors, which are then edited, retired and restored together.
func RunURL(path string, at dungeon.Placement) string {
	address := PlaceURL(path, dungeon.Place{Name: at.Name, Floor: at.FirstFloor, Room: at.Room})
	if at.LastFloor > at.FirstFloor {
		address += "&hasta=" + game.ID(at.LastFloor)
	}
	return address
}

// FloorURL is a floor's page.
func FloorURL(number int) string { return "/configuracion/pisos/" + game.ID(number) }

func isAdmin(ctx context.Context) bool { return views.From(ctx).User.Can(game.Admin) }

func tableTitle(ctx context.Context, table dungeon.Table) string {
	return t(ctx, "%s de %v", table.Dice().String(), dungeon.TableLabel(table.Name))
}

func placeWords(ctx context.Context, at dungeon.Placement) string {
	return views.Say(ctx, at.FloorsLabel()) + " · " + views.Say(ctx, at.Room.Label())
}

func sourceWords(ctx context.Context, source dungeon.Source) string {
	return views.Say(ctx, source.Label())
}

// describe leaves a text row's text to the caller, which draws every row's text.
func describe(ctx context.Context, c *dungeon.Catalog, row rolltable.Row) string {
	row.Text = ""
	return views.Say(ctx, c.Describe(row))
}

// bonusOn is what a floor adds to a table's die.
func bonusOn(c *dungeon.Catalog, table dungeon.Table, number int) int {
	floor, _ := c.Floor(number)
	return dungeon.Throw{Table: table, Floor: floor}.Bonus()
}

func percent(ctx context.Context, faces, throws int) string {
	share := 100 * float64(faces) / float64(throws)
	if share == math.Trunc(share) {
		return t(ctx, "%d %%", int(share))
	}
	return t(ctx, "%.2f %%", share)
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
