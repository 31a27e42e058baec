package ingest_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/ingest"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/seeded"
)

// understood writes a file's tables as "d20 1-5 A, 6-20 B", or gives the refusal.
func understood(content string) (tables, warnings string) {
	read, err := ingest.Read(dungeon.TablesImport, "botín.csv", []byte(content))
	if err != nil {
		return "refused: " + err.Error(), ""
	}
	var written []string
	for _, table := range read.Tables {
		var rows []string
		for _, row := range table.Rows {
			rows = append(rows, fmt.Sprintf("%d-%d %s", row.Min, row.Max, row.Text))
		}
		written, warnings = append(written, fmt.Sprintf("d%d %s", table.Die, strings.Join(rows, ", "))), warnings+fmt.Sprint(table.Warnings)
	}
	return strings.Join(written, " / "), warnings
}

func workbookOf(date1904 bool, rows ...[]any) string {
	book := excelize.NewFile()
	Must(0, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &date1904}))
	for i, row := range rows {
		Must(0, book.SetSheetRow("Sheet1", fmt.Sprint("B", i+2), &row))
	}
	return Must(book.WriteToBuffer()).String()
}

const (
	clean = "d20,Botín\n1-5,Poción\n6-10,\"Daga, vieja\"\n11-15,Ñu\n16-20,2d6\n"
	loot  = "d20 1-5 Poción, 6-10 Daga, vieja, 11-15 Ñu, 16-20 2d6"
)

func withRanges(ranges ...any) string {
	return fmt.Sprintf("Tirada;Botín\n%s;Poción\n%s;Daga, vieja\n%s;Ñu\n%s;2d6", ranges...)
}

var savedAsPeopleDo = map[string]string{
	"clean":          clean,
	"windows":        Must(charmap.Windows1252.NewEncoder().String(strings.ReplaceAll(withRanges("1–5", "6 – 10", "11—15", "16–20"), "\n", "\r\n"))),
	"unicode text":   Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(withRanges("01-05", "06-10", "11 a 15", "16-20"), ";", "\t"))),
	"old mac":        "\ufeff" + strings.ReplaceAll(clean, "\n", "\r"),
	"title":          "sep=,\nMi botín,\n,\n" + strings.ReplaceAll(clean, "\n", ",\n\n"),
	"open ends":      strings.Replace(withRanges("5 o menos", "**6-10**", `="11-15"`, "16+"), "Tirada", "1D20", 1),
	"spanish dates":  withRanges("01-may", "06-oct.", "nov-15", "16-20"),
	"english dates":  withRanges("5-Jan", "Jun-10", "Nov-15", "16-20"),
	"full dates":     withRanges("01/05/2025", "10/6/2025", "01/11/2015", "16-20"),
	"iso dates":      withRanges("2025-01-05 00:00:00", "2025-10-06", "2015-11-01", "16-20"),
	"serials":        workbookOf(false, []any{"Botín"}, []any{"d20", "Qué"}, []any{45778, "Poción"}, []any{45936, "Daga, vieja"}, []any{42309, "Ñu"}, []any{"16-20", "2d6"}),
	"serials 1904":   workbookOf(true, []any{44316, "Poción"}, []any{44474, "Daga, vieja"}, []any{40847, "Ñu"}, []any{"16-20", "2d6"}),
	"pair":           "Botín;Desde;Hasta\nPoción;1;5\nDaga, vieja;6,0;10,0\nÑu;11;15\n2d6;16;20",
	"weights":        "Botín;Peso\nPoción;5\nDaga, vieja;5\nÑu;5\n2d6;5",
	"unknown header": "Nº|Cosa\n1-5|Poción\n6-10|Daga, vieja\n11-15|Ñu\n16-20|2d6",
	"two halves":     "d20;Botín;d20;Botín\n1-5;Poción;11-15;Ñu\n6-10;Daga, vieja;16-20;2d6",
	"markdown":       "---\na: 1\n---\n# Botín\n\nd20 | Qué\n--|--\n1-5 | *Poción*\n6-10 | [[a|Daga]], [vieja](http://x.test/(1))\n11-15 | `Ñu`\n16-20 | 2d6\n\nNotas.",
	"text":           "Botín del pantano\n\n1-5. Poción\n6-10) Daga, vieja\n\n11-15\nÑu\n16-20 - 2d6\n",
	"html":           "<h2>Botín</h2><table><tr><th colspan=2>Título<tr><th>d20<th>Qué<tr><td>1&ndash;5<td>Poci&oacute;n<tr><td>6-10<td>Daga,<br>vieja<tr><td>11-15<td><b>Ñ</b>u<tr><td>16-20<td>2d6</table>",
	"foundry":        `[{"results":[{"range":[16,20],"text":"[[/r 2d6]]"},{"range":[1,5],"name":"Poción"},{"range":[6,10],"description":"<p>Daga,` + "\n" + `vieja</p>"},{"range":[11,15],"text":"@UUID[a.b]{Ñu}"}]}]`,
}

func TestATableSavedAsPeopleDoReadsLikeACleanOne(t *testing.T) {
	for name, content := range savedAsPeopleDo {
		got, warnings := understood(content)
		if got != loot {
			t.Errorf("%s: got %s", name, got)
		}
		if isText := utf8.ValidString(content); isText {
			if pasted, _ := understood("```text\n" + content + "\n```\n"); pasted != loot {
				t.Errorf("%s, in a code fence: got %s", name, pasted)
			}
		}
		if repaired := strings.Contains(name, "dates") || strings.Contains(name, "serials"); repaired != (warnings != "[]") {
			t.Errorf("%s: warnings %s", name, warnings)
		}
	}
}

func TestRangesDecideTheDie(t *testing.T) {
	for _, c := range [][3]string{
		{"d%,A\n01-97,a\n98-00,b", "d100 1-97 a, 98-100 b", "[]"},
		{"d100,A\n1-99,a\n0,b", "d100 1-99 a, 100-100 b", "[]"},
		{"1-8,a\n9-0,b", "d10 1-8 a, 9-10 b", "[]"},
		{"d20,A\n1-19,a\n20-25,b", "d20 1-19 a, 20-25 b", "[]"},
		{"1-19,a\n20 o más,b", "d20 1-19 a, 20-20 b", "[]"},
		{"d8,A\n1-5,a\n6,b", "d6 1-5 a, 6-6 b", "mandan ellos"},
		{"2d6,A\n2-7,a\n8-12,b", "d12 2-7 a, 8-12 b", "[]"},
		{"Daga\nEspada larga\n3 flechas", "d3 1-1 Daga, 2-2 Espada larga, 3-3 3 flechas", "una cara a cada línea"},
		{"# Armas\n- Daga\n- Espada\n# Pociones\n- Curación\n- Veneno", "d2 1-1 Daga, 2-2 Espada / d2 1-1 Curación, 2-2 Veneno", "una cara a cada línea"},
		{"1 - Nada\n2 - Daga\n3 - 50 monedas de oro\n4 - 6 - Arco", "d6 1-1 Nada, 2-2 Daga, 3-3 50 monedas de oro, 4-6 Arco", "[]"},
		{"1 - 2 Daga\n3 - 4 Arco", "d4 1-2 Daga, 3-4 Arco", "[]"},
		{"1-3;Daga\n4-6;Espada\n\nd4;Gema\n1-4;Rubí", "d4 1-4 Rubí", "Línea 2: está antes de la cabecera"},
		{"1. a\n1. b\n\n# Otra\n1) c\n2) d", "d2 1-1 a, 2-2 b / d2 1-1 c, 2-2 d", "[]"},
		{"Uno\nd2;A\n1;a\n2;b\n\nDos\nd4;A\n1-4;c", "d2 1-1 a, 2-2 b / d4 1-4 c", "[]"},
		{"d2;Piso 1;Piso 2-3\n1;a;b\n2;c;d", "d2 1-1 a, 2-2 c / d2 1-1 b, 2-2 d", "[]"},
		{"d4,A\n1-2,\"a\n3-4,b\nTotal,x", "d4 1-2 \"a, 3-4 b", "comillas sin cerrar"},
		{"d4,A\n1-2,a\n,sigue\n3-4,b", "d4 1-2 a, 3-4 b", "Línea 3: no tiene tirada"},
		{"<table><tr><td>1<td rowspan=2>a<td>x<tr><td>2<td>y</table>", "d2 1-1 a · x, 2-2 a · y", "[]"},
	} {
		if got, warnings := understood(c[0]); got != c[1] || !strings.Contains(warnings, c[2]) || (c[2] == "[]" && strings.Trim(warnings, "[]") != "") {
			t.Errorf("%q: got %s %s; want %s, with %q", c[0], got, warnings, c[1], c[2])
		}
	}
}

func zipOf(name string, size int) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	Must(Must(archive.CreateRaw(&zip.FileHeader{Name: name, UncompressedSize64: uint64(size)})).Write(nil))
	Must(0, archive.Close())
	return file.String()
}

func TestAFileThatCannotBeReadNamesItsCause(t *testing.T) {
	for content, want := range map[string]string{
		" \n": "vacío", "{\n\"results\": [\n{\"ran": "Línea 3: el JSON está cortado", "{\n\"a\": 1,,\n}": "Línea 2: el JSON está roto",
		`{"name":"Aldric","type":"character","items":[]}`: "ficha", "Nombre: Aldric\nFuerza: 16\nDestreza: 12": "ninguna tabla",
		"Érase una vez un reino muy lejano donde nadie tiraba dados jamás.\nY así siguió siendo durante muchos y muy largos años.": "ninguna tabla",
		"\xd0\xcf\x11\xe0\xa1\xb1": "xls antiguo", "\x89PNG\r\n\x1a\n\x00\x00": "no es texto", "PK\x03\x04rota": "dañado", zipOf("a.txt", 0): "dañado",
		"d20,A\n1-3,a\n9-4,b": "Línea 3: el rango va hacia atrás", "d20,A\n1-3,a\n4-x,b": "Línea 3: no entiendo «4-x»",
		"d%,A\n01/05/2025,a\n26-100,b": "Línea 2: la hoja de cálculo", "d20,A\n1-10,a\n03-may,b": "Línea 3: la hoja de cálculo",
		"A;Peso\na;2,5": "Línea 2: el peso", "d20,A\n1-3,a\n#####,b": "Línea 3: no entiendo",
	} {
		if got, _ := understood(content); !strings.HasPrefix(got, "refused") || !strings.Contains(got, want) {
			t.Errorf("%.60q: got %s, want %q", content, got, want)
		}
	}
}

func TestAnyTableReadsBackInAnyDress(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		format := rapid.SampledFrom([][2]string{{"Tirada;Qué", "%s;%s"}, {"", "%s\t%s"}, {"Roll,What", `"%s","%s"`}, {"|Dado|Qué|\n|-|-|", "| %s | %s |"},
			{"", "%s. %s"}, {"<table>", "<tr><td>%s<td>%s"}}).Draw(t, "format")
		lines, want, top := []string{format[0]}, []string{}, 0
		for _, text := range rapid.SliceOfN(rapid.StringMatching(`[A-ZÑ][a-zé]{4,8}( [a-z]{1,5})?`), 2, 30).Draw(t, "texts") {
			low := top + 1
			top += rapid.IntRange(1, 9).Draw(t, "width")
			lines = append(lines, fmt.Sprintf(format[1], fmt.Sprintf(rapid.SampledFrom([]string{"%d-%d", "%02d–%02d", "%d a %d"}).Draw(t, "dash"), low, top), text))
			want = append(want, fmt.Sprintf("%d-%d %s", low, top, text))
		}
		content := strings.Join(lines, rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ends"))
		if got, _ := understood(content); got != fmt.Sprintf("d%d %s", top, strings.Join(want, ", ")) {
			t.Fatalf("%q: got %s", content, got)
		}
	})
}
