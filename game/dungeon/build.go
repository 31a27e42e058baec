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
	// NewItems makes an item of each short text that names none. A row with a sign of its own does without it.
	NewItems bool
	// Siblings are the names that the tables of the draft's file are getting, in order; "" for one left out.
	Siblings []string
	// KeepPrices leaves the items already in the catalog at their prices, whatever the rows say.
	KeepPrices bool
}

type builder struct {
	*Workshop
	NewItems, KeepPrices bool
	at                   Placement
	siblings             []string
	tableNames           map[string]bool
	warnings             []game.Text
}

// Build reads a draft's rows, and makes the new items that they name. The table is valid only if there are no problems.
func (w *Workshop) Build(at Placement, draft rolltable.Draft, how Build) (table rolltable.Table, problems []game.Text) {
	review := w.review(at, draft, how)
	return review.Table.Table, review.Problems
}

func (w *Workshop) review(at Placement, draft rolltable.Draft, how Build) (review Review) {
	if len(draft.Rows) == 0 || len(draft.Rows) > rolltable.MaxRows {
		return Review{Problems: []game.Text{game.Say("Una tabla tiene entre 1 y %d filas.", rolltable.MaxRows)}}
	}
	dice, err := rolltable.ParseDice(cmp.Or(draft.Formula, game.ID(draft.Die)))
	if err != nil {
		return Review{Problems: []game.Text{game.TextOf(err)}}
	}
	draft.Die, draft.Formula = dice.Die, dice.Formula
	b := &builder{Workshop: w, NewItems: how.NewItems, KeepPrices: how.KeepPrices, at: at, siblings: how.Siblings,
		tableNames: map[string]bool{AlternativeTable: true}}
	for _, name := range slices.Concat(w.TableNames(), how.Siblings) {
		b.tableNames[name] = name != EncounterTable && name != ""
	}
	known, problems := len(w.NewItems), draft.RangeProblems()
	for _, written := range draft.Rows {
		row, err := b.row(written)
		if row.Min, row.Max = written.Min, written.Max; err != nil {
			problems = append(problems, rolltable.AtLine(written.Line, game.TextOf(err)))
		}
		review.Rows = append(review.Rows, row)
	}
	review.Table.Table = rolltable.Table{Die: dice.Die, Formula: dice.Formula, Rows: slices.Clone(review.Rows)}
	slices.SortStableFunc(review.Table.Rows, func(a, b rolltable.Row) int { return cmp.Compare(a.Min, b.Min) })
	review.NewItems, review.Problems, review.Warnings = w.NewItems[known:], rolltable.Shorten(problems), rolltable.Shorten(b.warnings)
	return review
}

// withKind gives a row's wording with its kind worked out, if it states none.
func (b *builder) withKind(written rolltable.DraftRow) rolltable.Wording {
	wording := written.Wording
	wording.Value, wording.Amount = strings.TrimSpace(wording.Value), strings.TrimSpace(wording.Amount)
	switch {
	case wording.Kind != "":
		return wording
	case b.at.Name == EncounterTable:
		return guessEncounter(wording)
	case written.Link > 0 && written.Link <= len(b.siblings) && b.tableNames[b.siblings[written.Link-1]]:
		return leadingTo(wording, b.siblings[written.Link-1])
	default:
		return b.guess(wording, written.Sign)
	}
}

func (b *builder) row(written rolltable.DraftRow) (row rolltable.Row, err error) {
	wording := b.withKind(written)
	outcome, known := rolltable.OutcomeOf(wording.Kind)
	if !known {
		return row, game.Refuse(game.Invalid, "«%s» no es un tipo de fila. Usa nada, oro, objeto, especial, tabla, texto, encuentro, o evento y su clase: evento cofre.", wording.Kind)
	}
	if rolltable.EventKindOf(wording.Kind) != "" && b.at.Name != EncounterTable {
		return row, game.Refuse(game.Invalid, "Los eventos van en la tabla de encuentros.")
	}
	if (outcome == rolltable.Encounter) != (b.at.Name == EncounterTable) {
		return row, game.Refuse(game.Invalid, "Las filas de tipo encuentro van en la tabla de encuentros, y ahí solo van esas.")
	}
	wording = b.tidyStated(outcome, wording)
	row = rolltable.Row{Outcome: outcome, GoldRate: 1, Quantity: 1, Items: []int64{}, Foes: []rolltable.Foe{}, Text: wording.Note}
	if row.Variant, err = game.OptionalLine("", wording.Variant, game.MaxName); err != nil {
		return row, err
	}
	if err := b.fill(&row, wording, written); err != nil {
		return row, err
	}
	row.Text, err = game.OptionalLine("", strings.Join(strings.Fields(row.Text), " "), game.MaxNotes)
	return row, err
}

// fill sets what the row gives. An amount or a price that its kind has no use for goes to its note.
func (b *builder) fill(row *rolltable.Row, wording rolltable.Wording, written rolltable.DraftRow) (err error) {
	value, amount, price := wording.Value, wording.Amount, written.Price
	switch row.Outcome {
	case rolltable.Gold:
		if _, err := dice.Parse(value); err != nil {
			return err
		}
		row.GoldDice = value
		row.GoldRate, err = game.Whole("", cmp.Or(amount, "1"), 1, 1_000_000)
	case rolltable.Item:
		var priced bool
		if priced, err = b.fillItems(row, []string{value}, amount, price); priced {
			price = ""
		}
	case rolltable.Special:
		_, err = b.fillItems(row, splitList(value), amount, "")
	case rolltable.Encounter:
		if kind := rolltable.EventKindOf(wording.Kind); kind != "" {
			row.Event, err = readEvent(kind, wording)
		} else {
			err = fillFoes(row, splitList(value), amount)
		}
	case rolltable.Subtable:
		if row.Table = TableName(value); row.Table == "" || row.Table == EncounterTable {
			return game.Refuse(game.Invalid, "Indica a qué tabla de botín lleva la fila.")
		}
		b.noteAmount(row, amount, written.Line)
	case rolltable.Text:
		row.Text = joinNotes(value, row.Text)
		b.noteAmount(row, amount, written.Line)
	default:
		b.noteAmount(row, amount, written.Line)
	}
	if price != "" {
		row.Text = joinNotes(row.Text, "Precio: "+price)
	}
	return err
}

func (b *builder) noteAmount(row *rolltable.Row, amount string, line int) {
	if amount == "" || amount == "1" || (amount == "0" && row.Outcome == rolltable.Nothing) {
		return
	}
	row.Text = joinNotes(row.Text, "Cantidad: "+amount)
	b.warnings = append(b.warnings, rolltable.AtLine(line,
		game.Say("una fila de este tipo no lleva cantidad, así que «%s» queda solo en su nota", game.Brief(amount))))
}

// readQuantity reads a whole number or dice. Nothing at all is 1.
func readQuantity(amount string) (quantity int, quantityDice string, err error) {
	amount = strings.TrimSpace(strings.Trim(amount, "xX×"))
	if !strings.ContainsAny(amount, "dD") {
		whole, err := game.Whole("", cmp.Or(amount, "1"), 1, MaxQuantity)
		if err != nil {
			return 1, "", game.Refuse(game.Invalid, "«%s» no es una cantidad. Escribe un número de 1 a %d, o dados como 1d4.", game.Brief(amount), MaxQuantity)
		}
		return int(whole), "", nil
	}
	parsed, err := rolltable.QuantityDice(amount)
	if err == nil && parsed.Die > MaxQuantity {
		err = game.Refuse(game.Invalid, "«%s» puede pasar de %d.", amount, MaxQuantity)
	}
	return 1, amount, err
}

// fillItems reports whether the items have the given price.
func (b *builder) fillItems(row *rolltable.Row, names []string, amount, price string) (priced bool, err error) {
	if len(names) == 0 || names[0] == "" {
		return false, game.Refuse(game.Invalid, "Indica qué objeto da la fila.")
	}
	row.Quantity, row.QuantityDice, err = readQuantity(amount)
	for i := 0; err == nil && i < len(names); i++ {
		var item Item
		item, priced, err = b.pricedItem(names[i], price)
		row.Items = append(row.Items, item.ID)
	}
	return priced, err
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
	Rows     []rolltable.Row // in the draft's order
	Warnings []game.Text     // what was not taken as written
}

// Place builds a draft and puts it in place.
func (w *Workshop) Place(at Placement, draft rolltable.Draft, how Build, source Source) Review {
	at, err := at.Checked()
	if err != nil {
		return Review{Problems: []game.Text{game.TextOf(err)}}
	}
	review := w.review(at, draft, how)
	review.Table.Place, review.Table.Source = at.Places()[0], source
	w.Put(at, review.Table.Table, source)
	return review
}

// RefuseAll refuses a change and lists its problems, or gives nil if there are none.
func RefuseAll(problems []game.Text) error {
	if len(problems) == 0 {
		return nil
	}
	return game.Refuse(game.Invalid, "No se ha guardado nada. %v", problems[0])
}
