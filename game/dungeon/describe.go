package dungeon

import (
	"cmp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Describe says in a few words what a row gives.
func (c *Catalog) Describe(row rolltable.Row) game.Text {
	if row.Event.Kind != "" {
		return describeEvent(row.Event)
	}
	names := make([]string, len(row.Items))
	for i, id := range row.Items {
		names[i] = c.itemName(id)
	}
	label := Result{Outcome: row.Outcome, Text: row.Text, Enemies: row.Enemies, Dice: row.GoldDice, Rate: row.GoldRate,
		Table: row.Table, Item: strings.Join(names, " / "), Quantity: row.Quantity, QuantityDice: row.QuantityDice}.Label()
	if len(row.Foes) > 0 {
		return game.Say("%v: %v", label, ListFoes(row.Foes))
	}
	return label
}

// describeInFull adds the row's variant and note.
func (c *Catalog) describeInFull(row rolltable.Row) game.Text {
	words := c.Describe(row)
	if row.Variant != "" {
		words = game.Say("%v (%v)", words, game.Plain(row.Variant))
	}
	if row.Text != "" && row.Outcome != rolltable.Text {
		words = game.Say("%v (%v)", words, game.Plain(row.Text))
	}
	return words
}

// itemName also knows the removed items, which old versions of tables name.
func (c *Catalog) itemName(id int64) string { return cmp.Or(c.Items[id].Name, c.Removed[id].Name) }
