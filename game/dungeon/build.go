package dungeon

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
)

// Build says how a draft becomes a table.
type Build struct {
	// NewItems makes an item of each short text that names none. A row that says it is an item always does.
	NewItems bool
	// Siblings are the names that the tables of the draft's file are getting, in order; "" for one left out.
	Siblings []string
}

type builder struct {
	*Workshop
	NewItems   bool
	at         Placement
	tableNames map[string]bool
}

// Build reads a draft's rows, and makes the new items that they name. The table is valid only if there are no problems.
func (w *Workshop) Build(at Placement, draft rolltable.Draft, how Build) (table rolltable.Table, problems []game.Text) {
	if len(draft.Rows) == 0 || len(draft.Rows) > rolltable.MaxRows {
		return table, []game.Text{game.Say("Una tabla tiene entre 1 y %d filas.", rolltable.MaxRows)}
	}
	if table.Die = draft.Die; draft.Die < 1 || draft.Die > rolltable.MaxFace {
		return table, []game.Text{game.Say("El dado debe tener entre 1 y %d caras.", rolltable.MaxFace)}
	}
	b := &builder{w, how.NewItems, at, map[string]bool{AlternativeTable: true}}
	for _, name := range slices.Concat(w.TableNames(), how.Siblings) {
		b.tableNames[name] = name != EncounterTable && name != ""
	}
	for _, written := range draft.Rows {
		wording := written.Wording
		switch {
		case wording.Kind != "":
		case at.Name == EncounterTable:
			wording = guessEncounter(wording)
		case written.Link > 0 && written.Link <= len(how.Siblings) && b.tableNames[how.Siblings[written.Link-1]]:
			wording = leadingTo(wording, how.Siblings[written.Link-1])
		default:
			wording = b.guess(wording)
		}
		row, err := b.row(wording)
		if row.Min, row.Max = written.Min, written.Max; err != nil {
			problems = append(problems, rolltable.AtLine(written.Line, game.TextOf(err)))
		}
		table.Rows = append(table.Rows, row)
	}
	slices.SortStableFunc(table.Rows, func(a, b rolltable.Row) int { return cmp.Compare(a.Min, b.Min) })
	return table, rolltable.Shorten(append(draft.RangeProblems(), problems...))
}

func (b *builder) row(wording rolltable.Wording) (row rolltable.Row, err error) {
	outcome, known := rolltable.OutcomeOf(wording.Kind)
	if !known {
		return row, game.Refuse(game.Invalid, "«%s» no es un tipo de fila. Usa nada, oro, objeto, especial, tabla, texto o encuentro.", wording.Kind)
	}
	if (outcome == rolltable.Encounter) != (b.at.Name == EncounterTable) {
		return row, game.Refuse(game.Invalid, "Las filas de tipo encuentro van en la tabla de encuentros, y ahí solo van esas.")
	}
	row = rolltable.Row{Outcome: outcome, GoldRate: 1, Quantity: 1, Items: []int64{}, Foes: []rolltable.Foe{}}
	if row.Variant, err = game.OptionalLine("", wording.Variant, game.MaxName); err != nil {
		return row, err
	}
	value := strings.TrimSpace(wording.Value)
	if outcome == rolltable.Text {
		wording.Note = value + " " + wording.Note
	}
	if row.Text, err = game.OptionalLine("", strings.Join(strings.Fields(wording.Note), " "), game.MaxNotes); err != nil {
		return row, err
	}
	err = b.fill(&row, value, strings.TrimSpace(wording.Amount))
	return row, err
}

func (b *builder) fill(row *rolltable.Row, value, amount string) (err error) {
	switch row.Outcome {
	case rolltable.Gold:
		if _, err := dice.Parse(value); err != nil {
			return err
		}
		row.GoldDice = value
		row.GoldRate, err = game.Whole("", cmp.Or(amount, "1"), 1, 1_000_000)
	case rolltable.Item:
		return b.fillItems(row, []string{value}, amount)
	case rolltable.Special:
		return b.fillItems(row, splitList(value), amount)
	case rolltable.Subtable:
		if row.Table = TableName(value); row.Table == "" || row.Table == EncounterTable {
			return game.Refuse(game.Invalid, "Indica a qué tabla de botín lleva la fila.")
		}
	case rolltable.Encounter:
		return fillFoes(row, splitList(value), amount)
	}
	return err
}

func (b *builder) fillItems(row *rolltable.Row, names []string, amount string) error {
	if len(names) == 0 || names[0] == "" {
		return game.Refuse(game.Invalid, "Indica qué objeto da la fila.")
	}
	quantity, err := game.Whole("", cmp.Or(amount, "1"), 1, MaxQuantity)
	row.Quantity = int(quantity)
	for i := 0; err == nil && i < len(names); i++ {
		item := b.ItemNamed(names[i])
		if item.ID == 0 {
			item.BasePrice = new(int64(0))
			item, err = b.PutItem(item)
		}
		row.Items = append(row.Items, item.ID)
	}
	return err
}

var foeWithMax = regexp.MustCompile(`^(.+?)\s*\((?:m[aá]x\.?\s*)?(\d{1,3})\)$`)

// fillFoes reads "Esqueleto (2) | Zombie (2)". An enemy with no maximum may be all of them.
func fillFoes(row *rolltable.Row, names []string, amount string) error {
	total, err := game.Whole("", cmp.Or(amount, "0"), 0, MaxEnemies)
	row.Enemies = int(total)
	covered := int64(0)
	for i := 0; err == nil && i < len(names); i++ {
		name, most := names[i], max(total, 1)
		if m := foeWithMax.FindStringSubmatch(name); m != nil {
			name = m[1]
			most, err = game.Whole("", m[2], 1, MaxEnemies)
		}
		if err == nil {
			name, err = game.Line("", name, game.MaxName)
		}
		row.Foes, covered = append(row.Foes, rolltable.Foe{Name: name, Max: int(most)}), covered+most
	}
	if err == nil && len(names) > 0 && covered < total {
		return game.Refuse(game.Invalid, "Los máximos suman %d, y el encuentro tiene %d enemigos.", covered, total)
	}
	return err
}

// Review is what a draft would become in a place.
type Review struct {
	Table    Table
	NewItems []string
	Problems []game.Text
}

// Place builds a draft and puts it in place.
func (w *Workshop) Place(at Placement, draft rolltable.Draft, how Build, source Source) Review {
	at, err := at.Checked()
	if err != nil {
		return Review{Problems: []game.Text{game.TextOf(err)}}
	}
	known := len(w.NewItems)
	table, problems := w.Build(at, draft, how)
	w.Put(at, table, source)
	return Review{Table{at.Places()[0], table, source}, w.NewItems[known:], problems}
}

// RefuseAll refuses a change and lists its problems, or gives nil if there are none.
func RefuseAll(problems []game.Text) error {
	if len(problems) == 0 {
		return nil
	}
	return game.Refuse(game.Invalid, "No se ha guardado nada. %v", problems[0])
}
