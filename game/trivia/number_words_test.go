package trivia_test

import (
	"encoding/json"
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/internal/seeded"
)

func TestNumbersTypedInEnglish(t *testing.T) {
	for _, c := range []struct{ unit, typed, want string }{
		{"km²", "196,722", "196722"}, {"m", "8,849 m", "8849"}, {"", "8.849", "8.849"}, {"", "1,5", "1.5"}, {"", "0,125", "0.125"},
		{"", "1,234.5", "1234.5"}, {"", "1.234,5", "1234.5"}, {"", "1,234,567", "1234567"}, {"", "1.234.567", "1234567"},
		{"", "3 million", "3000000"}, {"", "1.5 Billion", "1500000000"}, {"", "2bn", "2000000000"}, {"", "12 thousand", "12000"},
		{"", "1 trillion", "1000000000000"}, {"", "1,200 million", "1200000000"}, {"", "2 thousand million", "2000000000"},
		{"millones de dólares", "2,923.71 millones de dólares", "2923710000"}, {"millones de dólares", "1,200", "1200000000"},
		{"millones de dólares", "2.9 billion", "2900000000"}, {"million dollars", "3 million dollars", "3000000"}, {"-", "-40", "-40"},
	} {
		if got, err := askedIn(c.unit).ReadNumberIn(c.typed, "en"); err != nil || got.String() != c.want {
			t.Errorf("%q in %q: got %v, %v; want %s", c.typed, c.unit, got, err, c.want)
		}
	}
	for _, c := range [][2]string{{"1 billion", "es"}, {"3 million", "es"}, {"1 billon", "en"}, {"2B", "en"}, {"1,2,3", "en"}} {
		if got, err := askedIn("").ReadNumberIn(c[0], c[1]); game.KindOf(err) != game.Invalid {
			t.Errorf("%q in %s was read as %v", c[0], c[1], got)
		}
	}
	if got, err := askedIn("").ReadValue(json.RawMessage(`"196,722"`)); err != nil || got.String() != "196.722" {
		t.Errorf("the API's string was read as %v, %v", got, err)
	}
}

func TestTheEchoSpellsOutEachMark(t *testing.T) {
	for _, c := range [][3]string{
		{"196722", "en", "196,722 (196 thousand 722)"}, {"196.722", "en", "196.722 (196 point 722)"},
		{"196722", "es", "196.722 (196 mil 722)"}, {"196.722", "es", "196,722 (196 coma 722)"},
		{"1500000000", "en", "1,500,000,000 (1 billion 500 million)"}, {"1500000000", "es", "1.500.000.000 (1500 millones)"},
		{"1000001", "es", "1.000.001 (1 millón 1)"}, {"-0.05", "en", "−0.05 (−0 point 05)"}, {"999", "es", "999"},
	} {
		if got := trivia.EchoNumber(decimal.RequireFromString(c[0]), c[1]); got != c[2] {
			t.Errorf("got %q, want %q", got, c[2])
		}
	}
}

func TestASpidersBoundReadsTheSameInEitherLanguage(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		value := decimal.New(rapid.Int64Range(-1e15, 1e15).Draw(t, "digits"), rapid.Int32Range(-6, 0).Draw(t, "exponent"))
		for _, language := range []string{"es", "en"} {
			if got, err := askedIn("").ReadNumberIn(trivia.WriteBound(value), language); err != nil || !got.Equal(value) {
				t.Fatalf("%q was read in %s as %v, %v", trivia.WriteBound(value), language, got, err)
			}
		}
	})
}
