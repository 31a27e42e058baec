package dungeon

import (
	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/rolltable"
)

// withPrice gives the item a price written as a number or as dice.
func (item Item) withPrice(price string) (Item, error) {
	expr, err := dice.Parse(price)
	if err != nil {
		return item, err
	}
	if low, _ := expr.Range(); len(expr.Terms()) == 0 {
		item.BasePrice = &low
	} else {
		item.BasePrice, item.PriceDice = nil, price
	}
	return item, nil
}

// PriceText is the item's base price, or else its dice.
func (item Item) PriceText() string {
	if item.BasePrice != nil {
		return game.ID(*item.BasePrice)
	}
	return item.PriceDice
}

// pricedItem finds or makes the item that a row names, at the row's price. It reports whether the item has that price:
// it has not if an earlier row priced it otherwise, or if the catalog's prices are to be kept.
func (b *builder) pricedItem(name, price string) (item Item, priced bool, err error) {
	item = b.ItemNamed(name)
	if item.ID == 0 {
		item.BasePrice = new(int64(0))
	}
	if price != "" {
		repriced, err := item.withPrice(price)
		if err != nil {
			return item, false, err
		}
		if b.priced[item.ID] || (b.KeepPrices && item.ID > 0) {
			return item, repriced.PriceText() == item.PriceText(), nil
		}
		item = repriced
	} else if item.ID != 0 {
		return item, true, nil
	}
	item, err = b.PutItem(item)
	b.priced[item.ID] = price != "" && err == nil
	return item, true, err
}

// ListWithPrices names the first of some items, each with its price.
func (w *Workshop) ListWithPrices(names []string) game.Text {
	texts := make([]game.Text, len(names))
	for i, name := range names {
		texts[i] = game.Say("%s (%s de oro)", name, w.ItemNamed(name).PriceText())
	}
	return withCommas(rolltable.Shorten(texts))
}
