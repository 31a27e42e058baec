// Package rolltable is a table that a die is read against.
package rolltable

import "slices"

// Outcome is the kind of thing a row gives.
type Outcome string

// What a row can give.
const (
	Nothing   Outcome = "nothing"
	Gold      Outcome = "gold"      // dice to throw
	Item      Outcome = "item"      // one item, in some quantity
	Special   Outcome = "special"   // one of several items, with no second roll
	Subtable  Outcome = "table"     // another table to roll on
	Text      Outcome = "text"      // something for the DM to read out
	Encounter Outcome = "encounter" // enemies, perhaps none
)

// MaxDepth is how many tables one chain of rolls may pass through.
const MaxDepth = 10

// Foe is a kind of enemy, and how many of it an encounter may hold.
type Foe struct {
	Name string `json:"name"`
	Max  int    `json:"max"`
}

// Row is what a range of rolls gives.
type Row struct {
	Min, Max int
	Variant  string // tells apart rows that share a roll
	Outcome  Outcome
	Text     string
	GoldDice string
	GoldRate int64   // gold for each point rolled
	Items    []int64 // the item, or the options of a Special
	Quantity int
	Table    string
	Enemies  int
	Foes     []Foe

	QuantityDice string // if not empty, the quantity is rolled at the table
	Event        Event  // of an Encounter
}

// Table is one version of a table. Versions never change.
type Table struct {
	VersionID int64
	Die       int // the highest result of its dice
	Rows      []Row
	Formula   string // as in Dice
}

// Dice are what the table is rolled on.
func (t Table) Dice() Dice { return Dice{t.Die, t.Formula} }

// CountsFromZero reports whether the table is numbered 00 to 99 or the like, so that the die's top face reads row 0.
func (t Table) CountsFromZero() bool {
	if t.Formula != "" || (t.Die != 10 && t.Die != 100 && t.Die != 1000) {
		return false
	}
	return t.Last() == t.Die-1 && slices.ContainsFunc(t.Rows, func(r Row) bool { return r.Min == 0 })
}

// Total is the number that a result and a bonus read in the table. A bonus that leads between two results of a d66
// reads the higher.
func (t Table) Total(result, bonus int) int {
	if result == t.Die && t.CountsFromZero() {
		return bonus
	}
	if total := result + bonus; bonus == 0 || total > t.Die {
		return total
	}
	return t.Dice().Nearest(result + bonus)
}

// Last is the highest total that has a row.
func (t Table) Last() (last int) {
	for _, row := range t.Rows {
		last = max(last, row.Max)
	}
	return last
}

// Lookup gives the rows for a total: one, or several named variants.
// A total past the last row reads the last row.
func (t Table) Lookup(total int) []Row {
	total = min(total, t.Last())
	var rows []Row
	for _, row := range t.Rows {
		if row.Min <= total && total <= row.Max {
			rows = append(rows, row)
		}
	}
	return rows
}
