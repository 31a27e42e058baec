package dungeon

import (
	"cmp"
	"slices"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// ImportKind says what a file is meant to hold. The values are stored.
type ImportKind string

// What can be imported.
const (
	TablesImport  ImportKind = "tablas"
	ItemsImport   ImportKind = "objetos"
	PlayersImport ImportKind = "jugadores"
)

// ImportKinds lists them.
var ImportKinds = []ImportKind{TablesImport, ItemsImport, PlayersImport}

// MaxImport is the largest file, in bytes.
const MaxImport = 10 << 20

// ImportTooLarge refuses a file past MaxImport.
func ImportTooLarge() error {
	return game.Refuse(game.TooLarge, "El archivo pasa del límite de %d MB.", MaxImport>>20)
}

// Import is what was read from a file.
type Import struct {
	Kind     ImportKind
	Format   game.Text // how it was read: its format, encoding and separator
	Tables   []rolltable.Draft
	Items    []ItemRow
	Players  []PlayerRow
	Whole    *WholeDungeon // set for a workbook of the whole dungeon, which has Tables and Items too
	Warnings []game.Text
	Problems []game.Text // by row; any of them stops the import
}

// WholeDungeon is what a workbook of the whole dungeon adds to its tables and items.
type WholeDungeon struct {
	Plan
	Placements []Placement // one for each table
	Sources    []Source
	Stamp      Stamp // zero if the workbook has none
	HasStats   bool  // its enemies have the column of stat notes
}

// ItemRow is an item in a list. A nil field was not given, and stays as it is.
type ItemRow struct {
	Line        int
	Name        string
	Type        *ItemType
	Price       *Price
	Description *string
	Modifiable  *bool
	Archived    *bool
	Source      Source
	Effect      *string
	ID          int64 // as a workbook of the whole dungeon gives it; 0 if it does not
}

// Price is a base price, dice, or both.
type Price struct {
	Base *int64
	Dice string
}

// PlayerRow is a player in a list, with at most one character. A nil field was not given, and stays as it is.
type PlayerRow struct {
	Line      int
	DiscordID string
	Name      string
	Character string
	Gold      *int64
	Items     []Holding
	Doubtful  bool     // the id ends in the zeros that a spreadsheet leaves
	Written   []string // each of Items before its count was taken out, since a name may look counted: "Jabalinas (x3)"

	Level        *int
	Class, Sheet *string
}

// Choice is where the admin sends one table of a file.
type Choice struct {
	Placement
	NewItems   bool
	Skip       bool
	KeepPrices bool // as in Build
}

// Suggest gives the first choice to offer for each table.
func Suggest(tables []rolltable.Draft) []Choice {
	choices, taken := make([]Choice, len(tables)), map[Placement]bool{}
	for i, table := range tables {
		name := []rune(TableName(table.Name))
		at := Placement{Name: cmp.Or(string(name[:min(len(name), game.MaxName-5)]), "tabla"), FirstFloor: table.FirstFloor, LastFloor: table.LastFloor}
		if at.Name == EncounterTable || at.Name == RewardTable {
			at.Room = CommonRoom
		}
		if taken[at] {
			at.Name += "_" + game.ID(i+1)
		}
		choices[i], taken[at] = Choice{Placement: at}, true
	}
	return choices
}

// Unlinked gives one of a file's tables and its suggested place. Links to the file's other tables become their
// suggested names.
func Unlinked(tables []rolltable.Draft, i int) (rolltable.Draft, Placement) {
	table, choices := tables[i], Suggest(tables)
	table.Rows = slices.Clone(table.Rows)
	for j, row := range table.Rows {
		if row.Link > 0 && row.Kind == "" && choices[i].Name != EncounterTable {
			table.Rows[j].Wording = leadingTo(row.Wording, choices[row.Link-1].Name)
		}
	}
	return table, choices[i].Placement
}

func leadingTo(wording rolltable.Wording, table string) rolltable.Wording {
	wording.Note = joinNotes(wording.Value, wording.Note)
	return as(rolltable.Subtable, table, wording)
}

// Outcome is what an import does, or would do.
type Outcome struct {
	Tables        []Review // one for each table of the file; zero for one left out
	Placed, Rows  int
	NewItems      []string
	Changed       int // items, tables, opening balances or the plan that were there and now differ
	Retired       int
	NewPlayers    int
	NewCharacters int
	Gold          int64 // of the opening lines
	ItemCount     int
	Problems      []game.Text // any of them stops it
	Doubts        []game.Text // to confirm first
	Changes       []Change
}

// Import takes in a file's whole dungeon, its items, or its tables where the choices send them.
func (w *Workshop) Import(file Import, choices []Choice) (outcome Outcome) {
	switch {
	case file.Whole != nil:
		outcome = w.importWhole(file)
	case len(file.Tables) == 0:
		outcome = Outcome{Rows: len(file.Items), Problems: w.importItems(file.Items)}
	default:
		if outcome = w.importTables(file.Tables, choices, nil); outcome.Placed == 0 {
			outcome.Problems = []game.Text{game.Say("Elige adónde va al menos una tabla.")}
		}
		for _, choice := range choices {
			if at, err := choice.Checked(); err == nil && !choice.Skip && w.Uncover(at) {
				outcome.Doubts = append(outcome.Doubts, HidingRetired(at.Name))
			}
		}
		outcome.Doubts = append(outcome.Doubts, rolltable.Shorten(w.Replaced(0))...)
	}
	outcome.Doubts = append(outcome.Doubts, w.LeftWithoutTable()...)
	outcome.NewItems, outcome.Problems = w.NewItems, slices.Concat(file.Problems, outcome.Problems)
	return outcome
}

// importTables puts each chosen table in its place.
func (w *Workshop) importTables(tables []rolltable.Draft, choices []Choice, sources []Source) Outcome {
	outcome, names := Outcome{Tables: make([]Review, len(tables))}, make([]string, len(choices))
	for i, choice := range choices {
		if !choice.Skip {
			names[i] = TableName(choice.Name)
		}
	}
	used := map[Place]bool{}
	for i, choice := range choices {
		if choice.Skip {
			continue
		}
		source := Custom
		if sources != nil {
			source = sources[i]
		}
		review := w.Place(choice.Placement, tables[i], Build{choice.NewItems, names, choice.KeepPrices}, source)
		if at, err := choice.Checked(); err == nil {
			places := at.Places()
			if slices.ContainsFunc(places, func(p Place) bool { return used[p] }) {
				review.Problems = append(review.Problems, game.Say("Otra tabla del archivo va al mismo sitio."))
			}
			for _, place := range places {
				used[place] = true
			}
		}
		for _, problem := range review.Problems {
			outcome.Problems = append(outcome.Problems, game.Say("%s. %v", tables[i].Name, problem))
		}
		outcome.Tables[i], outcome.Placed, outcome.Rows = review, outcome.Placed+1, outcome.Rows+len(tables[i].Rows)
	}
	return outcome
}

// importItems adds new items, and changes the given fields of those that exist.
func (w *Workshop) importItems(rows []ItemRow) (problems []game.Text) {
	seen := map[string]int{}
	for _, row := range rows {
		item := w.ItemNamed(row.Name)
		if item.ID == 0 && row.Source != "" {
			item.Source = row.Source
		}
		set(&item.Type, row.Type)
		set(&item.Description, row.Description)
		set(&item.Effect, row.Effect)
		set(&item.Modifiable, row.Modifiable)
		set(&item.Archived, row.Archived)
		if row.Price != nil {
			item.BasePrice, item.PriceDice = row.Price.Base, row.Price.Dice
		}
		item, err := w.PutItem(item)
		if earlier, twice := seen[item.Key]; err == nil && twice {
			err = game.Refuse(game.Invalid, "«%s» ya aparece en la línea %s.", row.Name, game.ID(earlier))
		}
		if seen[item.Key] = row.Line; err != nil {
			problems = append(problems, rolltable.AtLine(row.Line, game.TextOf(err)))
		}
	}
	return problems
}

func set[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

// Compare counts what was in an earlier catalog and is now different, or gone.
func (w *Workshop) Compare(before *Catalog) (changed, retired int) {
	if !w.Equal(before.Plan) {
		changed++
	}
	for id, item := range before.Items {
		if !item.Equal(w.Items[id]) {
			changed++
		}
	}
	for place, table := range before.Tables {
		if now, kept := w.Tables[place]; !kept {
			retired++
		} else if now.VersionID != table.VersionID {
			changed++
		}
	}
	return changed, retired
}
