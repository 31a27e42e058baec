package stomp

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
)

// maxMessage bounds one WebSocket message. It leaves room for a full frame in which SockJS escaped every byte.
const maxMessage = 8 * maxFrame

// transport carries STOMP's bytes over a WebSocket, bare or wrapped as SockJS wraps them.
// Its reads and writes have no time limit until setDeadline gives them one.
type transport struct {
	conn    *websocket.Conn
	raw     net.Conn
	sockJS  bool
	heardAt atomic.Pointer[time.Time] // of the last message or pong
	unread  []byte
}

// hijacking keeps the connection that a WebSocket takes over.
type hijacking struct {
	http.ResponseWriter
	raw net.Conn
}

// Hijack implements http.Hijacker.
func (h *hijacking) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	h.raw, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	return h.raw, buffers, err
}

// upgrade makes a WebSocket of a request. If it cannot, it has answered the request.
func upgrade(w http.ResponseWriter, request *http.Request, sockJS bool) (*transport, error) {
	t, taken := &transport{sockJS: sockJS}, &hijacking{ResponseWriter: w}
	t.markAlive()
	// Any origin may connect, since it proves nothing: a foreign page needs a token.
	options := &websocket.AcceptOptions{InsecureSkipVerify: true, OnPongReceived: func(context.Context, []byte) { t.markAlive() }}
	if !sockJS {
		options.Subprotocols = []string{"v12.stomp"}
	}
	conn, err := websocket.Accept(taken, request, options)
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(-1) // receive has its own, which can say what went wrong
	if t.conn, t.raw = conn, taken.raw; sockJS {
		t.write([]byte("o"))
	}
	return t, nil
}

func (t *transport) markAlive() { t.heardAt.Store(new(time.Now())) }

func (t *transport) silence() time.Duration { return time.Since(*t.heardAt.Load()) }

// Read implements io.Reader over the messages that arrive.
func (t *transport) Read(into []byte) (n int, err error) {
	for len(t.unread) == 0 {
		if t.unread, err = t.receive(); err != nil {
			return 0, err
		}
	}
	n = copy(into, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}

func (t *transport) receive() ([]byte, error) {
	_, reader, err := t.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	message, err := io.ReadAll(io.LimitReader(reader, maxMessage+1))
	switch t.markAlive(); {
	case err != nil:
		return nil, err
	case len(message) > maxMessage:
		return nil, errFrameTooLarge
	case !t.sockJS || len(message) == 0:
		return message, nil
	}
	var parts []string
	if json.Unmarshal(message, &parts) != nil {
		return nil, protocolError("a SockJS message must be a JSON array of strings")
	}
	return []byte(strings.Join(parts, "")), nil
}

// write drops the connection if it fails, which is how the reader learns of it.
func (t *transport) write(message []byte) {
	if t.conn.Write(context.Background(), websocket.MessageText, message) != nil {
		_ = t.conn.CloseNow()
	}
}

func (t *transport) send(text []byte) {
	if t.sockJS {
		text = fmt.Appendf(nil, "a[%s]", quoted(string(text)))
	}
	t.write(text)
}

// setDeadline makes reads and writes fail once a time has passed.
func (t *transport) setDeadline(after time.Duration) { _ = t.raw.SetDeadline(time.Now().Add(after)) }

func (t *transport) close(code websocket.StatusCode, reason string) {
	if t.sockJS {
		t.write(fmt.Appendf(nil, "c[3000,%s]", quoted(reason)))
	}
	_ = t.conn.Close(code, "") // it fails only if the client has gone
}

func quoted(text string) []byte {
	encoded, _ := json.Marshal(text) // any string can be encoded
	return encoded
}
