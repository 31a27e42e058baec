package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action"
	. "meaculpa/internal/apptest"
)

func askedID(page *Page) string { return page.Find(".question-card").AttrOr("data-question", "") }

// questionChanges are the ways in which a binary question stops standing.
var questionChanges = map[string]func(app *App, id string){
	"corrected": func(app *App, id string) {
		Must(app.Server.Questions.Edit(app.T.Context(), app.Admin, id, trivia.Edit{Options: trivia.TwoOptions("No", "Sí")}, ""))
	},
	"reworded": func(app *App, id string) {
		Must(app.Server.Questions.Edit(app.T.Context(), app.Admin, id, trivia.Edit{Text: new("¿Es falsa " + id + "?")}, ""))
	},
	"flagged": func(app *App, id string) {
		Must(app.Server.Questions.Edit(app.T.Context(), app.Admin, id, trivia.Edit{}, trivia.QuestionFlagged))
	},
	"retired": func(app *App, id string) {
		app.Check(app.Server.Questions.Switch(app.T.Context(), app.Admin, id, trivia.QuestionInactive))
	},
}

func TestASoloQuestionThatNoLongerStandsIsReplacedAndCostsNothing(t *testing.T) {
	app, user, ana := atVersus(t)
	for name, change := range questionChanges {
		app.SetQuestions(BinaryQuestions(6))
		reveal := pickOption(ana.Get("/versus/supervivencia").Submit("/supervivencia"), "Sí")
		copied := Must(app.Server.Versus.Current(t.Context(), user, trivia.Survival)).Question.ID
		change(app, copied)
		shown := reveal.Follow("#next", "")
		Equal(app, name+": shown", askedID(shown) == copied, false)

		change(app, askedID(shown))
		next := pickOption(shown, "No").Expect(http.StatusOK)
		app.Contains(name, next.Read(".agrees"), "no te cuesta nada")
		Equal(app, name+": a double tap", askedID(pickOption(shown, "No").Expect(http.StatusOK)), askedID(next))

		change(app, askedID(next))
		inAnotherTab := ana.Get(next.Path)
		last := pickOption(next, "No").Expect(http.StatusOK)
		Equal(app, name+": replaced once", askedID(last), askedID(inAnotherTab))
		Equal(app, name+": lives", last.Find(".lives").AttrOr("aria-label", ""), "3 vidas")
		Equal(app, name+": the streak goes on", pickOption(last, "Sí").Read(".verdict"), "¡Correcto! +100 puntos")
	}
}

func TestASoloGameEndsIfItsLastQuestionIsWithdrawn(t *testing.T) {
	app, _, ana := atVersus(t)
	app.SetQuestions(BinaryQuestions(2))
	last := pickOption(ana.Get("/versus/supervivencia").Submit("/supervivencia"), "Sí").Follow("#next", "")
	Must(app.Server.Questions.Edit(t.Context(), app.Admin, askedID(last), trivia.Edit{Source: &trivia.Source{Name: "Otra"}}, ""))
	Equal(app, "after a new source", askedID(ana.Get(last.Path)), askedID(last))
	questionChanges["retired"](app, askedID(last))
	app.Contains("result", pickOption(last, "No").Read("main"), "No quedan más preguntas", "1/1")
}

func TestEnglishPagesReadEnglishNumbers(t *testing.T) {
	app, _, ana := atVersus(t)
	app.SetQuestions(NumericQuestions(4, "196722"))
	ana.Header.Set("Accept-Language", "en")
	page := ana.Get("/versus/precision").Submit("/precision")
	Equal(app, "keys", page.Read("[data-multiplier]"), "thousand | million")
	echo := page.Find("[data-echo]").AttrOr("data-echo", "")
	Equal(app, "echo", string(ana.Get(echo+"?value=196,722").Body), "= 196,722 (196 thousand 722)")
	reveal := page.Submit("/responder", "value", "196,722")
	Equal(app, "exact", reveal.Read(".truth strong, .figures dd"), "196,722 metros | 196,722 metros | 0 %")
	reveal = reveal.Follow("#next", "").Submit("/responder", "value", "0.196722 million")
	Equal(app, "in words", reveal.Read(".life-bar"), "110")

	page = reveal.Follow("#next", "")
	ana.Header.Set("Accept-Language", "es")
	Equal(app, "after switching in another tab", page.Submit("/responder", "value", "196,722").Read(".life-bar"), "115")
}

func TestTheEnglishEditorStoresEnglishNumbers(t *testing.T) {
	app, _, _ := atVersus(t)
	moderator := app.Login(AdminID)
	moderator.Header.Set("Accept-Language", "en")
	moderator.Get(bankPage+"/nueva?tipo=NUMERIC").Submit("/preguntas", "text", "Everest?", "correctValue", "8,849").Expect(http.StatusOK)
	id := Value[string](app, `SELECT id FROM questions WHERE text = 'Everest?'`)
	Equal(app, "stored", app.Question(id).Value.String(), "8849")
	moderator.Get(bankPage+"/"+id).Submit(id, "correctValue", "1.234")
	moderator.Get(bankPage+"/"+id).Submit(id, "unit", "km").Expect(http.StatusOK)
	Equal(app, "saved again", app.Question(id).Value.String(), "1.234")
	Equal(app, "echo", string(moderator.Get(reviewPage+"/lectura?correctValue=1,200&unit=millones").Body), "= 1,200,000,000 (1 billion 200 million)")

	moderator.Get("/admin/spiders/records").Submit("/mountain-height", "most", "9,500").Expect(http.StatusOK)
	Equal(app, "a spider's bound", Value[string](app, `SELECT settings ->> 'most' FROM spider_pages`), "9500")
}

func TestADuelsPageReadsItsLanguageAndReplacesAWithdrawnQuestion(t *testing.T) {
	t.Parallel()
	app := Start(t, UnhurriedDuels)
	app.SetQuestions(NumericQuestions(4, "196722"))
	player, rival, matches := app.AddPlayer("ana").User, app.AddDuelist("Bruno").User, app.Server.Matches
	room := Must(matches.OpenRoom(t.Context(), player, string(trivia.Sabotage), ""))
	Must(matches.JoinRoom(t.Context(), rival, *room.RoomCode))
	for _, user := range []game.User{player, rival} {
		app.Check(matches.Ready(t.Context(), user, room.MatchID))
	}
	ana := app.Login("ana@example.com")
	ana.Header.Set("Accept-Language", "en")
	page := ana.Get("/sala/" + room.MatchID)
	Equal(app, "answered", page.Submit("/respuesta", "value", "196,722").Read(".sealed strong"), "196,722 metros")

	questionChanges["retired"](app, askedID(page))
	waiting := ana.Get(page.Path).Expect(http.StatusOK)
	Equal(app, "while both are away", askedID(waiting), "")
	app.Contains("notice", waiting.Read("#stage"), "played again")
	app.Advance(DuelTimes.Pause)
	for _, user := range []game.User{player, rival} {
		t.Cleanup(Must(matches.Watch(t.Context(), user, room.MatchID, func(trivia.MatchEvent) {})))
	}
	again := ana.Get(page.Path)
	app.Contains("round", again.Read("#clock"), "Round 1")
	Equal(app, "another question", askedID(again) != "" && askedID(again) != askedID(page), true)
}

func TestEveryVersusPageShowsTheQueueAndTheMatch(t *testing.T) {
	app, user, ana := atVersus(t)
	app.Freeze()
	room := Must(app.Server.Matches.OpenRoom(t.Context(), app.Admin, string(trivia.Sabotage), ""))
	paths := []string{
		"/versus", "/versus/ranking", "/versus/estadisticas", "/versus/logros", "/versus/creditos", "/versus/precision", "/settings",
		"/versus/jugadores/" + user.ID, ana.Get("/versus/supervivencia").Submit("/supervivencia").Path, "/sala/" + room.MatchID,
	}
	Equal(app, "before queueing", ana.Get("/versus").Read("#duel-standing"), "")
	Must(app.Server.Matches.Queue(t.Context(), user, string(trivia.BinaryDuel)))
	for _, path := range paths {
		app.Contains(path, ana.Get(path).Read("#duel-standing"), "Buscando rival", "Duelo binario", "Salir de la cola")
	}
	left := ana.Get("/versus/ranking").Submit("/salir")
	Equal(app, "left", left.Path+left.Read("#duel-standing"), "/versus/ranking")

	Must(app.Server.Matches.Queue(t.Context(), user, string(trivia.BinaryDuel)))
	paired := Must(app.Server.Matches.Queue(t.Context(), app.AddDuelist("Bruno").User, string(trivia.BinaryDuel)))
	for _, path := range paths {
		Equal(app, path, ana.Get(path).Find("#duel-standing a").AttrOr("href", ""), "/sala/"+paired.MatchID)
	}
}

func TestADeletedRivalLeavesNoRematchButton(t *testing.T) {
	app, user, ana := atVersus(t)
	rival := app.AddDuelist("Bruno").User
	room := Must(app.Server.Matches.OpenRoom(t.Context(), user, string(trivia.Sabotage), ""))
	Must(app.Server.Matches.JoinRoom(t.Context(), rival, *room.RoomCode))
	app.Check(app.Server.Accounts.Delete(action.WithConfirmation(t.Context()), app.Admin, rival.ID))
	page := ana.Get("/sala/" + room.MatchID)
	app.Contains("outcome", page.Read("#stage"), "Duelo cancelado")
	Equal(app, "buttons", page.Read(".duel-pair button"), "Buscar rival")
}

func inCategories(categories ...string) []trivia.Question {
	questions := BinaryQuestions(len(categories))
	for i, category := range categories {
		questions[i].Category = category
	}
	return questions
}

func TestCategoriesAreSortedByTheirNameOnThePage(t *testing.T) {
	app, _, ana := atVersus(t)
	app.SetQuestions(inCategories("science", "cinema", "spain", "football", "álgebra"))
	for language, want := range map[string]string{
		"es": "Álgebra | Ciencia | Cine | España | Fútbol", "en": "Álgebra | Film | Football | Science | Spain",
	} {
		ana.Header.Set("Accept-Language", language)
		for _, path := range []string{"/versus/supervivencia", "/versus/duelo/BINARY_DUEL"} {
			Equal(app, path, strings.Join(ana.Get(path).Texts("[name=category] option")[1:], " | "), want)
		}
	}
	suggested := app.Login(AdminID).Get(bankPage + "/nueva").Find("#categories option")
	Equal(app, "first suggestion", suggested.AttrOr("value", ""), "Álgebra")
}

func TestACategoryIsOneWhateverItsAccents(t *testing.T) {
	app, user, ana := atVersus(t)
	app.SetQuestions(inCategories("mitologia", "mitología", "science")) // as an older database may have them
	moderator := app.Login(AdminID)
	moderator.Get(bankPage+"/nueva").Submit("/preguntas", "text", "¿Zeus?", "options", "Sí", "wrong", "No", "category", "MITOLOGIA")
	Equal(app, "a new question", Value[string](app, `SELECT category FROM questions WHERE text = '¿Zeus?'`), "mitología")
	uploadQuestions(moderator, "$CATEGORY: Mitologia\n\n¿Hera? {=Sí ~No}").Submit("", "nonce", "")
	Equal(app, "an imported one", Value[string](app, `SELECT category FROM questions WHERE text = '¿Hera?'`), "mitología")

	Equal(app, "choices", ana.Get("/versus/supervivencia").Read("[name=category] option"), "Todas las categorías | Ciencia | Mitología")
	Equal(app, "the bank", len(moderator.Get(bankPage+"?categoria="+url.QueryEscape("mitología")).Texts(".asked")), 4)
	page := ana.Get("/versus/supervivencia").Submit("/supervivencia", "category", "mitología")
	for range 3 {
		page = pickOption(page, "Sí").Follow("#next", "")
	}
	app.Contains("a game", page.Read("main"), "3/3", "No quedan más preguntas")
	Must(app.Server.Matches.OpenRoom(t.Context(), user, string(trivia.BinaryDuel), "Mitológia"))
}
