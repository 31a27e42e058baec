package main

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"meaculpa/db"
	dungeondb "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest"
)

type checkedTable struct {
	Name     string       `json:"name"`
	Die      int          `json:"die"`
	Formula  string       `json:"formula"`
	Rows     []checkedRow `json:"rows"`
	Warnings []string     `json:"warnings"`
}

type checkedRow struct {
	Min  int    `json:"min"`
	Max  int    `json:"max"`
	Text string `json:"text"`
	Odds string `json:"odds"`

	Kind     rolltable.Outcome `json:"kind"`
	Item     string            `json:"item,omitempty"`
	Quantity string            `json:"quantity,omitempty"`
	Price    string            `json:"price,omitempty"`
	New      bool              `json:"new,omitempty"`
	Gold     string            `json:"gold,omitempty"`
	Table    string            `json:"table,omitempty"`
	Note     string            `json:"note,omitempty"`
}

// tables prints the roll tables in a file as the import page would read them into the starter dungeon, and stores nothing.
func tables(ctx context.Context, args []string, c console) error {
	if len(args) != 2 || args[0] != "check" {
		return usageErrorf("tables takes check and one file")
	}
	file, err := os.Open(args[1])
	if err != nil {
		return err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, dungeon.MaxImport+1))
	if err != nil {
		return err
	}
	read, err := ingest.ReadContext(ctx, dungeon.TablesImport, args[1], content)
	if err != nil {
		return err
	}
	if len(read.Tables) == 0 {
		return dungeon.RefuseAll(read.Problems)
	}
	catalog, err := starterCatalog()
	if err != nil {
		return err
	}
	workshop := catalog.Workshop()
	outcome := workshop.Import(read, dungeon.Suggest(read.Tables))
	checked, ofFile := []checkedTable{}, slices.Concat(read.Problems, read.Warnings)
	for i, table := range read.Tables {
		checked = append(checked, check(table, outcome.Tables[i], &workshop.Catalog, ofFile))
		ofFile = nil // what concerns the whole file goes with its first table
	}
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(checked)
}

// starterCatalog loads the dungeon that a new database has, from one that it makes and removes.
func starterCatalog() (catalog *dungeon.Catalog, err error) {
	folder, err := os.MkdirTemp("", "meaculpa-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	database, err := db.Open(context.Background(), filepath.Join(folder, "starter.db"))
	if err != nil {
		return nil, err
	}
	defer database.Close()
	err = database.Read(context.Background(), func(tx *db.Tx) (err error) {
		catalog, err = new(dungeondb.Catalogs).Get(tx)
		return err
	})
	return catalog, err
}

func check(table rolltable.Draft, review dungeon.Review, catalog *dungeon.Catalog, more []game.Text) checkedTable {
	checked := checkedTable{Name: table.Name, Die: table.Die, Formula: cmp.Or(table.Formula, table.Dice().Notation()), Warnings: []string{}}
	odds, throws := table.Ranges().Odds(0), table.Dice().Throws()
	for i, written := range table.Rows {
		row := checkedRow{Min: written.Min, Max: written.Max, Text: written.Text, Odds: game.ID(odds[i].Faces) + "/" + game.ID(throws)}
		if i < len(review.Rows) {
			row.describe(review.Rows[i], written, catalog)
		}
		checked.Rows = append(checked.Rows, row)
	}
	for _, warning := range slices.Concat(table.Warnings, review.Problems, review.Warnings, more) {
		checked.Warnings = append(checked.Warnings, warning.String())
	}
	return checked
}

// describe adds what the row was read as.
func (c *checkedRow) describe(row rolltable.Row, written rolltable.DraftRow, catalog *dungeon.Catalog) {
	c.Kind, c.Table, c.Note = row.Outcome, row.Table, row.Text
	switch row.Outcome {
	case rolltable.Text: // the row's text starts with its result
		c.Note = strings.TrimPrefix(strings.TrimPrefix(row.Text, written.Value), " · ")
	case rolltable.Encounter:
		c.Quantity = game.ID(row.Enemies)
	case rolltable.Gold:
		if c.Gold = strings.ReplaceAll(dice.Plain(row.GoldDice), " ", ""); row.GoldRate > 1 {
			if strings.ContainsAny(c.Gold, "+-") {
				c.Gold = "(" + c.Gold + ")"
			}
			c.Gold += "*" + game.ID(row.GoldRate)
		}
	case rolltable.Item, rolltable.Special:
		names := make([]string, len(row.Items))
		for i, id := range row.Items {
			names[i] = catalog.Items[id].Name
		}
		c.Item, c.Quantity = strings.Join(names, " | "), cmp.Or(row.QuantityDice, game.ID(row.Quantity))
		if len(row.Items) == 1 {
			c.Price, c.New = catalog.Items[row.Items[0]].PriceText(), row.Items[0] < 0
		}
	}
}
