//go:build !race

package ingest_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest"
	"meaculpa/handlers/ingest/crawl"
	"meaculpa/handlers/ingest/quiz"
	. "meaculpa/internal/apptest"
)

// allocationCap is on all that a reader allocates, so that what it holds at once is less.
const allocationCap = 300 << 20

var readers = map[string]func(content []byte) error{
	"tables":  importer(dungeon.TablesImport),
	"items":   importer(dungeon.ItemsImport),
	"players": importer(dungeon.PlayersImport),
	"quiz": func(content []byte) error {
		_, err := quiz.Read(content, "")
		return err
	},
	"spider": func(content []byte) error {
		_, err := crawl.Read(trivia.GrossPage, content, time.Now())
		return err
	},
}

func importer(kind dungeon.ImportKind) func([]byte) error {
	return func(content []byte) error {
		_, err := ingest.Read(kind, "a", content)
		return err
	}
}

var times = strings.Repeat

func each(count int, format string) string {
	var all strings.Builder
	for i := range count {
		fmt.Fprintf(&all, format, i+1)
	}
	return all.String()
}

// unfolding lists small files that stand for huge ones. Every reader opens a workbook in the same way,
// so one or two are tried on each.
var unfolding = []struct {
	name, readers, limit string
	file                 func() string
}{
	{"a long cell with large spans", "tables items players spider", "50 MB de texto", func() string {
		return `<table><tr><th>d100<th>Botín<tr><td>1<td colspan=50 rowspan=10000>` + times("largo ", 20_000) + each(9000, "<tr><td>%d")
	}},
	{"an empty cell with large spans", "tables spider", "1000000 celdas", func() string {
		return "<table><tr>" + times("<td colspan=50 rowspan=99999>", 100) + times("<tr>", 20_000)
	}},
	{"tables nested past the parser's depth", "tables spider", "512 niveles", func() string { return times("<table><tr><td>1<td>", 20_000) }},
	{"nested tables around a long text", "tables spider", "50 MB de texto", func() string {
		return times("<table><tr><td>1<td>", 120) + times("largo ", 100_000)
	}},
	{"nested tables around many tags", "tables spider", "6000000 elementos", func() string {
		return times("<table><tr><td>1<td>", 120) + times("<br>", 60_000)
	}},
	{"nested lists around a long text", "tables", "50 MB de texto", func() string { return times("<ol><li>", 200) + times("largo ", 50_000) }},
	{"brackets", "tables players spider", "512 niveles", func() string { return times("[", 5<<20) }},
	{"fewer brackets", "quiz", "512 niveles", func() string { return times("[", 2<<20) }},
	{"nested JSON", "tables quiz", "512 niveles", func() string { return times(`{"results":[`, 100_000) }},
	{"HTML nested in JSON", "tables", "512 niveles", func() string { return `{"results":[{"text":"` + times("<div>", 1000) + `"}]}` }},
	{"a long JSON list", "tables quiz", "1000000 celdas", func() string { return `{"results":[` + times("0,", 1_040_000) + "0]}" }},
	{"a JSON list of empty questions", "quiz", "2000 preguntas", func() string { return `{"results":[` + times("{},", 300_000) + "0]}" }},
	{"empty cells in Markdown", "tables", "1000000 celdas", func() string { return "d6|a\n-|-\n" + times("1"+times("|", 200)+"\n", 6000) }},
	{"a long header in every row's note", "tables", "50 MB de texto", func() string {
		return "d100;Resultado;" + times("largo", 20_000) + "\n" + each(5000, "%d;a;b\n")
	}},
	{"a long note in every level's table", "tables", "50 MB de texto", func() string {
		return "d6;Nota" + each(900, ";Nivel %d") + "\n1;" + times("largo", 100_000) + times(";a", 900)
	}},
	{"a long title in every column's table", "tables", "50 MB de texto", func() string {
		return "sep=;\n" + times("largo", 100_000) + "\nd6" + each(900, ";Zona %d") + "\n1" + times(";a", 900)
	}},
	{"a header of dice", "tables", "5000 columnas", func() string { return times("d6;a;", 20_000) + "\n" + times("1;a;", 20_000) }},
	{"a JSON list of empty rows", "tables", "10000 filas", func() string { return `{"results":[` + times("null,", 100_000) + "null]}" }},
	{"a row that lists many items", "tables", "200000 nombres", func() string { return "d6;Tipo;Resultado\n1;especial;" + times("a|", 210_000) }},
	{"a player with many items", "players", "200000 nombres", func() string { return "ID;Personaje;Objetos\n7;Ana;" + times("a,", 210_000) }},
	{"a character with many items", "players", "500 objetos por personaje", func() string { return "ID;Personaje;Objetos\n7;Ana;" + times("a,", 199_000) }},
	{"a player with many characters", "players", "200 personajes por jugador", func() string { return "ID;Personaje\n" + each(10_000, "7;Ana %d\n") }},
	{"a player with many full packs", "players", "5000 objetos por jugador", func() string {
		return "ID;Personaje;Objetos\n" + each(11, "7;Ana %d;"+times("a,", 500)+"\n")
	}},
	{"a long shared string in every cell", "tables items players quiz", "50 MB de texto", func() string {
		return handMade{strings: "<si><t>" + times("largo ", 5000) + "</t></si>", rows: times("<row>"+times(`<c t="s"><v>0</v></c>`, 10)+"</row>", 10_000)}.file()
	}},
	{"empty styles", "tables", "1000000 elementos", func() string { return handMade{styles: "<cellXfs>" + times("<xf/>", 2_000_000) + "</cellXfs>"}.file() }},
	{"empty strings", "quiz", "1000000 textos", func() string { return handMade{strings: times("<si/>", 2_000_000)}.file() }},
	{"empty cells", "players", "1000000 celdas", func() string { return handMade{rows: times("<row>"+times("<c/>", 1000)+"</row>", 2000)}.file() }},
	{"empty rows", "tables", "1048576 filas", func() string { return handMade{rows: times("<row/>", 2_000_000)}.file() }},
	{"distant cells", "tables quiz", "1000000 celdas", func() string { return handMade{rows: each(5000, `<row><c r="XFD%d"><v>1.5</v></c></row>`)}.file() }},
	{"nested XML", "tables", "512 niveles", func() string { return handMade{rows: times("<row>", 1_000_000)}.file() }},
	{"a tag of many attributes", "tables", "1 MB", func() string { return handMade{rows: "<row" + times(` a=""`, 2_000_000) + "/>"}.file() }},
	{"a string of many runs", "tables", "1 MB", func() string {
		return handMade{strings: "<si>" + times("<r><t>"+times("a", 1000)+"</t></r>", 10_000) + "</si>"}.file()
	}},
	{"a long number format", "quiz", "255 caracteres", func() string {
		return handMade{styles: `<numFmts><numFmt numFmtId="164" formatCode="` + times("0 ", 10_000) + `"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs>`,
			rows: times(`<row><c s="1"><v>1</v></c></row>`, 10_000)}.file()
	}},
}

func TestAFileThatUnfoldsIsRefusedInBoundedMemory(t *testing.T) {
	for _, c := range unfolding {
		content := []byte(c.file())
		for reader := range strings.FieldsSeq(c.readers) {
			t.Run(c.name+"/"+reader, func(t *testing.T) {
				var err error
				used := Allocated(func() { err = readers[reader](content) })
				t.Logf("%d KB allocated %d MB", len(content)>>10, used>>20)
				if game.KindOf(err) != game.TooLarge || !strings.Contains(err.Error(), "límite de "+c.limit) || used > allocationCap {
					t.Errorf("got %.200v; want the limit of %s", err, c.limit)
				}
			})
		}
	}
}

// Google Sheets writes 26,000 empty cells for each tab that is formatted whole. These are 40 tabs' worth.
func TestCellsThatOnlyCarryAStyleAreNotCounted(t *testing.T) {
	book := handMade{rows: `<row><c s="1"/><c s="1"><v>7</v></c></row>` + times("<row>"+times(`<c s="1"/>`, 26)+"</row>", 40*1000)}
	if got := cellsOf(book.file()); got != "B1=7" {
		t.Error(got)
	}
}

// Each of these would be huge to a reader that made all that it describes.
func TestAFileThatOnlySeemsHugeIsReadInBoundedMemory(t *testing.T) {
	const table = `<row><c><v>1</v></c><c t="str"><v>Daga</v></c></row><row><c><v>2</v></c><c><v>2.5</v></c></row>`
	for name, content := range map[string]string{
		"formatted to the last row and column":   handMade{rows: table + each(5000, `<row><c r="XFD%d" s="1"/></row>`) + `<row r="1048576"/>`}.file(),
		"merged to the last cell":                handMade{rows: table, after: "<mergeCells>" + times(`<mergeCell ref="C1:XFD1048576"/>`, 10_000) + "</mergeCells>"}.file(),
		"unclosed formatting in every paragraph": "<table><tr><td>1<td>Daga<tr><td>2<td>2.5</table><p>" + each(400, "<font size=%d>") + times("<p>a", 20_000),
		"carriage returns":                       "1;Daga" + times("\r", 150_000) + "2;2.5",
	} {
		var read dungeon.Import
		var err error
		used := Allocated(func() { read, err = ingest.Read(dungeon.TablesImport, "a", []byte(content)) })
		if err != nil || len(read.Tables[0].Rows) != 2 || read.Tables[0].Rows[1].Text != "2.5" || used > allocationCap/10 {
			t.Errorf("%s: %.200v, %v, after allocating %d MB", name, read.Tables, err, used>>20)
		}
	}
}

func TestReadingStopsPartWayWhenTheCallerLeaves(t *testing.T) {
	for name, c := range map[string]struct {
		percent uint64 // a little over what comes before the first row
		kind    dungeon.ImportKind
		content string
	}{
		"CSV":      {15, dungeon.TablesImport, numbered(2000)},
		"xlsx":     {10, dungeon.TablesImport, handMade{rows: each(2000, `<row><c><v>%d</v></c><c t="str"><v>Daga</v></c></row>`)}.file()},
		"HTML":     {45, dungeon.TablesImport, "<table>" + each(2000, "<tr><td>%d<td>Daga")},
		"Markdown": {10, dungeon.TablesImport, "d2000|Botín\n-|-\n" + each(2000, "%d|Daga\n")},
		"text":     {20, dungeon.TablesImport, each(2000, "%d. Daga\n")},
		"Foundry":  {25, dungeon.TablesImport, `{"results":[` + each(2000, `{"range":[%d,%[1]d],"text":"<p>Daga</p>"},`) + `{"range":[2001,2001],"text":"Daga"}]}`},
		"items":    {20, dungeon.ItemsImport, "Nombre;Precio\n" + each(2000, "Objeto %d;3\n")},
		"players":  {20, dungeon.PlayersImport, "ID;Personaje;Objetos\n" + each(2000, "%d;Ana;Daga\n")},
	} {
		t.Run(name, func(t *testing.T) {
			StopsPartWay(t, c.percent, func(ctx context.Context) error {
				_, err := ingest.ReadContext(ctx, c.kind, "a", []byte(c.content))
				return err
			})
		})
	}
	t.Run("questions", func(t *testing.T) {
		content := []byte("text,correct\n" + each(2000, "¿Cuánto es %d?,7\n"))
		StopsPartWay(t, 10, func(ctx context.Context) error {
			_, err := quiz.ReadContext(ctx, content, "a")
			return err
		})
	})
}
