package api_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

func TestQuestionsAreServedWithoutTheirAnswers(t *testing.T) {
	b := connect(t)
	binary, numeric := BinaryQuestions(2), NumericQuestions(1, "640000000")
	binary[1].Status, binary[1].Category = trivia.QuestionInReview, "cinema"
	numeric[0].Unit, numeric[0].Scale = "millones", trivia.Millions
	bank := b.SetQuestions(binary, numeric)
	player := b.as(b.Token(b.AddPlayer("ana")))

	player.get("/questions/categories").is("*", "geography science")
	player.get("/questions/random?type=NUMERIC").is("id unit scale", bank[2].ID+" millones 1000000")
	player.get("/questions/random?category=science").is("id type", bank[0].ID+" BINARY")
	orders, types := map[string]bool{}, map[string]bool{}
	for range 20 {
		orders[player.get("/questions/"+bank[0].ID).text("options.*.text")] = true
		drawn := player.get("/questions/random")
		types[drawn.text("type")] = true
		b.Lacks("a random question", drawn.Body, "640000000", "correct", "almanac")
	}
	Equal(b.App, "orders and types", len(orders)+len(types), 4)
	for path, status := range map[string]int{
		"/questions/" + bank[1].ID: 404, "/questions/random?category=cinema": 404, "/questions/random?type=NUMERIC&category=science": 404,
		"/questions/random?type=OTHER": 400, "/moderation/questions": 403,
	} {
		player.call(http.MethodGet, path, "").expect(status)
	}
	b.SetQuestions()
	Equal(b.App, "no categories", strings.TrimSpace(player.get("/questions/categories").Body), "[]")
}

func (b *bot) report(questionID string) reply {
	b.T.Helper()
	return b.try("/questions/"+questionID+"/report", `{"reason":"WRONG_ANSWER"}`)
}

func (b *bot) resolve(reportID, body string) reply {
	b.T.Helper()
	return b.call(http.MethodPut, "/moderation/reports/"+reportID+"/resolve", body)
}

func (b *bot) isFactChecker() bool {
	achievements := b.get("/achievements")
	for i, key := range strings.Fields(achievements.text("*.key")) {
		if key == "fact_checker" {
			return achievements.text(fmt.Sprint(i, ".unlocked")) == "true"
		}
	}
	b.T.Fatalf("no fact_checker in %s", achievements.Body)
	return false
}

func TestFiveReportsFlagAQuestionUntilAllAreDismissed(t *testing.T) {
	b := connect(t)
	id := b.SetQuestions(BinaryQuestions(1))[0].ID
	var reports []string
	var player *bot
	for i := range 5 {
		Equal(b.App, fmt.Sprint("status after ", i), b.Question(id).Status, trivia.QuestionActive)
		player = b.as(b.Token(b.AddPlayer(fmt.Sprint("player", i))))
		reports = append(reports, player.report(id).expect(201).is("status questionId resolvedBy action", "PENDING "+id+" <nil> <nil>").text("id"))
		player.report(id).expect(409)
	}
	player.call(http.MethodGet, "/questions/random", "").expect(404)
	page := b.get("/moderation/reports?status=PENDING&size=2&page=1").is("*.id", reports[2]+" "+reports[1])
	Equal(b.App, "total", page.Header.Get("X-Total-Count"), "5")
	for _, report := range reports {
		Equal(b.App, "status", b.Question(id).Status, trivia.QuestionFlagged)
		b.resolve(report, `{"action":"DISMISS"}`).expect(200).is("status action resolvedBy", "DISMISSED DISMISS "+b.Admin.ID)
	}
	player.get("/questions/random").is("id", id)
	b.resolve(reports[0], `{"action":"DELETE_QUESTION"}`).expect(409)
	Equal(b.App, "fact checker", player.isFactChecker(), false)
	player.report(id).expect(201)
	b.get("/moderation/reports").is("*.status", "PENDING"+strings.Repeat(" DISMISSED", 5))
}

func TestUpholdingAReportClosesAllOfItsQuestions(t *testing.T) {
	b := connect(t)
	bank := b.SetQuestions(BinaryQuestions(4))
	for i, c := range []struct {
		body string
		want trivia.QuestionStatus
	}{
		{`{"action":"EDIT_QUESTION","question":{"text":"¿Nueva?","options":[{"text":"Sí"},{"text":"No","correct":true}]}}`, trivia.QuestionActive},
		{`{"action":"EDIT_QUESTION"}`, trivia.QuestionInReview},
		{`{"action":"DELETE_QUESTION"}`, trivia.QuestionInactive},
	} {
		player := b.as(b.Token(b.AddPlayer(fmt.Sprint("player", i))))
		player.report(bank[i].ID).expect(201)
		report := b.report(bank[i].ID).expect(201).text("id")
		b.resolve(report, fmt.Sprintf(`{"action":"EDIT_QUESTION","question":{"text":%q}}`, strings.ToUpper(bank[3].Text))).expect(409)
		b.resolve(report, `{"action":"DISMISS","question":{"text":"a"}}`).expect(400)
		Equal(b.App, "fact checker too soon", player.isFactChecker(), false)
		b.resolve(report, c.body).expect(200).is("status", "RESOLVED")
		Equal(b.App, c.body, b.Question(bank[i].ID).Status, c.want)
		Equal(b.App, "fact checker", player.isFactChecker(), true)
		b.get("/moderation/reports?status=PENDING").is("*", "")
	}
	edited := b.Question(bank[0].ID)
	Equal(b.App, "edited", edited.Text+" "+edited.Right().Text, "¿Nueva? No")
}

func TestReportsAreCheckedAndPaced(t *testing.T) {
	b := connect(t)
	bank := b.SetQuestions(BinaryQuestions(8))
	path := "/questions/" + bank[0].ID + "/report"
	b.try(path, `{"reason":"BORING"}`).expect(400)
	b.try(path, `{"reason":"OTHER","comment":%q}`, strings.Repeat("ñ", 501)).expect(400)
	b.report("no-such-question").expect(404)
	b.post(path, `{"reason":"OTHER","comment":%q}`, strings.Repeat("ñ", 500))
	for _, q := range bank[1:7] {
		b.report(q.ID).expect(201)
	}
	if b.report(bank[7].ID).expect(429).Header.Get("Retry-After") == "" {
		t.Error("the eleventh report has no Retry-After")
	}
}

func TestModeratorsEditAndAdminsSwitchQuestions(t *testing.T) {
	b := connect(t)
	bank := b.SetQuestions(BinaryQuestions(1), NumericQuestions(2, "100"))
	binary, numeric := "/moderation/questions/"+bank[0].ID, "/moderation/questions/"+bank[1].ID
	b.put(numeric, `{"correctValue":1.234,"category":"Fútbol"}`).is("correctValue category text", "1.234 football "+bank[1].Text)
	b.put(numeric, `{"scale":1000000,"correctValue":"650"}`).is("correctValue unit", "650000000 millones de metros")
	b.put(numeric, `{"unit":"goles","status":"PENDING_REVIEW"}`).is("scale status", "1 PENDING_REVIEW")
	b.get("/moderation/questions?status=PENDING_REVIEW").is("*.id *.source.name", bank[1].ID+" Almanaque")
	b.get("/moderation/questions?q=SI").is("*.id 0.options.*.correct", bank[0].ID+" true false")
	b.call(http.MethodPut, numeric, fmt.Sprintf(`{"text":%q}`, bank[2].Text)).expect(409)
	for _, c := range [][2]string{
		{numeric, `{"text":" "}`}, {numeric, `{"scale":10}`}, {numeric, `{"correctValue":"abc"}`}, {numeric, `{"correctValue":1e16}`},
		{numeric, `{"options":[]}`}, {numeric, `{"text":"a","status":"GONE"}`}, {binary, `{"correctValue":1}`},
		{binary, `{"options":[{"text":"a"},{"text":"b"}]}`}, {binary, `{"options":[{"text":"a","correct":true},{"text":"A"}]}`},
	} {
		b.call(http.MethodPut, c[0], c[1]).expect(400)
	}
	b.call(http.MethodGet, "/moderation/questions?status=GONE", "").expect(400)

	status := "/admin/questions/" + bank[0].ID + "/status"
	b.put(status, `{"status":"INACTIVE"}`).is("id status", bank[0].ID+" INACTIVE")
	b.call(http.MethodGet, "/questions/"+bank[0].ID, "").expect(404)
	b.call(http.MethodPut, status, `{"status":"FLAGGED"}`).expect(400)
	b.put(status, `{"status":"ACTIVE"}`)
	b.get("/questions/" + bank[0].ID)
}

func TestEveryRouteReadsACategoryAlike(t *testing.T) {
	b := connect(t)
	id := b.SetQuestions(NumericQuestions(1, "100"))[0].ID
	for _, name := range []string{"GEOGRAPHY", "Geografía"} {
		b.get("/questions/random?category="+url.QueryEscape(name)).is("id", id)
		b.get("/moderation/questions?category="+url.QueryEscape(name)).is("*.id", id)
		b.try("/game/precision/start", `{"category":%q}`, name).expect(200).is("question.id", id)
	}
	b.try("/match/room", `{"mode":"SABOTAGE","category":"Geografía"}`).expect(201)
}
