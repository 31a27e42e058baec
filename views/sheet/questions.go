package sheet

import (
	"slices"
	"strings"

	"meaculpa/game/trivia"
)

// Questions lists questions as the import reads them back.
func Questions(questions []trivia.Question) Sheet {
	sheet := Sheet{Name: "questions", Header: []string{"type", "category", "text", "correct", "wrong", "unit", "source"}}
	for _, q := range questions {
		correct := Text(q.Right().Text)
		if q.Type == trivia.Numeric && q.Scale != trivia.Millions && q.Value.IsInteger() {
			correct = Number(q.Value.IntPart())
		} else if q.Type == trivia.Numeric {
			correct = Text(q.TypedValue())
		}
		source := slices.DeleteFunc([]string{q.Source.Name, q.Source.License, q.Source.URL}, func(part string) bool { return part == "" })
		sheet.Rows = append(sheet.Rows, []Cell{
			Text(string(q.Type)), Text(q.Category), Text(q.Text), correct, Text(q.Wrong().Text), Text(q.Unit), Text(strings.Join(source, trivia.SourceSeparator)),
		})
	}
	return sheet
}
