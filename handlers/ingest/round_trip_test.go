package ingest_test

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"html"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/ingest"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/seeded"
	"meaculpa/views/sheet"
	"meaculpa/views/tablefile"
)

func drawWording(t *rapid.T) rolltable.Wording {
	text := rapid.StringMatching(`[A-ZÑ][a-zé]{3,8}( [a-z,;"<&]{1,5})?`)
	wording := rapid.SampledFrom([]rolltable.Wording{
		{Kind: "nada"}, {Kind: "oro", Value: "2d6", Amount: "5"}, {Kind: "oro", Value: "50", Amount: "1"}, {Kind: "tabla", Value: "armas"},
		{Kind: "objeto", Value: "Bomba", Amount: "1d4"}, {Kind: "objeto", Value: "Jabalinas (x3)", Amount: "2"},
		{Kind: "especial", Value: "Daga | Bomba", Amount: "2d6"}, {Kind: "texto", Value: text.Draw(t, "text")},
	}).Draw(t, "wording")
	if wording.Kind != "texto" && rapid.Bool().Draw(t, "noted") {
		wording.Note = text.Draw(t, "note")
	}
	return wording
}

func drawTable(t *rapid.T) rolltable.Draft {
	dice := Must(rolltable.ParseDice(rapid.SampledFrom([]string{"d6", "d20", "d100", "2d6", "3d4", "d8+d12", "d66", "1d66"}).Draw(t, "dice")))
	draft, results := rolltable.Draft{Name: "pantano", Die: dice.Die, Formula: dice.Formula}, dice.Results()
	first := 1
	if dice.Die == 100 && rapid.Bool().Draw(t, "from 00") {
		first = 0
	}
	for face := first; dice.Formula == "" && face < first+dice.Die; face++ {
		results = append(results, face)
	}
	for len(results) > 0 {
		width := rapid.IntRange(1, min(len(results), 2+dice.Die/3)).Draw(t, "width")
		for _, variant := range rapid.SampledFrom([][]string{{""}, {""}, {""}, {"cuero", "metal"}}).Draw(t, "variants") {
			row := rolltable.DraftRow{Min: results[0], Max: results[width-1], Wording: drawWording(t)}
			row.Variant = variant
			draft.Rows = append(draft.Rows, row)
		}
		results = results[width:]
	}
	return draft
}

// shuffledCells gives a table's header and rows, with its columns in a random order.
func shuffledCells(t *rapid.T, draft rolltable.Draft) (cells [][]string) {
	cells = [][]string{{draft.Dice().String(), "Tipo", "Resultado", "Cantidad", "Variante", "Nota"}}
	for _, row := range draft.Rows {
		cells = append(cells, []string{rolltable.Span(row.Min, row.Max), row.Kind, row.Value, row.Amount, row.Variant, row.Note})
	}
	order := rapid.Permutation([]int{0, 1, 2, 3, 4, 5}).Draw(t, "order")
	for i, row := range cells {
		cells[i] = make([]string, len(row))
		for to, from := range order {
			cells[i][to] = row[from]
		}
	}
	return cells
}

// writeFormats writes a table in each format: with shuffled columns where it has columns, and as the exports do.
func writeFormats(t *rapid.T, draft rolltable.Draft) map[string]string {
	cells := shuffledCells(t, draft)
	var separated, markdown, page strings.Builder
	writer := csv.NewWriter(&separated)
	writer.Comma = rapid.SampledFrom([]rune(",;\t|")).Draw(t, "separator")
	Must(0, writer.WriteAll(cells))
	var workbook [][]any
	for i, row := range cells {
		workbook = append(workbook, nil)
		page.WriteString("<tr>")
		for _, cell := range row {
			fmt.Fprintf(&markdown, "| %s ", strings.ReplaceAll(html.EscapeString(cell), "|", `\|`))
			fmt.Fprintf(&page, "<td>%s", html.EscapeString(cell))
			workbook[i] = append(workbook[i], cell)
		}
		if markdown.WriteString("|\n"); i == 0 {
			markdown.WriteString("|-|-|-|-|-|-|\n")
		}
	}
	return map[string]string{
		"CSV": separated.String(), "Markdown": markdown.String(), "HTML": "<table>" + page.String(), "xlsx": workbookOf(false, workbook...),
		"our CSV": string(Must(sheet.CSV(sheet.Table(draft)))), "our Markdown": string(tablefile.Markdown(draft)), "Foundry": string(Must(tablefile.Foundry(draft))),
	}
}

func TestAnyTableReadsBackWithItsColumnsShuffled(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		draft, w := drawTable(t), smallDungeon()
		want, problems := w.Build(dungeon.Placement{Name: draft.Name}, draft, dungeon.Build{})
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		for format, content := range writeFormats(t, draft) {
			read, err := ingest.Read(dungeon.TablesImport, "pantano", []byte(content))
			if err != nil || len(read.Tables) != 1 {
				t.Fatalf("%s %.600q: %d tables, %v", format, content, len(read.Tables), err)
			}
			got, problems := w.Build(dungeon.Placement{Name: draft.Name}, read.Tables[0], dungeon.Build{})
			if !reflect.DeepEqual(got, want) || len(problems)+len(read.Tables[0].Warnings)+len(w.NewItems) > 0 {
				t.Fatalf("%s %.600q:\ngot  %v\nwant %v\n%v %v", format, content, got, want, problems, read.Tables[0].Warnings)
			}
		}
	})
}

func TestTheFoundryExportSaysItsVersion(t *testing.T) {
	type stats struct{ CoreVersion string }
	var file struct {
		Formula string
		Stats   stats `json:"_stats"`
		Results []struct {
			Text  string
			Stats stats `json:"_stats"`
		}
	}
	draft := rolltable.Draft{Die: 66, Formula: "d66", Rows: []rolltable.DraftRow{{Min: 11, Max: 66, Wording: rolltable.Wording{Kind: "objeto", Value: "Bomba", Amount: "1d4"}}}}
	Must(0, json.Unmarshal(Must(tablefile.Foundry(draft)), &file))
	if got := fmt.Sprint(file); got != "{1d6*10+1d6 {12.331} [{Bomba × [[1d4]] {12.331}}]}" {
		t.Errorf("got %s", got)
	}
}
