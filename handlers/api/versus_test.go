package api_test

import (
	"net/http"
	"strings"
	"testing"

	"meaculpa/game/trivia"
	"meaculpa/handlers"
	"meaculpa/handlers/guard"
	. "meaculpa/internal/apptest"
)

func (b *bot) startSurvival() reply {
	b.T.Helper()
	return b.try("/game/survival/start", "").expect(http.StatusOK)
}

func (b *bot) pickOption(session, questionID string, right bool) reply {
	b.T.Helper()
	option := b.Question(questionID).Wrong()
	if right {
		option = b.Question(questionID).Right()
	}
	return b.try("/game/survival/answer", `{"sessionId":%q,"questionId":%q,"optionId":%q}`, session, questionID, option.ID)
}

func TestSurvivalThroughTheAPI(t *testing.T) {
	b := connect(t)
	b.SetQuestions()
	b.try("/game/survival/start", "").expect(http.StatusConflict).is("error", "CONFLICT")
	b.SetQuestions(BinaryQuestions(12))
	b.call(http.MethodGet, "/game/survival/current", "").expect(http.StatusNotFound)
	started := b.startSurvival().is("livesRemaining question.type", "3 BINARY")
	b.Lacks("a question", started.Body, "correct", "source", "Almanaque")
	session, question := started.text("sessionId"), started.text("question.id")
	b.as(b.Token(b.AddPlayer("otra"))).pickOption(session, question, true).expect(http.StatusNotFound)
	b.try("/game/survival/answer", `{"sessionId":%q,"questionId":%q,"optionId":"x"}`, session, question).expect(http.StatusBadRequest)
	b.try("/game/precision/answer", `{"sessionId":%q,"questionId":%q,"value":1}`, session, question).expect(http.StatusNotFound)

	var last reply
	for _, want := range []string{"true 75 1 3", "true 100 2 3", "true 125 3 3", "true 150 4 3", "false 0 0 2", "true 75 1 2", "false 0 0 1", "false 0 0 0"} {
		b.get("/game/survival/current").is("sessionId question.id", session+" "+question)
		right := strings.HasPrefix(want, "true")
		last = b.pickOption(session, question, right).is("correct scoreDelta streak livesRemaining", want).
			is("correctOptionId source.name", b.Question(question).Right().ID+" Almanaque")
		Equal(b.App, "sent again", b.pickOption(session, question, right).Body, last.Body)
		b.pickOption(session, question, !right).expect(http.StatusConflict)
		question = last.text("nextQuestion.id")
	}
	last.is("gameOver score lifeDelta nextQuestion achievementsUnlocked.*.name", "true 525 -1 <nil> Primeros pasos")
	b.pickOption(session, started.text("question.id"), true).expect(http.StatusConflict)
	b.call(http.MethodGet, "/game/survival/current", "").expect(http.StatusNotFound)

	b.get("/stats/me/history").is("*.id *.result *.score *.rounds *.bestStreak *.opponent *.eloDelta", session+" LOSS 525 8 4 <nil> <nil>")
	b.get("/users/me").is("xp", "150")
	b.get("/achievements").is("0.key 0.name 0.iconKey 0.unlocked", "first_game Primeros pasos first true").
		is("0.unlockedAt", last.text("achievementsUnlocked.0.unlockedAt")).
		is("1.name 1.description 1.iconKey 1.unlocked 1.unlockedAt", "??? ??? lock false <nil>")
}

func TestPrecisionThroughTheAPI(t *testing.T) {
	b := connect(t)
	questions := NumericQuestions(9, "640000000")
	for i := range questions {
		questions[i].Unit, questions[i].Scale = "millones", trivia.Millions
	}
	b.SetQuestions(questions)
	b.try("/game/precision/start", `{"category":"cinema"}`).expect(http.StatusConflict)
	started := b.try("/game/precision/start", `{"category":"geography"}`).expect(http.StatusOK).is("livesRemaining question.unit", "100 millones")
	b.Lacks("a question", started.Body, "640000000", "Almanaque")
	question := started.text("question.id")
	send := func(value string) reply {
		t.Helper()
		r := b.try("/game/precision/answer", `{"sessionId":%q,"questionId":%q,"value":%s}`, started.text("sessionId"), question, value)
		if r.Status == http.StatusOK {
			question = r.text("nextQuestion.id")
		}
		return r
	}
	for _, bad := range []string{`""`, `"abc"`, `"1.2.3"`, `null`, `true`, `1e16`} {
		send(bad).expect(http.StatusBadRequest).is("error", "VALIDATION_ERROR")
	}
	send("650000000").is("correctValue deviation deviationPercent lifeDelta livesRemaining gameOver", "640000000 1.56 1.56 5 105 false")
	send(`"650"`).is("deviation livesRemaining", "1.56 110")
	send("650").is("deviation lifeDelta livesRemaining", "100 -50 60")
	send(`"2.000 millones"`).is("deviation livesRemaining", "212.5 10")
	send("0").is("lifeDelta livesRemaining gameOver score", "-50 0 true 200")
	b.get("/stats/me?mode=PRECISION").is("gamesPlayed gamesWon winRate bestStreak currentStreak avgDeviation", "1 0 0 2 0 60.62")
}

func TestAGameThatWasReplacedTakesNoAnswer(t *testing.T) {
	b := connect(t)
	b.SetQuestions(BinaryQuestions(5))
	old := b.startSurvival()
	next := b.pickOption(old.text("sessionId"), old.text("question.id"), true).expect(http.StatusOK)
	b.startSurvival()
	b.pickOption(old.text("sessionId"), old.text("question.id"), true).expect(http.StatusConflict)
	b.pickOption(old.text("sessionId"), next.text("nextQuestion.id"), true).expect(http.StatusConflict)
}

func TestSoloStartsAndAnswersArePaced(t *testing.T) {
	b := connect(t, func(o *handlers.Options) { o.Rates = guard.Rates{guard.Starts: 1, guard.Answers: 1} })
	b.SetQuestions(BinaryQuestions(5))
	started := b.startSurvival()
	b.pickOption(started.text("sessionId"), started.text("question.id"), true).expect(http.StatusOK)
	for _, r := range []reply{b.try("/game/precision/start", ""), b.pickOption(started.text("sessionId"), started.text("question.id"), true)} {
		Equal(b.App, "Retry-After", r.is("status error", "429 RATE_LIMITED").Header.Get("Retry-After") != "", true)
	}
}

func TestStatsHistoryAndRankingsThroughTheAPI(t *testing.T) {
	b := connect(t)
	b.get("/stats/me").is("*.mode", "SURVIVAL PRECISION BINARY_DUEL PRECISION_DUEL SABOTAGE").is("*.winRate", "0 0 0 0 0")
	Equal(b.App, "empty lists", b.get("/ranking/SABOTAGE").Body+b.get("/stats/me/history").Body, "[]\n[]\n")
	b.get("/ranking/SABOTAGE/me").is("position value user.username gamesPlayed", "<nil> <nil> Marta 0")
	rival := b.AddMember("rival")
	for i := range 42 {
		duel := trivia.FinishedDuel{Mode: trivia.BinaryDuel, WinnerID: b.Admin.ID, Rated: i == 41, Rounds: i, Sides: [2]trivia.DuelSide{{BestStreak: i % 13}}}
		if i >= 25 && i < 39 {
			duel.WinnerID = rival.ID
		}
		b.RecordDuel(b.Admin, rival, duel)
	}
	b.get("/stats/me?mode=BINARY_DUEL").is("gamesPlayed gamesWon winRate bestStreak currentStreak avgDeviation", "42 28 66.6 12 3 <nil>")
	b.get("/users/me").is("xp", "6600")
	page := b.get("/stats/me/history?size=2").is("*.rounds *.eloDelta 0.opponent.username", "41 40 16 <nil> rival")
	Equal(b.App, "total", page.Header.Get("X-Total-Count"), "42")
	b.get("/stats/me/history?mode=BINARY_DUEL&page=2").is("*.rounds", "1 0")
	Equal(b.App, "of another mode", b.get("/stats/me/history?mode=SURVIVAL").Header.Get("X-Total-Count"), "0")
	b.get("/ranking/BINARY_DUEL").is("*.position *.user.username *.value *.gamesWon", "1 2 Marta rival 1016 984 28 14")
	b.get("/ranking/BINARY_DUEL/me").is("position value", "1 1016")
	for _, path := range []string{"/ranking/CHESS", "/ranking/CHESS/me", "/stats/me?mode=CHESS", "/stats/me/history?size=101"} {
		b.call(http.MethodGet, path, "").expect(http.StatusBadRequest)
	}
}

func TestAnAnswerToACorrectedQuestionIsVoidedThroughTheAPI(t *testing.T) {
	b := connect(t)
	b.SetQuestions(BinaryQuestions(3), NumericQuestions(3, "100"))
	started := b.startSurvival()
	session, question := started.text("sessionId"), started.text("question.id")
	b.put("/moderation/questions/"+question, `{"options":[{"text":"No","correct":true},{"text":"Sí","correct":false}]}`)
	voided := b.pickOption(session, question, true).expect(http.StatusOK).
		is("voided correct livesRemaining lifeDelta score gameOver", "true true 3 0 0 false")
	Equal(b.App, "sent again", b.pickOption(session, question, true).Body, voided.Body)
	b.pickOption(session, voided.text("nextQuestion.id"), true).is("voided scoreDelta", "75")
	b.pickOption(session, question, true).expect(http.StatusConflict)

	started = b.try("/game/precision/start", "")
	b.put("/moderation/questions/"+started.text("question.id"), `{"correctValue":900}`)
	b.try("/game/precision/answer", `{"sessionId":%q,"questionId":%q,"value":900}`, started.text("sessionId"), started.text("question.id")).
		is("voided correctValue livesRemaining", "true 900 100")
}
