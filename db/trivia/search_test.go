package trivia_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/internal/apptest"
)

func question(category, text, right, wrong string) trivia.Question {
	return trivia.Question{Type: trivia.Binary, Status: trivia.QuestionActive, Category: category, Text: text, CreatedAt: time.Now(),
		Options: []trivia.Option{{Text: right, Correct: true}, {Text: wrong}}}
}

func TestASearchReadsTheTextAndBothOptions(t *testing.T) {
	app := apptest.Start(t)
	app.SetQuestions([]trivia.Question{
		question("música", "1 ¿Quién escribió esta CANCIÓN?", "Ana", "Eva"), question("musica", "2 ¿Qué es?", "Una canción", "Un baile"),
		question("cinema", "3 ¿Qué suena?", "Nada", "Cancion «100%»"), question("cinema", "4 ¿Dónde?", "Αθήνα", "Roma"),
	}, apptest.NumericQuestions(1, "100"))
	for _, c := range []struct {
		filter trivia.QuestionFilter
		slice  game.Slice
		want   string
	}{
		{trivia.QuestionFilter{Search: "Canción"}, game.Slice{Limit: -1}, "3 of 321"},
		{trivia.QuestionFilter{Search: "cancion"}, game.Slice{Limit: 1, Offset: 1}, "3 of 2"},
		{trivia.QuestionFilter{Search: "cancion"}, game.Slice{Limit: 5, Offset: 9}, "3 of "},
		{trivia.QuestionFilter{Search: "cancion", Category: "MÚSICA"}, game.Slice{Limit: 5}, "2 of 21"},
		{trivia.QuestionFilter{Category: "musica"}, game.Slice{Limit: 5}, "2 of 21"},
		{trivia.QuestionFilter{Search: "cancion", Status: trivia.QuestionInactive}, game.Slice{Limit: 5}, "0 of "},
		{trivia.QuestionFilter{Search: "ΑΘΗΝΑ"}, game.Slice{Limit: 5}, "1 of 4"},
		{trivia.QuestionFilter{Search: "0%»"}, game.Slice{Limit: 5}, "1 of 3"},
		{trivia.QuestionFilter{Search: "ana eva"}, game.Slice{Limit: 5}, "0 of "},
		{trivia.QuestionFilter{Search: "correct"}, game.Slice{Limit: 5}, "0 of "},
	} {
		app.Check(app.Env.DB.Read(t.Context(), func(tx *db.Tx) error {
			list, err := store.Questions(tx, c.filter, c.slice)
			var got strings.Builder
			for _, q := range list.Rows {
				got.WriteString(q.Text[:1])
			}
			apptest.Equal(app, fmt.Sprint(c.filter, c.slice), fmt.Sprint(list.Total, " of ", got.String()), c.want)
			return err
		}))
	}
}

func BenchmarkSearchOf50000(b *testing.B) {
	bank, err := db.Open(b.Context(), b.TempDir()+"/bank.db")
	if err == nil {
		err = bank.Write(b.Context(), func(tx *db.Tx) (err error) {
			for i := 0; i < 50_000 && err == nil; i++ {
				_, err = store.AddQuestion(tx, question("geography", fmt.Sprintf("¿Cuál de estos países tenía más población en el censo número %d?", i), "España", "Perú"))
			}
			return err
		})
	}
	if err != nil {
		b.Fatal(err)
	}
	defer bank.Close()
	for _, filter := range []trivia.QuestionFilter{{Search: "dragón"}, {Search: "pais"}, {Category: "cinema"}, {}} {
		b.Run(filter.Search+filter.Category, func(b *testing.B) {
			for b.Loop() {
				if err := bank.Read(b.Context(), func(tx *db.Tx) error {
					_, err := store.Questions(tx, filter, game.Slice{Limit: 20})
					return err
				}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
