package double

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// HeartbeatInterval is what the Gateway's Hello asks for.
const HeartbeatInterval = 41250 * time.Millisecond

// Gateway is the double's socket. It keeps one session, and replays to a client that resumes it what it has missed.
type Gateway struct {
	t       *testing.T
	address string

	mu        sync.Mutex
	conn      *websocket.Conn // that has identified or resumed; nil if none
	sessionID string          // "" if there is none to resume
	events    []frame         // of the session; event n has sequence n+1
	tally     Tally
	deaf      bool
	rejects   websocket.StatusCode
	remaining int
}

// Tally counts what clients have sent to the Gateway.
type Tally struct {
	Dials, Identifies, Resumes, Heartbeats int
	LastSequence                           int  // of the latest heartbeat
	Connected                              bool // now
	Closed                                 websocket.StatusCode
}

type frame struct {
	Op       int             `json:"op"`
	Data     json.RawMessage `json:"d"`
	Sequence *int            `json:"s"`
	Event    *string         `json:"t"`
}

func (g *Gateway) describe(w http.ResponseWriter, _ *http.Request) {
	g.mu.Lock()
	defer g.mu.Unlock()
	fmt.Fprintf(w, `{"url":%q,"shards":1,"session_start_limit":{"total":1000,"remaining":%d,"reset_after":600000,"max_concurrency":1}}`,
		g.address+"/first", g.remaining)
}

func write(conn *websocket.Conn, f frame) {
	_ = wsjson.Write(context.Background(), conn, f) // a client that has gone misses it, as it would with Discord
}

func (g *Gateway) serve(w http.ResponseWriter, r *http.Request) {
	if query := r.URL.Query(); query.Get("v") != "10" || query.Get("encoding") != "json" {
		g.t.Errorf("the Gateway was dialled with %q", r.URL.RawQuery)
	}
	conn, err := websocket.Accept(w, r, nil)
	if err != nil {
		return
	}
	defer conn.CloseNow() //nolint:errcheck // it may be closed already
	conn.SetReadLimit(4096)
	g.mu.Lock()
	g.tally.Dials++
	g.mu.Unlock()
	write(conn, frame{Op: 10, Data: fmt.Appendf(nil, `{"heartbeat_interval":%d}`, HeartbeatInterval.Milliseconds())})
	for {
		var f frame
		if err := wsjson.Read(context.Background(), conn, &f); err != nil {
			g.left(conn, websocket.CloseStatus(err))
			return
		}
		if code := g.receive(conn, r.PathValue("address"), f); code != 0 {
			_ = conn.Close(code, "") // the client may hang up first
			return
		}
	}
}

func (g *Gateway) left(conn *websocket.Conn, code websocket.StatusCode) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.conn != conn {
		return
	}
	g.conn, g.tally.Closed = nil, code
	if code == websocket.StatusNormalClosure || code == websocket.StatusGoingAway {
		g.sessionID = ""
	}
}

// receive acts on a client's frame. It gives the code to close with, or 0.
func (g *Gateway) receive(conn *websocket.Conn, address string, f frame) websocket.StatusCode {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case f.Op == 1:
		g.tally.Heartbeats++
		if err := json.Unmarshal(f.Data, &g.tally.LastSequence); err != nil {
			g.t.Errorf("a heartbeat with %s", f.Data)
		}
		if !g.deaf {
			write(conn, frame{Op: 11})
		}
		return 0
	case f.Op == 2 && address == "first" && g.conn != conn:
		return g.identify(conn, f.Data)
	case f.Op == 6 && address == "resume" && g.conn != conn:
		return g.resume(conn, f.Data)
	default:
		g.t.Errorf("the Gateway's %s address got op %d", address, f.Op)
		return 4001
	}
}

func (g *Gateway) identify(conn *websocket.Conn, data []byte) websocket.StatusCode {
	sent, err := decodeStrictly[struct {
		Token      string
		Intents    *int
		Properties struct{ OS, Browser, Device string }
	}](data)
	g.tally.Identifies++
	switch p := sent.Properties; {
	case err != nil || sent.Intents == nil || p.OS == "" || p.Browser == "" || p.Device == "":
		g.t.Errorf("an Identify that lacks something: %v", err)
		return 4002
	case sent.Token != BotToken:
		return 4004
	case g.rejects != 0:
		return g.rejects
	}
	g.conn, g.deaf, g.sessionID, g.events = conn, false, fmt.Sprint("session", g.tally.Identifies), nil
	g.dispatch("READY", fmt.Sprintf(`{"v":10,"session_id":%q,"resume_gateway_url":%q,"application":{"id":%q},"guilds":[]}`,
		g.sessionID, g.address+"/resume", ApplicationID))
	return 0
}

func (g *Gateway) resume(conn *websocket.Conn, data []byte) websocket.StatusCode {
	sent, err := decodeStrictly[struct {
		Token     string
		SessionID string `json:"session_id"`
		Seq       int
	}](data)
	g.tally.Resumes++
	switch {
	case err != nil || sent.Token != BotToken:
		return 4004
	case g.sessionID == "" || sent.SessionID != g.sessionID:
		write(conn, frame{Op: 9, Data: []byte("false")})
		return 0
	case sent.Seq < 1 || sent.Seq > len(g.events):
		g.t.Errorf("a Resume from %d, of %d events", sent.Seq, len(g.events))
		return 4007
	}
	g.conn, g.deaf = conn, false
	for _, missed := range g.events[sent.Seq:] {
		if *missed.Event != "RESUMED" {
			write(conn, missed)
		}
	}
	g.dispatch("RESUMED", "{}")
	return 0
}

func (g *Gateway) dispatch(event, data string) {
	f := frame{Op: 0, Data: []byte(data), Sequence: new(len(g.events) + 1), Event: &event}
	g.events = append(g.events, f)
	if g.conn != nil {
		write(g.conn, f)
	}
}

// Interact sends an interaction, or keeps it for the client to resume.
func (g *Gateway) Interact(body string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.dispatch("INTERACTION_CREATE", body)
}

// Send sends a frame that is no dispatch. Op 9 with false also ends the session.
func (g *Gateway) Send(op int, data string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if op == 9 && data == "false" {
		g.sessionID = ""
	}
	if g.conn != nil {
		write(g.conn, frame{Op: op, Data: []byte(data)})
	}
}

// Drop cuts the connection with a close code, or with 0 without a word.
// The client never sees the interactions given, which were on their way, unless it resumes.
func (g *Gateway) Drop(code websocket.StatusCode, lost ...string) {
	g.mu.Lock()
	conn := g.conn
	g.conn = nil
	for _, body := range lost {
		g.dispatch("INTERACTION_CREATE", body)
	}
	g.mu.Unlock()
	switch {
	case conn == nil:
	case code == 0:
		_ = conn.CloseNow() // the client may hang up first
	default:
		_ = conn.Close(code, "")
	}
}

// Forget ends the session without telling the client, as a long absence does.
func (g *Gateway) Forget() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.sessionID = ""
}

// Deafen leaves this connection's heartbeats unacknowledged.
func (g *Gateway) Deafen() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.deaf = true
}

// Reject has every Identify answered with a close code, or with 0 accepted again.
func (g *Gateway) Reject(code websocket.StatusCode) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.rejects = code
}

// SetRemaining sets how many of the day's sessions are said to be left.
func (g *Gateway) SetRemaining(sessions int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.remaining = sessions
}

// Tally gives the counts so far.
func (g *Gateway) Tally() Tally {
	g.mu.Lock()
	defer g.mu.Unlock()
	tally := g.tally
	tally.Connected = g.conn != nil
	return tally
}
