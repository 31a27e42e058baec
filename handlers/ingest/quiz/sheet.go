package quiz

import (
	"regexp"
	"slices"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest"
	"meaculpa/handlers/ingest/internal/budget"
)

const (
	headerRows    = 30 // how far down a sheet its header is looked for
	surelyAHeader = 4  // a row that names this many known columns
)

// layout is a kind of spreadsheet.
type layout struct {
	format   string
	meaning  func(header string) string // of a header, as trivia.Words leaves it; "" for none
	required []string
	read     func(row record, decimalMark string) (trivia.Question, error)
}

// record is a row, by the meaning of its columns.
type record map[string]ingest.Cell

// text is a cell as its author saw it.
func (r record) text(meaning string) string {
	switch cell := r[meaning]; {
	case cell.Shown != "":
		return shownText(cell)
	case cell.Inexact:
		return withDecimalComma(cell.Text)
	default:
		return perhapsHTML(cell.Text)
	}
}

// decimalMarkOf goes by the answers that were typed as text. Our export never ends its decimals in 0.
func decimalMarkOf(rows []ingest.Row, column int, exported bool) string {
	var answers []string
	for _, row := range rows {
		if column >= 0 && column < len(row.Cells) && !row.Cells[column].Inexact && startsAsNumber.MatchString(row.Cells[column].Text) {
			answers = append(answers, row.Cells[column].Text)
			exported = exported && !notAsExported.MatchString(row.Cells[column].Text)
		}
	}
	if exported {
		return ","
	}
	return decimalMark(answers)
}

var (
	startsAsNumber = regexp.MustCompile(`^[^\pL\d]*\d`)
	notAsExported  = regexp.MustCompile(`^-?\d+(\.\d|,\d*0\b|,\d+[.,]\d)`)
)

// readSheet gives a batch with no format if it finds no header that it knows.
func readSheet(b *budget.Budget, rows []ingest.Row, exported bool) (trivia.Batch, error) {
	for i, header := range rows[:min(len(rows), headerRows)] {
		for _, layout := range []layout{ownLayout, kahootLayout} {
			meanings, found := make([]string, len(header.Cells)), map[string]bool{}
			for column, cell := range header.Cells {
				if meaning := layout.meaning(trivia.Words(cell.Text)); !found[meaning] {
					meanings[column], found[meaning] = meaning, true
				}
			}
			missing := slices.IndexFunc(layout.required, func(meaning string) bool { return !found[meaning] })
			if missing < 0 {
				mark := decimalMarkOf(rows[i+1:], slices.Index(meanings, "correct"), exported)
				return trivia.Batch{Format: layout.format, Entries: layout.entries(b, meanings, rows[i+1:], mark)}, b.Err()
			}
			if known := slices.DeleteFunc(meanings, func(meaning string) bool { return meaning == "" }); len(known) >= surelyAHeader {
				return trivia.Batch{}, game.Refuse(game.Invalid, "A la cabecera de la línea %s le falta la columna «%s».", game.ID(header.Line), layout.required[missing])
			}
		}
	}
	return trivia.Batch{}, nil
}

func (l layout) entries(b *budget.Budget, meanings []string, rows []ingest.Row, decimalMark string) (entries []trivia.BatchEntry) {
	for _, row := range rows {
		if tooMany(entries) || b.Err() != nil {
			break
		}
		values := record{}
		for column, cell := range row.Cells[:min(len(row.Cells), len(meanings))] {
			if meanings[column] != "" && cell.Text != "" {
				values[meanings[column]] = cell
			}
		}
		if len(values) == 0 && strings.Trim(row.Cells[0].Text, "0123456789.") == "" { // a numbered row of the template, left empty
			continue
		}
		q, err := l.read(values, decimalMark)
		if len(row.Cells) > len(meanings) {
			err = game.Refuse(game.Invalid, "Tiene más celdas que la cabecera. ¿Hay un separador dentro de un valor sin comillas?")
		}
		entries = append(entries, trivia.BatchEntry{Line: row.Line, Question: q, Problem: err})
	}
	return entries
}
