package dungeon

import (
	"slices"

	"meaculpa/game/dungeon"
)

// changedFields holds the changeable parts of an expedition's rows, by id.
// The values that a step overwrote are stored with it as JSON, for undo.
type changedFields struct {
	Terms   *dungeon.Terms             `json:"expedition,omitempty"`
	Members map[int64]dungeon.Standing `json:"participations,omitempty"`
	Rooms   map[int64]dungeon.Progress `json:"rooms,omitempty"`
	Finds   map[int64]dungeon.Fate     `json:"finds,omitempty"`
	// Voided are the ids of the rows that the step voided, by table. A step of format 1 has no such list.
	Voided map[string][]int64 `json:"voided"`
}

// diff is how one state became another.
type diff struct {
	added    dungeon.State
	old, new changedFields
	changes  int
}

func compare(before, after *dungeon.State) *diff {
	d := &diff{old: changedFields{Voided: map[string][]int64{}}}
	if before.Terms != after.Terms {
		d.old.Terms, d.new.Terms = &before.Terms, &after.Terms
		d.changes++
	}
	d.added.Party = compareRows(d, "participations", before.Party, after.Party, idOfMember,
		func(a, b *dungeon.Member) {
			if a.Standing != b.Standing {
				record(d, &d.old.Members, &d.new.Members, a.ID, a.Standing, b.Standing)
			}
		})
	d.added.Rooms = compareRows(d, "rooms", before.Rooms, after.Rooms, idOfRoom,
		func(a, b *dungeon.Room) {
			if !sameProgress(a.Progress, b.Progress) {
				record(d, &d.old.Rooms, &d.new.Rooms, a.ID, a.Progress, b.Progress)
			}
		})
	d.added.Finds = compareRows(d, "finds", before.Finds, after.Finds, idOfFind,
		func(a, b *dungeon.Find) {
			if a.Fate != b.Fate {
				record(d, &d.old.Finds, &d.new.Finds, a.ID, a.Fate, b.Fate)
			}
		})
	d.added.Rolls = compareShared(d, "rolls", before.Rolls, after.Rolls, idOfRoll)
	d.added.Splits = compareRows(d, "splits", before.Splits, after.Splits, idOfSplit, nil)
	d.added.Lines = compareShared(d, "ledger", before.Lines, after.Lines, idOfLine)
	return d
}

func idOfMember(m *dungeon.Member) int64 { return m.ID }
func idOfRoom(r *dungeon.Room) int64     { return r.ID }
func idOfFind(f *dungeon.Find) int64     { return f.ID }
func idOfRoll(r **dungeon.Roll) int64    { return (*r).ID }
func idOfSplit(s *dungeon.Split) int64   { return s.ID }
func idOfLine(l **dungeon.Line) int64    { return (*l).ID }

// compareRows walks two lists that are in order of id. It notes the rows that are gone, calls kept for each row that
// is in both, and returns the new ones, which always come last.
func compareRows[T any](d *diff, table string, before, after []T, id func(*T) int64, kept func(before, after *T)) []T {
	for i := range before {
		if len(after) == 0 || id(&after[0]) != id(&before[i]) {
			d.old.Voided[table] = append(d.old.Voided[table], id(&before[i]))
			d.changes++
			continue
		}
		if kept != nil {
			kept(&before[i], &after[0])
		}
		after = after[1:]
	}
	d.changes += len(after)
	return after
}

// compareShared is compareRows for rows that states share. Those that both lists begin with need not be read.
func compareShared[T any](d *diff, table string, before, after []*T, id func(**T) int64) []*T {
	same := 0
	for same < min(len(before), len(after)) && before[same] == after[same] {
		same++
	}
	return compareRows(d, table, before[same:], after[same:], id, nil)
}

func record[V any](d *diff, olds, news *map[int64]V, id int64, old, now V) {
	if *olds == nil {
		*olds, *news = map[int64]V{}, map[int64]V{}
	}
	(*olds)[id], (*news)[id] = old, now
	d.changes++
}

func sameProgress(a, b dungeon.Progress) bool {
	return a.Defeated == b.Defeated && a.Completed == b.Completed && a.Notes == b.Notes && a.PayOrder == b.PayOrder && a.Rotated == b.Rotated &&
		slices.Equal(a.Variants, b.Variants) && slices.Equal(a.Unticked, b.Unticked) && slices.Equal(a.Sharers, b.Sharers) &&
		slices.Equal(a.Ticked, b.Ticked)
}
