package main

import (
	"fmt"
	"testing"
	"time"

	"meaculpa/game/camp"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func TestAQueuedPlayerIsToldOfTheirRivalOnAnotherPage(t *testing.T) {
	app := Start(t, UnhurriedDuels)
	app.SetQuestions(BinaryQuestions(10), NumericQuestions(10, "100"))
	ana := openRival(app, "ana", phone)
	ana.open("/versus/duelo/SABOTAGE")
	ana.press("Buscar rival")
	ana.sees("h2", "Buscando rival")
	ana.open("/versus/precision")
	ana.press("Jugar")
	ana.sees("#question-text", "torre")
	ana.sees("#duel-standing", "Buscando rival")
	ana.fill("value", "12")
	ana.audit()

	app.Advance(2 * DuelTimes.Grace) // her place would lapse, if this page had no socket
	time.Sleep(500 * time.Millisecond)
	paired := Must(app.Server.Matches.Queue(t.Context(), app.AddDuelist("Bruno").User, string(trivia.Sabotage)))
	ana.sees("#duel-standing", "Tu duelo te espera")
	ana.is(`document.querySelector("[name=value]").value`, "12")
	ana.press("Ir al duelo")
	ana.is("location.pathname", "/sala/"+paired.MatchID)
	ana.sees(".rival", "Bruno")
}

func TestAReportThatCannotBeSentSaysSoAndIsKept(t *testing.T) {
	app := Start(t)
	app.SetQuestions(BinaryQuestions(3))
	ana := openRival(app, "ana", phone)
	ana.open("/versus/supervivencia")
	ana.press("Jugar")
	give(ana, "Sí")
	ana.touch("summary", "Reportar")
	ana.fill("comment", "No es así")
	ana.offline.Store(true)
	app.Stop()
	ana.press("Enviar reporte")
	ana.sees(".report-form [role=alert]", "No se ha guardado")
	app.Resume()
	ana.press("Enviar reporte")
	ana.sees(".agrees", "Gracias")
	Equal(app, "comment", Value[string](app, `SELECT comment FROM question_reports`), "No es así")
}

func TestADoubleTapOnHarvestDoesNotPlant(t *testing.T) {
	app := Start(t)
	app.EditCamp(app.Admin.ID, func(c *camp.Camp) { c.Plot = camp.Plot{Level: 1, ReadyAt: c.Now} })
	b := openTab(t, app.URL, phone).login()
	b.open("/campamento")
	// The page's clock stands still, so the second tap is quick however slow this machine is.
	b.eval(`{ window.now = Date.now(); Date.now = () => window.now }`)
	b.eval(`document.getElementById("cosechar").scrollIntoView({block: "center"})`)
	b.touch("#cosechar", "")
	b.sees("#resultado", "Buena cosecha")
	b.idle()
	posts := app.Posts.Load()
	b.eval(fmt.Sprintf(`document.getElementById("plantar-1").dispatchEvent(
		new MouseEvent("click", {detail: 1, clientX: %f, clientY: %f, bubbles: true, cancelable: true}))`, b.x, b.y))
	b.idle()
	Equal(app, "requests after the second tap", app.Posts.Load(), posts)

	b.eval(`window.now += 1000`)
	b.touch("#plantar-1", "")
	b.sees("#resultado", "Semillas")
}

func TestTheEditorEchoesTheAnswerThatItWillStore(t *testing.T) {
	b := openTab(t, Start(t).URL, laptop).login()
	b.touch("footer button", "English")
	b.is("document.documentElement.lang", "en")
	b.open("/versus/moderacion/preguntas/nueva?tipo=NUMERIC")
	b.fill("correctValue", "8,849")
	b.sees(".value-echo", "8 thousand 849")
	b.fill("unit", "millones")
	b.sees(".value-echo", "8 billion 849 million")
}
