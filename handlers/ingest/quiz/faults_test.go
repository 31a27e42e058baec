package quiz_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest/quiz"
	"meaculpa/internal/samples"
)

type expectedQuestion struct {
	Text, Wrong, Lacks string
	Correct            any
	Skipped            bool
}

func (want expectedQuestion) matches(entry trivia.BatchEntry) bool {
	q := entry.Question
	switch {
	case want.Skipped || entry.Problem != nil:
		return want.Skipped && entry.Problem != nil
	case want.Lacks != "" && strings.Contains(q.Text, want.Lacks):
		return false
	case q.Type == trivia.Numeric:
		return q.Value.InexactFloat64() == want.Correct
	default:
		return strings.Contains(q.Right().Text, fmt.Sprint(want.Correct)) && strings.Contains(q.Wrong().Text, want.Wrong)
	}
}

func TestSampleQuizzes(t *testing.T) {
	var files map[string]struct{ Questions []expectedQuestion }
	if err := json.Unmarshal(samples.Read(t, "samples/imports/expected.json"), &files); err != nil {
		t.Fatal(err)
	}
	checked := 0
	for name, file := range files {
		for _, want := range file.Questions {
			batch, err := quiz.Read(samples.Read(t, "samples/imports/"+name), "")
			i := slices.IndexFunc(batch.Entries, func(e trivia.BatchEntry) bool { return strings.Contains(e.Question.Text, want.Text) })
			if checked++; i < 0 || !want.matches(batch.Entries[i]) {
				t.Errorf("%s: want %+v, got %+v, %v", name, want, batch.Entries, err)
			}
		}
	}
	if checked == 0 {
		t.Error("the samples hold no question")
	}
}

func TestThreeDigitsFollowTheFileOrAreAskedAbout(t *testing.T) {
	for others, want := range map[string]string{
		"2,500,000": "2 varios: ¿Uno? = 36000", "2.5": "2 varios: ¿Uno? = 36000", "2,5": "2 varios: ¿Uno? = 36", "1.234.567": "2 varios: ¿Uno? = 36",
		"7": "2 skipped: ¿«36,000» lleva miles o decimales?", "1.500": "2 skipped: ¿«36,000»",
	} {
		for _, header := range []string{"text;correct", "type;category;text;correct;wrong;unit;source"} {
			before := strings.Repeat(";", strings.Index(header, "text;")/7)
			batch, err := quiz.Read(fmt.Appendf(nil, "%s\n%s¿Uno?;36,000\n%[2]s¿Dos?;%s\n", header, before, others), "Varios")
			if err != nil || !strings.HasPrefix(describe(batch.Entries[0]), want) || (batch.Entries[0].Problem == nil && describe(batch.Entries[0]) != want) {
				t.Errorf("beside %s: got %+v, %v; want %s", others, batch.Entries, err, want)
			}
		}
	}
	expect(t, "¿Everest? {#8.848}", "GIFT", "1 skipped: ¿«8.848» lleva miles")
	expect(t, "¿Pi? {#3.142}\n\n¿Mitad? {#=0.5 ~#No.}", "GIFT", "1 varios: ¿Pi? = 3.142", "3 varios: ¿Mitad? = 0.5")
}

func TestCellsReadAsTheSheetShowsThem(t *testing.T) {
	book := excelize.NewFile()
	rows := [][]any{{"text", "correct", "wrong"}, {"¿Parte?", 0.6}, {"¿Hora?", 0.5, 0.75}, {"¿Día?", 44269}, {"¿Cuánto?", 36000}, {"¿Qué día?", 44269, 43679}, {"¿Cuál?", 0.125, 0.6}}
	for i, format := range []int{0, 9, 20, 14, 3, 14, 10} {
		style, _ := book.NewStyle(&excelize.Style{NumFmt: format})
		_ = book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), &rows[i])
		_ = book.SetCellStyle("Sheet1", fmt.Sprint("B", i+1), fmt.Sprint("C", i+1), style)
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	expect(t, file.String(), "CSV", "2 varios: ¿Parte? = 60 %", "3 varios: ¿Hora? = 12:00, not 18:00", "4 skipped: La hoja muestra «14/03/2021»",
		"5 varios: ¿Cuánto? = 36000", "6 varios: ¿Qué día? = 14/03/2021, not 02/08/2019", "7 varios: ¿Cuál? = 12,50 %, not 60,00 %")
}

func TestNoOptionPointsAtOthers(t *testing.T) {
	for _, option := range []string{"Ambas", "Ninguna es correcta", "Todas las anteriores son falsas", "a y b", "Las opciones A y B", "B y C son ciertas", "Todas",
		"Ninguna de ellas", "Both A and B", "All of these", "Neither", "A, B and C are correct", "None of the options"} {
		expect(t, "¿Cuál vuela? {=El mirlo ~"+option+" ~El kiwi}\n\n¿Cuál nada? {~La foca ~La orca ="+option+"}", "GIFT",
			"1 varios: ¿Cuál vuela? = El mirlo, not El kiwi", "3 skipped: Una respuesta es")
	}
	expect(t, "¿Cuántas lunas tiene Venus? {=Ninguna ~Dos}\n\n¿Vitaminas? {=A y C ~B y D}\n\n¿Fiesta? {=Todos los Santos ~La anterior al Adviento}", "GIFT",
		"1 varios: ¿Cuántas lunas tiene Venus? = Ninguna, not Dos", "3 varios: ¿Vitaminas? = A y C, not B y D", "5 varios: ¿Fiesta? = Todos los Santos, not La anterior al Adviento")
}

func TestAQuestionThatNeedsAPictureIsSkipped(t *testing.T) {
	expect(t, "[markdown]¿Y esta? ![](ave.png) {=a ~b}\n\n[html]¿Cuál? {=<img src\\=\"a.png\"> Uno ~b}\n\n¿Qué ave sale en la foto? {=a ~b}\n\n¿Qué hace <img>? {=a ~b}", "GIFT",
		"1 skipped: Necesita una imagen", "3 skipped: Necesita una imagen", "5 skipped: Necesita una imagen", "7 varios: ¿Qué hace <img>? = a, not b")
}

func TestPlainTextKeepsItsTags(t *testing.T) {
	expect(t, "¿Qué hace <b>? {=<i> ~<br>}\n\n[plain]¿Y <b>x</b>? {=&lt; ~b}\n\n¿Es <b>esto</b> D&D? {T}\n\nEs {=uno ~dos}.", "GIFT",
		"1 varios: ¿Qué hace <b>? = <i>, not <br>", "3 varios: ¿Y <b>x</b>? = &lt;, not b", "5 varios: ¿Es esto D&D? = Verdadero, not Falso", "7 varios: Es _____. = uno, not dos")
	expect(t, "¿Qué hace <b>x</b>?\nA.<p>\nB.<br>\nANSWER: A", "Aiken", "1 varios: ¿Qué hace <b>x</b>? = <p>, not <br>")
	expect(t, "text,correct,wrong\n¿Qué hace <b>?,a,b", "CSV", "2 varios: ¿Qué hace <b>? = a, not b")
}
