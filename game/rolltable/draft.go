package rolltable

import "meaculpa/game"

// Limits on a table.
const (
	MaxRows     = 10_000
	MaxFace     = 1_000_000
	MaxVariants = 20 // rows that share one roll
)

// Draft is a table as people write it: in a file, or in the editor. Its rows are still text.
type Draft struct {
	Name                  string
	Die                   int
	Rows                  []DraftRow
	FirstFloor, LastFloor int // from a heading such as "Piso 4-5"; 0 if it gives none
	Warnings              []game.Text
	Formula               string // as in Dice
}

// Dice are what the table is rolled on.
func (d Draft) Dice() Dice { return Dice{d.Die, d.Formula} }

// Ranges is the draft as a table whose rows have only their ranges and variants, in the same order.
func (d Draft) Ranges() Table {
	table := Table{Die: d.Die, Formula: d.Formula, Rows: make([]Row, len(d.Rows))}
	for i, row := range d.Rows {
		table.Rows[i] = Row{Min: row.Min, Max: row.Max, Variant: game.Fold(row.Variant)}
	}
	return table
}

// Sign is what suggests whether a row that names nothing known is a new item.
type Sign int

// The signs. With none, only a count makes a new item.
const (
	NoSign     Sign = iota
	ItemColumn      // a column of its table is headed as items or prices
	FoeColumn       // its table lists creatures or events, so a count makes no item
	ChosenItem      // the admin says that it is an item
	ChosenText      // the admin says that it is not
)

// DraftRow is one row of a Draft.
type DraftRow struct {
	Line     int // in its file, or its place in the editor
	Min, Max int
	Text     string // everything the row says
	Wording
	Link int // the table of the same file that it leads to, from 1; 0 for none

	Price string // of its item, as written
	Sign  Sign
}

// Wording is a row's result in parts. With no Kind, the kind is worked out from the Value.
type Wording struct {
	Kind    string `json:"tipo"`
	Value   string `json:"resultado"`
	Amount  string `json:"cantidad"`
	Variant string `json:"variante"`
	Note    string `json:"nota"`
}

// Kinds gives the word for each outcome in files and in the editor.
var Kinds = map[Outcome]string{
	Nothing: "nada", Gold: "oro", Item: "objeto", Special: "especial", Subtable: "tabla", Text: "texto", Encounter: "encuentro",
}

// OutcomeOf reads such a word, or the outcome's own name in English. An event's word gives Encounter.
func OutcomeOf(kind string) (Outcome, bool) {
	if EventKindOf(kind) != "" {
		return Encounter, true
	}
	kind = game.Fold(kind)
	for outcome, word := range Kinds {
		if word == kind || string(outcome) == kind {
			return outcome, true
		}
	}
	return "", false
}

// Span writes a range of rolls.
func Span(low, high int) string {
	if low == high {
		return game.ID(low)
	}
	if low < 0 {
		return game.ID(low) + " a " + game.ID(high)
	}
	return game.ID(low) + "-" + game.ID(high)
}

// AtLine says which line a text is about.
func AtLine(line int, text game.Text) game.Text {
	return game.Say("Línea %s: %v", game.ID(line), text)
}

// maxListed is how many problems or warnings are worth reading.
const maxListed = 50

// Shorten keeps the first of a long list, and says how many more there are.
func Shorten(texts []game.Text) []game.Text {
	if len(texts) <= maxListed {
		return texts
	}
	return append(texts[:maxListed:maxListed], game.Say("Y %d más.", len(texts)-maxListed))
}
