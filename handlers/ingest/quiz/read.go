// Package quiz reads files of questions: GIFT, Aiken, Open Trivia DB, Kahoot's workbook and our own CSV.
// It knows a format by its content, and gives a reason for each question that it skips.
package quiz

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/ingest"
	"meaculpa/handlers/ingest/internal/budget"
)

var errTooMany = game.Refuse(game.TooLarge, "El archivo pasa del límite de %d preguntas. Divídelo en varios.", trivia.MaxImportQuestions)

// Read is ReadContext for a caller who waits to the end.
func Read(content []byte, category string) (batch trivia.Batch, err error) {
	return ReadContext(context.Background(), content, category)
}

// ReadContext understands a file. Its questions wait for review, and those that name no category get the one given.
// It stops when the context ends.
func ReadContext(ctx context.Context, content []byte, category string) (batch trivia.Batch, err error) {
	if len(content) > trivia.MaxImportSize {
		return batch, trivia.ImportTooLarge()
	}
	document, err := ingest.OpenContext(ctx, content, trivia.MaxImportUnpacked)
	if err != nil {
		return batch, err
	}
	if batch, err = readAnyFormat(budget.New(ctx), document); err != nil {
		return batch, err
	}
	switch {
	case len(batch.Entries) == 0:
		return batch, game.Refuse(game.Invalid, "El archivo no tiene ninguna pregunta.")
	case tooMany(batch.Entries):
		return batch, errTooMany
	}
	lineOf := map[string]int{}
	for i := range batch.Entries {
		if err := ctx.Err(); err != nil {
			return batch, err
		}
		if entry := &batch.Entries[i]; entry.Problem == nil {
			entry.Question.Category, entry.Question.Status = cmp.Or(entry.Question.Category, category), trivia.QuestionInReview
			entry.Question, entry.Problem = checked(entry.Question)
			if key := entry.Question.DuplicateKey(); entry.Problem == nil && lineOf[key] > 0 {
				entry.Problem = game.Refuse(game.Invalid, "Repite la pregunta de la línea %s.", game.ID(lineOf[key]))
			} else if entry.Problem == nil {
				lineOf[key] = entry.Line
			}
		}
	}
	return batch, nil
}

// tooMany reports whether a reader has gone past the limit, and so may stop.
func tooMany(entries []trivia.BatchEntry) bool { return len(entries) > trivia.MaxImportQuestions }

var startsAsJSON = regexp.MustCompile(`^\s*(\{\s*"|\[\s*\{)`)

func readAnyFormat(b *budget.Budget, document ingest.Document) (trivia.Batch, error) {
	if startsAsJSON.MatchString(document.Text) {
		if err := b.SpendJSON(document.Text); err != nil {
			return trivia.Batch{}, err
		}
		entries, err := readOpenTrivia(document.Text)
		return trivia.Batch{Format: "Open Trivia DB", Entries: entries}, err
	}
	var workbook trivia.Batch
	for rows, err := range document.Sheets() {
		if err != nil {
			return trivia.Batch{}, err
		}
		batch, err := readSheet(b, rows, strings.HasPrefix(document.Text, exportHeader))
		if err != nil || (batch.Format != "" && document.Text != "") { // text has one sheet, however it is cut
			return batch, err
		}
		workbook.Format, workbook.Entries = cmp.Or(workbook.Format, batch.Format), append(workbook.Entries, batch.Entries...)
		if tooMany(workbook.Entries) {
			return trivia.Batch{}, errTooMany
		}
	}
	switch {
	case workbook.Format != "":
		return workbook, nil
	case aikenAnswerLine.MatchString(document.Text):
		return trivia.Batch{Format: "Aiken", Entries: readAiken(document.Text)}, nil
	case giftAnswers.MatchString(document.Text):
		return trivia.Batch{Format: "GIFT", Entries: readGIFT(document.Text)}, nil
	default:
		return trivia.Batch{}, game.Refuse(game.Invalid,
			"No reconozco el formato. Sirven GIFT, Aiken, el JSON de Open Trivia DB, el xlsx de Kahoot, y un CSV con la cabecera type,category,text,correct,wrong,unit,source.")
	}
}

var partNames = map[string]game.Text{
	"text": game.Say("Pregunta"), "options": game.Say("Opciones"), "category": game.Say("Categoría"), "unit": game.Say("Unidad"),
	"value": game.Say("Respuesta"),
}

// checked names the part at fault, since a file has no field to show the message beside.
func checked(q trivia.Question) (trivia.Question, error) {
	if needsPicture(q) {
		return q, lostPicture()
	}
	tidied, err := q.Checked()
	if refusal, refused := errors.AsType[*game.Error](err); refused {
		part, named := partNames[refusal.Field]
		if !named {
			part = game.Say("Fuente")
		}
		return q, game.Refuse(game.Invalid, "%v: %v", part, refusal.Text)
	}
	return tidied, err
}
