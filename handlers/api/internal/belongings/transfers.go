package belongings

import (
	"context"

	"meaculpa/game"
	"meaculpa/game/belongings"
	usecase "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/api/internal/call"
)

type goodsJSON struct {
	Gold  int64       `json:"oro"`
	Items []unitsBody `json:"objetos"`
}

func toGoods(g belongings.Goods) goodsJSON {
	return goodsJSON{g.Gold, call.Map(g.Lots, func(lot belongings.Lot) unitsBody { return unitsBody{lot.Name, &lot.Quantity} })}
}

func (g goodsJSON) side() usecase.Side {
	return usecase.Side{Gold: g.Gold, Items: call.Map(g.Items, func(u unitsBody) usecase.Units {
		return usecase.Units{Item: u.Item, Quantity: u.quantity()}
	})}
}

type transferJSON struct {
	ID    int64                    `json:"id"`
	State belongings.TransferState `json:"estado"`
	From  int64                    `json:"de"`
	To    int64                    `json:"para"`
	goodsJSON
	Asks      goodsJSON `json:"a_cambio"`
	ExpiresAt string    `json:"caduca"`
}

func toTransfer(t belongings.Transfer) transferJSON {
	return transferJSON{t.ID, t.State, t.From.ID, t.To.ID, toGoods(t.Gives), toGoods(t.Asks), call.ISOTime(t.ExpiresAt)}
}

type transferBody struct {
	From *int64 `json:"de"`
	To   *int64 `json:"para"`
	goodsJSON
	Asks goodsJSON `json:"a_cambio"`
}

func (api API) transfer(c *call.Call, in transferBody) (transferJSON, error) {
	proposal := usecase.Proposal{From: c.ID("de", in.From), To: c.ID("para", in.To), Gives: in.side(), Asks: in.Asks.side()}
	return call.Answer(c, toTransfer, func() (belongings.Transfer, error) { return api.Belongings.Transfer(c.Ctx, c.User, proposal) })
}

func answerOffer(answer func(context.Context, game.User, int64) (belongings.Transfer, error)) call.Handler[call.Empty, transferJSON] {
	return func(c *call.Call, _ call.Empty) (transferJSON, error) {
		id := c.PathID()
		return call.Answer(c, toTransfer, func() (belongings.Transfer, error) { return answer(c.Ctx, c.User, id) })
	}
}

func (api API) listOffers(c *call.Call, _ call.Empty) ([]transferJSON, error) {
	mochila, err := api.mochila(c)
	return call.Map(mochila.Offers, toTransfer), err
}
