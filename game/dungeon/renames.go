package dungeon

import (
	"slices"

	"meaculpa/game/rolltable"
)

// renamedEnemies gives the new name of each enemy of one floor that kept its position and changed its name.
func renamedEnemies(before, after []Enemy) map[string]string {
	named := func(enemies []Enemy, name string) bool {
		return slices.ContainsFunc(enemies, func(e Enemy) bool { return e.Name == name })
	}
	renamed := map[string]string{}
	for i := 0; i < len(before) && len(before) == len(after); i++ {
		if !named(after, before[i].Name) && !named(before, after[i].Name) {
			renamed[before[i].Name] = after[i].Name
		}
	}
	return renamed
}

// followRenames renames, in the encounter tables, the enemies that one plan calls otherwise than another.
func (w *Workshop) followRenames(before, after Plan) {
	for floor := 1; floor <= Floors; floor++ {
		for old, name := range renamedEnemies(before.enemiesOn(floor), after.enemiesOn(floor)) {
			w.renameInEncounters(floor, old, name)
		}
	}
}

// renameInEncounters renames an enemy in a floor's encounter tables, and reports whether any names it.
func (w *Workshop) renameInEncounters(floor int, old, name string) (used bool) {
	for _, room := range PlaceRooms {
		table := w.Tables[Place{EncounterTable, floor, room}]
		if renamed, named := renameFoe(table.Table, old, name); named {
			w.Put(table.Placement(), renamed, table.Source)
			used = true
		}
	}
	return used
}

func renameFoe(table rolltable.Table, old, name string) (_ rolltable.Table, used bool) {
	table.VersionID, table.Rows = 0, slices.Clone(table.Rows)
	for i := range table.Rows {
		row := &table.Rows[i]
		row.Foes = slices.Clone(row.Foes)
		if foe := first(row.Foes, func(f rolltable.Foe) bool { return f.Name == old }); foe != nil {
			foe.Name, used = name, true
		}
	}
	return table, used
}

// GoBack goes back through earlier plans, latest first, and ends at the last. Each step undoes its enemies' renames.
func (w *Workshop) GoBack(plans []EarlierPlan) {
	for _, earlier := range plans {
		w.followRenames(w.Plan, earlier.Plan)
		w.Plan = earlier.Plan
	}
}
