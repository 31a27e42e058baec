//go:build !race

// The race detector drops pooled buffers at random, which swamps these counts. "make test" runs them without it.

package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/ingest"
	. "meaculpa/internal/apptest"
)

func TestAFilePastALimitIsRefusedInBoundedMemory(t *testing.T) {
	for name, c := range map[string]struct {
		content   string
		megabytes uint64
	}{
		"large": {strings.Repeat("a", dungeon.MaxImport+1), 1}, "unpacks": {zipOf("xl/worksheets/sheet1.xml", 101<<20), 1},
		"lines": {strings.Repeat("1\n", 2_000_000), 20}, "cells": {strings.Repeat(",", 2_000_000), 100},
		"tags": {"<table>" + strings.Repeat("<td>", 400_000), 100}, "objects": {"[" + strings.Repeat("{},", 400_000), 50}, "rows": {numbered(10_001), 100},
	} {
		content := []byte(c.content)
		var err error
		if used := Allocated(func() { _, err = ingest.Read(dungeon.TablesImport, "a", content) }); game.KindOf(err) != game.TooLarge || used > c.megabytes<<20 {
			t.Errorf("%s: %v, after allocating %d MB", name, err, used>>20)
		}
	}
}

func numbered(rows int) string {
	var file strings.Builder
	for i := range rows {
		fmt.Fprintf(&file, "%d;Objeto %[1]d\n", i+1)
	}
	return file.String()
}
