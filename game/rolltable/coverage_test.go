package rolltable_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game/rolltable"
	"meaculpa/internal/seeded"
)

func TestOddsAndProblemsAgreeWithReadingEveryFace(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		table := rolltable.Table{Die: rapid.IntRange(1, 12).Draw(t, "die")}
		draft, bonus := rolltable.Draft{Die: table.Die}, rapid.IntRange(0, 14).Draw(t, "bonus")
		for i := range rapid.IntRange(1, 6).Draw(t, "rows") {
			low := max(1, table.Last()+rapid.SampledFrom([]int{1, 1, 1, 0, 2, -2}).Draw(t, "step"))
			row := rolltable.Row{Min: low, Max: low + rapid.IntRange(0, 5).Draw(t, "width"), Quantity: i}
			table.Rows, draft.Rows = append(table.Rows, row), append(draft.Rows, rolltable.DraftRow{Min: row.Min, Max: row.Max})
		}
		want, sound := make([]rolltable.Odds, len(table.Rows)), table.Last() >= table.Die
		for face := 1; face <= table.Die; face++ {
			for i, row := range table.Lookup(face + bonus) {
				if want[row.Quantity].Faces++; i == 0 {
					want[row.Quantity].FirstFaces++
				}
			}
		}
		for total := 1; total <= table.Last(); total++ {
			sound = sound && len(table.Lookup(total)) == 1
		}
		if got := table.Odds(bonus); !slices.Equal(got, want) || sound != (len(draft.RangeProblems()) == 0) {
			t.Fatalf("%+v + %d: odds %v, want %v; problems %v", table, bonus, got, want, draft.RangeProblems())
		}
	})
}
