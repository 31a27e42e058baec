package apptest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/coder/websocket"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers"
	"meaculpa/handlers/action/account"
)

// DuelTimes never run out by themselves, but for the pause: a test moves the clock instead.
var DuelTimes = trivia.MatchTimes{Answer: 10 * time.Minute, Pause: time.Millisecond, Grace: 20 * time.Minute, Room: 2 * time.Hour}

// socketTimeout only bounds a failure.
const socketTimeout = 90 * time.Second

// UnhurriedDuels is an option for Start.
func UnhurriedDuels(options *handlers.Options) {
	options.Match, options.Sockets.FrameRate, options.Sockets.ConnectWait = DuelTimes, 10_000, socketTimeout
}

// Duelist is a player who has a session and no password.
type Duelist struct {
	game.User
	Session account.Session
	app     *App
}

// AddDuelist makes one. Several may have the same name.
func (a *App) AddDuelist(name string) Duelist {
	a.T.Helper()
	user, now := a.addUser(name, ""), a.Env.Now()
	session := account.Session{ID: user.ID, Way: store.ByEmail, User: user}
	a.Check(a.Env.DB.Write(a.T.Context(), func(tx *db.Tx) error { return store.AddSession(tx, session, now, now.AddDate(100, 0, 0)) }))
	return Duelist{user, session, a}
}

// Socket is a WebSocket to the server.
type Socket struct {
	app      *App
	Conn     *websocket.Conn
	messages chan string
}

// Dial opens a socket and says nothing. Pairs of names and values are request headers.
func (a *App) Dial(path string, header ...string) *Socket {
	a.T.Helper()
	options := &websocket.DialOptions{HTTPHeader: http.Header{}, Subprotocols: []string{"v10.stomp", "v12.stomp"}}
	for i := 0; i < len(header); i += 2 {
		options.HTTPHeader.Set(header[i], header[i+1])
	}
	conn, _, err := websocket.Dial(a.T.Context(), a.URL+path, options) //nolint:bodyclose // a socket's reply has no body to close
	a.Check(err)
	s := &Socket{a, conn, make(chan string, 1000)}
	a.T.Cleanup(s.Drop)
	go func() {
		defer close(s.messages)
		for {
			_, message, err := conn.Read(context.Background())
			if err != nil {
				return
			}
			s.messages <- string(message)
		}
	}()
	return s
}

// ConnectFrame names the player.
func (d Duelist) ConnectFrame() string {
	return "CONNECT\naccept-version:1.2\nAuthorization:Bearer " + d.app.Token(d.Session) + "\n\n\x00"
}

// Connect opens a STOMP connection, subscribed to these destinations.
func (d Duelist) Connect(destinations ...string) *Socket {
	d.app.T.Helper()
	s := d.app.Dial("/ws")
	s.Write(d.ConnectFrame())
	d.app.Contains("the reply to CONNECT", s.Read(), "CONNECTED\n")
	for _, destination := range destinations {
		s.Subscribe(destination)
	}
	return s
}

// Drop cuts the connection without a goodbye.
func (s *Socket) Drop() { _ = s.Conn.CloseNow() }

// Write sends one message. If the server has hung up, reading will show it.
func (s *Socket) Write(message string) {
	_ = s.Conn.Write(s.app.T.Context(), websocket.MessageText, []byte(message))
}

// Read gives the next message, or "" once the socket has closed.
func (s *Socket) Read() string {
	s.app.T.Helper()
	select {
	case message := <-s.messages:
		return message
	case <-time.After(socketTimeout):
		s.app.T.Fatal("the socket says nothing")
		return ""
	}
}

// Subscribe uses the destination as its id.
func (s *Socket) Subscribe(destination string) {
	s.Write(fmt.Sprintf("SUBSCRIBE\nid:%s\ndestination:%[1]s\n\n\x00", destination))
}

// Send makes a move: ready, answer or abandon.
func (s *Socket) Send(move, body string, args ...any) {
	s.Write("SEND\ndestination:/app/match/" + move + "\n\n" + fmt.Sprintf(body, args...) + "\x00")
}

// Settle waits until the server has dealt with all that was sent, and gives the events that came first.
func (s *Socket) Settle() (events []Event) {
	s.app.T.Helper()
	s.Write("UNSUBSCRIBE\nid:none\nreceipt:settled\n\n\x00")
	for message := s.Read(); !strings.HasPrefix(message, "RECEIPT\n"); message = s.Read() {
		events = append(events, s.event(message))
	}
	return events
}

// Event is the body of a MESSAGE frame.
type Event struct {
	app   *App
	Body  string
	value any
}

func (s *Socket) event(message string) Event {
	s.app.T.Helper()
	_, body, _ := strings.Cut(strings.TrimSuffix(message, "\x00"), "\n\n")
	event, decoder := Event{app: s.app, Body: body}, json.NewDecoder(strings.NewReader(body))
	if decoder.UseNumber(); decoder.Decode(&event.value) != nil {
		s.app.T.Fatalf("want an event, got %q", message)
	}
	return event
}

// Await skips to the next event of one of these types.
func (s *Socket) Await(types ...string) Event {
	s.app.T.Helper()
	for {
		if event := s.event(s.Read()); slices.Contains(types, event.Text("type")) {
			return event
		}
	}
}

// Refused skips to an ERROR frame that must hold this text, after which the socket must close.
func (s *Socket) Refused(text string) {
	s.app.T.Helper()
	message := s.Read()
	for message != "" && !strings.HasPrefix(message, "ERROR\n") {
		message = s.Read()
	}
	s.app.Contains("the ERROR frame", message, text)
	Equal(s.app, "what follows the ERROR frame", s.Read(), "")
}

// Text is ReadPaths of the event.
func (e Event) Text(paths string) string { return ReadPaths(e.value, paths) }

// Is checks those values.
func (e Event) Is(paths, want string) Event {
	e.app.T.Helper()
	Equal(e.app, paths+" of "+e.Body, e.Text(paths), want)
	return e
}
