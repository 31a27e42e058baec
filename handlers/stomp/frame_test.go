package stomp

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"meaculpa/internal/seeded"
)

// readAll gives the frames of a stream, and its fault if it has one.
func readAll(stream io.Reader) (frames []frame, broken protocolError) {
	for reader := newFrameReader(stream); ; {
		f, err := reader.read()
		if err != nil {
			broken, _ = errors.AsType[protocolError](err)
			return frames, broken
		}
		frames = append(frames, f)
	}
}

func sameFrames(a, b []frame) bool {
	return slices.EqualFunc(a, b, func(a, b frame) bool {
		return a.command == b.command && slices.Equal(a.headers, b.headers) && bytes.Equal(a.body, b.body)
	})
}

var wellFormed = map[string]string{
	"SEND\ndestination:/a\n\nhola\x00":                     `SEND [{"destination" "/a"}] "hola"`,
	"\n\r\nSEND\r\ndestination:/a\r\n\r\nhola\x00\r\n":     `SEND [{"destination" "/a"}] "hola"`,
	"SEND\ncontent-length:4\n\nñ\x00a\x00":                 `SEND [{"content-length" "4"}] "ñ\x00a"`,
	"SEND\ncontent-length:1\ncontent-length:9\n\na\x00":    `SEND [{"content-length" "1"} {"content-length" "9"}] "a"`,
	"SEND\n" + `a\cb:\\n\r\n c:d ` + "\n\n\x00":            `SEND [{"a:b" "\\n\r\n c:d "}] ""`,
	"CONNECT\n" + `passcode:a\tb:c` + "\n\n\x00":           `CONNECT [{"passcode" "a\\tb:c"}] ""`,
	"DISCONNECT\n\n\x00\nUNSUBSCRIBE\nid:\n\n\x00SEND\nde": `DISCONNECT [] "", UNSUBSCRIBE [{"id" ""}] ""`,
}

var malformed = map[string]string{
	"SEND\ndestination\n\n\x00":                                 "name:value",
	"SEND\n:a\n\n\x00":                                          "name:value",
	"SEND\na:\\t\n\n\x00":                                       "escape",
	"SEND\na:b\\\n\n\x00":                                       "escape",
	"SEND\na:b\x00":                                             "blank line",
	"SEND\na:\xff\n\n\x00":                                      "UTF-8",
	"SEND\ncontent-length:1\n\nñ\x00":                           "counts bytes",
	"SEND\ncontent-length:-1\n\n\x00":                           "number of bytes",
	"SEND\ncontent-length:9999999999\n\n":                       "16 KB",
	strings.Repeat("A", maxFrame+1):                             "16 KB",
	"SEND\n" + strings.Repeat("a:b\n", maxHeaders+1) + "\n\x00": "32 headers",
}

func TestFramesAreReadWholeOrByteByByte(t *testing.T) {
	for text, want := range wellFormed {
		for _, stream := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text))} {
			frames, broken := readAll(stream)
			var got []string
			for _, f := range frames {
				got = append(got, fmt.Sprintf("%s %q %q", f.command, f.headers, f.body))
			}
			if strings.Join(got, ", ") != want || broken != "" {
				t.Errorf("%q: got %s %s, want %s", text, got, broken, want)
			}
		}
	}
}

func TestABrokenFrameNamesItsFault(t *testing.T) {
	for text, want := range malformed {
		if frames, broken := readAll(strings.NewReader(text)); len(frames) > 0 || !strings.Contains(string(broken), want) {
			t.Errorf("%.60q: got %d frames and %q, want %q", text, len(frames), broken, want)
		}
	}
}

func TestAFrameMayFillItsLimitAndNoMore(t *testing.T) {
	for _, counted := range []bool{false, true} {
		for size, fits := range map[int]bool{maxFrame: true, maxFrame + 1: false} {
			f := frame{command: "SEND", headers: slices.Repeat([]header{{"a", "b"}}, maxHeaders)}
			if counted {
				f.headers[0] = header{"content-length", "00000"}
			}
			if f.body = bytes.Repeat([]byte("x"), size-len(f.encode())); counted {
				f.headers[0].value = strconv.Itoa(len(f.body))
			}
			if frames, broken := readAll(bytes.NewReader(append([]byte("\n\n"), f.encode()...))); (len(frames) == 1) != fits || (broken == "") != fits {
				t.Errorf("%d bytes, counted %v: %d frames, %q", size, counted, len(frames), broken)
			}
		}
	}
}

func TestAnyFrameSurvivesTheWire(t *testing.T) {
	text := rapid.StringOfN(rapid.RuneFrom([]rune("acnr\\:\r\n ñ🐉")), 1, 8, -1)
	seeded.Check(t, func(t *rapid.T) {
		var sent []frame
		var wire []io.Reader
		for range rapid.IntRange(1, 4).Draw(t, "frames") {
			f := frame{command: "SEND", body: rapid.SliceOfN(rapid.Byte(), 0, 20).Draw(t, "body")}
			f.headers = []header{{text.Draw(t, "name"), text.Draw(t, "value")}, {"content-length", strconv.Itoa(len(f.body))}}
			encoded := append(f.encode(), strings.Repeat("\n", rapid.IntRange(0, 2).Draw(t, "heartbeats"))...)
			cut := rapid.IntRange(0, len(encoded)).Draw(t, "cut")
			sent, wire = append(sent, f), append(wire, bytes.NewReader(encoded[:cut]), bytes.NewReader(encoded[cut:]))
		}
		if got, broken := readAll(io.MultiReader(wire...)); !sameFrames(got, sent) || broken != "" {
			t.Fatalf("got %q %s, want %q", got, broken, sent)
		}
	})
}

func FuzzFrames(f *testing.F) {
	for _, seeds := range []map[string]string{wellFormed, malformed} {
		for text := range seeds {
			f.Add([]byte(text))
		}
	}
	f.Fuzz(func(t *testing.T, wire []byte) {
		frames, broken := readAll(bytes.NewReader(wire))
		if split, splitBroken := readAll(iotest.OneByteReader(bytes.NewReader(wire))); !sameFrames(frames, split) || broken != splitBroken {
			t.Fatalf("whole: %q %s; byte by byte: %q %s", frames, broken, split, splitBroken)
		}
		for _, read := range frames {
			if len(read.headers) > maxHeaders || len(read.body) >= maxFrame {
				t.Fatalf("a frame got past the limits: %q", read)
			}
			// Escaping a bare colon can push a frame over the limit.
			if encoded := read.encode(); len(encoded) <= maxFrame {
				if again, broken := readAll(bytes.NewReader(encoded)); !sameFrames(again, []frame{read}) {
					t.Fatalf("%q came back as %q %s", read, again, broken)
				}
			}
		}
	})
}
