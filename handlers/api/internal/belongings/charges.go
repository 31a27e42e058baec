package belongings

import (
	"cmp"

	"meaculpa/game/belongings"
	"meaculpa/handlers/api/internal/call"
)

type chargeBody struct {
	CharacterIDs []int64            `json:"personajes"`
	Gold         int64              `json:"oro"`
	Item         string             `json:"objeto"`
	Quantity     *int               `json:"cantidad"`
	Reason       string             `json:"motivo"`
	IfShort      belongings.IfShort `json:"si_no_alcanza"`
}

func (in chargeBody) charge() belongings.Charge {
	return belongings.Charge{Gold: in.Gold, Item: in.Item, Quantity: call.ValueOr(in.Quantity, 1), Reason: in.Reason, IfShort: in.IfShort}
}

type chargedJSON struct {
	ID         int64 `json:"id"`
	Gold       int64 `json:"total"`
	Characters int   `json:"personajes"`
}

func (api API) charge(c *call.Call, in chargeBody) (chargedJSON, error) {
	charged, err := api.Belongings.Charge(c.Ctx, c.User, in.CharacterIDs, in.charge())
	return chargedJSON(charged), err
}

type previewJSON struct {
	Gold  int64       `json:"total"`
	Short []shortJSON `json:"no_alcanzan"`
}

type shortJSON struct {
	CharacterID int64     `json:"personaje_id"`
	Name        string    `json:"nombre"`
	Lacks       goodsJSON `json:"falta"`
}

func (api API) previewCharge(c *call.Call, in chargeBody) (previewJSON, error) {
	preview, err := api.Belongings.PreviewCharge(c.Ctx, c.User, in.CharacterIDs, in.charge())
	if err != nil {
		return previewJSON{}, err
	}
	deal, err := preview.Deal(cmp.Or(in.IfShort, belongings.LeaveInDebt))
	return previewJSON{deal.Gold(), call.Map(preview.Short, func(s belongings.Short) shortJSON {
		return shortJSON{s.Character.ID, s.Character.Name, toGoods(s.Lacks)}
	})}, err
}
