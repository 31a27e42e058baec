package dungeon

import "meaculpa/game"

// Stamp says which dungeon a workbook was exported from, and at which of its revisions.
type Stamp struct{ Origin, Revision string }

// firstRevision is that of a dungeon that nobody has edited.
const firstRevision = "1"

// importWhole makes the dungeon that of a workbook. Tables that it lacks are retired; items that it lacks stay.
func (w *Workshop) importWhole(file Import) Outcome {
	w.Plan = file.Whole.Plan
	if !file.Whole.HasStats {
		w.keepStats()
	}
	w.renameItems(file.Items, file.Whole.Stamp.Origin == w.Stamp.Origin)
	problems := w.importItems(file.Items)
	choices, kept := make([]Choice, len(file.Tables)), map[Place]bool{}
	for i, at := range file.Whole.Placements {
		choices[i] = Choice{Placement: at}
		if at, err := at.Checked(); err == nil {
			for _, place := range at.Places() {
				kept[place] = true
			}
		}
	}
	outcome := w.importTables(file.Tables, choices, file.Whole.Sources)
	for place, table := range w.Tables {
		// A table that only an older workbook has was not written in it, and keeps the source that it gives.
		_, replaces := w.before.Tables[place]
		if !kept[place] {
			delete(w.Tables, place)
		} else if table.VersionID < 0 && (replaces || file.Whole.Stamp == w.Stamp) {
			table.Source = w.before.sourceOfRows(table)
			w.Tables[place] = table
		}
	}
	w.followRenames(w.before.Plan, w.Plan)
	outcome.Problems, outcome.Doubts = append(problems, outcome.Problems...), w.ageDoubts(file.Whole.Stamp)
	return outcome
}

// sourceOfRows is Custom, unless the catalog has a table of the same name and rows.
func (c *Catalog) sourceOfRows(table Table) Source {
	for floor := range Floors + 1 {
		for _, room := range PlaceRooms {
			if twin, found := c.Tables[Place{table.Name, floor, room}]; found && sameRows(twin.Table, table.Table) {
				return twin.Source
			}
		}
	}
	return Custom
}

// ageDoubts warns of a workbook that may undo edits made here since it was exported.
func (w *Workshop) ageDoubts(stamp Stamp) []game.Text {
	switch {
	case stamp == w.Stamp || w.Stamp.Revision == firstRevision || len(w.before.Tables) == 0 || len(w.Changes()) == 0:
		return nil
	case stamp.Origin == w.Stamp.Origin:
		return []game.Text{game.Say("este libro es más antiguo que el dungeon, y deshará lo que se ha cambiado desde que se exportó")}
	default:
		return []game.Text{game.Say("no sé si este libro es más antiguo que el dungeon, y puede deshacer lo que se ha cambiado aquí")}
	}
}

// renameItems renames each item that a workbook lists under a new name. It goes by the id if the workbook is this
// dungeon's, and else by the description. The old name still finds the item, as the workbook's tables may use it.
func (w *Workshop) renameItems(rows []ItemRow, sameOrigin bool) {
	unlisted := map[int64]bool{}
	for id := range w.Items {
		unlisted[id] = true
	}
	for _, row := range rows {
		delete(unlisted, w.ItemNamed(row.Name).ID)
	}
	described := map[string][]int64{}
	for id := range unlisted {
		if description := w.Items[id].Description; description != "" {
			described[description] = append(described[description], id)
		}
	}
	for _, row := range rows {
		id := row.ID
		if !sameOrigin || id == 0 {
			if id = 0; row.Description != nil && len(described[*row.Description]) == 1 {
				id = described[*row.Description][0]
			}
		}
		if !unlisted[id] || w.ItemNamed(row.Name).ID != 0 {
			continue
		}
		item := w.Items[id]
		item.Name = row.Name
		if _, err := w.PutItem(item); err == nil { // a faulty name is reported when its row is imported
			w.itemIDs[item.Key] = id
			delete(unlisted, id)
		}
	}
}
