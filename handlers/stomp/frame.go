package stomp

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Limits on one frame. Its size counts everything from the command to the NUL.
const (
	maxFrame   = 16 << 10
	maxHeaders = 32
)

// protocolError is a breach of the protocol. Its text goes to the client in an ERROR frame, which ends the connection.
type protocolError string

func (f protocolError) Error() string { return string(f) }

func protocolErrorf(format string, args ...any) error {
	return protocolError(fmt.Sprintf(format, args...))
}

var errFrameTooLarge = protocolErrorf("a frame may hold at most %d KB", maxFrame>>10)

type header struct{ name, value string }

// frame is one STOMP 1.2 frame.
type frame struct {
	command string
	headers []header
	body    []byte
}

// lookup reads a header. Of repeated ones the first wins.
func (f frame) lookup(name string) (string, bool) {
	for _, h := range f.headers {
		if h.name == name {
			return h.value, true
		}
	}
	return "", false
}

func (f frame) get(name string) string {
	value, _ := f.lookup(name)
	return value
}

// escapes is false for the frames of the handshake, which keep their headers as STOMP 1.0 wrote them.
func (f frame) escapes() bool {
	return f.command != "CONNECT" && f.command != "STOMP" && f.command != "CONNECTED"
}

var escaper = strings.NewReplacer(`\`, `\\`, "\n", `\n`, "\r", `\r`, ":", `\c`)

func (f frame) encode() []byte {
	text := append(make([]byte, 0, 256+len(f.body)), f.command+"\n"...)
	for _, h := range f.headers {
		if f.escapes() {
			h = header{escaper.Replace(h.name), escaper.Replace(h.value)}
		}
		text = append(text, h.name+":"+h.value+"\n"...)
	}
	return append(append(append(text, '\n'), f.body...), 0)
}

var escaped = map[byte]byte{'\\': '\\', 'n': '\n', 'r': '\r', 'c': ':'}

func unescape(text string) (string, error) {
	plain := make([]byte, 0, len(text))
	for i := 0; i < len(text); i++ {
		letter := text[i]
		if letter == '\\' {
			if i++; i == len(text) || escaped[text[i]] == 0 {
				return "", protocolError(`a header may escape only \\, \n, \r and \c`)
			}
			letter = escaped[text[i]]
		}
		plain = append(plain, letter)
	}
	return string(plain), nil
}

// frameReader reads frames from a stream, however they were split or joined on the way.
type frameReader struct {
	stream *bufio.Reader
	room   int // bytes that the frame being read may still take
}

func newFrameReader(stream io.Reader) *frameReader {
	return &frameReader{stream: bufio.NewReaderSize(stream, 512)}
}

// read gives the next frame. Its error is a protocolError, or else the stream's own.
func (r *frameReader) read() (f frame, err error) {
	for f.command == "" { // an empty line is a heartbeat
		r.room = maxFrame
		if f.command, err = r.line(); err != nil {
			return f, err
		}
	}
	if err := r.readHeaders(&f); err != nil {
		return f, err
	}
	if length, given := f.lookup("content-length"); given {
		f.body, err = r.countedBody(length)
	} else {
		f.body, _, err = r.until("\x00")
	}
	return f, err
}

func (r *frameReader) readHeaders(f *frame) error {
	for {
		line, err := r.line()
		if err != nil || line == "" {
			return err
		}
		name, value, found := strings.Cut(line, ":")
		if !found || name == "" {
			return protocolError("a header must be name:value")
		}
		if len(f.headers) == maxHeaders {
			return protocolErrorf("a frame may hold at most %d headers", maxHeaders)
		}
		if f.escapes() {
			if name, err = unescape(name); err == nil {
				value, err = unescape(value)
			}
		}
		if err != nil {
			return err
		}
		f.headers = append(f.headers, header{name, value})
	}
}

func (r *frameReader) line() (string, error) {
	line, end, err := r.until("\n\x00")
	line = bytes.TrimSuffix(line, []byte("\r"))
	switch {
	case err != nil:
		return "", err
	case end == 0:
		return "", protocolError("the frame ends before the blank line that follows its headers")
	case !utf8.Valid(line) || bytes.ContainsRune(line, '\r'):
		return "", protocolError("commands and headers must be lines of UTF-8 text")
	}
	return string(line), nil
}

// until reads up to the first of some bytes, and says which it met.
func (r *frameReader) until(ends string) (text []byte, end byte, err error) {
	for ; r.room > 0; text = append(text, end) {
		r.room--
		if end, err = r.stream.ReadByte(); err != nil || strings.IndexByte(ends, end) >= 0 {
			return text, end, err
		}
	}
	return nil, 0, errFrameTooLarge
}

func (r *frameReader) countedBody(length string) ([]byte, error) {
	size, err := strconv.ParseUint(length, 10, 63)
	if err != nil {
		return nil, protocolError("content-length must be a number of bytes")
	}
	if size >= uint64(r.room) {
		return nil, errFrameTooLarge
	}
	body := make([]byte, size+1)
	if _, err := io.ReadFull(r.stream, body); err != nil {
		return nil, err
	}
	if body[size] != 0 {
		return nil, protocolError("no NUL follows the body: content-length counts bytes")
	}
	return body[:size], nil
}
