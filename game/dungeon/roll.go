package dungeon

import (
	"encoding/binary"
	"hash/fnv"
	"slices"

	"meaculpa/game"
	"meaculpa/game/rolltable"
)

// Purpose says what a chain of rolls is for. The values are stored.
type Purpose string

// The purposes, in the order a room asks for them.
const (
	ForEncounter Purpose = "encounter"
	ForEnemy     Purpose = "enemy"
	ForBoss      Purpose = "boss"
	ForEvent     Purpose = "event"
	ByHand       Purpose = "hand"
	ForGold      Purpose = "gold"
)

// Chain names a roll and the second rolls it leads to: the third enemy's reward, say.
type Chain struct {
	Purpose Purpose `json:"purpose"`
	Number  int     `json:"number"`
}

// Outcomes that a roll can have and a row cannot.
const (
	Undecided rolltable.Outcome = "undecided" // several variants match, and the DM has not chosen
	Skipped   rolltable.Outcome = "skipped"
	Coins     rolltable.Outcome = "coins"     // a total of gold dice, or gold added by hand
	Headcount rolltable.Outcome = "headcount" // how many earned an event's roll
)

// Owed is gold dice that a chain gave.
type Owed struct {
	Chain Chain  `json:"chain"`
	Dice  string `json:"dice"`
	Rate  int64  `json:"rate"`
}

// Result is a copy of what a roll gave, so that editing a table never rewrites it. It is stored as JSON.
type Result struct {
	Outcome  rolltable.Outcome `json:"outcome"`
	Text     string            `json:"text,omitempty"`
	Variant  string            `json:"variant,omitempty"`
	Choices  []string          `json:"choices,omitempty"`
	Enemies  int               `json:"enemies,omitempty"`
	Foes     []rolltable.Foe   `json:"foes,omitempty"`
	Dice     string            `json:"dice,omitempty"`
	Rate     int64             `json:"rate,omitempty"`
	Covers   []Owed            `json:"covers,omitempty"` // the dice that Coins is the total of
	Table    string            `json:"table,omitempty"`
	ItemID   int64             `json:"item_id,omitempty"`
	Item     string            `json:"item,omitempty"`
	Modifier int               `json:"modifier,omitempty"`
	Quantity int               `json:"quantity,omitempty"`

	Formula      string `json:"formula,omitempty"`       // of the roll's own dice, as in rolltable.Dice
	QuantityDice string `json:"quantity_dice,omitempty"` // to throw next, for the item's quantity
	Counted      bool   `json:"counted,omitempty"`       // the roll is of those dice

	Event rolltable.Event `json:"event,omitzero"`
	Total int             `json:"total,omitempty"` // the number read, if it is not the face plus the bonus
}

// Roll is one die read against a table, or one total of gold. Rolls never change.
type Roll struct {
	ID     int64
	RoomID int64
	Chain
	Depth     int // 0 for the first of its chain; each later one follows from the one before
	Table     string
	VersionID int64
	Die       int // 0 when no die was read
	Face      int64
	Bonus     int
	ByApp     bool
	Result    Result
}

// Gold is what a Coins roll is worth.
func (r Roll) Gold() int64 { return r.Face * r.Result.Rate }

// Throw is a rolled die that has not yet been looked up in its table.
type Throw struct {
	Table Table
	Floor Floor
	Face  int
	// Seed picks among a Special row's items.
	Seed uint64
	// Variants are those already chosen, each as table/variant.
	Variants []string
	// FirstVariant takes the first of several variants instead of leaving the roll Undecided.
	FirstVariant bool
}

// Bonus is what the floor adds: to the reward d20, and to no other die.
func (t Throw) Bonus() int {
	if t.Table.Name == RewardTable {
		return t.Floor.Bonus
	}
	return 0
}

// oddTotal is the number read when a bonus does not simply add up, as on a d66 or from a 00. Otherwise it is 0.
func (t Throw) oddTotal() int {
	if total := t.Table.Total(t.Face, t.Bonus()); total != t.Face+t.Bonus() {
		return total
	}
	return 0
}

// SpecialSeed is the same for the same room, enemy and roll, so that asking again gives the same item.
func SpecialSeed(roomID int64, enemy, face int) uint64 {
	hash := fnv.New64a()
	for _, n := range []int64{roomID, int64(enemy), int64(face)} {
		hash.Write(binary.AppendVarint(nil, n))
	}
	// FNV's low bits follow its input's too closely to be taken modulo a small number.
	return hash.Sum64() * 0x9e3779b97f4a7c15 >> 32
}

// Resolve reads a throw against its table.
func (c *Catalog) Resolve(t Throw) (Result, error) {
	if err := t.Table.Dice().Check(t.Face); err != nil {
		return Result{}, err
	}
	rows := t.Table.Lookup(t.Table.Total(t.Face, t.Bonus()))
	if len(rows) == 0 {
		return Result{}, game.Refuse(game.NotFound, "La tabla «%s» no tiene fila para %d.", t.Table.Name, t.Face+t.Bonus())
	}
	row := &rows[0]
	if len(rows) > 1 && !t.FirstVariant {
		row = first(rows, func(r rolltable.Row) bool { return slices.Contains(t.Variants, t.Table.Name+"/"+r.Variant) })
	}
	if row == nil {
		undecided := Result{Outcome: Undecided, Total: t.oddTotal()}
		for _, variant := range rows {
			undecided.Choices = append(undecided.Choices, variant.Variant)
		}
		return undecided, nil
	}
	return c.resultOf(*row, t)
}

func (c *Catalog) resultOf(row rolltable.Row, t Throw) (Result, error) {
	result := Result{Outcome: row.Outcome, Text: row.Text, Variant: row.Variant, Total: t.oddTotal()}
	switch row.Outcome {
	case rolltable.Encounter:
		result.Enemies, result.Foes, result.Event = row.Enemies, row.Foes, row.Event
	case rolltable.Gold:
		result.Dice, result.Rate = row.GoldDice, row.GoldRate
	case rolltable.Subtable:
		result.Table = row.Table
	case rolltable.Item, rolltable.Special:
		if len(row.Items) == 0 {
			return Result{}, game.Refuse(game.NotFound, "La tabla «%s» no tiene fila para %d.", t.Table.Name, t.Face+t.Bonus())
		}
		item, err := c.Item(row.Items[t.Seed%uint64(len(row.Items))])
		if err != nil {
			return Result{}, err
		}
		result.ItemID, result.Item, result.Quantity, result.Modifier = item.ID, item.Name, row.Quantity, t.Floor.Tier.Modifier(item)
		result.QuantityDice = row.QuantityDice
	}
	return result, nil
}

// sameLoot reports whether two results lead to the same thing, so that what followed one can follow the other.
func (r Result) sameLoot(other Result) bool {
	return r.Table == other.Table && r.ItemID == other.ItemID && r.Quantity == other.Quantity && r.QuantityDice == other.QuantityDice
}

func missingTable(name string, floor int, room RoomType) error {
	return game.Refuse(game.NotFound, "Falta la tabla «%s» para el piso %d, sala de tipo %s.", name, floor, room.String())
}
