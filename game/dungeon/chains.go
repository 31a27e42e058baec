package dungeon

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// allSpots goes through every floor and type of room.
func (c *Catalog) allSpots() iter.Seq[Spot] {
	return func(yield func(Spot) bool) {
		for floor := 1; floor <= Floors; floor++ {
			for _, room := range RoomTypes {
				if !yield(Spot{floor, room}) {
					return
				}
			}
		}
	}
}

// TableNames lists every name that has a table somewhere.
func (c *Catalog) TableNames() []string {
	names := map[string]bool{}
	for place := range c.Tables {
		names[place.Name] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// links names the tables that a table's rows lead to.
func links(table rolltable.Table) []string {
	names := map[string]bool{}
	for _, row := range table.Rows {
		if row.Outcome == rolltable.Subtable {
			names[row.Table] = true
		}
		for _, name := range row.Event.Tables {
			names[name] = true
		}
	}
	return slices.Sorted(maps.Keys(names))
}

// chainWalk follows tables from one to the next, for one floor and room type.
type chainWalk struct {
	*Catalog
	Spot
	links   map[int64][]string // by version, and shared between spots
	heights map[string]int     // how many tables the longest chain from each has
	missing []string
}

func (c *Catalog) walk(spot Spot, links map[int64][]string) *chainWalk {
	return &chainWalk{Catalog: c, Spot: spot, links: links, heights: map[string]int{}}
}

func (w *chainWalk) height(name string, path []string) (int, error) {
	table, found := w.Table(name, w.Spot.Floor, w.Type)
	if !found {
		w.missing = append(w.missing, name)
		return 0, nil
	}
	if start := slices.Index(path, table.Name); start >= 0 {
		return 0, game.Refuse(game.Invalid, "Estas tablas forman un bucle: %s.", strings.Join(append(path[start:], table.Name), " → "))
	}
	height, walked := w.heights[table.Name]
	if !walked {
		if _, listed := w.links[table.VersionID]; !listed {
			w.links[table.VersionID] = links(table.Table)
		}
		for _, next := range w.links[table.VersionID] {
			below, err := w.height(next, append(path, table.Name))
			if err != nil {
				return 0, err
			}
			height = max(height, below)
		}
		height++
		w.heights[table.Name] = height
	}
	if height > rolltable.MaxDepth {
		return 0, game.Refuse(game.Invalid, "Desde «%s» se encadenan más de %d tablas.", table.Name, rolltable.MaxDepth)
	}
	return height, nil
}

// CheckChains refuses tables that lead back to themselves, or through too many others, anywhere.
func (c *Catalog) CheckChains() error {
	names, links := c.TableNames(), map[int64][]string{}
	for spot := range c.allSpots() {
		walk := c.walk(spot, links)
		for _, name := range names {
			if _, err := walk.height(name, nil); err != nil {
				return err
			}
		}
	}
	return nil
}

// Starts names the tables that a room asks for by itself.
func (s Spot) Starts() []string {
	if s.Type == BossRoom {
		return []string{EncounterTable, RewardTable, BossTable}
	}
	return []string{EncounterTable, RewardTable}
}

// Dangling warns of each name that a table leads to and that has no table anywhere.
func (c *Catalog) Dangling(table Table) (warnings []game.Text) {
	names := c.TableNames()
	for _, name := range links(table.Table) {
		if !slices.Contains(names, name) && name != AlternativeTable {
			warnings = append(warnings, game.Say("Aún no hay ninguna tabla «%s». Si sale, el DM tendrá que anotarlo a mano.", name))
		}
	}
	return rolltable.Shorten(warnings)
}

// Missing names the tables that a room could ask for and would not find.
func (c *Catalog) Missing(spot Spot) []string {
	walk := c.walk(spot, map[int64][]string{})
	for _, name := range spot.Starts() {
		if _, err := walk.height(name, nil); err != nil {
			break // a loop cannot be saved; if one exists anyway, the walk stops at it
		}
	}
	slices.Sort(walk.missing)
	return slices.Compact(walk.missing)
}
