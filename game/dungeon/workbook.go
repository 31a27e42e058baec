package dungeon

import (
	"cmp"
	"maps"
	"slices"
)

// The sheets of a workbook that holds the whole dungeon. Its words are a format, the same in every language.
const (
	TablesSheet  = "Tablas"
	ItemsSheet   = "Objetos"
	FloorsSheet  = "Pisos"
	TiersSheet   = "Tiers"
	EnemiesSheet = "Enemigos"
)

// The columns of the sheets that hold the plan, in the order that an export writes them.
var (
	FloorsHeader  = []string{"Piso", "Bonus", "Salas comunes", "Tema", "Descripción"}
	TiersHeader   = []string{"Primer piso", "Armas", "Armaduras", "Descripción"}
	EnemiesHeader = []string{"Piso", "Nombre", "Descripción"}
)

// SourceWords are the workbook's words for the sources.
var SourceWords = map[Source]string{Community: "comunidad", Starter: "inicial", Custom: "propio"}

// Run is one version of a table on floors that follow each other.
type Run struct {
	Placement
	Table Table
}

// Runs lists every table, by name, type of room and floor.
func (c *Catalog) Runs() []Run {
	var runs []Run
	for _, place := range slices.SortedFunc(maps.Keys(c.Tables), func(a, b Place) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Room, b.Room), cmp.Compare(a.Floor, b.Floor))
	}) {
		table := c.Tables[place]
		if last := len(runs) - 1; last >= 0 && place.Floor > 1 && runs[last].Table.VersionID == table.VersionID &&
			(Place{runs[last].Name, runs[last].LastFloor + 1, runs[last].Room}) == place {
			runs[last].LastFloor++
		} else {
			runs = append(runs, Run{place.Placement(), table})
		}
	}
	return runs
}
