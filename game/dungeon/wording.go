package dungeon

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
)

// Draft writes a table as the editor and files hold it. Build reads it back to the same rows.
func (c *Catalog) Draft(table Table) rolltable.Draft {
	draft := rolltable.Draft{Name: table.Name, Die: table.Die}
	for i, row := range table.Rows {
		draft.Rows = append(draft.Rows, rolltable.DraftRow{Line: i + 1, Min: row.Min, Max: row.Max, Wording: c.wording(row)})
	}
	return draft
}

func (c *Catalog) wording(row rolltable.Row) rolltable.Wording {
	wording := rolltable.Wording{Kind: rolltable.Kinds[row.Outcome], Variant: row.Variant, Note: row.Text}
	var names []string
	switch row.Outcome {
	case rolltable.Text:
		wording.Value, wording.Note = row.Text, ""
	case rolltable.Gold:
		wording.Value, wording.Amount = row.GoldDice, game.ID(row.GoldRate)
	case rolltable.Subtable:
		wording.Value = row.Table
	case rolltable.Item:
		wording.Value, wording.Amount = c.Items[row.Items[0]].Name, game.ID(row.Quantity)
	case rolltable.Special:
		for _, id := range row.Items {
			names = append(names, c.Items[id].Name)
		}
		wording.Value, wording.Amount = joinList(names), game.ID(row.Quantity)
	case rolltable.Encounter:
		for _, foe := range row.Foes {
			names = append(names, fmt.Sprintf("%s (%d)", foe.Name, foe.Max))
		}
		wording.Value, wording.Amount = joinList(names), game.ID(row.Enemies)
	}
	return wording
}

// A list within one cell is separated by |, and a | in a name is doubled.
func joinList(names []string) string {
	for i, name := range names {
		names[i] = strings.ReplaceAll(name, "|", "||")
	}
	return strings.Join(names, " | ")
}

func splitList(text string) (names []string) {
	for name := range strings.SplitSeq(strings.ReplaceAll(text, "||", "\x00"), "|") {
		if name = strings.TrimSpace(strings.ReplaceAll(name, "\x00", "|")); name != "" {
			names = append(names, name)
		}
	}
	return names
}

var (
	nothingWords  = regexp.MustCompile(`^(|[-–—]+|nada|nothing|none|ninguno|ninguna|vacio|sin (recompensa|botin|enemigos|encuentro))\.?$`)
	goldWords     = regexp.MustCompile(`(?i)^oro:\s*|\s+((monedas|piezas) )?de oro$|\s+(monedas|gold( pieces)?)$`)
	tableWords    = regexp.MustCompile(`^(tirar?|tirada|roll)?_?(en_|on_)?(la_|the_)?((sub)?tabla|table):?_(de_)?`)
	leadingCount  = regexp.MustCompile(`^(\d{1,3})(\s+\D.*)?$`)
	countedBefore = regexp.MustCompile(`^(\d{1,5})\s*[x×]\s+(.+)$`)
	countedAfter  = regexp.MustCompile(`^(.+?)\s+\(?[x×]\s*(\d{1,5})\)?$`)
)

// SplitCount reads "3 x Daga" or "Daga ×3". With no count it gives "".
func SplitCount(text string) (name, count string) {
	if m := countedBefore.FindStringSubmatch(text); m != nil {
		return m[2], m[1]
	}
	if m := countedAfter.FindStringSubmatch(text); m != nil {
		return m[1], m[2]
	}
	return text, ""
}

// guessEncounter takes a leading number for the enemies. Any other text is read out, and the DM sets how many fell.
func guessEncounter(wording rolltable.Wording) rolltable.Wording {
	text := wording.Value
	wording.Kind, wording.Value = rolltable.Kinds[rolltable.Encounter], ""
	if m := leadingCount.FindStringSubmatch(text); m != nil && wording.Amount == "" {
		if wording.Amount = m[1]; m[2] == "" {
			text = ""
		}
	}
	if !nothingWords.MatchString(game.Fold(text)) {
		wording.Note = strings.TrimSpace(text + " " + wording.Note)
	}
	return wording
}

// guess works out the kind of a loot row that does not state one.
func (b *builder) guess(wording rolltable.Wording) rolltable.Wording {
	as := func(outcome rolltable.Outcome, value string) rolltable.Wording {
		wording.Kind, wording.Value = rolltable.Kinds[outcome], value
		return wording
	}
	text := wording.Value
	name, count := SplitCount(text)
	notation := goldWords.ReplaceAllString(text, "")
	_, notDice := dice.Parse(notation)
	table := TableName(tableWords.ReplaceAllString(TableName(text), ""))
	switch {
	case b.ItemNamed(text).ID != 0:
		return as(rolltable.Item, text)
	case nothingWords.MatchString(game.Fold(text)):
		return as(rolltable.Nothing, "")
	case notDice == nil:
		return as(rolltable.Gold, dice.WithoutCoin(notation))
	case b.tableNames[table] && table != b.at.Name:
		return as(rolltable.Subtable, table)
	case b.ItemNamed(name).ID != 0, b.NewItems && looksLikeAnItem(name):
		wording.Amount = cmp.Or(wording.Amount, count)
		return as(rolltable.Item, name)
	default:
		return as(rolltable.Text, strings.TrimSpace(text+" "+wording.Note))
	}
}

// looksLikeAnItem tells a name from a sentence.
func looksLikeAnItem(text string) bool {
	return utf8.RuneCountInString(text) <= 80 && !strings.ContainsAny(text[len(text)-1:], ".!?:") && !strings.Contains(text, "\n")
}
