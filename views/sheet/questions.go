package sheet

import (
	"html"
	"regexp"
	"slices"
	"strings"

	"meaculpa/game/trivia"
)

// Questions lists questions as the import reads them back.
func Questions(questions []trivia.Question) Sheet {
	sheet := Sheet{Name: "questions", Header: []string{"type", "category", "text", "correct", "wrong", "unit", "source"}}
	for _, q := range questions {
		correct := wording(q.Right().Text)
		if q.Type == trivia.Numeric && q.Scale != trivia.Millions && q.Value.IsInteger() {
			correct = Number(q.Value.IntPart())
		} else if q.Type == trivia.Numeric {
			correct = Text(q.TypedValue())
		}
		source := slices.DeleteFunc([]string{q.Source.Name, q.Source.License, q.Source.URL}, func(part string) bool { return part == "" })
		sheet.Rows = append(sheet.Rows, []Cell{
			Text(string(q.Type)), Text(q.Category), wording(q.Text), correct, wording(q.Wrong().Text), Text(q.Unit), Text(strings.Join(source, trivia.SourceSeparator)),
		})
	}
	return sheet
}

var startsATag = regexp.MustCompile(`<[a-zA-Z/!]`)

// wording escapes a text that the import would otherwise take for HTML.
func wording(text string) Cell {
	if startsATag.MatchString(text) || html.UnescapeString(text) != text {
		text = strings.NewReplacer("&", "&amp;", "<", "&lt;").Replace(text)
	}
	return Text(text)
}
