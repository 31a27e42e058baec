package crawl

import (
	"regexp"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest/internal/budget"
	"meaculpa/handlers/ingest/internal/htmldoc"
)

// table has its spans spread out, so that a column is the same in every row.
type table struct {
	headers [][]string // by column: its header cells, top first
	rows    [][]string
}

// findTable gives the first table that has all the columns. With a section, only the first table after it counts.
func findTable(b *budget.Budget, page *goquery.Document, settings trivia.SpiderPage) (table, error) {
	inSection := settings.Section == ""
	for _, element := range page.Find("table, [id]").EachIter() {
		inSection = inSection || trivia.Words(element.AttrOr("id", "")) == trivia.Words(settings.Section)
		if !inSection || !element.Is("table") {
			continue
		}
		candidate, err := spread(b, element)
		if err != nil {
			return table{}, err
		}
		if candidate.hasOtherColumns(settings) && len(candidate.valueColumns(settings)) > 0 {
			return candidate, nil
		}
		if settings.Section != "" && len(candidate.headers) > 1 {
			break
		}
	}
	if !inSection {
		return table{}, game.Refuse(game.Invalid, "La página no tiene la sección «%s». Si ha cambiado, corrige los ajustes.", settings.Section)
	}
	var wanted []string
	for _, words := range append(strings.Split(settings.OtherColumns, ","), settings.SubjectColumn, settings.ValueColumn, settings.DetailColumn) {
		if words = strings.TrimSpace(words); words != "" {
			wanted = append(wanted, words)
		}
	}
	return table{}, game.Refuse(game.Invalid, "No encuentro la tabla con las columnas «%s». Si la página ha cambiado, corrige los ajustes.", strings.Join(wanted, "», «"))
}

// hasOtherColumns reports whether the table has every column that the settings name, the value's apart.
func (t table) hasOtherColumns(settings trivia.SpiderPage) bool {
	for _, words := range append(strings.Split(settings.OtherColumns, ","), settings.SubjectColumn, settings.DetailColumn) {
		if strings.TrimSpace(words) != "" && len(t.columns(words)) == 0 {
			return false
		}
	}
	return true
}

// valueColumns lists the columns that may hold the values. A unit that the settings expect in the header
// may be in most of the cells instead.
func (t table) valueColumns(settings trivia.SpiderPage) []int {
	columns := t.columns(settings.ValueColumn)
	if len(columns) > 0 || settings.CellUnit == "" {
		return columns
	}
	words := slices.DeleteFunc(strings.Fields(settings.ValueColumn), func(word string) bool {
		return trivia.Words(word) != "" && slices.Contains(unitSpellings(settings.CellUnit), trivia.Words(word))
	})
	return slices.DeleteFunc(t.columns(strings.Join(words, " ")), func(column int) bool {
		withUnit := 0
		for _, row := range t.rows {
			if _, found := numberWithUnit(cellAt(row, column), settings.Language, settings.CellUnit); found {
				withUnit++
			}
		}
		return 2*withUnit <= len(t.rows)
	})
}

// itemBreak separates the items of a list in a cell's text.
const itemBreak = " • "

type cell struct {
	text     string
	isHeader bool
}

var marks = regexp.MustCompile(`[\x{200b}\x{feff}\x{ad}†‡]|\[[^\]]{0,20}\]`)

func readCell(td *goquery.Selection) cell {
	var text strings.Builder
	writeText(&text, td)
	var items []string
	for item := range strings.SplitSeq(marks.ReplaceAllString(text.String(), ""), itemBreak) {
		if words := strings.Fields(item); len(words) > 0 {
			items = append(items, strings.Join(words, " "))
		}
	}
	return cell{strings.Join(items, itemBreak), goquery.NodeName(td) == "th"}
}

// writeText writes an element's text, with a break around each item of a list. The tables inside it are left out.
func writeText(text *strings.Builder, element *goquery.Selection) {
	for _, child := range element.Contents().EachIter() {
		switch goquery.NodeName(child) {
		case "table":
		case "#text":
			text.WriteString(child.Nodes[0].Data)
		case "li":
			text.WriteString(itemBreak)
			writeText(text, child)
			text.WriteString(itemBreak)
		default:
			writeText(text, child)
		}
	}
}

func spread(b *budget.Budget, element *goquery.Selection) (t table, err error) {
	for row := range htmldoc.Rows(b, element, readCell) {
		texts, holdsData := make([]string, len(row.Cells)), false
		for i, c := range row.Cells {
			texts[i], holdsData = c.text, holdsData || (!c.isHeader && c.text != "")
		}
		switch {
		case len(slices.Compact(slices.Clone(texts))) < 2: // a title or a note across the table
		case holdsData:
			t.rows = append(t.rows, texts)
		case len(t.rows) == 0:
			t.addHeaders(texts)
		}
	}
	return t, b.Err()
}

// maxHeaderRows is how many of a column's header cells are kept.
const maxHeaderRows = 50

func (t *table) addHeaders(texts []string) {
	for i, text := range texts {
		if i == len(t.headers) {
			t.headers = append(t.headers, nil)
		}
		if text != "" && len(t.headers[i]) < maxHeaderRows && !slices.Contains(t.headers[i], text) {
			t.headers[i] = append(t.headers[i], text)
		}
	}
}

func (t table) header(column int) string { return strings.Join(t.headers[column], " ") }

// columns lists those whose header is just these words or, if none is, those that begin with the first and hold the rest.
func (t table) columns(alternatives string) []int {
	var exact, loose []int
	for column, stacked := range t.headers {
		whole := trivia.Words(t.header(column))
		for alternative := range strings.SplitSeq(alternatives, "|") {
			words := strings.Fields(trivia.Words(alternative))
			switch {
			case len(words) == 0:
			case whole == strings.Join(words, " "):
				exact = append(exact, column)
			case slices.ContainsFunc(stacked, func(text string) bool { return strings.HasPrefix(trivia.Words(text)+" ", words[0]+" ") }) &&
				!slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(" "+whole+" ", " "+word+" ") }):
				loose = append(loose, column)
			}
		}
	}
	if len(exact) > 0 {
		return slices.Compact(exact)
	}
	return slices.Compact(loose)
}

func cellAt(row []string, column int) string {
	if column < len(row) {
		return row[column]
	}
	return ""
}
