package game

import (
	"strings"
	"testing"
)

func TestFoldingLatin1ByItsTableChangesNothing(t *testing.T) {
	for first := range rune(300) {
		for _, rest := range []string{"", "Ñ", " ¿É? ", "e\u0301", "\xff"} {
			if text := string(first) + rest; Fold(text) != foldAny(strings.TrimSpace(text)) {
				t.Errorf("%q folds to %q", text, Fold(text))
			}
		}
	}
}
