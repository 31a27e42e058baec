package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"meaculpa/game/dice"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/samples"
)

type probe struct {
	Roll, Times                            int
	Contains, Lacks, As, Item, Table, Odds string
	Quantity                               any
	Mean                                   float64
}

// rowAt finds the row that a roll reads. In a table numbered from 00, 100 reads the first.
func rowAt(table checkedTable, roll int) checkedRow {
	if roll == table.Die && table.Rows[0].Min == 0 {
		roll = 0
	}
	if i := slices.IndexFunc(table.Rows, func(r checkedRow) bool { return r.Min <= roll && roll <= r.Max }); i >= 0 {
		return table.Rows[i]
	}
	return checkedRow{}
}

func (p probe) holds(table checkedTable, all []checkedTable) bool {
	row, times := rowAt(table, p.Roll), 0
	for _, other := range all {
		times += strings.Count(rowAt(other, p.Roll).Text, p.Contains)
	}
	if p.Times > 0 {
		return times == p.Times
	}
	for _, pair := range [][2]string{{p.As, string(row.Kind)}, {p.Item, row.Item}, {p.Table, row.Table}, {p.Odds, row.Odds}} {
		if pair[0] != "" && pair[0] != pair[1] {
			return false
		}
	}
	return strings.Contains(row.Text, p.Contains) && (p.Lacks == "" || !strings.Contains(row.Text, p.Lacks)) &&
		(p.Item == "" || (fmt.Sprint(p.Quantity) == row.Quantity && !row.New)) && (p.Mean == 0 || Must(dice.Parse(row.Gold)).Mean() == p.Mean)
}

func TestTablesCheckReadsTheSampleImports(t *testing.T) {
	var files map[string]struct {
		Tables []struct {
			Name, Formula string
			Die, Rows     int
			Probes        []probe
		}
	}
	Must(0, json.Unmarshal(samples.Read(t, "samples/imports/expected.json"), &files))
	probed := 0
	for name, file := range files {
		if len(file.Tables) == 0 {
			continue
		}
		path := filepath.Join(t.TempDir(), name)
		Must(0, os.WriteFile(path, samples.Read(t, "samples/imports/"+name), 0o600))
		var out bytes.Buffer
		var got []checkedTable
		if err := tables(t.Context(), []string{"check", path}, console{out: &out}); err != nil || json.Unmarshal(out.Bytes(), &got) != nil || len(got) < len(file.Tables) {
			t.Fatalf("%s: %v\n%s", name, err, &out)
		}
		for i, want := range file.Tables {
			table := got[i]
			if !strings.Contains(table.Name, want.Name) || table.Die != want.Die || len(table.Rows) != want.Rows || (want.Formula != "" && table.Formula != want.Formula) {
				t.Errorf("%s: got %+v, want %+v", name, table, want)
			}
			for _, p := range want.Probes {
				if probed++; !p.holds(table, got) {
					t.Errorf("%s: got %+v, want %+v", name, rowAt(table, p.Roll), p)
				}
			}
		}
	}
	if probed == 0 {
		t.Error("the samples hold no table")
	}
}
