package trivia_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"meaculpa/game/trivia"
	"meaculpa/internal/seeded"
)

func measureOf(kind trivia.MeasureKind) trivia.Measure {
	return trivia.Measure{Key: "k", Kind: kind, Ask: "¿{sujeto} en {fecha}?", Compare: "¿Cuál?"}.On("2020")
}

func dealt(kind trivia.MeasureKind, cards ...trivia.Card) string {
	var lines []string
	for _, q := range measureOf(kind).Deal(cards) {
		if q.Type == trivia.Numeric {
			lines = append(lines, q.Text+" "+q.Value.String())
		} else {
			lines = append(lines, q.Text+" "+q.Right().Text+">"+q.Wrong().Text)
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, " | ")
}

func factCard(subject string, value int64) trivia.Card {
	return trivia.Card{Subject: subject, Value: decimal.NewFromInt(value)}
}

func TestCardsMakeTheQuestionsOfTheirKind(t *testing.T) {
	for got, want := range map[string]string{
		dealt(trivia.QuantityMeasure, factCard("A", 95), factCard("B", 100)): "¿A en 2020? 95 | ¿B en 2020? 100 | ¿Cuál? B>A",
		dealt(trivia.QuantityMeasure, factCard("A", 96), factCard("B", 100)): "¿A en 2020? 96 | ¿B en 2020? 100",
		dealt(trivia.YearMeasure, factCard("A", 2019), factCard("B", 2018)):  "¿Cuál? B>A",
		dealt(trivia.YearMeasure, factCard("A", 2019), factCard("B", 2019)):  "",
		dealt(trivia.TextMeasure, trivia.Card{Subject: "Perú", Text: "Lima"}, trivia.Card{Subject: "Cuba", Text: "La Habana"},
			trivia.Card{Subject: "México", Text: "Ciudad de México"}): "¿Cuba en 2020? La Habana>Lima | ¿Perú en 2020? Lima>La Habana",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestComparisonsAreTrueAndDoNotDependOnOrder(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		var cards []trivia.Card
		values := map[string]int64{}
		for i, value := range rapid.SliceOfN(rapid.Int64Range(0, 300), 0, 20).Draw(t, "values") {
			cards, values[fmt.Sprint("S", i)] = append(cards, factCard(fmt.Sprint("S", i), value)), value
		}
		if dealt(trivia.QuantityMeasure, cards...) != dealt(trivia.QuantityMeasure, rapid.Permutation(cards).Draw(t, "order")...) {
			t.Fatal("another order made other questions")
		}
		for _, q := range measureOf(trivia.QuantityMeasure).Comparisons(cards, nil) {
			right, fresh := values[q.Right().Text]
			wrong, freshToo := values[q.Wrong().Text]
			if !fresh || !freshToo || right <= wrong || wrong*100 > right*95 {
				t.Fatalf("%v with %d and %d", q.Options, right, wrong)
			}
			delete(values, q.Right().Text)
			delete(values, q.Wrong().Text)
		}
	})
}

func TestTheDuplicateKeyIgnoresCaseSpacingAndOrder(t *testing.T) {
	key := func(text, right, wrong string) string {
		return trivia.Question{Type: trivia.Binary, Text: text, Options: trivia.TwoOptions(right, wrong)}.DuplicateKey()
	}
	base := key("¿Quién es más alto?", "Ana", "Bea")
	if base != key(" ¿QUIE\u0301N  es más alto?", "bea", "ANA") {
		t.Error("the same question has two keys")
	}
	if base == key("¿Quién es más alto?", "Ana", "Eva") || base == key("¿Quién es más bajo?", "Ana", "Bea") {
		t.Error("two questions have one key")
	}
}
