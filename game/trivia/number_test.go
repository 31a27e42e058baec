package trivia_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/internal/seeded"
)

func askedIn(unit string) trivia.Question {
	return trivia.Question{Type: trivia.Numeric, Unit: unit, Scale: trivia.ScaleOf(unit)}
}

func TestTypedNumbers(t *testing.T) {
	for _, c := range []struct{ unit, typed, want string }{
		{"", "1 234", "1234"}, {"", "1\u00a0234\u202f567", "1234567"}, {"m", "8848 m", "8848"}, {"", "−40", "-40"}, {"", " -40 ", "-40"},
		{"", "1.234,5", "1234.5"}, {"", "1,234.5", "1234.5"}, {"", "1.234.567", "1234567"}, {"", "1,234,567", "1234567"},
		{"", "1,234", "1.234"}, {"", "1.234", "1234"}, {"", "1.5", "1.5"}, {"", "0.125", "0.125"}, {"", "1234.567", "1234.567"}, {"", ",5", "0.5"},
		{"", "650 millones", "650000000"}, {"", "1,2M", "1200000"}, {"", "1.200 millones", "1200000000"}, {"", "3k", "3000"}, {"", "3 MIL", "3000"},
		{"", "1 Millón", "1000000"}, {"", "1 millon", "1000000"}, {"", "2 mil millones", "2000000000"}, {"", "1 billón", "1000000000000"},
		{"", "1000 billones", "1000000000000000"},
		{"millones", "650", "650000000"}, {"millones", "650000000", "650000000"}, {"millones", "650M", "650000000"},
		{"millones", "650 millones", "650000000"}, {"millones", "99999", "99999000000"}, {"millones", "100000", "100000"}, {"millones", "50k", "50000"},
		{"millones de dólares", "2,5 millones de dólares", "2500000"}, {"km²", "505.992 km2", "505992"}, {"km²", "2 millones de km²", "2000000"},
		{"K", "1808 K", "1808"}, {"$", "$ 12", "12"}, {"m", "3 mil m", "3000"}, {"goles", "15 Goles", "15"},
	} {
		if got, err := askedIn(c.unit).ReadNumber(c.typed); err != nil || got.String() != c.want {
			t.Errorf("%q in %q: got %v, %v; want %s", c.typed, c.unit, got, err, c.want)
		}
	}
	for _, typed := range []string{
		"", " ", "abc", "1.2.3", "1e9", "NaN", "2B", "-", ".", "1,23,456", "1,2.3", "1.234,5,6", "--1", "5 km", "5 de", "mil", "1000000000000001",
		"1001 billones", "١٢", strings.Repeat("0", 200),
	} {
		if got, err := askedIn("").ReadNumber(typed); game.KindOf(err) != game.Invalid {
			t.Errorf("%q was read as %v", typed, got)
		}
	}
}

func TestAJSONNumberIsTakenAsItIs(t *testing.T) {
	q := askedIn("millones")
	for raw, want := range map[string]string{`650`: "650", `1.234`: "1.234", `6.5e8`: "650000000", `-0.1`: "-0.1", `"650"`: "650000000", `"1.234 k"`: "1234000"} {
		if got, err := q.ReadValue(json.RawMessage(raw)); err != nil || got.String() != want {
			t.Errorf("%s: got %v, %v; want %s", raw, got, err, want)
		}
	}
	for _, raw := range []string{``, `null`, `true`, `[]`, `{}`, `""`, `1e16`, `1e999999999`, `1e-999999999`, `0e999999999`} {
		if _, err := q.ReadValue(json.RawMessage(raw)); game.KindOf(err) != game.Invalid {
			t.Errorf("%s was taken", raw)
		}
	}
}

func TestDeviationRoundsHalfAwayFromZero(t *testing.T) {
	for _, c := range [][3]string{
		{"650000000", "640000000", "1.56"}, {"105", "100", "5"}, {"110", "100", "10"}, {"110.5", "100", "10.5"}, {"300", "100", "200"},
		{"-42", "-40", "5"}, {"40", "-40", "200"}, {"0", "0", "0"}, {"0.2", "0", "20"}, {"101.005", "100", "1.01"}, {"105.0049", "100", "5"},
	} {
		if got := trivia.Deviation(decimal.RequireFromString(c[0]), decimal.RequireFromString(c[1])); got.String() != c[2] {
			t.Errorf("%s for %s: got %v, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestAmountsAreWrittenInTheirLanguage(t *testing.T) {
	for _, c := range [][4]string{
		{"8848", "m", "es", "8.848 m"}, {"-1234.5", "", "en", "−1,234.5"}, {"2923706026", "millones de dólares", "es", "2.923.706.026 dólares"},
		{"80500000", "millones", "es", "80,5 millones"},
	} {
		if got := askedIn(c[1]).WriteAmount(decimal.RequireFromString(c[0]), c[2]); got != c[3] {
			t.Errorf("got %q, want %q", got, c[3])
		}
	}
}

func TestAWrittenNumberReadsBack(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		q := askedIn(rapid.SampledFrom([]string{"", "m", "km²", "millones", "millones de euros"}).Draw(t, "unit"))
		q.Value = decimal.New(rapid.Int64Range(-1e15, 1e15).Draw(t, "digits"), rapid.Int32Range(-6, 0).Draw(t, "exponent"))
		for _, written := range []string{q.TypedValue(), q.WriteAmount(q.Value, "es")} {
			if got, err := q.ReadNumber(written); err != nil || !got.Equal(q.Value) {
				t.Fatalf("%v was written %q and read as %v, %v", q.Value, written, got, err)
			}
		}
	})
}

func FuzzReadNumber(f *testing.F) {
	f.Add("1.234,5 millones", "m")
	f.Add("1e400", "millones de €")
	f.Fuzz(func(t *testing.T, typed, unit string) {
		for _, raw := range []string{typed, `"` + typed + `"`} {
			if value, err := askedIn(unit).ReadValue(json.RawMessage(raw)); err == nil && value.Abs().GreaterThan(decimal.New(1, 15)) {
				t.Errorf("%q gave %v", raw, value)
			}
		}
	})
}
