// Package chat writes the text of Discord messages.
package chat

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"

	"meaculpa/game"
)

// MaxMessage is Discord's limit on a message, in UTF-16 units.
const MaxMessage = 2000

var listMarker = regexp.MustCompile(`^(\d+)\.`)

// Escape makes users' text show as typed, on one line, and ping nobody.
func Escape(text string) string {
	var escaped strings.Builder
	for _, letter := range game.WithoutDirectionMarks(text) {
		switch {
		case unicode.IsControl(letter), letter == '\u2028', letter == '\u2029':
			escaped.WriteByte(' ')
		case letter == '@':
			escaped.WriteString("@\u200b")
		case strings.ContainsRune("\\*_~`|><#-[]():", letter):
			escaped.WriteString(`\` + string(letter))
		default:
			escaped.WriteRune(letter)
		}
	}
	return listMarker.ReplaceAllString(escaped.String(), `$1\.`)
}

func units(text string) int { return len(utf16.Encode([]rune(text))) }

// Parts packs lines into as few messages as will hold them, breaking at line ends where it can.
func Parts(lines []string) []string {
	var parts []string
	for _, line := range lines {
		for _, piece := range cut(line) {
			if last := len(parts) - 1; last >= 0 && units(parts[last])+1+units(piece) <= MaxMessage {
				parts[last] += "\n" + piece
			} else if piece != "" {
				parts = append(parts, piece)
			}
		}
	}
	return parts
}

// cut breaks a line too long for any message, at a space if there is one and never inside an escape.
func cut(line string) []string {
	var pieces []string
	for units(line) > MaxMessage {
		end, size, escaping := 0, 0, false
		for i, letter := range line {
			if !escaping {
				end = i
			}
			if size += utf16.RuneLen(letter); size > MaxMessage {
				break
			}
			escaping = !escaping && (letter == '\\' || letter == '@')
		}
		if space := strings.LastIndexByte(line[:end], ' '); space > 0 {
			end = space + 1
		}
		pieces, line = append(pieces, line[:end]), line[end:]
	}
	return append(pieces, line)
}

// One makes lines into a single message. What does not fit is left out, and an ellipsis says so.
func One(lines []string) string {
	parts := Parts(lines)
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	const more = "\n…"
	text := parts[0]
	if units(text+more) > MaxMessage {
		text = text[:max(strings.LastIndexAny(text, "\n "), 0)]
	}
	return text + more
}
