package quiz

import (
	"encoding/json"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
)

var ownHeaders = map[string]string{
	"type": "type", "tipo": "type", "category": "category", "categoria": "category", "text": "text", "texto": "text", "pregunta": "text",
	"correct": "correct", "correcta": "correct", "wrong": "wrong", "incorrecta": "wrong", "unit": "unit", "unidad": "unit",
	"source": "source", "fuente": "source",
}

// ownLayout is the one that the export writes.
var ownLayout = layout{"CSV", func(header string) string { return ownHeaders[header] }, []string{"text", "correct"}, ownQuestion}

// exportHeader starts a file that the export wrote, whose decimals have a comma.
const exportHeader = "type;category;text;correct;wrong;unit;source\n"

func ownQuestion(row record, decimalMark string) (q trivia.Question, err error) {
	q = trivia.Question{Text: row.text("text"), Category: row["category"].Text, Source: readSource(row["source"].Text)}
	right, wrong := row.text("correct"), row.text("wrong")
	switch kind := trivia.Words(row["type"].Text); {
	case kind == "binary", kind == "binaria", kind == "" && wrong != "":
		q.Type, q.Options = trivia.Binary, trivia.TwoOptions(right, wrong)
		_, err = multipleChoice(q.Text, []choice{{right, true}, {wrong, false}})
	case kind == "numeric", kind == "numerica", kind == "":
		q.Type, q.Unit, q.Scale = trivia.Numeric, row["unit"].Text, trivia.ScaleOf(row["unit"].Text)
		q, err = readAnswer(q, row["correct"], decimalMark)
	default:
		err = game.Refuse(game.Invalid, "El tipo «%s» no es BINARY ni NUMERIC.", game.Brief(row["type"].Text))
	}
	return q, err
}

// withDecimalComma writes a workbook's number as typed, without the noise of its binary fraction.
func withDecimalComma(stored string) string {
	value, err := trivia.Question{}.ReadValue(json.RawMessage(stored))
	if err != nil {
		return stored
	}
	return strings.ReplaceAll(value.Round(9).String(), ".", ",")
}

// readSource takes an address, a name, or a name, a licence and an address as the export joins them.
func readSource(text string) (source trivia.Source) {
	var licences []string
	for part := range strings.SplitSeq(text, trivia.SourceSeparator) {
		switch {
		case source.URL == "" && trivia.IsWebAddress(part):
			source.URL = part
		case source.Name == "":
			source.Name = part
		case part != "" || licences != nil:
			licences = append(licences, part)
		}
	}
	source.License = strings.Join(licences, trivia.SourceSeparator)
	return source
}
