package ingest_test

import (
	"testing"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest"
)

// fuzz starts from some files. Whatever they become must be refused with a cause, or read into sound rows.
func fuzz(f *testing.F, kind dungeon.ImportKind, files ...string) {
	for _, file := range files {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		read, err := ingest.Read(kind, "a", content)
		if err != nil && game.KindOf(err) == 0 {
			t.Fatalf("%v is no refusal", err)
		}
		for _, table := range read.Tables {
			table.RangeProblems()
			for _, row := range table.Rows {
				if read.Whole == nil && (row.Min > row.Max || row.Max > rolltable.MaxFace || table.Die < 1 || row.Link > len(read.Tables)) {
					t.Fatalf("d%d with %+v", table.Die, row)
				}
			}
		}
		new(dungeon.Catalog).Workshop().Import(read, dungeon.Suggest(read.Tables))
	})
}

func fuzzTables(f *testing.F, names ...string) {
	var files []string
	for _, name := range names {
		files = append(files, savedAsPeopleDo[name])
	}
	fuzz(f, dungeon.TablesImport, files...)
}

func FuzzCSV(f *testing.F) {
	fuzzTables(f, "clean", "windows", "unicode text", "title", "open ends", "full dates", "spanish dates", "pair", "weights", "two halves")
}
func FuzzMarkdown(f *testing.F) { fuzzTables(f, "markdown") }
func FuzzText(f *testing.F)     { fuzzTables(f, "text") }
func FuzzHTML(f *testing.F)     { fuzzTables(f, "html") }
func FuzzFoundry(f *testing.F)  { fuzzTables(f, "foundry") }
func FuzzWorkbook(f *testing.F) { fuzzTables(f, "serials") }
func FuzzPlayers(f *testing.F)  { fuzz(f, dungeon.PlayersImport, playerLists[:4]...) }
func FuzzItems(f *testing.F) {
	fuzz(f, dungeon.ItemsImport, "Nombre;Tipo;Precio;Modificable\nDaga;arma;3;sí\nPerla;otro;1d20x5;no")
}
