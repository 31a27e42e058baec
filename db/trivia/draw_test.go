package trivia_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game/trivia"
	"meaculpa/internal/apptest"
)

// drawAll plays a game until its questions run out, or it has had the most it wants.
func drawAll(app *apptest.App, draw store.Draw, most int) (drawn []trivia.Question) {
	app.T.Helper()
	app.Check(app.Env.DB.Write(app.T.Context(), func(tx *db.Tx) error {
		for len(drawn) < most {
			q, found, err := store.DrawQuestion(tx, app.Env.Random, draw)
			if !found {
				return err
			}
			drawn, draw.Used = append(drawn, q), draw.Used.With(q)
		}
		return nil
	}))
	return drawn
}

func TestDrawServesEachActiveQuestionAndCardOnce(t *testing.T) {
	app := apptest.Start(t)
	binary := apptest.BinaryQuestions(40)
	binary[0].Status, binary[1].Status, binary[2].Status = trivia.QuestionFlagged, trivia.QuestionInactive, trivia.QuestionInReview
	binary[3].Cards, binary[4].Cards = []string{"area/es", "area/pt"}, []string{"area/pt", "area/it"}
	binary[5].Category = "cinema"
	app.SetQuestions(binary, apptest.NumericQuestions(3, "100"))

	drawn := drawAll(app, store.Draw{Type: trivia.Binary, Players: []string{app.Admin.ID}}, 100)
	if len(drawn) != 36 {
		t.Errorf("drew %d questions, want the 37 active ones less one that shares a card", len(drawn))
	}
	rightFirst := slices.DeleteFunc(slices.Clone(drawn), func(q trivia.Question) bool { return !q.Options[0].Correct })
	if len(rightFirst) == 0 || len(rightFirst) == len(drawn) {
		t.Errorf("the right option came first %d times of %d", len(rightFirst), len(drawn))
	}
	if films := drawAll(app, store.Draw{Type: trivia.Binary, Category: "cinema"}, 100); len(films) != 1 || films[0].Text != binary[5].Text {
		t.Errorf("the category gave %v", films)
	}
}

func TestDrawPrefersWhatThePlayersHaveSeenLeast(t *testing.T) {
	app := apptest.Start(t)
	app.SetQuestions(apptest.NumericQuestions(12, "100"))
	app.SQL(`INSERT INTO users (id, name, created_at) VALUES ('rival', 'Rival', 0)`)
	for round := 1; round <= 3; round++ {
		for range 4 {
			drawAll(app, store.Draw{Type: trivia.Numeric, Players: []string{app.Admin.ID}}, 3)
		}
		if even := apptest.Value[int](app, `SELECT count(*) FROM questions_seen WHERE times = ?`, round); even != 12 {
			t.Fatalf("after %d questions, %d of 12 have been seen %d times", round*12, even, round)
		}
	}
	known := drawAll(app, store.Draw{Type: trivia.Numeric, Players: []string{"rival"}}, 11)
	next := drawAll(app, store.Draw{Type: trivia.Numeric, Players: []string{app.Admin.ID, "rival"}}, 1)[0]
	if slices.ContainsFunc(known, func(q trivia.Question) bool { return q.ID == next.ID }) {
		t.Errorf("a duel got %q, which the rival had seen", next.Text)
	}
}

func TestDrawAvoidsTheLastTemplateWhereThereIsAChoice(t *testing.T) {
	app := apptest.Start(t)
	questions := apptest.NumericQuestions(24, "100")
	for i := range questions {
		// A measure for each year is still one template.
		measure := []string{"area", "league-points-2013", "area", "league-points-2014"}[i%4]
		if i >= 20 {
			measure = "area"
		}
		questions[i].Cards = []string{fmt.Sprintf("%s/subject %d", measure, i)}
	}
	app.SetQuestions(questions)
	var initials string
	for _, q := range drawAll(app, store.Draw{Type: trivia.Numeric, Players: []string{app.Admin.ID}}, 100) {
		initials += q.Cards[0][:1]
	}
	if len(initials) != 24 || strings.Contains(initials[:20], "aa") || strings.Contains(initials, "ll") {
		t.Errorf("the templates came as %s", initials)
	}
}
