package crawl

import (
	"cmp"
	"slices"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest/internal/budget"
	"meaculpa/handlers/ingest/internal/htmldoc"
)

// Limits on the outline of a page, which a run keeps.
const (
	maxOutlinedTables  = 30
	maxOutlinedColumns = 40
	maxStackedHeaders  = 4
	maxOutlinedText    = 150
)

// outlineTables describes a page's tables of two columns or more, in order.
func outlineTables(b *budget.Budget, page *goquery.Document) (found []trivia.FoundTable) {
	var heading, section string
	for _, element := range page.Find("table, h1, h2, h3, h4, h5, h6").EachIter() {
		if !element.Is("table") {
			if htmldoc.Spend(b, element) != nil {
				break
			}
			heading = shorten(readCell(element).text)
			section = cmp.Or(element.AttrOr("id", ""), element.Find("[id]").AttrOr("id", ""))
			continue
		}
		t, err := spread(b, element)
		if err != nil || len(found) == maxOutlinedTables {
			break
		}
		if len(t.headers) > 1 {
			found, section = append(found, t.outline(heading, section)), ""
		}
	}
	return found
}

func (t table) outline(heading, section string) trivia.FoundTable {
	outline := trivia.FoundTable{Heading: heading, Rows: len(t.rows)}
	if len(section) <= trivia.MaxSourceText {
		outline.Section = section
	}
	for column, stacked := range t.headers[:min(len(t.headers), maxOutlinedColumns)] {
		var cells []string
		for _, text := range stacked[:min(len(stacked), maxStackedHeaders)] {
			cells = append(cells, shorten(text))
		}
		outline.Headers = append(outline.Headers, cells)
		if len(t.rows) > 0 {
			outline.Sample = append(outline.Sample, shorten(cellAt(t.rows[0], column)))
		}
	}
	return outline
}

// shorten drops whole words from the end of a long text, so that what is left can still name a column.
func shorten(text string) string {
	if len(text) <= maxOutlinedText {
		return text
	}
	return text[:max(0, strings.LastIndex(text[:maxOutlinedText], " "))]
}

// Pick gives the settings that read the chosen columns. It adds what it must to tell their table from those before it.
func Pick(settings trivia.SpiderPage, tables []trivia.FoundTable, choice trivia.ColumnChoice) (trivia.SpiderPage, error) {
	if choice.Table < 0 || choice.Table >= len(tables) {
		return settings, game.Refuse(game.NotFound, "Esa tabla no está entre las que se encontraron.")
	}
	chosen, earlier := tables[choice.Table], tables[:choice.Table]
	settings.SubjectColumn, settings.ValueColumn = columnName(chosen, choice.Subject), columnName(chosen, choice.Value)
	settings.DetailColumn, settings.Section = columnName(chosen, choice.Detail), ""
	switch {
	case settings.SubjectColumn == "":
		return settings, game.RefuseField("subject", "Elige una columna de la lista.")
	case settings.ValueColumn == "":
		return settings, game.RefuseField("value", "Elige una columna de la lista.")
	case settings.SubjectColumn == settings.ValueColumn:
		return settings, game.RefuseField("value", "El nombre y el dato van en columnas con distinta cabecera.")
	}
	for _, other := range append([]int{trivia.NoColumn}, chosen.Nameable()...) {
		if settings.OtherColumns = columnName(chosen, other); !anyFits(earlier, settings) {
			return settings.Checked()
		}
	}
	if settings.OtherColumns, settings.Section = "", chosen.Section; chosen.Section == "" {
		return settings, game.Refuse(game.Conflict, "Esa tabla no se distingue de otra anterior, ni por sus cabeceras ni por su sección.")
	}
	return settings.Checked()
}

// columnName is how settings name a column, or "" if the table has no such column.
func columnName(t trivia.FoundTable, column int) string {
	if !slices.Contains(t.Nameable(), column) {
		return ""
	}
	return shorten(trivia.Words(t.Header(column)))
}

func anyFits(tables []trivia.FoundTable, settings trivia.SpiderPage) bool {
	return slices.ContainsFunc(tables, func(found trivia.FoundTable) bool {
		t := table{headers: found.Headers, rows: [][]string{found.Sample}}
		return t.hasOtherColumns(settings) && len(t.valueColumns(settings)) > 0
	})
}
