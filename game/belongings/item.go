// Package belongings holds the rules for what a character owns: holding it, and spending, buying, selling and trading it.
package belongings

import (
	"fmt"
	"regexp"
	"strconv"

	"meaculpa/game"
	"meaculpa/game/dice"
)

// Limits on one movement of items.
const (
	MaxQuantity = 10_000
	MaxModifier = 100
)

// Item is what the catalogue says of something that can be owned.
type Item struct {
	ID        int64
	Name      string
	Type      string
	Effect    string
	BasePrice *int64
	PriceDice string
}

// Price is what one is worth. Price dice count as their mean, so that selling is no lottery to repeat.
func (i Item) Price(modifier int, rules Rules) int64 {
	var price int64
	if i.BasePrice != nil {
		price = *i.BasePrice
	} else if formula, err := dice.Parse(i.PriceDice); err == nil {
		price = int64(min(formula.Mean()+1e-6, game.MaxGold)) // the margin keeps a whole mean from rounding down
	}
	return min(price+int64(modifier)*rules.PricePerPlus, game.MaxGold)
}

// Stack says which things count as the same: a catalogue item with a modifier, or else a free text.
type Stack struct {
	ItemID   int64  `json:"item_id"`
	Modifier int    `json:"modifier"`
	Text     string `json:"text"` // only when ItemID is 0
}

var (
	namedModifier    = regexp.MustCompile(`\+\d`)
	trailingModifier = regexp.MustCompile(`^(.*\S)\s*\+(\d{1,3})$`)
)

// StackOf is the stack of a catalogue item. A name that already holds a modifier takes no other.
func StackOf(itemID int64, name string, modifier int) Stack {
	if modifier < 0 || namedModifier.MatchString(name) {
		modifier = 0
	}
	return Stack{ItemID: itemID, Modifier: modifier}
}

// Title writes a name as players say it: never "+0", never "+1 +1".
func Title(name string, modifier int) string {
	if modifier <= 0 || namedModifier.MatchString(name) {
		return name
	}
	return fmt.Sprintf("%s +%d", name, modifier)
}

// SplitTitle reads "Espada larga +1" as a name and a modifier. With no modifier it gives the title and 0.
func SplitTitle(title string) (name string, modifier int) {
	parts := trailingModifier.FindStringSubmatch(title)
	if parts == nil {
		return title, 0
	}
	if modifier, _ = strconv.Atoi(parts[2]); modifier > MaxModifier {
		return title, 0
	}
	return parts[1], modifier
}

// Lot is some units of one stack, with the name that it has now.
type Lot struct {
	Stack
	Name     string `json:"name"`
	Quantity int    `json:"quantity"`
}

// Label words a lot: "2 × Bomba".
func (l Lot) Label() game.Text { return game.Say("%d × %s", l.Quantity, l.Name) }

// CheckQuantity refuses a number of units that is zero, negative or huge.
func CheckQuantity(quantity int) error { return game.InRange("cantidad", quantity, 1, MaxQuantity) }
