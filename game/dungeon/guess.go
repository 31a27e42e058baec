package dungeon

import (
	"cmp"
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
)

var (
	// These match a text in the form that TableName gives it.
	beforeTable = regexp.MustCompile(`^(→_?|->_?)?((tira[dr]?|tirada|lanza|consulta|ver|ve|ir|roll|see)_(una_vez_|once_)?((en|a|de|on)_)?)?` +
		`(la_|el_|the_)?((sub)?tabla:?_|table:?_)?(de_|del_|of_)?`)
	afterTable = regexp.MustCompile(`(_table)?[.!]?$`)
	// englishTables are the starter tables as an English file names them.
	englishTables = map[string]string{"weapons": "armas", "armor": "armaduras", "armour": "armaduras", "potions": "pociones"}

	leadingCount   = regexp.MustCompile(`^(\d{1,3})(\s+\D.*)?$`)
	leadingArticle = regexp.MustCompile(`(?i)^(una?|an?)\s+`)
)

func as(outcome rolltable.Outcome, value string, wording rolltable.Wording) rolltable.Wording {
	wording.Kind, wording.Value = rolltable.Kinds[outcome], value
	return wording
}

// guessEncounter takes a leading number for the enemies. Any other text is read out, and the DM sets how many fell.
func guessEncounter(wording rolltable.Wording) rolltable.Wording {
	text := wording.Value
	if m := leadingCount.FindStringSubmatch(text); m != nil && wording.Amount == "" {
		if wording.Amount = m[1]; m[2] == "" {
			text = ""
		}
	}
	if holdsDice.MatchString(wording.Amount) {
		text, wording.Amount = wording.Amount+" "+text, ""
	}
	if !MeansNothing(text) {
		wording.Note = joinNotes(text, wording.Note)
	}
	return as(rolltable.Encounter, "", wording)
}

// guess works out the kind of a loot row that does not state one. A row that is not understood is text.
func (b *builder) guess(wording rolltable.Wording, sign rolltable.Sign) rolltable.Wording {
	text := wording.Value
	if b.ItemNamed(text).ID != 0 && sign != rolltable.ChosenText {
		return as(rolltable.Item, text, wording)
	}
	if gold, isGold := dice.Gold(text); isGold {
		return as(rolltable.Gold, gold, wording)
	}
	if _, isGold := dice.Gold(wording.Amount); isGold && dice.NamesGold(text) {
		return as(rolltable.Gold, text, wording)
	}
	if MeansNothing(text) {
		return as(rolltable.Nothing, "", wording)
	}
	if table := b.tableIn(text); table != "" {
		return as(rolltable.Subtable, table, wording)
	}
	item, known := b.countedItem(wording)
	switch {
	case sign == rolltable.ChosenText:
	case known, sign == rolltable.ChosenItem:
		return item
	case (b.NewItems || sign == rolltable.ItemColumn) && mayNameAnItem(item.Value) && !dice.NamesGold(text):
		return item
	case sign == rolltable.NoSign && item.Amount != "" && plainlyNamesAnItem(item.Value):
		return item
	}
	return as(rolltable.Text, text, wording)
}

// maxCountedItem is more bytes than any item's name and count. The patterns that find a count are slow on a long text.
const maxCountedItem = 1000

// countedItem reads a row as an item, with any count taken out of its name, and says whether the catalog has that item.
func (b *builder) countedItem(wording rolltable.Wording) (_ rolltable.Wording, known bool) {
	if len(wording.Value) > maxCountedItem {
		return as(rolltable.Item, wording.Value, wording), false
	}
	whole := strings.TrimSuffix(wording.Value, ".")
	for _, name := range []string{whole, leadingArticle.ReplaceAllString(whole, "")} {
		if item := b.ItemNamed(name); item.ID != 0 {
			return as(rolltable.Item, item.Name, wording), true
		}
	}
	name, count := SplitCount(whole)
	if m := diceAfter.FindStringSubmatch(whole); m != nil && count == "" && b.CountedItem(m[1]).ID != 0 {
		name, count = m[1], m[2]
	}
	if _, _, err := readQuantity(count); err != nil || (wording.Amount != "" && wording.Amount != "1" && wording.Amount != count) {
		name, count = whole, ""
	}
	wording.Amount = cmp.Or(count, wording.Amount)
	if item := b.CountedItem(name); item.ID != 0 && wording.Amount != "" && wording.Amount != "1" {
		return as(rolltable.Item, item.Name, wording), true
	}
	if item := b.ItemNamed(name); item.ID != 0 {
		return as(rolltable.Item, item.Name, wording), true
	}
	return as(rolltable.Item, name+strings.TrimPrefix(wording.Value, whole), wording), false
}

// tableIn finds the table that a text such as "Tira en la tabla de armas" leads to, or gives "".
func (b *builder) tableIn(text string) string {
	if len(text) > 2*game.MaxName {
		return ""
	}
	whole := TableName(text)
	bare := TableName(afterTable.ReplaceAllString(beforeTable.ReplaceAllString(whole, ""), ""))
	names := []string{whole, bare}
	if bare != whole {
		names = append(names, strings.Trim(bare, `«»"“”`), englishTables[bare])
	}
	for _, name := range names {
		if b.tableNames[name] && name != b.at.Name {
			return name
		}
	}
	return ""
}

// tidyStated reads a row that states its kind as leniently as one that does not. One written as we export it stays as it is.
func (b *builder) tidyStated(outcome rolltable.Outcome, wording rolltable.Wording) rolltable.Wording {
	switch outcome {
	case rolltable.Gold:
		if wording.Value == "" || dice.NamesGold(wording.Value) {
			wording.Value, wording.Amount = wording.Amount, ""
		}
		if _, err := dice.Parse(wording.Value); err != nil {
			if gold, isGold := dice.Gold(wording.Value); isGold {
				wording.Value = gold
			}
		}
	case rolltable.Item:
		if counted, known := b.countedItem(wording); b.ItemNamed(wording.Value).ID == 0 && (known || wording.Amount == "") {
			return counted
		}
	case rolltable.Subtable:
		wording.Value = cmp.Or(b.tableIn(wording.Value), wording.Value)
	case rolltable.Nothing:
		if !MeansNothing(wording.Value) {
			wording.Note = joinNotes(wording.Value, wording.Note)
		}
	}
	return wording
}

func joinNotes(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " · " + second
}
