package ingest_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/ingest"
	"meaculpa/handlers/ingest/quiz"
	. "meaculpa/internal/apptest"
)

// handMade is a workbook given as the XML inside its parts.
type handMade struct{ sheets, rows, after, strings, styles, wholeSheet string }

func (h handMade) file() string {
	const types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"_rels/.rels":                `<Relationships><Relationship Id="a" Type="` + types + `/officeDocument" Target="xl/workbook.xml"/></Relationships>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="b" Type="` + types + `/worksheet" Target="/xl/worksheets/Sheet1.xml"/></Relationships>`,
		"xl/workbook.xml":            `<workbook xmlns:r="` + types + `"><sheets>` + cmp.Or(h.sheets, `<sheet name="Hoja1" r:id="b"/>`) + `</sheets></workbook>`,
		"xl/worksheets/sheet1.xml":   cmp.Or(h.wholeSheet, "<worksheet><sheetData>"+h.rows+"</sheetData>"+h.after+"</worksheet>"),
		"xl/sharedStrings.xml":       "<sst>" + h.strings + "</sst>",
		"xl/styles.xml":              "<styleSheet>" + h.styles + "</styleSheet>",
	} {
		Must(io.WriteString(Must(archive.Create(name)), content))
	}
	Must(0, archive.Close())
	return file.String()
}

func cellsOf(content string) string {
	document, err := ingest.Open([]byte(content), 100<<20)
	if err != nil {
		return err.Error()
	}
	var cells []string
	for rows, err := range document.Sheets() {
		if err != nil {
			return err.Error()
		}
		for _, row := range rows {
			for column, cell := range row.Cells {
				if cell.Text != "" {
					cells = append(cells, fmt.Sprintf("%c%d=%s", 'A'+column, row.Line, cmp.Or(cell.Shown, cell.Text)))
				}
			}
		}
	}
	return strings.Join(cells, " ")
}

func TestAWorkbookReadsAsEachProgramWritesIt(t *testing.T) {
	const one = `<row><c><v>1</v></c></row>`
	for want, book := range map[string]handMade{
		"A1=1 C3=2 D3=3 A4=4": {rows: one + `<row r="3"><c r="C3"><v>2</v></c><c><v>3</v></c></row><row><c><v>4</v></c></row>`},
		"A1=Daga vieja B1=a b _x000D_ <&": {rows: `<row><c t="s"><v>1</v></c><c t="inlineStr"><is><t>a_x000D_b _x005F_x000D_ &lt;<![CDATA[&]]></t></is></c></row>`,
			strings: `<si><t/></si><si><r><rPr><b/></rPr><t>Daga</t></r> <r><t xml:space="preserve"> vieja</t></r><rPh><t>ダガー</t></rPh></si>`},
		"A1=3 B1=ab C1=True D1=#N/A": {rows: `<row><c><f>1+2</f><v>3</v></c><c t="str"><f>A</f><v>ab</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c><c><f>B</f></c></row>`},
		"A1=Ñu": {wholeSheet: "<?xml version=\"1.0\" encoding=\"windows-1252\"?>\n<x:worksheet xmlns:x=\"a\"><x:sheetData>\n <x:row>\n" +
			"<x:c t=\"str\"> <x:v>\xd1u</x:v> </x:c></x:row></x:sheetData></x:worksheet>"},
		"A1=2": {wholeSheet: "\ufeff<worksheet><sheetData><row><c><v>2</v></c></row></sheetData></worksheet>\r\n"},
	} {
		if got := cellsOf(book.file()); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for name, book := range map[string]handMade{
		"a sheet that is cut short":  {wholeSheet: "<worksheet><sheetData>" + one},
		"a string that is not there": {rows: one + `<row><c t="s"><v>7</v></c></row>`},
		"a cell past the last":       {rows: `<row><c r="XFE1"><v>7</v></c></row>`},
		"one part as many sheets":    {rows: one, sheets: `<sheet name="a" r:id="b"/><sheet name="b" r:id="b"/>`},
	} {
		if got := cellsOf(book.file()); !strings.Contains(got, "dañado") {
			t.Errorf("%s: got %s", name, got)
		}
	}
}

func TestANumberIsShownAsExcelizeShowsItInItsOwnWorkbook(t *testing.T) {
	for _, date1904 := range []bool{false, true} {
		book := excelize.NewFile(excelize.Options{ShortDatePattern: "dd/mm/yyyy"})
		Must(0, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &date1904}))
		styles := []excelize.Style{{CustomNumFmt: new(`#,##0.0 "km"`)}, {CustomNumFmt: new("yyyy-mm")}}
		for id := range 50 {
			styles = append(styles, excelize.Style{NumFmt: id})
		}
		var want []string
		for i, style := range styles {
			at, style := fmt.Sprint("A", i+1), Must(book.NewStyle(&style))
			Must(0, errors.Join(book.SetCellFloat("Sheet1", at, 45778.625, -1, 64), book.SetCellStyle("Sheet1", at, at, style)))
			want = append(want, at+"="+strings.Join(strings.Fields(Must(book.GetCellValue("Sheet1", at))), " "))
		}
		if got := cellsOf(Must(book.WriteToBuffer()).String()); got != strings.Join(want, " ") {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestReadingStopsWhenTheCallerHasGone(t *testing.T) {
	gone, leave := context.WithCancel(t.Context())
	leave()
	for name, content := range savedAsPeopleDo {
		for _, kind := range dungeon.ImportKinds {
			if _, err := ingest.ReadContext(gone, kind, "a", []byte(content)); !errors.Is(err, context.Canceled) {
				t.Errorf("%s as %s: got %v", name, kind, err)
			}
		}
	}
	for _, content := range []string{"text,correct\n¿Cuánto?,7", "¿Sí? {T}"} {
		if _, err := quiz.ReadContext(gone, []byte(content), ""); !errors.Is(err, context.Canceled) {
			t.Errorf("%q: got %v", content, err)
		}
	}
}
