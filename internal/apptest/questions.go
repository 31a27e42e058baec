package apptest

import (
	"fmt"

	"github.com/shopspring/decimal"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game/trivia"
)

var testSource = trivia.Source{Name: "Almanaque", URL: "https://almanac.test/facts", License: "CC0 1.0", Date: "2024-05-01"}

// BinaryQuestions makes n active questions in the category science, whose right option is "Sí".
func BinaryQuestions(n int) (list []trivia.Question) {
	for i := range n {
		list = append(list, trivia.Question{
			Type: trivia.Binary, Text: fmt.Sprintf("¿Es cierta la afirmación %d?", i+1), Category: "science", Source: testSource,
			Status: trivia.QuestionActive, Options: []trivia.Option{{Text: "Sí", Correct: true}, {Text: "No"}},
		})
	}
	return list
}

// NumericQuestions makes n active questions in the category geography, all with one answer.
func NumericQuestions(n int, truth string) (list []trivia.Question) {
	for i := range n {
		list = append(list, trivia.Question{
			Type: trivia.Numeric, Text: fmt.Sprintf("¿Cuánto mide la torre %d?", i+1), Category: "geography", Source: testSource,
			Status: trivia.QuestionActive, Value: decimal.RequireFromString(truth), Unit: "metros", Scale: 1,
		})
	}
	return list
}

// SetQuestions replaces the whole bank, and gives the questions with their ids.
func (a *App) SetQuestions(lists ...[]trivia.Question) (stored []trivia.Question) {
	a.T.Helper()
	a.Check(a.Env.DB.Write(a.T.Context(), func(tx *db.Tx) error {
		err := tx.Exec(`DELETE FROM questions`)
		for _, list := range lists {
			for _, q := range list {
				if q.CreatedAt = a.Env.Now(); err == nil {
					q, err = store.AddQuestion(tx, q)
				}
				stored = append(stored, q)
			}
		}
		return err
	}))
	return stored
}

// Question reads a question with its answer: Right().ID, Wrong().ID or Value.
func (a *App) Question(id string) (q trivia.Question) {
	a.T.Helper()
	a.Check(a.Env.DB.Read(a.T.Context(), func(tx *db.Tx) (err error) {
		q, err = store.FindQuestion(tx, id)
		return err
	}))
	return q
}
