package dungeon

import (
	"reflect"
	"slices"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Label is the source's display name.
func (s Source) Label() game.Text {
	return map[Source]game.Text{Community: game.Say("De la comunidad"), Starter: game.Say("Inicial"), Custom: game.Say("Propio")}[s]
}

// FloorsLabel names the floors of a placement.
func (p Placement) FloorsLabel() game.Text {
	switch p.FirstFloor {
	case 0:
		return game.Say("Todos los pisos")
	case p.LastFloor:
		return game.Say("Piso %d", p.FirstFloor)
	default:
		return game.Say("Pisos %d a %d", p.FirstFloor, p.LastFloor)
	}
}

// listSpots names rooms, joining the floors that follow each other and have the same ones. Spots come in order of floor.
func listSpots(spots []Spot) game.Text {
	var rooms [Floors + 2][]RoomType
	for _, spot := range spots {
		rooms[spot.Floor] = append(rooms[spot.Floor], spot.Type)
	}
	var runs []game.Text
	for first, last := 1, 1; last <= Floors; last++ {
		if slices.Equal(rooms[last], rooms[last+1]) {
			continue
		}
		at := Placement{FirstFloor: first, LastFloor: last}
		if first = last + 1; len(rooms[last]) > 0 {
			runs = append(runs, game.Say("%v (%v)", at.FloorsLabel(), listRooms(rooms[last])))
		}
	}
	return withCommas(runs)
}

func listRooms(rooms []RoomType) game.Text {
	if len(rooms) == len(RoomTypes) {
		return game.Say("todas las salas")
	}
	labels := make([]game.Text, len(rooms))
	for i, room := range rooms {
		labels[i] = room.Label()
	}
	return withCommas(labels)
}

func withCommas(texts []game.Text) game.Text {
	if len(texts) <= 1 {
		return game.Join(texts)
	}
	return game.Say("%v, %v", texts[0], withCommas(texts[1:]))
}

func sameRows(a, b rolltable.Table) bool {
	return a.Dice() == b.Dice() && reflect.DeepEqual(a.Rows, b.Rows)
}

// Replaced names the tables that rooms read before the workshop's changes and read no longer, since another has that name.
// It leaves out one version: that which the admin set out to edit.
func (w *Workshop) Replaced(edited int64) (texts []game.Text) {
	same := map[[2]int64]bool{}
	for _, name := range w.before.TableNames() {
		lost := map[Source][]Spot{}
		for spot := range w.allSpots() {
			old, had := w.before.Table(name, spot.Floor, spot.Type)
			now, has := w.Table(name, spot.Floor, spot.Type)
			if !had || !has || old.Name != name || old.VersionID == edited || old.VersionID == now.VersionID {
				continue
			}
			pair := [2]int64{old.VersionID, now.VersionID}
			if _, compared := same[pair]; !compared {
				same[pair] = sameRows(old.Table, now.Table)
			}
			if !same[pair] {
				lost[old.Source] = append(lost[old.Source], spot)
			}
		}
		for _, source := range []Source{Community, Starter, Custom} {
			if len(lost[source]) > 0 {
				texts = append(texts, game.Say("se sustituye la tabla «%s» que ya hay (%v) en: %v", name, source.Label(), listSpots(lost[source])))
			}
		}
	}
	return texts
}

// LeftWithoutTable names the rooms that, after the workshop's changes, could ask for a table and not find it.
func (w *Workshop) LeftWithoutTable() (texts []game.Text) {
	var names []string
	spots := map[string][]Spot{}
	for spot := range w.allSpots() {
		for _, name := range w.Missing(spot) {
			if slices.Contains(w.before.Missing(spot), name) {
				continue
			}
			if spots[name] = append(spots[name], spot); len(spots[name]) == 1 {
				names = append(names, name)
			}
		}
	}
	for _, name := range names {
		texts = append(texts, game.Say("estas salas pueden pedir la tabla «%s» y no la tendrán: %v", name, listSpots(spots[name])))
	}
	return rolltable.Shorten(texts)
}
