package belongings_test

import (
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game/belongings"
	"meaculpa/internal/seeded"
)

func TestPendingLossesCountAndGainsDoNot(t *testing.T) {
	gold := belongings.Amount{Saved: 73, Pending: map[int64]int64{1: 20 - 50, 2: 15}}
	if got := [3]int64{gold.Available(), gold.In(1), gold.In(2)}; got != [3]int64{43, 43, 58} {
		t.Errorf("outside, and inside each expedition: %v", got)
	}
}

func TestPriceDiceCountAsTheirMean(t *testing.T) {
	for dice, want := range map[string]int64{"3d8x5": 33, "1d20x5": 26, "1d6+10": 6} {
		holding := belongings.Holding{Stack: belongings.Stack{ItemID: 1}, Item: belongings.Item{ID: 1, PriceDice: dice}}
		if got, _ := (belongings.Rules{BuybackPercent: 50}).Buyback(holding, nil); got != want {
			t.Errorf("%s is bought for %d, want %d", dice, got, want)
		}
	}
}

func TestNoLoopThroughTheShopMakesGold(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		price := rapid.Int64Range(0, 500)
		item := belongings.Item{ID: 1, Name: rapid.SampledFrom([]string{"Daga", "Espadón +1"}).Draw(t, "name"),
			BasePrice: rapid.Ptr(price, true).Draw(t, "base"), PriceDice: "3d8x5"}
		var listings []belongings.Listing
		for range rapid.IntRange(1, 4).Draw(t, "listings") {
			listings = append(listings, belongings.Listing{Item: item, Modifier: rapid.IntRange(0, 2).Draw(t, "plus"), OwnPrice: rapid.Ptr(price, true).Draw(t, "price")})
		}
		visit := belongings.Visit{ByDM: true, Pack: belongings.Pack{Gold: belongings.Amount{Saved: 1_000_000}},
			Rules: belongings.Rules{BuybackPercent: rapid.Int64Range(0, 100).Draw(t, "percent"), PricePerPlus: price.Draw(t, "per plus")}}
		units := rapid.IntRange(1, 20).Draw(t, "units")
		bought, err := visit.Buy(rapid.SampledFrom(listings).Draw(t, "listing"), units, nil)
		if err != nil {
			t.Fatal(err)
		}
		lot := bought.Moves[0].Lot
		visit.Pack.Holdings = []belongings.Holding{{Stack: lot.Stack, Item: item, Amount: belongings.Amount{Saved: int64(units)}}}
		sold, err := visit.Sell(lot.Name, units, listings, nil)
		if err != nil || bought.Gold()+sold.Gold() > 0 {
			t.Fatalf("bought for %d and sold for %d: %v", -bought.Gold(), sold.Gold(), err)
		}
	})
}
