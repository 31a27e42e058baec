package dungeon

import (
	"cmp"
	"fmt"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Draft writes a table as the editor and files hold it. Build reads it back to the same rows.
func (c *Catalog) Draft(table Table) rolltable.Draft {
	draft := rolltable.Draft{Name: table.Name, Die: table.Die, Formula: table.Formula}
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
		wording.Value, wording.Amount = c.itemName(row.Items[0]), cmp.Or(row.QuantityDice, game.ID(row.Quantity))
	case rolltable.Special:
		for _, id := range row.Items {
			names = append(names, c.itemName(id))
		}
		wording.Value, wording.Amount = joinList(names), cmp.Or(row.QuantityDice, game.ID(row.Quantity))
	case rolltable.Encounter:
		for _, foe := range row.Foes {
			names = append(names, fmt.Sprintf("%s (%d)", foe.Name, foe.Max))
		}
		wording.Value, wording.Amount = joinList(names), game.ID(row.Enemies)
	}
	if row.Event.Kind != "" {
		wording.Kind = row.Event.Kind.Word()
		wording.Value, wording.Amount = eventWording(row.Event)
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
