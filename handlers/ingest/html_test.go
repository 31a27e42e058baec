package ingest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/game"
	"meaculpa/handlers/ingest"
	. "meaculpa/internal/apptest"
)

func TestSpreadTableRepeatsSpansUntilTheCellsRunOut(t *testing.T) {
	page := Must(goquery.NewDocumentFromReader(strings.NewReader("<table><tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d")))
	var rows [][]string
	add := func(_ *goquery.Selection, cells []string) { rows = append(rows, cells) }
	left := 10
	err := ingest.SpreadTable(page.Find("table"), &left, (*goquery.Selection).Text, add)
	if err != nil || left != 4 || fmt.Sprint(rows) != "[[a b b] [a c d]]" {
		t.Errorf("got %v, %v, with %d cells left", rows, err, left)
	}
	err = ingest.SpreadTable(page.Find("table"), &left, (*goquery.Selection).Text, add)
	if game.KindOf(err) != game.TooLarge || len(rows) != 3 {
		t.Errorf("past the count, got %v, %v", rows, err)
	}
}
