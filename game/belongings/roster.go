package belongings

import (
	"cmp"
	"slices"
	"strings"

	"meaculpa/game"
)

// RosterRow is a character with their totals.
type RosterRow struct {
	Character
	Gold  int64 // available
	Items int64 // units available
}

// RosterQuery chooses and orders the roster's rows.
type RosterQuery struct {
	Search string
	Life   Life   // empty for any
	Order  string // a column's key, after "-" for descending; by name if it is no key
}

var rosterOrders = map[string]func(a, b RosterRow) int{
	"jugador":  func(a, b RosterRow) int { return cmp.Compare(game.Fold(a.PlayerName), game.Fold(b.PlayerName)) },
	"nivel":    func(a, b RosterRow) int { return a.Level - b.Level },
	"estado":   func(a, b RosterRow) int { return cmp.Compare(a.Life, b.Life) },
	"oro":      func(a, b RosterRow) int { return cmp.Compare(a.Gold, b.Gold) },
	"objetos":  func(a, b RosterRow) int { return cmp.Compare(a.Items, b.Items) },
	"partidas": func(a, b RosterRow) int { return a.Games - b.Games },
	"ultima":   func(a, b RosterRow) int { return a.LastGame.Compare(b.LastGame) },
}

// Sort orders rows that arrive by name. Ties stay by name.
func (q RosterQuery) Sort(rows []RosterRow) {
	key, descending := strings.CutPrefix(q.Order, "-")
	switch compare := rosterOrders[key]; {
	case compare != nil && descending:
		slices.SortStableFunc(rows, func(a, b RosterRow) int { return compare(b, a) })
	case compare != nil:
		slices.SortStableFunc(rows, compare)
	case descending:
		slices.Reverse(rows)
	}
}

// Roster is the table of characters, with the latest charges.
type Roster struct {
	Query   RosterQuery
	Rows    []RosterRow
	Charges []PastCharge
}
