package dungeon

import (
	"cmp"
	"fmt"
	"slices"
)

// Lot is one member's loot with the same name, modifier, units and price. What is sold comes first.
type Lot []Loot

// Lots groups the account's identical items, in order of name.
func (a Account) Lots() (lots []Lot) {
	type key struct {
		label string
		price int64
	}
	index := map[key]int{}
	for _, sold := range []bool{true, false} {
		for _, loot := range a.Items {
			if (loot.Sale != nil) != sold {
				continue
			}
			own := key{loot.Label(), loot.Price()}
			if _, listed := index[own]; !listed {
				index[own], lots = len(lots), append(lots, nil)
			}
			lots[index[own]] = append(lots[index[own]], loot)
		}
	}
	slices.SortFunc(lots, func(a, b Lot) int {
		return cmp.Or(cmp.Compare(a[0].Find.Name, b[0].Find.Name), cmp.Compare(a[0].Line.ID, b[0].Line.ID))
	})
	return lots
}

// Label says how many there are, and of what.
func (l Lot) Label() string {
	if len(l) == 1 {
		return l[0].Label()
	}
	return fmt.Sprintf("%d × %s", len(l), l[0].Label())
}

// Sold counts those that are sold.
func (l Lot) Sold() int { return len(where(l, func(loot Loot) bool { return loot.Sale != nil })) }

// Kept is how many a sale of some leaves out. With no sale it is 0, so that ticking the lot sells it whole.
func (l Lot) Kept(selling int) int {
	if selling == 0 {
		return 0
	}
	return len(l) - selling
}
