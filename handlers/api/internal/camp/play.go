package camp

import (
	"context"
	"math"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/handlers/api/internal/call"
)

func (api API) visitCamp(c *call.Call, _ call.Empty) (campJSON, error) {
	return call.Answer(c, toCamp, func() (camp.Visit, error) { return api.Camp.Visit(c.Ctx, c.User) })
}

type runBody struct {
	Level *int `json:"nivel"`
}

func (api API) workArea(area camp.AreaKey) func(*call.Call, runBody) (camp.Result, error) {
	return func(c *call.Call, in runBody) (camp.Result, error) {
		return api.Camp.Work(c.Ctx, c.User, area, call.ValueOr(in.Level, 1))
	}
}

// keyJSON is an item's key, or null for none.
type keyJSON struct {
	Key *string `json:"key"`
}

func (api API) equipSword(c *call.Call, in keyJSON) (keyJSON, error) {
	key, err := api.Camp.Equip(c.Ctx, c.User, call.ValueOr(in.Key, ""))
	return keyJSON{call.OrNull(string(key))}, err
}

func (api API) listOwnBreaks(c *call.Call, _ call.Empty) ([]breakJSON, error) {
	slice := c.Paging()
	return call.Answer(c, toBreaks, func() ([]camp.Break, error) { return api.Camp.Breaks(c.Ctx, c.User, slice) })
}

func (api API) listLedger(c *call.Call, _ call.Empty) ([]entryJSON, error) {
	slice := c.Paging()
	return call.Answer(c, toEntries, func() ([]camp.Entry, error) { return api.Camp.Ledger(c.Ctx, c.User, slice) })
}

func (api API) listShopItems(c *call.Call, _ call.Empty) ([]itemJSON, error) {
	return call.Answer(c, toItems, func() (camp.Tuning, error) { return api.Camp.Tuning(c.Ctx, c.User) })
}

func (api API) buyItem(c *call.Call, in keyJSON) (receiptJSON, error) {
	key := call.Required(c, "key", in.Key)
	return call.Answer(c, toReceipt, func() (camp.Receipt, error) { return api.Camp.Buy(c.Ctx, c.User, key) })
}

type saleBody struct {
	Key string `json:"key"`
	Qty *int64 `json:"qty"`
}

func (api API) sellGoods(c *call.Call, in saleBody) (receiptJSON, error) {
	qty := call.Optional(c, "qty", in.Qty, 1, math.MaxInt32)
	return call.Answer(c, toReceipt, func() (camp.Receipt, error) {
		return api.Camp.SellGoods(c.Ctx, c.User, in.Key, qty)
	})
}

func (api API) borrowPick(c *call.Call, _ call.Empty) (receiptJSON, error) {
	return call.Answer(c, toReceipt, func() (camp.Receipt, error) { return api.Camp.Borrow(c.Ctx, c.User) })
}

func tradeTool(
	trade func(context.Context, game.User, string) (camp.Receipt, error),
) func(*call.Call, call.Empty) (receiptJSON, error) {
	return func(c *call.Call, _ call.Empty) (receiptJSON, error) {
		tool := game.ID(c.PathID())
		return call.Answer(c, toReceipt, func() (camp.Receipt, error) { return trade(c.Ctx, c.User, tool) })
	}
}
