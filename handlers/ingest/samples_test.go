package ingest_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest"
	"meaculpa/internal/samples"
)

type expectedTable struct {
	Name           string
	Die, Rows      int
	Gaps, Overlaps []int
	Notes          string
	Probes         []struct {
		Roll     int
		Contains string
	}
}

func (want expectedTable) check(t *testing.T, got rolltable.Draft) {
	t.Helper()
	if !strings.Contains(strings.ToLower(got.Name), strings.ToLower(want.Name)) || got.Die != want.Die || len(got.Rows) != want.Rows {
		t.Errorf("got %q, d%d, %d rows; want %q, d%d, %d rows", got.Name, got.Die, len(got.Rows), want.Name, want.Die, want.Rows)
	}
	at := func(roll int) (texts []string) {
		for _, row := range got.Rows {
			if row.Min <= roll && roll <= row.Max {
				texts = append(texts, row.Text)
			}
		}
		return texts
	}
	for roll := 1; roll <= got.Die; roll++ {
		if n := len(at(roll)); (n == 0) != slices.Contains(want.Gaps, roll) || (n > 1) != slices.Contains(want.Overlaps, roll) {
			t.Errorf("%s has %d rows at %d", got.Name, n, roll)
		}
	}
	for _, probe := range want.Probes {
		if !strings.Contains(strings.Join(at(probe.Roll), "\n"), probe.Contains) {
			t.Errorf("%s at %d: %q lacks %q", got.Name, probe.Roll, at(probe.Roll), probe.Contains)
		}
	}
	if (len(got.RangeProblems()) > 0) != (len(want.Gaps)+len(want.Overlaps) > 0) || (strings.Contains(want.Notes, "warn") && len(got.Warnings) == 0) {
		t.Errorf("%s: problems %v, warnings %v", got.Name, got.RangeProblems(), got.Warnings)
	}
}

func TestSampleTables(t *testing.T) {
	var expected map[string][]expectedTable
	if err := json.Unmarshal(samples.Read(t, "samples/tables/expected.json"), &expected); err != nil || len(expected) == 0 {
		t.Fatalf("%d files, %v", len(expected), err)
	}
	for name, tables := range expected {
		t.Run(name, func(t *testing.T) {
			read, err := ingest.Read(dungeon.TablesImport, name, samples.Read(t, "samples/tables/"+name))
			if name == "treasure.html" { // its list is not complete, and the hard ones come out whole or are named in a warning
				for _, table := range read.Tables {
					if problems := table.RangeProblems(); len(problems) > 1 && !strings.Contains(fmt.Sprint(table.Warnings), table.Name) {
						t.Errorf("%s: %v", table.Name, problems)
					}
				}
				read.Tables = slices.DeleteFunc(read.Tables, func(d rolltable.Draft) bool {
					return !strings.HasSuffix(d.Name, "Gems") && !strings.HasSuffix(d.Name, "Art Objects")
				})
			}
			if err != nil || len(read.Tables) != len(tables) {
				t.Fatalf("got %d tables, want %d: %v %.300s", len(read.Tables), len(tables), err, fmt.Sprint(read.Tables))
			}
			for i, want := range tables {
				want.check(t, read.Tables[i])
			}
		})
	}
}
