package ingest

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"meaculpa/game"
	"meaculpa/handlers/ingest/internal/budget"
)

var carriageReturns = regexp.MustCompile(`\r+\n?`)

// withPlainLineEnds turns CR and CRLF into LF. Any CRs before an LF are part of it.
func withPlainLineEnds(text string) string {
	return carriageReturns.ReplaceAllStringFunc(text, func(run string) string {
		if strings.HasSuffix(run, "\n") {
			return "\n"
		}
		return strings.Repeat("\n", len(run))
	})
}

// decodeText goes by a byte order mark, then by whether the bytes are valid UTF-8, and else takes Windows-1252.
func decodeText(content []byte) (text, name string, err error) {
	var decoder encoding.Encoding
	switch head := content[:min(len(content), 200)]; {
	case bytes.HasPrefix(content, []byte{0xfe, 0xff}), zeroAtEvery(head, 0):
		decoder, name = unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16"
	case bytes.HasPrefix(content, []byte{0xff, 0xfe}), zeroAtEvery(head, 1):
		decoder, name = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16"
	case utf8.Valid(content):
		decoder, name = encoding.Nop, "UTF-8"
	default:
		decoder, name, content = charmap.Windows1252, "Windows-1252", bytes.TrimPrefix(content, []byte("\ufeff"))
	}
	if content, err = decoder.NewDecoder().Bytes(content); err != nil || bytes.IndexByte(content, 0) >= 0 || bytes.HasPrefix(content, []byte("%PDF")) {
		return "", "", game.Refuse(game.Invalid, "Esto no es texto ni un libro xlsx. De un PDF o una imagen, copia la tabla y pégala.")
	}
	if bytes.Count(content, []byte("\n")) > maxLines || bytes.Count(content, []byte("\r")) > maxLines {
		return "", "", budget.Exceeded(game.Say("%d líneas", maxLines))
	}
	text = strings.NewReplacer("\ufeff", "", "\u200b", "", "\x1a", "").Replace(withPlainLineEnds(norm.NFC.String(string(content))))
	if text = withoutFence(text); strings.TrimSpace(text) == "" {
		return "", "", emptyFile()
	}
	return text, name, nil
}

var fenced = regexp.MustCompile("(?s)^(\\s*)```\\w*[ \\t]*(\\n.*)```\\s*$")

// withoutFence drops the ``` around text copied from a chat, and keeps its line numbers.
func withoutFence(text string) string {
	if strings.Count(text, "```") != 2 {
		return text
	}
	return fenced.ReplaceAllString(text, "$1$2")
}

// zeroAtEvery spots UTF-16 that has no mark: most of its even, or its odd, bytes are 0.
func zeroAtEvery(head []byte, start int) bool {
	zeros := 0
	for i := start; i < len(head); i += 2 {
		if head[i] == 0 {
			zeros++
		}
	}
	return len(head) >= 4 && zeros*5 > len(head)*2
}

func emptyFile() error { return game.Refuse(game.Invalid, "El archivo está vacío.") }
