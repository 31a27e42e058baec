package ingest

import (
	"cmp"
	"context"
	"regexp"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/game"
	"meaculpa/handlers/ingest/internal/budget"
	"meaculpa/handlers/ingest/internal/htmldoc"
)

const maxTags = 300_000

var (
	blockEnd = regexp.MustCompile(`(?i)<br\s*/?>|</(p|div|li|h\d|td|th)>`)
	rowStart = regexp.MustCompile(`(?i)<(tr|li)\b`)
)

func checkTagCount(text string) error {
	if strings.Count(text, "<") > maxTags {
		return budget.Exceeded(game.Say("%d etiquetas HTML", maxTags))
	}
	return nil
}

// parseHTML keeps words apart that only tags kept apart.
func parseHTML(b *budget.Budget, text string) (*goquery.Document, error) {
	if err := checkTagCount(text); err != nil {
		return nil, err
	}
	page, err := htmldoc.Parse(b, blockEnd.ReplaceAllString(text, " $0"))
	if err != nil {
		return nil, err
	}
	page.Find("script, style").Remove()
	return page, nil
}

// readHTML reads each table or, in a page with none, each numbered list.
func readHTML(b *budget.Budget, text string) ([]grid, error) {
	if err := checkTagCount(text); err != nil {
		return nil, err
	}
	// The parser keeps no positions, so each row is told its line first.
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = rowStart.ReplaceAllString(line, `$0 data-line="`+strconv.Itoa(i+1)+`"`)
	}
	page, err := parseHTML(b, strings.Join(lines, "\n"))
	if err != nil {
		return nil, err
	}
	var tables, lists []grid
	heading := tidy(page.Find("title").First().Text())
	for _, element := range page.Find("h1, h2, h3, h4, h5, h6, table, ol").EachIter() {
		switch goquery.NodeName(element) {
		case "table":
			tables = append(tables, readHTMLTable(b, element, heading))
		case "ol":
			list := grid{title: cmp.Or(boldAbove(b, element), heading), numbered: true}
			for i, item := range element.ChildrenFiltered("li").EachIter() {
				list.add(htmldoc.Number(item, "data-line", maxLines), []cell{{text: strconv.Itoa(i + 1)}, {text: textOf(b, item)}})
			}
			lists = append(lists, list)
		default:
			heading = textOf(b, element)
		}
		if err := b.Err(); err != nil {
			return nil, err
		}
	}
	if len(tables) == 0 {
		return lists, nil
	}
	return tables, nil
}

// textOf gives an element's text, or none once the budget has run out.
func textOf(b *budget.Budget, element *goquery.Selection) string {
	if htmldoc.Spend(b, element) != nil {
		return ""
	}
	return tidy(element.Text())
}

func readHTMLTable(b *budget.Budget, table *goquery.Selection, heading string) grid {
	g := grid{title: heading}
	if caption := cmp.Or(textOf(b, table.ChildrenFiltered("caption")), boldAbove(b, table)); caption != "" {
		g.title, g.captions = caption, true
	}
	for r := range htmldoc.Rows(b, table, htmlCell) {
		cells := make([]cell, len(r.Cells))
		for i, c := range r.Cells {
			if c != nil {
				cells[i] = *c
				cells[i].repeated = i > 0 && c == r.Cells[i-1]
			}
		}
		g.add(htmldoc.Number(r.Element, "data-line", maxLines), cells)
	}
	return g
}

func htmlCell(td *goquery.Selection) *cell {
	text := td.Text()
	return &cell{text: tidy(text), indented: strings.HasPrefix(strings.TrimLeft(text, " \t\n"), "\u00a0\u00a0")}
}

// boldAbove gives the text just before an element, if it is all bold.
func boldAbove(b *budget.Budget, element *goquery.Selection) string {
	above := element.Prev().Filter("p, " + htmldoc.Bold)
	if text := textOf(b, above); !above.Is("p") || text == textOf(b, above.ChildrenFiltered(htmldoc.Bold)) {
		return strings.TrimSuffix(text, ":")
	}
	return ""
}

// SpreadTable hands over a table's own rows, with each cell repeated in every row and column that it spans.
// It takes the cells from a count of those left, and stops when that runs out or the table passes a file's limits.
// Nothing here calls it: it stays because it was released.
func SpreadTable[Cell any](table *goquery.Selection, cellsLeft *int, read func(td *goquery.Selection) Cell, add func(tr *goquery.Selection, cells []Cell)) error {
	b := budget.New(context.Background())
	for r := range htmldoc.Rows(b, table, read) {
		if *cellsLeft -= len(r.Cells); *cellsLeft < 0 {
			return budget.ErrCells
		}
		add(r.Element, r.Cells)
	}
	return b.Err()
}
