package api_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/samples"
)

// runSpider gives the finished run.
func (b *bot) runSpider(name string) reply {
	b.T.Helper()
	id := b.try("/admin/spiders/"+name+"/run", "").expect(http.StatusAccepted).is("finishedAt", "<nil>").text("id")
	b.AwaitSpider(name)
	return b.get("/admin/spiders/"+name+"/runs?size=1").is("0.id", id)
}

// questionOf gives the id of the newest question of a type about a card.
func (b *bot) questionOf(of trivia.QuestionType, card string) string {
	return Value[string](b.App, `SELECT id FROM questions WHERE type = ? AND first_card = ? ORDER BY number DESC`, of, card)
}

const channelsPage = `<table><tr><th>Name<th>Subscribers (millions)<tr><td>Uno<td>120<tr><td>Dos<td>80.5<tr><td>Tres<td>—</table>`

func TestEachSpiderReadsItsPage(t *testing.T) {
	t.Run("rrss", func(t *testing.T) {
		wiki := NewWiki(t)
		b := connect(t, wiki.Only)
		b.PointSpider("rrss", 0, wiki.Publish("/channels", channelsPage))
		b.runSpider("rrss").is("0.questionsInserted 0.errors 0.failed", "3 1 false")
		b.get("/moderation/questions?status=PENDING_REVIEW&q=youtube+dos").is("*.correctValue *.unit *.category", "80500000 millones social")
	})
	t.Run("saved pages", func(t *testing.T) {
		wiki := NewWiki(t)
		saved := func(name string) string {
			return wiki.Publish("/"+name, string(samples.Unzipped(t, "samples/pages/"+name+".html.gz")))
		}
		inEnglish := func(value string) func(*trivia.SpiderPage) {
			return func(page *trivia.SpiderPage) {
				page.Language, page.Section, page.SubjectColumn, page.ValueColumn = "en", "", "name", value
			}
		}
		b := connect(t, wiki.Only)
		b.PointSpider("football", 0, saved("en-brazil-world-cup"), inEnglish("goals"))
		b.PointSpider("boxoffice", 0, saved("en-films"))
		b.PointSpider("geography", 0, saved("es-population-excerpt"))
		b.PointSpider("geography", 1, saved("en-central-america"), inEnglish("capital"))
		b.PointSpider("records", 0, saved("en-mountains"))
		b.SetQuestions()
		for _, name := range []string{"football", "boxoffice", "geography", "records"} {
			b.runSpider(name).is("0.failed 0.errors", "false 0")
		}
		for card, want := range map[string]string{
			"world-cup-goals/jairzinho": "9", "gross/titanic 1997": "2257844554", "population/belgica": "11842000", "mountain-height/k2": "8611",
		} {
			Equal(b.App, card, b.Question(b.questionOf(trivia.Numeric, card)).Value.String(), want)
		}
		Equal(b.App, "capital", b.Question(b.questionOf(trivia.Binary, "capital/belize")).Right().Text, "Belmopan")
		film := b.Question(b.questionOf(trivia.Numeric, "gross/titanic 1997"))
		b.Contains("film", film.Text, "Titanic (1997)", "junio de 2023")
		Equal(b.App, "source", film.Source, trivia.Source{Name: "Wikipedia", URL: wiki.URL + "/en-films", License: "CC BY-SA 4.0", Date: "2023-06-27", Revision: "1162248485"})
		b.get("/questions/categories").is("*", "")
	})
}

func mountains(heights ...int) string {
	page := "<table><tr><th>Mountain<th>Height (m)"
	for i, height := range heights {
		page += fmt.Sprintf("<tr><td>Pico %d<td>%d", i+1, height)
	}
	return page + "</table>"
}

func TestANewValueWaitsAndThenReplacesTheOldQuestions(t *testing.T) {
	wiki := NewWiki(t)
	b := connect(t, wiki.Only)
	b.SetQuestions()
	b.PointSpider("records", 0, wiki.Publish("/peaks", mountains(1000, 2000)))
	b.runSpider("records").is("0.questionsInserted", "3")
	b.SQL(`UPDATE questions SET status = 'ACTIVE'`)
	first, second := b.questionOf(trivia.Numeric, "mountain-height/pico 1"), b.questionOf(trivia.Numeric, "mountain-height/pico 2")
	b.put("/moderation/questions/"+second, `{"text":"¿Otra redacción?","status":"INACTIVE"}`)
	b.runSpider("records").is("0.questionsInserted", "0")

	wiki.Publish("/peaks", mountains(3000, 2000))
	b.runSpider("records").is("0.questionsInserted", "2")
	Equal(b.App, "the old question, meanwhile", b.Question(first).Status, trivia.QuestionActive)
	b.put("/moderation/questions/"+b.questionOf(trivia.Numeric, "mountain-height/pico 1"), `{"status":"ACTIVE"}`)
	b.get("/moderation/questions?status=ACTIVE").is("*.type *.correctValue", "NUMERIC 3000")
	comparison := b.Question(b.get("/moderation/questions?status=PENDING_REVIEW").is("*.type", "BINARY").text("0.id"))
	Equal(b.App, "the new comparison", comparison.Right().Text, "Pico 1")
	Equal(b.App, "the retired question", b.Question(second).Status, trivia.QuestionInactive)
}

func TestARunAddsTwoHundredAtMost(t *testing.T) {
	wiki := NewWiki(t)
	b := connect(t, wiki.Only)
	heights := make([]int, 230)
	for i := range heights {
		heights[i] = 8000 + i // too close to be compared
	}
	b.PointSpider("records", 0, wiki.Publish("/peaks", mountains(heights...)))
	b.Contains("message", b.runSpider("records").is("0.questionsInserted", "200").text("0.message"), "próxima vez: 30")
	b.runSpider("records").is("0.questionsInserted", "30")
	b.get("/admin/spiders/records/runs").is("*.questionsInserted", "30 200")
}

func TestARunSaysWhyAPageFailedAndKeepsTheGoodOnes(t *testing.T) {
	wiki := NewWiki(t)
	b := connect(t, wiki.Only)
	b.SetQuestions()
	b.get("/admin/spiders").is("*.name", "rrss football boxoffice geography records").is("0.status 0.lastRun", "IDLE <nil>")
	b.try("/admin/spiders/nobody/run", "").expect(404)
	b.call(http.MethodGet, "/admin/spiders/nobody/runs", "").expect(404)
	b.Contains("no contact", b.try("/admin/spiders/geography/run", "").expect(409).text("message"), "contacto")

	population := wiki.URL + "/population"
	b.PointSpider("geography", 0, population)
	b.PointSpider("geography", 1, wiki.Publish("/capitals", `<table><tr><th>País<th>Himno<tr><td>Uno<td>Marcha</table>`))
	Equal(b.App, "requests before any run", wiki.Requests.Load(), 0)
	b.Contains("reason", b.runSpider("geography").is("0.failed 0.errors 0.questionsInserted", "true 2 0").text("0.message"),
		"404", "No encuentro la tabla", "capital")
	b.get("/admin/spiders").is("3.status 3.targetUrl", "FAILED "+population)
	b.get("/moderation/questions").is("*", "")

	wiki.Publish("/population", `<table><tr><th>País<th>Proyección<tr><td>Uno<td>1 000</table>`)
	partial := b.runSpider("geography").is("0.failed 0.errors 0.questionsInserted", "false 1 1")
	b.Contains("message", partial.text("0.message"), "Preguntas nuevas: 1", "/capitals: No encuentro la tabla")
	b.get("/admin/spiders").is("3.status 3.lastRun.questionsInserted", "IDLE 1")

	b.PointSpider("geography", 1, "")
	b.runSpider("geography").is("0.failed 0.errors", "false 0")
}

func TestASpiderRunsOnceAtATimeAndARestartEndsIt(t *testing.T) {
	wiki := NewWiki(t)
	b := connect(t, wiki.Only)
	b.PointSpider("rrss", 0, wiki.Publish("/channels", channelsPage))
	release := wiki.Hold()
	defer release()
	b.try("/admin/spiders/rrss/run", "").expect(http.StatusAccepted)
	b.try("/admin/spiders/rrss/run", "").expect(http.StatusConflict)
	b.get("/admin/spiders").is("0.status", "RUNNING")
	b.Restart()
	release()
	if spiders := b.get("/admin/spiders").is("0.status", "FAILED"); !strings.Contains(spiders.text("0.lastRun.message"), "se detuvo") {
		t.Errorf("the run ended as %s", spiders.text("0.lastRun"))
	}
	b.runSpider("rrss").is("0.questionsInserted", "3")
}
