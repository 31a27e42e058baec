package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	. "meaculpa/internal/apptest"
)

func TestADuelsPagesKeepItsSecrets(t *testing.T) {
	t.Parallel()
	app := Start(t, UnhurriedDuels)
	app.SetQuestions(NumericQuestions(1, "777.25"))
	app.SQL(`UPDATE users SET username = '<b>Ana</b>' WHERE id = ?`, app.AddPlayer("ana").User.ID)
	app.AddPlayer("bruno")
	ana, bruno, outsider := app.Login("ana@example.com"), app.Login("bruno@example.com"), app.Login(AdminID)
	ana.Get("/versus/duelo/SURVIVAL").Expect(http.StatusNotFound)
	app.Contains("an empty mode", ana.Get("/versus/duelo/BINARY_DUEL").Read(".empty"), "Aún no hay preguntas")

	lobby := ana.Get("/versus/duelo/SABOTAGE")
	room := lobby.Submit("/sala").Expect(http.StatusOK).Path
	Equal(app, "the same form again", lobby.Submit("/sala").Path, room)
	app.Contains("a stale lobby", lobby.Submit("/cola").Expect(http.StatusConflict).Read("main"), "Volver al duelo")
	wrong := bruno.Get("/versus/duelo/SABOTAGE").Submit("/unirse", "code", "zzz222").Expect(http.StatusNotFound)
	Equal(app, "a wrong code", wrong.Find("[name=code]").AttrOr("value", "")+": "+wrong.Read(".problem"), "zzz222: No hay ninguna sala abierta con el código «ZZZ222».")
	invitation := bruno.Get(room)
	Equal(app, "the invitation", invitation.Read("h1"), "<b>Ana</b> te reta")
	invitation.Submit("/unirse").Submit("/listo")
	outsider.Get(room).Expect(http.StatusForbidden)

	asked := ana.Get(room).Submit("/listo")
	action, form := asked.Form("/respuesta", "value", "555,75")
	outsider.Post(action, form).Expect(http.StatusForbidden)
	outsider.Post(room+"/abandonar", url.Values{}).Expect(http.StatusForbidden)
	Equal(app, "an unreadable number", asked.Submit("/respuesta", "value", "1.2.3").Expect(http.StatusBadRequest).Find("[name=value]").AttrOr("value", ""), "1.2.3")
	answered, rival := ana.Post(action, form), bruno.Get(room)
	app.Contains("her own answer", answered.Read(".sealed"), "555,75 metros")
	for page, secrets := range map[*Page]string{answered: "777,25 777.25 Almanaque", rival: "777,25 777.25 Almanaque 555,75 555.75"} {
		for secret := range strings.FieldsSeq(secrets) {
			Equal(app, "an open round shows "+secret, strings.Contains(string(page.Body), secret), false)
		}
	}
	ana.Post(action, form).Expect(http.StatusConflict)
	app.Contains("the closed round", rival.Submit("/respuesta", "value", "1").Read(".reveal"), "777,25 metros")
}

func TestAPlayerWhoIsStoodUpIsShownBackInTheQueue(t *testing.T) {
	t.Parallel()
	app := Start(t, UnhurriedDuels)
	app.SetQuestions(BinaryQuestions(1))
	Must(app.Server.Matches.Queue(t.Context(), app.AddDuelist("Bruno").User, "BINARY_DUEL"))
	marta := app.Login(AdminID)
	room := marta.Get("/versus/duelo/BINARY_DUEL").Submit("/cola").Submit("/listo").Path
	app.Advance(DuelTimes.Grace)
	app.Eventually("the match to be cancelled", func() bool { return marta.Get(room).Read("h2") == "Duelo cancelado | Buscando rival…" })
	Equal(app, "after leaving", marta.Get(room).Submit("/salir").Read("#duel button"), "Buscar rival")
}
