package dungeon

import (
	"slices"

	"meaculpa/game"
)

// Opening gives the lines that a character's imported gold and items become. Kept are the opening lines
// that it has now: those of a cell that the list lacks, or leaves blank, stay as they are.
func (r PlayerRow) Opening(kept []Line) []Line {
	gold := where(kept, func(l Line) bool { return l.Item == "" && r.Gold == nil })
	if r.Gold != nil && *r.Gold != 0 {
		gold = []Line{{Kind: Opening, Gold: *r.Gold}}
	}
	items := where(kept, func(l Line) bool { return l.Item != "" && r.Items == nil })
	for _, holding := range r.Items {
		items = append(items, Line{Kind: Opening, Item: holding.Item, Quantity: holding.Quantity})
	}
	return slices.Concat(gold, items)
}

func sameAmount(a, b Line) bool {
	return a.Gold == b.Gold && game.Fold(a.Item) == game.Fold(b.Item) && a.Quantity == b.Quantity
}

// SameOpening reports whether two sets of opening lines give the same things.
func SameOpening(a, b []Line) bool { return slices.EqualFunc(a, b, sameAmount) }

// WithoutVoided takes from new opening lines those that a DM has voided, unless an import has set that gold or item since.
func WithoutVoided(lines, live, voided []Line) (kept, left []Line) {
	for _, line := range lines {
		wasVoided := slices.ContainsFunc(voided, func(v Line) bool { return sameAmount(v, line) })
		if wasVoided && !slices.ContainsFunc(live, func(l Line) bool { return l.Item == line.Item }) {
			left = append(left, line)
		} else {
			kept = append(kept, line)
		}
	}
	return kept, left
}

// ListOpening says what opening lines give.
func ListOpening(lines []Line) game.Text {
	if len(lines) == 0 {
		return game.Say("Nada")
	}
	texts := make([]game.Text, len(lines))
	for i, line := range lines {
		if texts[i] = game.Say("%d de oro", line.Gold); line.Item != "" {
			texts[i] = game.Plain(Find{Name: line.Item, Quantity: line.Quantity}.Label())
		}
	}
	return withCommas(texts)
}

// SpellItems writes a row's items as the catalog does. One whose whole entry is an item's name had no count.
func (w *Workshop) SpellItems(row PlayerRow) {
	for i, holding := range row.Items {
		switch {
		case i < len(row.Written) && w.ItemNamed(row.Written[i]).ID != 0:
			row.Items[i] = Holding{Item: w.ItemNamed(row.Written[i]).Name, Quantity: 1}
		case holding.Quantity > 1:
			row.Items[i].Item = w.CountedItem(holding.Item).Name
		default:
			row.Items[i].Item = w.ItemNamed(holding.Item).Name
		}
	}
}
