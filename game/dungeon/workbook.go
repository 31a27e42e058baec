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
	StampSheet   = "Exportación"
)

// The columns of the sheets that hold the plan, in the order that an export writes them.
var (
	FloorsHeader  = []string{"Piso", "Bonus", "Salas comunes", "Tema", "Descripción"}
	TiersHeader   = []string{"Primer piso", "Armas", "Armaduras", "Descripción"}
	EnemiesHeader = []string{"Piso", "Nombre", "Descripción"}
)

// StatsColumn follows EnemiesHeader. A workbook without it leaves the enemies' stat notes as they are.
const StatsColumn = "Estadísticas"

// SourceWords are the workbook's words for the sources.
var SourceWords = map[Source]string{Community: "comunidad", Starter: "inicial", Custom: "propio"}

// Run is one version of a table on floors that follow each other.
type Run struct {
	Placement
	Table Table
}

func sortedPlaces(tables map[Place]Table) []Place {
	return slices.SortedFunc(maps.Keys(tables), func(a, b Place) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Room, b.Room), cmp.Compare(a.Floor, b.Floor))
	})
}

// RunAround gives the floors next to a place, and the place itself, that have its table.
func (c *Catalog) RunAround(place Place) Placement {
	at := place.Placement()
	has := func(floor int) bool {
		table, found := c.Tables[Place{place.Name, floor, place.Room}]
		return found && place.Floor > 0 && floor > 0 && table.VersionID == c.Tables[place].VersionID
	}
	for has(at.FirstFloor - 1) {
		at.FirstFloor--
	}
	for has(at.LastFloor + 1) {
		at.LastFloor++
	}
	return at
}

// Runs lists every table, by name, type of room and floor.
func (c *Catalog) Runs() []Run {
	var runs []Run
	for _, place := range sortedPlaces(c.Tables) {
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
