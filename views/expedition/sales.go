package expedition

import (
	"context"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/views"
)

// sentRowNames gives the names that a refused form had for lots, by each lot's first line. A row is named after
// that line, so it would lose what was typed if its first item had been spent meanwhile.
func sentRowNames(ctx context.Context, summary dungeon.Summary) map[int64]string {
	failure := views.From(ctx).Failure
	if failure == nil {
		return nil
	}
	var lots []dungeon.Lot
	taken := map[string]bool{}
	for _, a := range summary {
		for _, lot := range a.Lots() {
			lots, taken[game.ID(lot[0].Line.ID)] = append(lots, lot), true
		}
	}
	sentIn := map[string]string{} // a row's name, by each of its lines
	for _, name := range failure.Values["botin"] {
		for line := range strings.SplitSeq(failure.Values.Get("iguales_"+name), ",") {
			sentIn[line] = name
		}
	}
	names := map[int64]string{}
	for _, lot := range lots {
		if name := sentIn[game.ID(lot[0].Line.ID)]; name != "" && !taken[name] {
			names[lot[0].Line.ID], taken[name] = name, true
		}
	}
	return names
}

// bagSharing tells the script, for each room with something in the bag, its pot and who shares it, in their order for spare coins.
func bagSharing(v dungeon.View, bag []dungeon.Find) map[int64]templ.Attributes {
	sharing := map[int64]templ.Attributes{}
	for _, room := range v.Rooms {
		if !slices.ContainsFunc(bag, func(find dungeon.Find) bool { return find.RoomID == room.ID }) {
			continue
		}
		pot := v.CardOf(room).Pot
		portions := v.Portions(room, pot)
		queue := make([]dungeon.Member, len(portions))
		for _, portion := range portions {
			queue[portion.Rank] = portion.Member
		}
		sharing[room.ID] = templ.Attributes{"data-room": game.ID(room.ID), "data-pot": game.ID(pot), "data-sharers": memberIDs(queue)}
	}
	return sharing
}
