package stomp_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"meaculpa/handlers"
	. "meaculpa/internal/apptest"
)

const (
	inbox          = "/user/queue/match"
	connectNoToken = "CONNECT\naccept-version:1.2\n\n\x00"
)

func start(t *testing.T, adjust ...func(*handlers.Options)) (*App, Duelist) {
	t.Helper()
	t.Parallel()
	app := Start(t, append([]func(*handlers.Options){UnhurriedDuels}, adjust...)...)
	return app, app.AddDuelist("Ana")
}

func TestAConversationFrameByFrame(t *testing.T) {
	app, ana := start(t)
	for _, path := range []string{"/ws", "/ws/websocket"} {
		s := app.Dial(path)
		Equal(app, "subprotocol", s.Conn.Subprotocol(), "v12.stomp")
		s.Write("STOMP\r\naccept-version:1.0,1.1,1.2\r\nAuthori")
		s.Write("zation:Bearer " + app.Token(ana.Session) + "\r\n\r\n\x00\nSUBSCRIBE\nid:a\\cb\ndestination:" + inbox + "\nreceipt:1\n\n\x00")
		Equal(app, "handshake", s.Read(), "CONNECTED\nversion:1.2\nheart-beat:10000,10000\n\n\x00")
		Equal(app, "receipt", s.Read(), "RECEIPT\nreceipt-id:1\n\n\x00")
		s.Send("ready", "")
		const body = `{"type":"REJECTED","matchId":null,"payload":{"reason":"NOT_IN_MATCH","message":"No estás en ningún duelo."}}`
		Equal(app, "message", s.Read(), "MESSAGE\nsubscription:a\\cb\nmessage-id:1\ndestination:"+inbox+"\ncontent-type:application/json\ncontent-length:110\n\n"+body+"\x00")
		s.Write("UNSUBSCRIBE\nid:a\\cb\n\n\x00SEND\ndestination:/app/match/ready\n\n\x00DISCONNECT\nreceipt:2\n\n\x00")
		Equal(app, "goodbye", s.Read()+s.Read(), "RECEIPT\nreceipt-id:2\n\n\x00")
	}
}

func TestSockJS(t *testing.T) {
	app, ana := start(t)
	info := app.Visitor().Do(http.MethodGet, "/ws/info?t=1", nil, "Origin", ClientOrigin).Expect(http.StatusOK)
	if !regexp.MustCompile(`^{"websocket":true,"cookie_needed":false,"origins":\["\*:\*"\],"entropy":\d+}\n$`).Match(info.Body) {
		t.Errorf("info: %s", info.Body)
	}
	Equal(app, "headers", info.Header.Get("Access-Control-Allow-Origin")+" "+info.Header.Get("Access-Control-Allow-Credentials")+" "+info.Header.Get("Cache-Control"),
		ClientOrigin+" true no-store")
	Equal(app, "another origin", app.Visitor().Do(http.MethodGet, "/ws/info", nil, "Origin", "http://elsewhere.test").Header.Get("Access-Control-Allow-Origin"), "")
	app.Visitor().Do(http.MethodPost, "/ws/1/abc/xhr_streaming", nil).Expect(http.StatusNotFound)
	app.Visitor().Get("/ws/1/abc/eventsource").Expect(http.StatusNotFound)

	s := app.Dial("/ws/123/abc/websocket")
	Equal(app, "greeting", s.Conn.Subprotocol()+s.Read(), "o")
	connect := ana.ConnectFrame()
	s.Write(string(Must(json.Marshal([]string{connect[:9], connect[9:]}))))
	Equal(app, "handshake", s.Read(), `a["CONNECTED\nversion:1.2\nheart-beat:10000,10000\n\n\u0000"]`)
	s.Write("DISCONNECT\n\n\x00")
	const fault = "a SockJS message must be a JSON array of strings"
	Equal(app, "a bare frame", s.Read()+s.Read()+s.Read(), `a["ERROR\nmessage:`+fault+`\n\n\u0000"]c[3000,"`+fault+`"]`)
}

func TestABadHandshakeIsRefused(t *testing.T) {
	app, ana := start(t)
	connect := ana.ConnectFrame()
	for frame, want := range map[string]string{
		connectNoToken: "Falta el token",
		strings.Replace(connect, "Bearer ", "Bearer x", 1):            "no es válido",
		strings.Replace(connect, "1.2", "1.0,1.1", 1):                 "1.2",
		strings.Replace(connect, "\n\n", "\nheart-beat:often\n\n", 1): "heart-beat",
		"SUBSCRIBE\nid:1\ndestination:" + inbox + "\n\n\x00":          "must be CONNECT",
	} {
		s := app.Dial("/ws")
		s.Write(frame)
		s.Refused(want)
	}
}

func TestAFaultClosesThatSocketAlone(t *testing.T) {
	app, ana := start(t)
	app.SetQuestions(BinaryQuestions(1))
	room := Must(app.Server.Matches.OpenRoom(t.Context(), ana.User, "BINARY_DUEL", ""))
	bystander := ana.Connect("/topic/match/" + room.MatchID)
	subscribe := func(id any, destination string) string {
		return fmt.Sprintf("SUBSCRIBE\nid:%v\ndestination:%s\n\n\x00", id, destination)
	}
	var sixteen string
	for id := range 16 {
		sixteen += subscribe(id, inbox)
	}
	for frames, want := range map[string]string{
		"SEND\nno colon\n\n\x00": `name\cvalue`,
		"\xff\xfe\x00":           "blank line",
		"SEND\ndestination:/app/match/ready\n\n" + strings.Repeat(" ", 16<<10) + "\x00": "16 KB",
		strings.Repeat("x", 1<<20):                                      "16 KB",
		"SEND\n" + strings.Repeat("a:b\n", 33) + "\n\x00":               "32 headers",
		"BEGIN\ntransaction:1\n\n\x00":                                  `"BEGIN" is not taken`,
		connectNoToken:                                                  `"CONNECT" is not taken`,
		"SEND\ndestination:/topic/match/" + room.MatchID + "\n\n{}\x00": "not a destination",
		subscribe(1, "/topic/match/*"):                                  "no existe",
		subscribe(1, "/topic/match/"):                                   "no existe",
		subscribe(1, "/user/"+ana.ID+"/queue/match"):                    "not a destination",
		subscribe(1, inbox+"\nack:client"):                              "ack must be auto",
		subscribe(1, inbox) + subscribe(1, inbox):                       "not in use",
		sixteen + subscribe(16, inbox):                                  "16 subscriptions",
	} {
		s := app.AddDuelist("Bruno").Connect()
		s.Write(frames)
		s.Refused(want)
	}
	bystander.Send("abandon", "")
	bystander.Await("MATCH_END")
	full := ana.Connect()
	full.Write(sixteen)
	full.Settle()
}

func TestTheCookieCountsOnlyFromOurPages(t *testing.T) {
	app, _ := start(t, func(o *handlers.Options) { o.PublicURL = "http://mazmorra.test" })
	var cookies []string
	for _, cookie := range app.Login(AdminID).HTTP.Jar.Cookies(Must(url.Parse(app.URL))) {
		cookies = append(cookies, cookie.String())
	}
	for origin, ours := range map[string]bool{app.URL: true, "http://mazmorra.test": true, ClientOrigin: false, "null": false, "": false} {
		s := app.Dial("/ws", "Cookie", strings.Join(cookies, "; "), "Origin", origin)
		s.Write(connectNoToken)
		Equal(app, "connected from "+origin, strings.HasPrefix(s.Read(), "CONNECTED"), ours)
	}
}

func TestAPersonalLinksCookieOpensNoSocket(t *testing.T) {
	app, _ := start(t)
	cookie := app.Enter(app.PersonalLink(AdminID)).HTTP.Jar.Cookies(Must(url.Parse(app.URL)))[0]
	s := app.Dial("/ws", "Cookie", cookie.String(), "Origin", app.URL)
	s.Write(connectNoToken)
	s.Refused("enlace personal")
}

func TestASocketOutlivesItsTokenButNotItsAccess(t *testing.T) {
	app, ana := start(t)
	leaving, staying := ana.Connect(inbox), app.AddDuelist("Bruno").Connect(inbox)
	app.Advance(time.Hour)
	app.Check(app.Server.Accounts.Logout(t.Context(), ana.Session.ID))
	leaving.Refused("La sesión ha terminado")
	staying.Send("ready", "")
	staying.Await("REJECTED")

	settings := Must(app.Server.Accounts.Settings(t.Context()))
	settings.Versus = false
	app.Check(app.Server.Accounts.SaveSettings(t.Context(), app.Admin, settings))
	staying.Refused("cerrado")
	app.Visitor().Get("/ws/info").Expect(http.StatusNotFound)
}

func TestFiveSocketsAUser(t *testing.T) {
	app, ana := start(t)
	var last *Socket
	for range 5 {
		last = ana.Connect()
	}
	connects := func() bool {
		s := app.Dial("/ws")
		s.Write(ana.ConnectFrame())
		return !strings.Contains(s.Read(), "at most 5 sockets")
	}
	Equal(app, "a sixth", connects(), false)
	last.Drop()
	app.Eventually("room for another", connects)
}

func TestAFloodOfFramesIsCutOff(t *testing.T) {
	_, ana := start(t, func(o *handlers.Options) { o.Sockets.FrameRate = 0 })
	s := ana.Connect()
	s.Write(strings.Repeat("UNSUBSCRIBE\nid:1\n\n\x00", 19))
	s.Settle()
	s.Write(strings.Repeat("UNSUBSCRIBE\nid:1\n\n\x00", 5000))
	s.Refused("20 frames a second")
}

func TestASocketThatNeverConnectsIsClosed(t *testing.T) {
	app, _ := start(t, func(o *handlers.Options) { o.Sockets.ConnectWait = 20 * time.Millisecond })
	app.Dial("/ws").Refused("CONNECT must come within")
}

// deaf opens a socket that is not being read, so it answers no ping and takes no message.
func deaf(app *App, frames string) {
	conn, _, err := websocket.Dial(app.T.Context(), app.URL+"/ws", nil) //nolint:bodyclose // a socket's reply has no body to close
	app.Check(err)
	app.T.Cleanup(func() { _ = conn.CloseNow() })
	app.Check(conn.Write(app.T.Context(), websocket.MessageText, []byte(frames)))
}

func TestPongsKeepASilentSocketAndNothingElseDoes(t *testing.T) {
	app, ana := start(t, func(o *handlers.Options) { o.Sockets.Heartbeat = time.Second })
	app.SetQuestions(BinaryQuestions(1))
	room := Must(app.Server.Matches.OpenRoom(t.Context(), ana.User, "BINARY_DUEL", ""))
	unasked, beating := ana.Connect(), app.Dial("/ws")
	beating.Write(strings.Replace(ana.ConnectFrame(), "\n\n", "\nheart-beat:0,1\n\n", 1))
	app.Contains("handshake", beating.Read(), "heart-beat:1000,1000")
	deaf(app, ana.ConnectFrame()+"SUBSCRIBE\nid:1\ndestination:/topic/match/"+room.MatchID+"\n\n\x00")
	for _, connected := range []bool{true, false} {
		app.Eventually(fmt.Sprint("the deaf socket to be connected: ", connected), func() bool {
			return Must(app.Server.Matches.Find(t.Context(), ana.User, "")).Players[0].Connected == connected
		})
	}
	Equal(app, "heartbeats", beating.Read()+beating.Read(), "\n\n")
	Equal(app, "what came unasked", len(unasked.Settle()), 0)
}

func TestAReaderWhoFallsBehindIsDropped(t *testing.T) {
	app, ana := start(t, func(o *handlers.Options) { o.Sockets.Heartbeat = time.Hour })
	app.SetQuestions(BinaryQuestions(1))
	room := Must(app.Server.Matches.OpenRoom(t.Context(), ana.User, "BINARY_DUEL", ""))
	deaf(app, ana.ConnectFrame()+"SUBSCRIBE\nid:1\ndestination:"+inbox+"\n\n\x00SUBSCRIBE\nid:2\ndestination:/topic/match/"+room.MatchID+"\n\n\x00")
	connected := func() bool { return Must(app.Server.Matches.Find(t.Context(), ana.User, "")).Players[0].Connected }
	app.Eventually("the reader to connect", connected)
	app.Eventually("the reader to be dropped", func() bool {
		app.Server.Matches.Reject(ana.User, strings.Repeat("x", 200<<10), http.ErrAbortHandler) // large, to fill the network's buffers
		return !connected()
	})
}
