package rolltable_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game/rolltable"
	"meaculpa/internal/seeded"
)

func TestDiceAreNamedAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"20": "d20 20", "1D20": "d20 20", "d%": "d100 100", "2 d 6": "2d6 36", "d8 + d12": "d8+d12 96", "d66": "d66 36",
		"1d6 * 10 + 1d6": "d66 36", "1d66": "1d66 66", "66": "1d66 66", "4d6kh3": "4d6kh3 1296",
		"": "refused", "0": "refused", "1d4-1": "refused", "40d6": "refused", "2+2": "refused",
	} {
		got := "refused"
		if dice, err := rolltable.ParseDice(text); err == nil {
			got = fmt.Sprint(dice, " ", dice.Throws())
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestOddsOfSeveralDiceAgreeWithEveryThrow(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		formula := rapid.SampledFrom([]string{"2d6", "d66", "2d6kh1", "d100"}).Draw(t, "formula")
		dice, _ := rolltable.ParseDice(formula)
		table, bonus := rolltable.Table{Die: dice.Die, Formula: dice.Formula}, rapid.IntRange(0, 9).Draw(t, "bonus")
		low, top := dice.Lowest(), dice.Die
		if formula == "d100" {
			low, top = 0, 99
		}
		for low <= top {
			high := min(top, low+rapid.IntRange(0, 7).Draw(t, "width"))
			table.Rows, low = append(table.Rows, rolltable.Row{Min: low, Max: high, Quantity: len(table.Rows)}), high+1
		}
		want := make([]rolltable.Odds, len(table.Rows))
		for throw := range dice.Throws() {
			a, b := throw/6+1, throw%6+1
			result := map[string]int{"2d6": a + b, "d66": 10*a + b, "2d6kh1": max(a, b), "d100": throw + 1}[formula]
			row := table.Lookup(table.Total(result, bonus))[0]
			want[row.Quantity].Faces++
			want[row.Quantity].FirstFaces++
		}
		if got := table.Odds(bonus); !slices.Equal(got, want) {
			t.Fatalf("%+v + %d: got %v, want %v", table, bonus, got, want)
		}
	})
}
