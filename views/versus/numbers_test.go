package versus_test

import (
	"bytes"
	"context"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"meaculpa/game/trivia"
	"meaculpa/internal/seeded"
	"meaculpa/views"
	"meaculpa/views/versus"
)

var units = []string{
	"", "m", "km²", "K", "%", "$", "-", "puntos", "millones", "millones de dólares", "millones de m", "mil millones",
	"billones de euros", "mil", "million dollars", "thousand", "1000 t", "0", ",5", "M",
}

// printedTruth is the answer as a game's page shows it.
func printedTruth(t *rapid.T, q trivia.Question, language string) string {
	var html bytes.Buffer
	ctx := views.With(context.Background(), &views.Page{Language: views.ChooseLanguage(language, "")})
	if err := versus.Truth(q).Render(ctx, &html); err != nil {
		t.Fatal(err)
	}
	page, err := goquery.NewDocumentFromReader(&html)
	if err != nil {
		t.Fatal(err)
	}
	return page.Find("strong").Text()
}

func TestAnyValueTypedAsThePagePrintsItHasNoDeviation(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		digits := rapid.OneOf(rapid.Int64Range(-1e15, 1e15), rapid.Int64Range(1e3, 1e6), rapid.Int64Range(1e6, 1e8))
		value := decimal.New(digits.Draw(t, "digits"), rapid.SampledFrom([]int32{0, -1, -2, -3, -4, -9}).Draw(t, "exponent"))
		for _, unit := range append(units, rapid.StringN(0, 8, -1).Draw(t, "unit")) {
			q, err := trivia.Question{Type: trivia.Numeric, Text: "¿Cuánto?", Value: value, Unit: unit}.Checked()
			if err != nil {
				continue // no question can have that unit
			}
			for _, language := range []string{"es", "en"} {
				for place, printed := range map[string]string{
					"a game": printedTruth(t, q, language), "the bank": q.WriteAmount(value, language), "the editor": q.TypedValueIn(language),
				} {
					if read, err := q.ReadNumberIn(printed, language); err != nil || !trivia.Deviation(read, value).IsZero() {
						t.Fatalf("%s prints %v %q in %s as %q, which reads as %v, %v", place, value, unit, language, printed, read, err)
					}
				}
			}
		}
	})
}
