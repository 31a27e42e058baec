package api

import (
	"context"
	"math"

	"meaculpa/game"
	"meaculpa/game/camp"
)

func (d *Door) visitCamp(c *call, _ empty) (campJSON, error) {
	return answer(c, toCamp, func() (camp.Visit, error) { return d.Camp.Visit(c.ctx, c.user) })
}

type campRunBody struct {
	Level *int `json:"nivel"`
}

func (d *Door) workArea(area camp.AreaKey) func(*call, campRunBody) (camp.Result, error) {
	return func(c *call, in campRunBody) (camp.Result, error) {
		return d.Camp.Work(c.ctx, c.user, area, valueOr(in.Level, 1))
	}
}

// campKeyJSON is an item's key, or null for none.
type campKeyJSON struct {
	Key *string `json:"key"`
}

func (d *Door) equipSword(c *call, in campKeyJSON) (campKeyJSON, error) {
	key, err := d.Camp.Equip(c.ctx, c.user, valueOr(in.Key, ""))
	return campKeyJSON{orNull(string(key))}, err
}

func (d *Door) listOwnBreaks(c *call, _ empty) ([]campBreakJSON, error) {
	slice := c.slice()
	return answer(c, toCampBreaks, func() ([]camp.Break, error) { return d.Camp.Breaks(c.ctx, c.user, slice) })
}

func (d *Door) listWares(c *call, _ empty) ([]campItemJSON, error) {
	return answer(c, toCampItems, func() (camp.Tuning, error) { return d.Camp.Tuning(c.ctx, c.user) })
}

func (d *Door) buyWare(c *call, in campKeyJSON) (campReceiptJSON, error) {
	key := required(c, "key", in.Key)
	return answer(c, toCampReceipt, func() (camp.Receipt, error) { return d.Camp.Buy(c.ctx, c.user, key) })
}

type campSaleBody struct {
	Key string `json:"key"`
	Qty *int64 `json:"qty"`
}

func (d *Door) sellGoods(c *call, in campSaleBody) (campReceiptJSON, error) {
	qty := optional(c, "qty", in.Qty, 1, math.MaxInt32)
	return answer(c, toCampReceipt, func() (camp.Receipt, error) { return d.Camp.SellGoods(c.ctx, c.user, in.Key, qty) })
}

func (d *Door) borrowPick(c *call, _ empty) (campReceiptJSON, error) {
	return answer(c, toCampReceipt, func() (camp.Receipt, error) { return d.Camp.Borrow(c.ctx, c.user) })
}

func tradeTool(trade func(context.Context, game.User, string) (camp.Receipt, error)) func(*call, empty) (campReceiptJSON, error) {
	return func(c *call, _ empty) (campReceiptJSON, error) {
		tool := game.ID(c.pathID())
		return answer(c, toCampReceipt, func() (camp.Receipt, error) { return trade(c.ctx, c.user, tool) })
	}
}
