package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

const (
	reviewPage      = "/versus/moderacion"
	bankPage        = reviewPage + "/preguntas"
	questionsImport = reviewPage + "/importar"
)

func uploadQuestions(client *Client, content string) *Page {
	return client.SendFile(http.MethodPost, questionsImport, "archivo", "preguntas.txt", []byte(content), "category", "Cine", "volver", questionsImport)
}

func countInStatus(app *App, status trivia.QuestionStatus) int {
	return Value[int](app, `SELECT count(*) FROM questions WHERE status = ?`, status)
}

func TestAnImportIsPreviewedConfirmedAndReviewed(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.SetQuestions(NumericQuestions(1, "100"))
	moderator := app.Login(AdminID)
	file := "¿Cuánto mide la torre 1? {#5}\n\nEscribe. {}\n\n"
	for i := range 40 {
		file += fmt.Sprintf("¿Película %d? {=Sí ~No}\n\n", i)
	}
	preview := uploadQuestions(moderator, file).Expect(http.StatusOK)
	app.Contains("preview", preview.Read(".heading, #skipped li"), "GIFT", "Entran: 40", "Línea 1", "Ya hay una pregunta igual", "Línea 3", "respuesta libre")
	Equal(app, "stored by a preview", countInStatus(app, trivia.QuestionInReview), 0)
	queue := preview.Submit(preview.Path).Expect(http.StatusOK)
	app.Contains("queue", queue.Read(".agrees, .desk, .questions li:first-child"), "importadas: 40", "¿Película 39?", "Cine")

	app.Contains("none ticked", queue.Submit("/revisar", "status", "ACTIVE").Message(), "Marca al menos una")
	rejected := queue.Find("[name=id]").AttrOr("value", "")
	queue = queue.Submit("/revisar", "status", "INACTIVE", "id", rejected).Expect(http.StatusOK)
	asked := queue.Submit("/revisar-todas", "status", "ACTIVE")
	app.Contains("question", asked.Message(), "39")
	late := uploadQuestions(moderator, "¿Llega después? {T}")
	late.Submit(late.Path)
	app.Contains("approved", asked.Confirm().Read(".agrees, .asked"), "aprobadas: 39", "¿Llega después?")
	Equal(app, "active", countInStatus(app, trivia.QuestionActive), 40)
	Equal(app, "rejected", app.Question(rejected).Status, trivia.QuestionInactive)

	app.Contains("pasted", moderator.Get(questionsImport).Submit("/importar", "texto", "hola").Expect(http.StatusBadRequest).Message(), "No reconozco el formato")
	for _, size := range []int{2<<20 + 1, 4 << 20} {
		app.Contains("large", uploadQuestions(moderator, strings.Repeat("a", size)).Expect(http.StatusRequestEntityTooLarge).Message(), "2 MB")
	}
}

func TestTheEditorKeepsWhatWasTypedAndTheExportStaysText(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.SetQuestions(BinaryQuestions(1))
	moderator := app.Login(AdminID)
	const text = `=SUMA(1;2) <script>"x"</script>`
	refused := moderator.Get(bankPage+"/nueva?tipo=NUMERIC").Submit("/preguntas",
		"text", text, "correctValue", "650", "unit", "millones", "sourceUrl", "javascript:void(0)").Expect(http.StatusBadRequest)
	Equal(app, "field at fault", refused.Find("[aria-invalid]").AttrOr("name", ""), "sourceUrl")
	list := refused.Submit("/preguntas", "sourceUrl", "https://almanac.test/a").Expect(http.StatusOK)
	app.Contains("added", list.Read(".questions li:first-child"), text, "650 millones", "En juego", "almanac.test")
	app.Contains("export", string(moderator.Get(bankPage+".csv?categoria=general").Body), "type;category;text;correct;wrong;unit;source\r\nNUMERIC;general;\"'=SUMA(1;2)")

	found := moderator.Get(bankPage+"?q=afirmacion").Follow(".questions a", "Editar")
	action, _ := found.Find("form.panel").Attr("action")
	saved := found.Submit(action, "options", "Claro", "status", "INACTIVE").Expect(http.StatusOK)
	Equal(app, "back at", saved.Path, bankPage+"?q=afirmacion")
	app.Contains("edited", saved.Read(".questions li"), "Claro", "Retirada", "Almanaque")
}

func TestAPlayerReportsAndAModeratorCorrects(t *testing.T) {
	t.Parallel()
	app := Start(t)
	q := app.SetQuestions(NumericQuestions(1, "100"))[0]
	app.AddPlayer("ana")
	player, path := app.Login("ana@example.com"), "/versus/preguntas/"+q.ID
	Equal(app, "echo", string(player.Get(path+"/lectura?value=1,5k").Body), "= 1.500 (1 mil 500)")
	report := url.Values{"reason": {"OUTDATED"}, "comment": {"Ahora mide <b>120</b>"}, "volver": {"/versus/creditos"}}
	app.Contains("thanks, and credits", player.Post(path+"/reportar", report).Expect(http.StatusOK).Read("main"), "Gracias", "Mohammed Le Doze", "CC BY-SA 4.0")
	app.Contains("again, in place", player.Post(path+"/reportar", report, "HX-Request", "true").Expect(http.StatusConflict).Read("[role=alert]"), "Ya has reportado")

	reports := app.Login(AdminID).Get(reviewPage + "/reportes")
	app.Contains("report", reports.Read(".report"), "desfasado", "Ahora mide <b>120</b>", "ana", "100 metros")
	done := reports.Follow(".report a", "Corregir").Submit("/corregir", "correctValue", "120").Expect(http.StatusOK)
	app.Contains("upheld", done.Follow(".tabs a", "Atendidos").Read(".report"), "120 metros", "Pregunta corregida", "Marta")
}

func TestAnAdminSetsASpiderUpAndPreviewsIt(t *testing.T) {
	t.Parallel()
	wiki, other := NewWiki(t), NewWiki(t)
	app := Start(t, wiki.Only)
	admin := app.Login(AdminID)
	spiders := admin.Get("/admin/spiders")
	app.Contains("contact", spiders.Submit("/contacto", "contact", "yo (Marta)").Expect(http.StatusBadRequest).Message(), "Escribe un correo")
	page := spiders.Submit("/contacto", "contact", "https://guild.test/").Follow("#spider-records a", "Ajustes")
	const settings = "/paginas/mountain-height"
	address := wiki.Publish("/peaks", "<table><tr><th>Cima<th>Metros<tr><td>Alta<td>2 500<tr><td>Baja<td>300<tr><td>Rara<td>?</table>")
	for field, value := range map[string]string{"url": other.URL, "ask": "¿Cuánto?", "most": "5", "least": "poco", "subjectColumn": " "} {
		Equal(app, "field at fault", page.Submit(settings, "url", address, field, value).Expect(http.StatusBadRequest).Find("[aria-invalid]").AttrOr("name", ""), field)
	}
	page = page.Submit(settings, "url", address, "subjectColumn", "cima", "valueColumn", "metros", "language", "es").Expect(http.StatusOK)
	page.Submit("/probar").Expect(http.StatusOK)
	app.AwaitSpider("records")
	page = admin.Get(page.Path)
	app.Contains("preview", page.Read("#preview"), "nuevas: 3", "la montaña Alta", "2.500 m", "«Rara»")
	Equal(app, "stored by a preview", countInStatus(app, trivia.QuestionInReview)+len(page.Texts("#runs li")), 0)

	_, values := page.Submit("/restablecer").Confirm().Form(settings)
	Equal(app, "restored", values.Get("valueColumn"), "height m")
	Equal(app, "requests to the other site", other.Requests.Load(), 0)
}

func TestMergingAccountsKeepsReportsAndWhatWasSeen(t *testing.T) {
	t.Parallel()
	app := Start(t)
	bank, ana := app.SetQuestions(BinaryQuestions(2)), app.AddPlayer("ana").User
	Must(app.Server.Questions.Report(t.Context(), ana, bank[0].ID, trivia.Outdated, ""))
	Must(app.Server.Questions.Report(t.Context(), ana, bank[1].ID, trivia.Outdated, ""))
	Must(app.Server.Questions.Report(t.Context(), app.Admin, bank[0].ID, trivia.Outdated, ""))
	app.SQL(`INSERT INTO questions_seen SELECT users.id, number, 2 FROM users, questions`)
	app.Check(app.Env.DB.Write(t.Context(), func(tx *db.Tx) error { return store.MoveBankRows(tx, ana.ID, app.Admin.ID) }))
	Equal(app, "reports", Value[string](app, `SELECT group_concat(user_id) FROM question_reports`), app.Admin.ID+","+app.Admin.ID)
	Equal(app, "seen", Value[string](app, `SELECT group_concat(times) FROM questions_seen`), "4,4")
}

func TestPuttingAFlaggedQuestionBackFromTheEditorResolvesItsReports(t *testing.T) {
	t.Parallel()
	app := Start(t)
	q := app.SetQuestions(NumericQuestions(1, "100"))[0]
	app.SQL(`UPDATE questions SET source = '{"url":"https://a.test/1","revision":"77"}'`)
	for n := range 5 {
		Must(app.Server.Questions.Report(t.Context(), app.AddMember(fmt.Sprint("jugador", n)), q.ID, "OUTDATED", ""))
	}
	editor := app.Login(AdminID).Get(bankPage + "/" + q.ID)
	editor.Submit(q.ID, "correctValue", "120", "sourceUrl", "https://b.test/", "status", "ACTIVE").Expect(http.StatusOK)
	Equal(app, "reports", Value[string](app, `SELECT group_concat(DISTINCT status) FROM question_reports`), "RESOLVED")
	Equal(app, "status, and the old page's revision", fmt.Sprint(app.Question(q.ID).Status)+app.Question(q.ID).Source.Revision, "ACTIVE")
}

func TestACapitalIsKnownWhateverItsDecoy(t *testing.T) {
	t.Parallel()
	app := Start(t)
	capitals := trivia.Measure{Key: "capital", Kind: trivia.TextMeasure, Ask: "¿Cuál es la capital de " + trivia.SubjectMark + "?", Category: "geography"}
	added := func(cards ...trivia.Card) (count int) {
		for _, q := range capitals.Choices(cards) {
			q.Status, q.CreatedAt = trivia.QuestionInactive, app.Env.Now()
			if app.Env.DB.Write(t.Context(), func(tx *db.Tx) error { _, err := store.AddQuestion(tx, q); return err }) == nil {
				count++
			}
		}
		return count
	}
	ur, oz := trivia.Card{Subject: "Ur", Text: "Alfa"}, trivia.Card{Subject: "Oz", Text: "Beta"}
	Equal(app, "first", added(ur, oz), 2)
	Equal(app, "with another decoy", added(ur, trivia.Card{Subject: "Mu", Text: "Gama"}), 1)
	Equal(app, "with a new capital", added(trivia.Card{Subject: "Ur", Text: "Delta"}, oz), 1)
}
