package dungeon_test

import (
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game/dungeon"
)

func TestLotsHoldEachItemOnceBesideItsEquals(t *testing.T) {
	type kind struct {
		label string
		price int64
	}
	rapid.Check(t, func(t *rapid.T) {
		var account dungeon.Account
		want := map[kind]int{}
		for id := range rapid.IntRange(0, 30).Draw(t, "items") {
			find := dungeon.Find{Name: rapid.SampledFrom([]string{"Daga", "Bomba"}).Draw(t, "name"), Modifier: rapid.IntRange(0, 1).Draw(t, "modifier"),
				Quantity: rapid.IntRange(1, 2).Draw(t, "units"), Price: rapid.Int64Range(3, 4).Draw(t, "price")}
			loot := dungeon.Loot{Line: dungeon.Line{ID: int64(id)}, Find: &find, Quantity: find.Quantity}
			if rapid.Bool().Draw(t, "sold") {
				loot.Sale = &find.Price
			}
			account.Items = append(account.Items, loot)
			want[kind{find.Label(), find.Price}]++
		}
		lots := account.Lots()
		if len(lots) != len(want) {
			t.Fatalf("%d lots for %d kinds", len(lots), len(want))
		}
		for _, lot := range lots {
			for i, loot := range lot {
				if want[kind{loot.Label(), loot.Price()}] != len(lot) || loot.Label() != lot[0].Label() || (loot.Sale != nil) != (i < lot.Sold()) {
					t.Fatalf("item %d of %s is out of place", i, lot.Label())
				}
			}
		}
	})
}

func TestOnlyAPlainD20HasNaturals(t *testing.T) {
	for _, c := range []struct {
		roll dungeon.Roll
		want int
	}{
		{dungeon.Roll{Die: 20, Face: 20}, 20},
		{dungeon.Roll{Die: 20, Face: 1, Bonus: 8}, 1},
		{dungeon.Roll{Die: 20, Face: 18, Bonus: 2}, 0},
		{dungeon.Roll{Die: 6, Face: 1}, 0},
		{dungeon.Roll{Die: 100, Face: 20}, 0},
		{dungeon.Roll{Die: 20, Face: 20, Result: dungeon.Result{Formula: "2d10"}}, 0},
		{dungeon.Roll{Face: 20}, 0},
	} {
		if got := c.roll.Natural(); got != c.want {
			t.Errorf("%+v gave %d, and should give %d", c.roll, got, c.want)
		}
	}
}
