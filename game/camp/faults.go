package camp

import (
	"fmt"
	"maps"
	"slices"
)

// Faults describes, in English, whatever in a camp the rules could not have produced.
func (c *Camp) Faults() (faults []string) {
	unless := func(holds bool, format string, args ...any) {
		if !holds {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	unless(c.Coins >= 0, "has %d coins", c.Coins)
	unless(c.HP > 0 && c.HP <= c.MaxHP(), "has %d of %d HP", c.HP, c.MaxHP())
	unless(c.Weapon == "" || (c.Weapon.Item().Kind == Sword && c.owns(c.Weapon)), "wields %s, which is not a sword that it holds", c.Weapon)
	for _, tool := range c.Tools {
		unless(tool.Remaining > 0 && tool.Remaining <= tool.Key.Item().Max, "has tool %d (%s) at %d of %d", tool.ID, tool.Key, tool.Remaining, tool.Key.Item().Max)
		unless(tool.ID <= c.LastToolID, "has tool %d, and was only ever given %d", tool.ID, c.LastToolID)
		unless(tool.Own() || !tool.Mutated, "has a mutated loan")
	}
	for _, item := range Tools {
		unless(len(c.Copies(item.Key)) <= MaxCopies, "has %d copies of %s", len(c.Copies(item.Key)), item.Key)
	}
	for _, key := range slices.Sorted(maps.Keys(c.Stock)) {
		kind, qty := key.Item().Kind, c.Stock[key]
		unless((kind == Good && qty > 0) || (kind == Upgrade && qty == 1), "stocks %d of %s", qty, key)
	}
	for _, attack := range c.Attacks {
		unless(attack.Mob.Mob().HP > 0, "has attack %d by the unknown mob %s", attack.ID, attack.Mob)
	}
	return faults
}
