package dungeon

import "slices"

// TablesNaming lists the tables in use that give an item.
func (c *Catalog) TablesNaming(itemID int64) (names []string) {
	for _, run := range c.Runs() {
		for _, row := range run.Table.Rows {
			if slices.Contains(row.Items, itemID) {
				names = append(names, run.Name)
			}
		}
	}
	return slices.Compact(names)
}

// PutBack places an earlier version of a table, and brings back the removed items that it names.
// If another item has taken one's name, the table gives that item.
func (w *Workshop) PutBack(places []Place, version Table) {
	table := version.Table
	table.Rows = slices.Clone(table.Rows)
	for i, row := range table.Rows {
		table.Rows[i].Items = slices.Clone(row.Items)
		for j, id := range row.Items {
			removed, isRemoved := w.Removed[id]
			if !isRemoved {
				continue
			}
			if twin := w.ItemNamed(removed.Name); twin.ID == 0 {
				w.Items[id], w.itemIDs[removed.Key] = removed, id
			} else if twin.ID != id {
				table.Rows[i].Items[j], table.VersionID = twin.ID, w.newID()
			}
		}
	}
	for _, place := range places {
		w.Put(place.Placement(), table, version.Source)
	}
}
