package starter_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/uuid"
	"github.com/shopspring/decimal"

	"meaculpa/game"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func wholeBank(app *App) []trivia.Question {
	return Must(app.Server.Questions.List(app.T.Context(), app.Admin, trivia.QuestionFilter{}, game.Slice{Limit: -1})).Rows
}

func TestStarterQuestionsAreManySoundAndCredited(t *testing.T) {
	app := Start(t)
	bank, credited := wholeBank(app), 0
	for _, credit := range Must(app.Server.Questions.Credits()) {
		if credited += credit.Questions; credit.Author == "" || credit.LicenseText == "" {
			t.Errorf("%s lacks its author or its licence", credit.Name)
		}
	}
	Equal(app, "questions loaded", len(bank), credited)
	byType, ids := map[trivia.QuestionType]int{}, map[string]bool{}
	for _, q := range bank {
		byType[q.Type]++
		if _, err := q.Checked(); err != nil || q.Status != trivia.QuestionActive || q.Source.URL == "" || q.Source.License == "" || len(q.Cards) == 0 {
			t.Errorf("%+v: %v", q, err)
		}
		Equal(app, "duplicate key of "+q.Text, Value[string](app, `SELECT duplicate_key FROM questions WHERE id = ?`, q.ID), q.DuplicateKey())
		for _, id := range slices.DeleteFunc([]string{q.ID, q.Right().ID, q.Wrong().ID}, func(id string) bool { return id == "" }) {
			if parsed, err := uuid.Parse(id); err != nil || ids[id] || parsed.Version() != 4 || parsed.Variant() != uuid.RFC4122 {
				t.Errorf("the id %q is repeated, or no random UUID", id)
			}
			ids[id] = true
		}
	}
	if categories := Must(app.Server.Questions.Categories(t.Context(), app.Admin)); len(bank) < 600 || len(categories) < 6 || min(byType[trivia.Binary], byType[trivia.Numeric]) < 200 {
		t.Errorf("%v in %v", byType, categories)
	}
}

func TestStarterFiguresMatchTheirSources(t *testing.T) {
	app := Start(t)
	for card, want := range map[string]string{
		"area/espana": "505992", "atomic-number/hierro": "26", "highest-point/japon": "3776",
		"minecraft-durability/un pico de diamante": "1561", "gross/avatar 2009": "2923706026",
		"league-points-2013/juventus": "102",
	} {
		Equal(app, card, Value[string](app, `SELECT value FROM questions WHERE type = 'NUMERIC' AND first_card = ?`, card), want)
	}
	Equal(app, "Barcelona in 2014-15", Value[string](app, `SELECT iif(first_card = ?1, first_value, second_value) FROM questions
		WHERE ?1 IN (first_card, second_card)`, "league-points-2014/fc barcelona"), "94")
	Equal(app, "capital", app.Question(Value[string](app, `SELECT id FROM questions WHERE first_card = 'capital/portugal'`)).Right().Text, "Lisboa")
}

func TestFootballCanBePlayedWithNumbersAndVariesItsWording(t *testing.T) {
	app := Start(t)
	ctx, versus := t.Context(), app.Server.Versus
	solo, last := Must(versus.Start(ctx, app.Admin, trivia.Precision, "football")), ""
	for range 40 {
		wording := strings.Join(strings.Fields(solo.Question.Text)[:3], " ")
		if wording == last {
			t.Errorf("%q came twice in a row", wording)
		}
		exact := func(q trivia.Question) (decimal.Decimal, error) { return q.Value, nil }
		solo = Must(versus.Answer(ctx, app.Admin, trivia.Precision, solo.ID, trivia.SoloAnswer{QuestionID: solo.Question.ID, Number: exact}))
		last = wording
	}
	Equal(app, "over", solo.Over, false)
}

func TestANewStarterFileAddsOnlyWhatIsNew(t *testing.T) {
	app := Start(t)
	bank := wholeBank(app)
	edited, retired := bank[0], bank[1]
	Must(app.Server.Questions.Edit(t.Context(), app.Admin, edited.ID, trivia.Edit{Text: new("¿Otra redacción?")}, ""))
	app.Check(app.Server.Questions.Switch(t.Context(), app.Admin, retired.ID, trivia.QuestionInactive))
	// As if the last release had lacked one question.
	app.SQL(`DELETE FROM questions WHERE type = 'NUMERIC' AND first_card = 'area/espana'; DELETE FROM starter_keys WHERE key = 'numeric:area/espana'`)
	app.Restart()
	Equal(app, "questions, with the files unchanged", len(wholeBank(app)), len(bank)-1)

	app.SQL(`DELETE FROM starter_files`)
	app.Restart()
	Equal(app, "questions", len(wholeBank(app)), len(bank))
	Equal(app, "edited", app.Question(edited.ID).Text, "¿Otra redacción?")
	Equal(app, "retired", app.Question(retired.ID).Status, trivia.QuestionInactive)
}
