// Package rolltable is a table that a die is read against.
package rolltable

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
}

// Table is one version of a table. Versions never change.
type Table struct {
	VersionID int64
	Die       int
	Rows      []Row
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
