package game_test

import (
	"strings"
	"testing"

	"meaculpa/game"
)

func TestGoldIsAWholeNumberAsPeopleWriteIt(t *testing.T) {
	for text, want := range map[string]int64{"0": 0, " 12 ": 12, "1.000": 1000, "1,000": 1000, "1 000": 1000, "1.000.000.000": 1e9, "+7": 7} {
		if got, err := game.Gold("oro", text); err != nil || got != want {
			t.Errorf("%q: got %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "2,5", "2.50", "-3", "1e3", "abc", "0.100", "1.000,000", "1000000001", "99999999999999999999"} {
		if got, err := game.Gold("oro", text); game.KindOf(err) != game.Invalid {
			t.Errorf("%q: got %d, %v; want a refusal", text, got, err)
		}
	}
}

func TestNamesAreCountedInCharacters(t *testing.T) {
	if _, err := game.Line("nombre", strings.Repeat("🐉", 100), game.MaxName); err != nil {
		t.Errorf("100 dragons: %v", err)
	}
	for _, name := range []string{strings.Repeat("ñ", 101), " ", "a\nb", "a\x00b", "\xff"} {
		if _, err := game.Line("nombre", name, game.MaxName); err == nil {
			t.Errorf("%q was accepted", name)
		}
	}
}

func TestDiscordIDs(t *testing.T) {
	for text, want := range map[string]string{"\t123456789012345678\n": "123456789012345678", "<@!42>": "42", "007": "007", "ana@x.es": "", "a/b": "", "..": ""} {
		if got, _ := game.DiscordID("id", text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	if _, err := game.DiscordID("id", strings.Repeat("1", 33)); err == nil {
		t.Error("33 characters were accepted")
	}
}
