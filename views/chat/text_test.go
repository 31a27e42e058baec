package chat_test

import (
	"strings"
	"testing"
	"unicode/utf16"

	"pgregory.net/rapid"

	"meaculpa/internal/seeded"
	"meaculpa/views/chat"
)

func TestEscape(t *testing.T) {
	for text, want := range map[string]string{"@everyone": "@\u200beveryone", "<@1>": "\\<@\u200b1\\>", "1. a\nb": `1\. a b`, "[a](b) ||c||": `\[a\]\(b\) \|\|c\|\|`} {
		if got := chat.Escape(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPartsFitAndLoseNothing(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		var lines []string
		for _, word := range rapid.SliceOfN(rapid.StringMatching(`[a @*\\🐉]{1,9}`), 1, 9).Draw(t, "words") {
			lines = append(lines, chat.Escape(strings.Repeat(word, rapid.IntRange(1, 900).Draw(t, "times"))))
		}
		parts := chat.Parts(lines)
		for _, part := range parts {
			dangling := (len(part)-len(strings.TrimRight(part, `\`)))%2 == 1 || strings.HasSuffix(part, "@")
			if size := len(utf16.Encode([]rune(part))); size > chat.MaxMessage || dangling {
				t.Fatalf("a part of %d units, ending in half an escape: %v", size, dangling)
			}
		}
		if strings.ReplaceAll(strings.Join(parts, ""), "\n", "") != strings.Join(lines, "") {
			t.Fatal("text was lost")
		}
	})
}
