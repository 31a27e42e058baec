package expedition

import (
	"fmt"
	"slices"
	"testing"

	"meaculpa/game/dungeon"
)

func TestAPreviewIsCutByItsItemsAndKeepsEachPlayerTogether(t *testing.T) {
	for name, c := range map[string]struct {
		players, rowsEach, items int
		want                     []int
	}{
		"bare rows":      {120, 1, 0, []int{50, 50, 20}},
		"full packs":     {3, 1, 500, []int{1, 1, 1}},
		"small packs":    {25, 1, 40, []int{10, 10, 5}},
		"rows far apart": {3, 60, 0, []int{60, 60, 60}},
	} {
		var rows []dungeon.PlayerRow
		for i := range c.players * c.rowsEach {
			rows = append(rows, dungeon.PlayerRow{DiscordID: fmt.Sprint(i % c.players), Items: make([]dungeon.Holding, c.items)})
		}
		var got []int
		for _, batch := range inBatches(rows) {
			got = append(got, len(batch))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: batches of %v rows, want %v", name, got, c.want)
		}
	}
}
