package ingest

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/game"
)

const maxTags = 300_000

var (
	blockEnd = regexp.MustCompile(`(?i)<br\s*/?>|</(p|div|li|h\d|td|th)>`)
	rowStart = regexp.MustCompile(`(?i)<(tr|li)\b`)
)

// parseHTML keeps words apart that only tags kept apart.
func parseHTML(text string) (*goquery.Document, error) {
	if strings.Count(text, "<") > maxTags {
		return nil, tooBig(game.Say("%d etiquetas HTML", maxTags))
	}
	page, err := goquery.NewDocumentFromReader(strings.NewReader(blockEnd.ReplaceAllString(text, " $0")))
	if err != nil {
		return nil, game.Refuse(game.Invalid, "No se ha podido leer el HTML.")
	}
	page.Find("script, style").Remove()
	return page, nil
}

// readHTML reads each table or, in a page with none, each numbered list.
func readHTML(text string) ([]grid, error) {
	// The parser keeps no positions, so each row is told its line first.
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = rowStart.ReplaceAllString(line, `$0 data-line="`+strconv.Itoa(i+1)+`"`)
	}
	page, err := parseHTML(strings.Join(lines, "\n"))
	if err != nil {
		return nil, err
	}
	var tables, lists []grid
	heading, budget := tidy(page.Find("title").First().Text()), maxCells
	for _, element := range page.Find("h1, h2, h3, h4, h5, h6, table, ol").EachIter() {
		switch goquery.NodeName(element) {
		case "table":
			table, err := readHTMLTable(element, heading, &budget)
			if err != nil {
				return nil, err
			}
			tables = append(tables, table)
		case "ol":
			list := grid{title: cmp.Or(boldAbove(element), heading), numbered: true}
			for i, item := range element.ChildrenFiltered("li").EachIter() {
				list.add(attribute(item, "data-line", maxLines), []cell{{text: strconv.Itoa(i + 1)}, {text: tidy(item.Text())}})
			}
			lists = append(lists, list)
		default:
			heading = tidy(element.Text())
		}
	}
	if len(tables) == 0 {
		return lists, nil
	}
	return tables, nil
}

func attribute(element *goquery.Selection, name string, most int) int {
	n, _ := strconv.Atoi(strings.TrimSpace(element.AttrOr(name, "1")))
	return min(max(n, 1), most)
}

func readHTMLTable(table *goquery.Selection, heading string, budget *int) (grid, error) {
	g := grid{title: heading}
	if caption := tidy(table.ChildrenFiltered("caption").Text()); caption != "" {
		g.title, g.captions = caption, true
	} else if bold := boldAbove(table); bold != "" {
		g.title, g.captions = bold, true
	}
	err := SpreadTable(table, budget, func(td *goquery.Selection) *cell {
		text := td.Text()
		return &cell{text: tidy(text), indented: strings.HasPrefix(strings.TrimLeft(text, " \t\n"), "\u00a0\u00a0")}
	}, func(tr *goquery.Selection, spread []*cell) {
		cells := make([]cell, len(spread))
		for i, c := range spread {
			if c != nil {
				cells[i] = *c
				cells[i].repeated = i > 0 && c == spread[i-1]
			}
		}
		g.add(attribute(tr, "data-line", maxLines), cells)
	})
	return g, err
}

// boldAbove gives the text just before an element, if it is all bold.
func boldAbove(element *goquery.Selection) string {
	above := element.Prev().Filter("p, b, strong")
	if text := tidy(above.Text()); !above.Is("p") || text == tidy(above.ChildrenFiltered("b, strong").Text()) {
		return strings.TrimSuffix(text, ":")
	}
	return ""
}

// SpreadTable hands over a table's own rows, with each cell repeated in every row and column that it spans.
// It takes the cells from a budget, and stops when that runs out.
func SpreadTable[Cell any](table *goquery.Selection, budget *int, read func(td *goquery.Selection) Cell, add func(tr *goquery.Selection, cells []Cell)) error {
	type span struct {
		cell     Cell
		rowsLeft int
	}
	var above []span // by column
	for _, tr := range table.ChildrenFiltered("thead, tbody, tfoot").ChildrenFiltered("tr").EachIter() {
		column := 0
		for _, td := range tr.ChildrenFiltered("td, th").EachIter() {
			spread := span{read(td), attribute(td, "rowspan", maxLines)}
			for range attribute(td, "colspan", 50) {
				for column < len(above) && above[column].rowsLeft > 0 {
					column++
				}
				if column == len(above) {
					above = append(above, span{})
				}
				above[column] = spread
			}
			if len(above) > *budget {
				return tooBig(game.Say("%d celdas", maxCells))
			}
		}
		if *budget -= len(above); *budget < 0 {
			return tooBig(game.Say("%d celdas", maxCells))
		}
		cells := make([]Cell, len(above))
		for i := range above {
			if above[i].rowsLeft > 0 {
				cells[i] = above[i].cell
				above[i].rowsLeft--
			}
		}
		add(tr, cells)
	}
	return nil
}
