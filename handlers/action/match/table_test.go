package match_test

import (
	"strings"
	"testing"

	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

const (
	inbox        = "/user/queue/match"
	achievements = "/user/queue/achievements"
)

func start(t *testing.T) *App {
	t.Helper()
	t.Parallel()
	app := Start(t, UnhurriedDuels)
	app.SetQuestions(BinaryQuestions(12), NumericQuestions(12, "100"))
	return app
}

// table is Ana and Bruno in a match, each with a socket.
type table struct {
	*App
	id       string
	players  [2]Duelist
	sockets  [2]*Socket
	question Event // the last that was announced
}

func newTable(app *App) *table {
	return &table{App: app, players: [2]Duelist{app.AddDuelist("Ana"), app.AddDuelist("Bruno")}}
}

func (d *table) topic() string { return "/topic/match/" + d.id }

func (d *table) connect(seat int) Event {
	d.T.Helper()
	if d.sockets[seat] != nil {
		d.sockets[seat].Drop()
	}
	d.sockets[seat] = d.players[seat].Connect(inbox, achievements, d.topic())
	return d.sockets[seat].Await("STATE")
}

// pair has both queue.
func (d *table) pair(mode trivia.Mode) *table {
	d.T.Helper()
	for _, player := range d.players {
		d.id = Must(d.Server.Matches.Queue(d.T.Context(), player.User, string(mode))).MatchID
	}
	return d.sit()
}

// host has Ana open a room, and Bruno join it.
func (d *table) host(mode trivia.Mode) *table {
	d.T.Helper()
	room := Must(d.Server.Matches.OpenRoom(d.T.Context(), d.players[0].User, string(mode), ""))
	d.id = Must(d.Server.Matches.JoinRoom(d.T.Context(), d.players[1].User, *room.RoomCode)).MatchID
	return d.sit()
}

func (d *table) sit() *table {
	d.T.Helper()
	d.connect(0)
	d.connect(1)
	return d
}

func (d *table) begin() *table {
	d.T.Helper()
	for _, socket := range d.sockets {
		socket.Send("ready", `{"matchId":%q}`, d.id)
	}
	d.question = d.await("MATCH_START")
	return d
}

// await gives the next event of a type, which both players must get alike.
func (d *table) await(types ...string) Event {
	d.T.Helper()
	event := d.sockets[0].Await(types...)
	Equal(d.App, "Bruno's copy", d.sockets[1].Await(types...).Body, event.Body)
	return event
}

// answer sends "right", "wrong" or a JSON value.
func (d *table) answer(seat int, answer string) {
	d.T.Helper()
	id := d.question.Text("payload.question.id")
	if answer != "right" && answer != "wrong" {
		d.sockets[seat].Send("answer", `{"matchId":%q,"questionId":%q,"value":%s}`, d.id, id, answer)
		return
	}
	option := "Sí"
	if answer == "wrong" {
		option = "No"
	}
	position := "0"
	if d.question.Text("payload.question.options.1.text") == option {
		position = "1"
	}
	d.sockets[seat].Send("answer", `{"questionId":%q,"optionId":%q}`, id, d.question.Text("payload.question.options."+position+".id"))
}

// play takes rounds such as "right wrong, 98 110", and gives what follows the last: a question, or the end.
func (d *table) play(rounds string) Event {
	d.T.Helper()
	for round := range strings.SplitSeq(rounds, ",") {
		for seat, answer := range strings.Fields(round) {
			d.answer(seat, answer)
		}
		d.question = d.await("QUESTION", "MATCH_END")
	}
	return d.question
}

func (d *table) recorded() int { return Value[int](d.App, `SELECT count(*) FROM versus_games`) }

func types(events []Event) string {
	var names []string
	for _, event := range events {
		names = append(names, event.Text("type"))
	}
	return strings.Join(names, " ")
}
