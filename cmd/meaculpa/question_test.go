package main

import (
	"testing"

	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func TestQuestionsGoFromASpiderThroughReviewToACorrection(t *testing.T) {
	wiki := NewWiki(t)
	app := Start(t, wiki.Only)
	app.SetQuestions()
	app.PointSpider("records", 0, wiki.Publish("/peaks", "<table><tr><th>Mountain<th>Height (m)<tr><td>Alta<td>2,500<tr><td>Baja<td>300</table>"))
	b := openTab(t, app.URL, phone).login()

	b.open("/admin/spiders/records")
	release := wiki.Hold()
	defer release()
	b.press("Lanzar")
	b.sees("#runs", "Descargando")
	release()
	b.sees("#runs", "Preguntas nuevas: 3")
	b.press("Cómo es la tabla")
	b.audit()

	b.press("Ir a la revisión")
	b.sees("h1", "Revisión")
	b.audit()
	b.touch(".verdicts .check", "Todas")
	b.press("Aprobar")
	b.sees(".agrees", "aprobadas: 3")

	id := Value[string](app, `SELECT id FROM questions WHERE value = '300'`)
	Must(app.Server.Questions.Report(t.Context(), app.Admin, id, trivia.WrongAnswer, "Son 350"))
	b.open("/versus/moderacion/reportes")
	b.press("Corregir")
	b.sees("h1", "Corregir")
	b.audit()
	b.fill("correctValue", "350")
	b.press("Guardar y poner en juego")
	b.sees(".agrees", "Pregunta corregida")
	Equal(app, "corrected", app.Question(id).Value.String(), "350")

	b.open("/versus/moderacion/importar")
	b.fill("texto", "¿Qué pesa más? {=1 kg ~1 lb}\n\nEscribe. {}")
	b.press("Ver qué entraría")
	b.sees("#skipped", "Línea 3")
	b.audit()
	b.touch("footer button", "Tema claro")
	b.is("document.documentElement.className", "light")
	for _, path := range []string{"/versus/moderacion/preguntas", "/admin/spiders", "/versus/creditos"} {
		b.open(path)
		b.audit()
	}
}
