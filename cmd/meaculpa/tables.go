package main

import (
	"encoding/json"
	"io"
	"os"
	"slices"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest"
)

type checkedTable struct {
	Name     string       `json:"name"`
	Die      int          `json:"die"`
	Rows     []checkedRow `json:"rows"`
	Warnings []string     `json:"warnings"`
}

type checkedRow struct {
	Min  int    `json:"min"`
	Max  int    `json:"max"`
	Text string `json:"text"`
}

// tables prints the roll tables in a file, and stores nothing. Its messages are those that the import page shows.
func tables(args []string, c console) error {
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
	read, err := ingest.Read(dungeon.TablesImport, args[1], content)
	if err != nil {
		return err
	}
	checked, ofFile := []checkedTable{}, slices.Concat(read.Problems, read.Warnings)
	for _, table := range read.Tables {
		checked, ofFile = append(checked, check(table, ofFile)), nil // what concerns the whole file goes with its first table
	}
	if len(checked) == 0 {
		return dungeon.RefuseAll(read.Problems)
	}
	encoder := json.NewEncoder(c.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(checked)
}

func check(table rolltable.Draft, more []game.Text) checkedTable {
	checked := checkedTable{Name: table.Name, Die: table.Die, Warnings: []string{}}
	for _, row := range table.Rows {
		checked.Rows = append(checked.Rows, checkedRow{row.Min, row.Max, row.Text})
	}
	for _, warning := range slices.Concat(table.Warnings, rolltable.Shorten(table.RangeProblems()), more) {
		checked.Warnings = append(checked.Warnings, warning.String())
	}
	return checked
}
