package sheet_test

import (
	"encoding/csv"
	"strings"
	"testing"

	"meaculpa/views/sheet"
)

func TestCSVQuotesWhatAnotherRegionsExcelWouldSplit(t *testing.T) {
	for text, want := range map[string]string{
		"Ana":          "Ana",
		"x,=1+1":       `"x,=1+1"`,
		"x\t=1+1":      "\"x\t=1+1\"",
		"x,=1+1,y":     `"x,'=1+1,y"`,
		"x,-SUM(1),y":  `"x,'-SUM(1),y"`,
		"a 5,-3,2":     `"a 5,-3,2"`,
		"a;\"b\"\nc":   "\"a;\"\"b\"\"\r\nc\"",
		" con espacio": `" con espacio"`,
	} {
		file, err := sheet.CSV(sheet.Sheet{Header: []string{"n", "nombre"}, Rows: [][]sheet.Cell{{sheet.Number(1), sheet.Text(text)}}})
		if got := string(file); err != nil || got != "\ufeffn;nombre\r\n1;"+want+"\r\n" {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
		reader := csv.NewReader(strings.NewReader(string(file)))
		reader.Comma = ';'
		if rows, err := reader.ReadAll(); err != nil || strings.ReplaceAll(rows[1][1], "'", "") != text {
			t.Errorf("%q reads back as %q, %v", text, rows, err)
		}
	}
}
