package quiz_test

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest/quiz"
	"meaculpa/internal/seeded"
	"meaculpa/views/sheet"
)

func describe(entry trivia.BatchEntry) string {
	switch q := entry.Question; {
	case entry.Problem != nil:
		return fmt.Sprintf("%d skipped: %v", entry.Line, entry.Problem)
	case q.Type == trivia.Numeric:
		return strings.TrimSpace(fmt.Sprintf("%d %s: %s = %v %s", entry.Line, q.Category, q.Text, q.Value, q.Unit))
	default:
		return fmt.Sprintf("%d %s: %s = %s, not %s", entry.Line, q.Category, q.Text, q.Right().Text, q.Wrong().Text)
	}
}

// expect holds a file to its format and its entries. A skipped one need only begin as wanted.
func expect(t *testing.T, file, format string, want ...string) trivia.Batch {
	t.Helper()
	batch, err := quiz.Read([]byte(file), "Varios")
	if err != nil || batch.Format != format || len(batch.Entries) != len(want) {
		t.Fatalf("got %d entries of %q, %v; want %d of %q", len(batch.Entries), batch.Format, err, len(want), format)
	}
	for i, entry := range batch.Entries {
		if got := describe(entry); got != want[i] && (entry.Problem == nil || !strings.HasPrefix(got, want[i])) {
			t.Errorf("got  %s\nwant %s", got, want[i])
		}
	}
	return batch
}

const gift = `// un comentario {=a ~b}
::Uno:: ¿Color del cielo? {~Verde#no =Azul#sí ~Rojo ####Mira arriba}

$CATEGORY: $course$/top/Fútbol
::Dos::[html]<p>¿Cuánto es 2 &lt; 10<sup>3</sup>?</p>{
// otro comentario
  ~%50%Casi
  ~%-25%Falso del todo
  ~%100%<b>Cierto</b>
}

El sol es una estrella.{T}

La luna es queso. {FALSE#mal#bien}

¿Tres? {#3:2}

¿Entre uno y cinco? {#1..5}

¿El primero? {#=3:0#bien =%50%4:2}

¿Negativo? {#
  =-1.250:0.1
}

El agua hierve a {=cien ~mil} grados.

¿Signos \{ \} \: \\? {=a \= b ~c \~ d \# e}

Escribe algo. {}

Empareja. {=a -> 1 =b -> 2}

¿Corta? {=uno =1}

¿Varias? {~%50%a ~%50%b ~c}

¿Todas? {~a ~b =Todas las anteriores}

¿Coma? {#1,5}

Solo una descripción.

¿Pegada? {T}
¿A otra? {F}

¿tres?  {#4}
`

func TestGIFT(t *testing.T) {
	windows, err := charmap.Windows1252.NewEncoder().String(strings.ReplaceAll(gift, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range []string{gift, "\ufeff" + gift, windows} {
		expect(t, file, "GIFT",
			"2 varios: ¿Color del cielo? = Azul, not Verde",
			"5 football: ¿Cuánto es 2 < 10^3? = Cierto, not Falso del todo",
			"12 football: El sol es una estrella. = Verdadero, not Falso",
			"14 football: La luna es queso. = Falso, not Verdadero",
			"16 football: ¿Tres? = 3", "18 football: ¿Entre uno y cinco? = 3", "20 football: ¿El primero? = 3", "22 football: ¿Negativo? = -1.25",
			"26 football: El agua hierve a _____ grados. = cien, not mil",
			`28 football: ¿Signos { } : \? = a = b, not c ~ d # e`,
			"30 skipped: Es de respuesta libre", "32 skipped: Es de emparejar", "34 skipped: Es de respuesta libre",
			"36 skipped: Tiene varias respuestas correctas", "38 skipped: Una respuesta es «todas»", "40 skipped: No entiendo el número «1,5»",
			"42 skipped: No tiene respuestas", "44 skipped: Tiene varios grupos", "47 skipped: Repite la pregunta de la línea 16")
	}
}

func TestAiken(t *testing.T) {
	expect(t, `¿Uno?
A) a
B) b
C) c
ANSWER: B
A. Einstein, ¿dónde nació?

A. Ulm
B. Berna
ANSWER: A

¿Sin respuesta?
A) a
B) b
¿Letra que no está?
A) a
B) b
ANSWER: D
¿Ninguna?
A) a
B) None of the above
ANSWER: A
¿Dos?
A) a
B) b
C) c
ANSWER: A, C`, "Aiken",
		"1 varios: ¿Uno? = b, not a", "6 varios: A. Einstein, ¿dónde nació? = Ulm, not Berna", "12 skipped: Le falta la línea de la respuesta",
		"15 skipped: No marca ninguna", "19 skipped: Una respuesta es", "23 skipped: Tiene varias")
}

func TestOpenTriviaInItsThreeEncodings(t *testing.T) {
	reply := func(results ...string) string {
		return `{"response_code":0,"results":[` + "\n" + strings.Join(results, ",\n") + "]}"
	}
	result := func(encode func(string) string, kind, category, question, right, wrong string) string {
		return fmt.Sprintf(`{"type":%q,"difficulty":"easy","category":%q,"question":%q,"correct_answer":%q,"incorrect_answers":[%q]}`,
			encode(kind), encode(category), encode(question), encode(right), encode(wrong))
	}
	for _, encode := range []func(string) string{
		strings.NewReplacer("&", "&amp;", "<", "&lt;", `"`, "&quot;", "é", "&eacute;", "'", "&#039;").Replace,
		strings.NewReplacer("&", "%26", `"`, "%22", "é", "%C3%A9", " ", "%20", "+", "%2B", "?", "%3F").Replace,
		func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) },
	} {
		batch := expect(t, reply(result(encode, "multiple", "Entertainment: Film", `Who's in "Amélie"?`, "A & <b>", "C++"),
			result(encode, "boolean", "Science & Nature", "Ice is hot.", "False", "True"), `{"question":5}`), "Open Trivia DB",
			`2 cinema: Who's in "Amélie"? = A & <b>, not C++`, "3 science: Ice is hot. = Falso, not Verdadero", "4 skipped: Sus campos")
		if source := batch.Entries[0].Question.Source; source.License != "CC BY-SA 4.0" {
			t.Errorf("credited to %v", source)
		}
	}
}

// workbook has its rows from a line on, with strings shared or inline.
func workbook(t *testing.T, inline bool, firstLine int, rows ...[]any) string {
	t.Helper()
	book := excelize.NewFile()
	var stream *excelize.StreamWriter
	var err error
	if inline {
		stream, err = book.NewStreamWriter("Sheet1")
	}
	for i := 0; i < len(rows) && err == nil; i++ {
		if at := fmt.Sprint("A", firstLine+i); inline {
			err = stream.SetRow(at, rows[i])
		} else {
			err = book.SetSheetRow("Sheet1", at, &rows[i])
		}
	}
	var file bytes.Buffer
	if err == nil && inline {
		err = stream.Flush()
	}
	if err == nil {
		err = book.Write(&file)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestKahoot(t *testing.T) {
	for _, inline := range []bool{false, true} {
		expect(t, workbook(t, inline, 7,
			[]any{nil, "Remember: questions have a limit of 120 characters"},
			[]any{nil, "Question - max 120 characters", "Answer 1 - max 75 characters", "Answer 2 - max 75 characters", "Answer 3", "Answer 4",
				"Time limit (sec) – 5, 10, 20", "Correct answer(s) - choose at least one"},
			[]any{1, "¿Año?", 1990, 1991, 1992, nil, 20, 2},
			[]any{2, "¿Varias?", "a", "b", "c", "d", 20, "1,3"},
			[]any{3, "¿Varias, en un Excel español?", "a", "b", "c", "d", 20, 1.3},
			[]any{4},
			[]any{5, "El hielo flota.", "True", "False", nil, nil, 10, "1"},
			[]any{6, "¿Sin marcar?", "a", "b"},
			[]any{7, nil, nil, nil, nil, nil, 20},
			[]any{8, "El plomo flota.", true, false, nil, nil, 10, 2},
			[]any{9, "¿Cuánto?", 1.1, 0, 1, nil, 10, 1},
		), "Kahoot", "9 varios: ¿Año? = 1991, not 1990", "10 skipped: Tiene varias", "11 skipped: Tiene varias",
			"13 varios: El hielo flota. = Verdadero, not Falso", "14 skipped: No marca ninguna",
			"16 varios: El plomo flota. = Falso, not Verdadero", "17 varios: ¿Cuánto? = 1,1, not 0")
	}
}

func TestOurOwnSheet(t *testing.T) {
	const file = `type|category|text|correct|wrong|unit|source
BINARY|Cine|"¿Dijo ""hola, tú""; o no?"|'=Sí|No||https://films.test/a
NUMERIC||¿Cuántos?|650||millones|Almanaque
numeric|science|¿Cuánto?|"1.234,5 m"||m|
NUMERIC||¿Letras?|mucho|||
OTHER||¿Tipo?|a|b||
BINARY||¿Iguales?|a|A||
BINARY|||a|b||
NUMERIC||¿De más?|1|5||x|y
`
	for _, separator := range []string{",", ";", "\t"} {
		batch := expect(t, strings.ReplaceAll(file, "|", separator), "CSV",
			`2 cinema: ¿Dijo "hola, tú"; o no? = =Sí, not No`, "3 varios: ¿Cuántos? = 650000000 millones", "4 science: ¿Cuánto? = 1234.5 m",
			"5 skipped: No entiendo «mucho»", "6 skipped: El tipo «OTHER»", "7 skipped: Opciones: Las dos", "8 skipped: Pregunta: Este campo", "9 skipped: Tiene más celdas")
		if first, second := batch.Entries[0].Question, batch.Entries[1].Question; first.Source.URL != "https://films.test/a" || second.Source.Name != "Almanaque" {
			t.Errorf("the sources are %v and %v", first.Source, second.Source)
		}
	}
	expect(t, workbook(t, false, 1, []any{"Pregunta", "Correcta"}, []any{"¿Número?", 1.234}, []any{"¿Texto?", "1.234"}), "CSV",
		"2 varios: ¿Número? = 1.234", "3 skipped: ¿«1.234» lleva miles o decimales?")
}

func TestEverySheetOfAWorkbookIsRead(t *testing.T) {
	file, err := sheet.Workbook(
		sheet.Sheet{Name: "Cine", Header: []string{"text", "correct"}, Rows: [][]sheet.Cell{{sheet.Text("¿Uno?"), sheet.Number(1)}}},
		sheet.Sheet{Name: "Notas", Header: []string{"por hacer"}},
		sheet.Sheet{Name: "Historia", Header: []string{"text", "correct"}, Rows: [][]sheet.Cell{{sheet.Text("¿Dos?"), sheet.Number(2)}}})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, string(file), "CSV", "2 varios: ¿Uno? = 1", "2 varios: ¿Dos? = 2")
}

func TestGIFTTakesTheWhollyRightNumberUnderAnyCategory(t *testing.T) {
	expect(t, "$CATEGORY: $course$/top/Por defecto en Historia del Arte de 2º de Bachillerato\n\n¿Año? {#=%50%1490:5 =1492:0}", "GIFT", "3 varios: ¿Año? = 1492")
}

func TestTheExportReadsBack(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[=+@"'1a¿<&-]([a-c0-9ñ",;.'=<>& -]|<br>|</b>|&lt;|&#65;){0,8}[a1?]`)
		q := trivia.Question{
			Type: rapid.SampledFrom([]trivia.QuestionType{trivia.Binary, trivia.Numeric}).Draw(t, "type"), Category: "cinema", Status: trivia.QuestionInReview,
			Text: text.Draw(t, "text"), Options: trivia.TwoOptions(text.Draw(t, "right"), text.Draw(t, "wrong")),
			Value:  decimal.New(rapid.Int64Range(-1e10, 1e10).Draw(t, "digits"), rapid.Int32Range(-4, 0).Draw(t, "exponent")),
			Unit:   rapid.SampledFrom([]string{"", "m", "millones de euros"}).Draw(t, "unit"),
			Source: trivia.Source{Name: "Almanaque", License: "CC0", URL: "https://almanac.test/?a=1;b"},
		}
		q, err := q.Checked()
		if err != nil {
			t.Skip(err)
		}
		file, err := sheet.CSV(sheet.Questions([]trivia.Question{q}))
		if err != nil {
			t.Fatal(err)
		}
		batch, err := quiz.Read(file, "")
		if err != nil || describe(batch.Entries[0]) != describe(trivia.BatchEntry{Line: 2, Question: q}) || batch.Entries[0].Question.Source != q.Source {
			t.Fatalf("%s\ngave %+v, %v", file, batch.Entries, err)
		}
	})
}

func TestFilesThatAreRefusedWhole(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: 20<<20 + 1}); err != nil || archive.Close() != nil {
		t.Fatal(err)
	}
	for _, c := range [][2]string{
		{"", "vacío"}, {"Hola, ¿qué tal?", "No reconozco el formato"}, {"type,category,text,correct\n", "ninguna pregunta"},
		{"type;category;correct;wrong\n", "falta la columna «text»"},
		{`{"response_code":5,"results":[]}`, "código de error 5"}, {`{"a":1}`, "no es de Open Trivia DB"}, {"{\"results\":[\n{", "línea 2"},
		{strings.Repeat("a {T}\n\n", 2001), "2000 preguntas"}, {strings.Repeat("a", 2<<20+1), "2 MB"}, {bomb.String(), "más de 20 MB"}, {"PK\x03\x04roto", "dañado"},
	} {
		if _, err := quiz.Read([]byte(c[0]), ""); game.KindOf(err) == 0 || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%.30q: got %v, want %q", c[0], err, c[1])
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range []string{gift, "a\nA) b\nB) c\nANSWER: A", `[{"question":"a","correct_answer":"b","incorrect_answers":["c"]}]`, "text,correct\na,1"} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		batch, err := quiz.Read([]byte(file), "")
		if err != nil && game.KindOf(err) == 0 {
			t.Fatal(err)
		}
		kept, _ := batch.Split()
		for i := 0; i < len(kept) && err == nil; i++ {
			if _, err := kept[i].Question.Checked(); err != nil {
				t.Errorf("kept %+v: %v", kept[i], err)
			}
		}
	})
}
