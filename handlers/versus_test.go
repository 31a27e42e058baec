package handlers_test

import (
	"net/http"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func atVersus(t *testing.T) (*App, game.User, *Client) {
	t.Parallel()
	app := Start(t)
	app.SetQuestions(BinaryQuestions(12), NumericQuestions(3, "8848"))
	return app, app.AddPlayer("ana").User, app.Login("ana@example.com")
}

func pickOption(page *Page, text string) *Page {
	return page.Submit("/responder", "optionId", page.Find(`button.option:contains("`+text+`")`).AttrOr("value", ""))
}

func TestSurvivalWithoutJavaScript(t *testing.T) {
	app, _, ana := atVersus(t)
	home := ana.Get("/")
	Equal(app, "modes", home.Read(".mode-card h3"), "Supervivencia | Precisión | Duelo binario | Duelo de precisión | Sabotaje")
	first := home.Follow(".mode-card", "Supervivencia").Submit("/supervivencia")
	app.Lacks("before answering", string(first.Body), "Almanaque", "is-right", "correcta")
	Equal(app, "too early for the answer", ana.Get(first.Path+"?respuesta").Read("#question-text"), first.Read("#question-text"))

	reveal := pickOption(first, "Sí")
	Equal(app, "verdict", reveal.Read(".verdict"), "¡Correcto! +75 puntos")
	app.Contains("source", reveal.Read(".source-line"), "Almanaque", "CC0")
	Equal(app, "a double tap", pickOption(first, "Sí").Read(".score b"), "75")
	stale := pickOption(first, "No").Expect(http.StatusConflict)
	app.Contains("a second thought", stale.Message(), "ya no está en juego")

	page := ana.Get("/versus").Follow(".mode-card", "Continuar: 75 puntos")
	Equal(app, "resumed", page.Read("#question-text"), stale.Read("#question-text"))
	for _, left := range []string{"2 vidas", "1 vida", "0 vidas"} {
		reveal = pickOption(page, "No")
		Equal(app, "lives", reveal.Find(".lives").AttrOr("aria-label", ""), left)
		Equal(app, "judged", reveal.Read(".option.is-right")+", "+reveal.Read(".option.is-wrong"), "Respuesta correcta Sí, Tu respuesta No")
		page = reveal.Follow("#next", "")
	}
	Equal(app, "result", page.Read("h1, .final-score b, .figures dd, .achievements b"), "Fin de la partida | 75 | 1/4 | 1 | 75 | 1 | Primeros pasos")
	Equal(app, "bar", page.Read(".xp")+page.Find(".emblem").AttrOr("title", ""), "75 XPPrimeros pasos")
	Equal(app, "again", page.Submit("/supervivencia").Read(".score b"), "0")
	app.Login(AdminID).Get(first.Path).Expect(http.StatusNotFound)
}

func TestPrecisionWithoutJavaScript(t *testing.T) {
	app, _, ana := atVersus(t)
	page := ana.Get("/versus/precision").Submit("/precision", "category", "geography")
	app.Lacks("before answering", page.Read("main"), "8848", "8.848")
	refused := page.Submit("/responder", "value", "muchos").Expect(http.StatusBadRequest)
	app.Contains("refusal", refused.Message(), "«muchos»")
	Equal(app, "kept", refused.Find("[name=value]").AttrOr("value", ""), "muchos")
	reveal := refused.Submit("/responder", "value", "7 mil")
	Equal(app, "reveal", reveal.Read(".verdict, .truth strong, .figures dd, .life-bar"),
		"79 | Te has desviado −21 de vida | 8.848 metros | 7.000 metros | 20,89 %")
	Equal(app, "retired", reveal.Follow("#next", "").Submit("/terminar").Confirm().Read("h1"), "Fin de la partida")
	app.SetQuestions()
	app.Contains("no questions", ana.Get("/versus/precision").Message(), "Aún no hay preguntas")
}

func TestRankingStatsAndProfilePages(t *testing.T) {
	app, user, ana := atVersus(t)
	app.Contains("empty", ana.Get("/versus/ranking").Message()+ana.Get("/versus/estadisticas").Message(), "primer puesto", "partidas que termines")
	rival := app.AddMember("<b>rival</b>")
	app.PlaySolo(user, trivia.Survival, "y .")
	app.PlaySolo(rival, trivia.Survival, strings.Repeat("y ", 5)+".")
	app.RecordDuel(user, rival, trivia.FinishedDuel{Mode: trivia.Sabotage, Rated: true, WinnerID: user.ID, Rounds: 4})

	ranking := ana.Get("/versus/ranking")
	Equal(app, "ranking", ranking.Read("#own-rank dd, .ranks b, .ranks strong"), "2 | 75 | <b>rival</b> | 625 | ana | 75")
	Equal(app, "by Elo", ranking.Follow(".mode-picker a", "Sabotaje").Read(".ranks strong"), "1.016 | 984")
	stats := ana.Get("/versus/estadisticas")
	Equal(app, "totals", stats.Read("#totals dd"), "2 | 1 | 50 % | 1")
	app.Contains("history", stats.Read(".games li:first-child"), "Sabotaje contra <b>rival</b>", "Victoria", "+16 Elo")
	Equal(app, "one mode", stats.Follow(".mode-picker a", "Supervivencia").Read(".games b"), "Supervivencia | Derrota")

	own, other := ana.Get("/versus/logros"), ranking.Follow(".ranks a", "rival")
	Equal(app, "achievements", own.Read("#achievement-count, .achievements li:first-child b"), "Logros: 3 de 17 | Primera sangre")
	app.Contains("a rival's", other.Read(".achievements"), "En racha")
	app.Lacks("how to win a locked one", string(own.Body)+string(other.Body), "Encadena")
}

func TestTheSettingsPage(t *testing.T) {
	app, _, ana := atVersus(t)
	app.AddMember("bea")
	page := ana.Get("/settings")
	app.Contains("taken", page.Submit("/settings/cuenta", "username", "BEA").Expect(http.StatusConflict).Read(".problem"), "ya está en uso")
	page = page.Submit("/settings/cuenta", "username", "Anita").Submit("/settings/avatar", "avatarUrl", "/avatares/zorro.svg")
	Equal(app, "bar", page.Read(".who b")+page.Find(".who img").AttrOr("src", ""), "Anita/avatares/zorro.svg")
	app.Contains("mistyped", page.Submit("/password", "actual", Password, "password", "nueva1234", "repetida", "nueva1235").Message(), "no coinciden")
	Equal(app, "changed", page.Submit("/password", "actual", Password, "password", "nueva1234", "repetida", "nueva1234").Path, "/settings")

	app.SQL(`UPDATE settings SET versus = 0, camp = 0`)
	Equal(app, "home", ana.Get("/").Path, "/mis-personajes")
	ana.Get("/versus/ranking").Expect(http.StatusNotFound)
	page = ana.Get("/settings").Expect(http.StatusOK)
	app.Lacks("with Versus off", string(page.Body), `href="/versus`, "data-setting")
	page.Submit("/eliminar", "confirmacion", "anita").Expect(http.StatusBadRequest)
	asked := page.Submit("/eliminar", "confirmacion", "Anita")
	Equal(app, "until confirmed", loggedIn(ana), true)
	app.Contains("deleted", asked.Confirm().Read("main"), "Cuenta eliminada.")
	Equal(app, "afterwards", loggedIn(ana), false)
}

func TestAnAdminDeletesAnAccountFromItsPage(t *testing.T) {
	app, _, ana := atVersus(t)
	admin := app.Login(AdminID)
	Equal(app, "left", admin.Get("/admin/usuarios?q=ana").Submit("/eliminar").Confirm().Read(".list b"), "Marta")
	Equal(app, "logged in", loggedIn(ana), false)
	app.Contains("the last admin", admin.Get("/admin/usuarios").Submit("/eliminar").Confirm().Message(), "último administrador")
}

func TestLinkingMovesAVersusHistoryUnlessBothHaveOne(t *testing.T) {
	app, user, ana := atVersus(t)
	app.Descend(1, "Ana")
	app.PlaySolo(user, trivia.Survival, "y y .")
	app.RecordDuel(app.Admin, user, trivia.FinishedDuel{Mode: trivia.Sabotage, Rated: true, WinnerID: user.ID})
	app.PlaySolo(user, trivia.Precision, "8848")
	ana.Get("/settings").Submit("/settings/avatar", "avatarUrl", "/avatares/zorro.svg")
	admin := app.Login(AdminID)
	link := func(discordID string) *Page {
		address := linkIn(app, admin.Get("/admin/usuarios?q="+discordID).Submit("/vincular", "password", Password))
		return ana.Get(address).Submit(address)
	}
	app.Contains("both have one", link(AdminID).Expect(http.StatusConflict).Message(), "ana y Marta", "historial de Versus")
	camper := Must(app.Expeditions.AddPlayer(t.Context(), app.Admin, "77", "Sara", ""))
	for _, player := range []game.User{user, camper} {
		Must(app.Server.Camp.Work(t.Context(), player, camp.Farm, 1))
	}
	app.Contains("both have a camp", link("77").Expect(http.StatusConflict).Message(), "historial de Campamento")

	Equal(app, "characters", link(PlayerID(0)).Read(".character h2"), "Ana")
	home := ana.Get("/versus")
	Equal(app, "moved", home.Read(".who b, .xp, .mode-card .badge"), "ana | 300 XP | Récord 175 | Continuar: 100 puntos | Elo 1.016")
	Equal(app, "avatar and emblem", home.Find(".who img").AttrOr("src", "")+home.Find(".emblem").AttrOr("title", ""), "/avatares/zorro.svgPrimera sangre")
	app.Contains("the rival's history", admin.Get("/versus/estadisticas").Read(".games"), "contra ana")
}

func TestTheHomePageLeadsBackToADuel(t *testing.T) {
	app, user, ana := atVersus(t)
	room := Must(app.Server.Matches.OpenRoom(t.Context(), user, "SABOTAGE", ""))
	Equal(app, "room", ana.Get("/versus").Follow(".mode-card", "Volver al duelo").Expect(http.StatusOK).Path, "/sala/"+room.MatchID)
}

func TestAnOversizedAvatarIsRefusedByItsField(t *testing.T) {
	app, _, ana := atVersus(t)
	for _, size := range []int{game.MaxAvatar + 1, 2 * game.MaxAvatar} {
		page := ana.SendFile(http.MethodPost, "/settings/avatar/subir", "file", "foto.png", make([]byte, size), "volver", "/settings")
		app.Contains("by the field", page.Expect(http.StatusRequestEntityTooLarge).Read(".avatar-upload .problem"), "2 MB")
	}
}

func TestSignUpNamesTheGamesThatAreOpen(t *testing.T) {
	t.Parallel()
	app := Start(t)
	for _, open := range [][2]bool{{true, true}, {true, false}, {false, true}, {false, false}} {
		app.SQL(`UPDATE settings SET versus = ?, camp = ?`, open[0], open[1])
		lead := app.Visitor().Get("/register/correo").Read(".gate .hint")
		Equal(app, lead, [2]bool{strings.Contains(lead, "Versus"), strings.Contains(lead, "campamento")}, open)
	}
}

func TestADeletedAccountLeavesTheQueue(t *testing.T) {
	app, user, ana := atVersus(t)
	Must(app.Server.Matches.Queue(t.Context(), user, "SABOTAGE"))
	ana.Get("/settings").Submit("/eliminar", "confirmacion", "ana").Confirm()
	Equal(app, "the next one waits", Must(app.Server.Matches.Queue(t.Context(), app.Admin, "SABOTAGE")).Queued(), true)
}
