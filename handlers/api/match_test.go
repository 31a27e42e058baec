package api_test

import (
	"net/http"
	"strings"
	"testing"

	"meaculpa/handlers"
	"meaculpa/handlers/guard"
	. "meaculpa/internal/apptest"
)

func (b *bot) duelist(name string) (*bot, Duelist) {
	player := b.AddDuelist(name)
	return b.as(b.Token(player.Session)), player
}

func TestTheQueueOverTheAPI(t *testing.T) {
	b := connect(t, UnhurriedDuels)
	b.SetQuestions(NumericQuestions(3, "100"))
	ana, first := b.duelist("Ana")
	bruno, second := b.duelist("Bruno")
	for _, body := range []string{``, `{"mode":"SURVIVAL"}`, `{"mode":"CHESS"}`, `{"mode":3}`} {
		ana.call(http.MethodPost, "/match/queue", body).expect(http.StatusBadRequest).is("error", "VALIDATION_ERROR")
	}
	b.Contains("an empty pool", ana.try("/match/queue", `{"mode":"BINARY_DUEL"}`).expect(http.StatusConflict).text("message"), "no hay preguntas")
	ana.call(http.MethodDelete, "/match/queue", "").expect(http.StatusNoContent)
	ana.try("/match/queue", `{"mode":"PRECISION_DUEL"}`).expect(http.StatusOK).is("status matchId", "QUEUED <nil>")
	ana.get("/match/queue").is("status mode", "QUEUED PRECISION_DUEL")
	ana.try("/match/queue", `{"mode":"SABOTAGE"}`).expect(http.StatusConflict)
	ana.try("/match/room", `{"mode":"SABOTAGE"}`).expect(http.StatusConflict)
	ana.call(http.MethodGet, "/match/current", "").expect(http.StatusNotFound)
	ana.call(http.MethodDelete, "/match/queue", "").expect(http.StatusNoContent)
	ana.call(http.MethodGet, "/match/queue", "").expect(http.StatusNotFound)

	ana.try("/match/queue", `{"mode":"sabotage"}`).expect(http.StatusOK)
	id := bruno.try("/match/queue", `{"mode":"SABOTAGE"}`).expect(http.StatusOK).is("status", "MATCHED").text("matchId")
	bruno.try("/match/queue", `{"mode":"SABOTAGE"}`).expect(http.StatusConflict)
	ana.get("/match/current").is("matchId status rated roomCode round question players.*.user.username players.*.lives", id+" WAITING true <nil> 0 <nil> Ana Bruno 100 100")
	b.call(http.MethodGet, "/match/"+id, "").expect(http.StatusForbidden)
	ana.call(http.MethodGet, "/match/nonsense", "").expect(http.StatusNotFound)

	b.Check(b.Server.Matches.Ready(t.Context(), first.User, id))
	b.Check(b.Server.Matches.Ready(t.Context(), second.User, id))
	ana.get("/match/"+id).is("status round question.type", "IN_PROGRESS 1 NUMERIC")
	ana.try("/match/"+id+"/rematch", "").expect(http.StatusConflict)
	b.Check(b.Server.Matches.Abandon(t.Context(), first.User, id))
	ana.get("/match/"+id).is("status winner deadline", "FINISHED "+second.ID+" <nil>")

	declined := ana.try("/match/"+id+"/rematch", "").expect(http.StatusOK).is("rated players.*.user.username", "false Ana").text("matchId")
	b.call(http.MethodDelete, "/match/"+id+"/rematch", "").expect(http.StatusForbidden)
	bruno.call(http.MethodDelete, "/match/"+id+"/rematch", "").expect(http.StatusNoContent)
	ana.get("/match/"+declined).is("status", "CANCELLED")
	again := bruno.try("/match/"+id+"/rematch", "").expect(http.StatusOK).text("matchId")
	ana.try("/match/"+id+"/rematch", "").expect(http.StatusOK).is("matchId players.*.user.username", again+" Bruno Ana")
}

func TestRoomsOverTheAPI(t *testing.T) {
	b := connect(t, UnhurriedDuels)
	b.SetQuestions(BinaryQuestions(3))
	ana, _ := b.duelist("Ana")
	bruno, _ := b.duelist("Bruno")
	b.Contains("no such category", ana.try("/match/room", `{"mode":"BINARY_DUEL","category":"cinema"}`).expect(http.StatusConflict).text("message"), "«cinema»")
	const body = `{"mode":"BINARY_DUEL","category":"science"}`
	room := ana.call(http.MethodPost, "/match/room", body, "Idempotency-Key", "k").expect(http.StatusCreated).is("status rated players.*.lives", "WAITING false 3")
	id, code := room.text("matchId"), room.text("roomCode")
	ana.call(http.MethodPost, "/match/room", body, "Idempotency-Key", "k").expect(http.StatusCreated).is("matchId", id)
	ana.try("/match/room/join", `{"code":%q}`, code).expect(http.StatusOK).is("players.*.user.username", "Ana")
	bruno.call(http.MethodGet, "/match/"+id, "").expect(http.StatusForbidden)
	bruno.try("/match/room/join", `{}`).expect(http.StatusBadRequest)
	bruno.try("/match/room/join", `{"code":%q}`, strings.ToLower(code)).expect(http.StatusOK).is("matchId players.*.user.username", id+" Ana Bruno")
	b.try("/match/room/join", `{"code":%q}`, code).expect(http.StatusConflict)
}

func TestRoomCodesAndLobbyCallsAreLimited(t *testing.T) {
	b := connect(t, func(o *handlers.Options) { o.Rates = guard.Rates{guard.Lobby: 12} })
	for range 10 {
		b.try("/match/room/join", `{"code":"AAAAAA"}`).expect(http.StatusNotFound)
	}
	if b.try("/match/room/join", `{"code":"AAAAAA"}`).expect(http.StatusTooManyRequests).is("error", "RATE_LIMITED").Header.Get("Retry-After") == "" {
		t.Error("no Retry-After")
	}
	for _, status := range []int{http.StatusBadRequest, http.StatusBadRequest, http.StatusTooManyRequests} {
		b.try("/match/queue", `{}`).expect(status)
	}
	b.call(http.MethodDelete, "/match/queue", "").expect(http.StatusNoContent)
}
