package belongings

import (
	"meaculpa/game/belongings"
	"meaculpa/game/dungeon"
	usecase "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
)

type mochilaJSON struct {
	Gold        int64         `json:"oro"`
	PendingGold int64         `json:"oro_pendiente"`
	Available   int64         `json:"oro_disponible"`
	Items       []holdingJSON `json:"objetos"`
}

type holdingJSON struct {
	Name      string  `json:"nombre"`
	Effect    *string `json:"efecto"`
	Saved     int64   `json:"cantidad"`
	Pending   int64   `json:"cantidad_pendiente"`
	Available int64   `json:"cantidad_disponible"`
}

func toMochila(p belongings.Pack) mochilaJSON {
	return mochilaJSON{p.Gold.Saved, p.Gold.PendingTotal(), p.Gold.Available(), call.Map(p.Holdings, func(h belongings.Holding) holdingJSON {
		return holdingJSON{h.Name(), call.OrNull(h.Item.Effect), h.Saved, h.PendingTotal(), h.Available()}
	})}
}

func fromReceipt(r usecase.Receipt) mochilaJSON { return toMochila(r.Pack) }

// mochila loads that of the character in the path.
func (api API) mochila(c *call.Call) (belongings.Mochila, error) {
	id := c.PathID()
	if c.Err() != nil {
		return belongings.Mochila{}, c.Err()
	}
	return api.Belongings.Mochila(c.Ctx, c.User, id)
}

func (api API) getMochila(c *call.Call, _ call.Empty) (mochilaJSON, error) {
	mochila, err := api.mochila(c)
	return toMochila(mochila.Pack), err
}

type unitsBody struct {
	Item     string `json:"objeto"`
	Quantity *int   `json:"cantidad"`
}

func (u unitsBody) quantity() int { return call.ValueOr(u.Quantity, 1) }

type spendBody struct {
	unitsBody
	ExpeditionID *int64 `json:"expedicion_id"`
}

func (api API) spend(kind belongings.Kind) call.Handler[spendBody, mochilaJSON] {
	return func(c *call.Call, in spendBody) (mochilaJSON, error) {
		id := c.PathID()
		if in.ExpeditionID == nil {
			return call.Answer(c, fromReceipt, func() (usecase.Receipt, error) {
				return api.Belongings.Spend(c.Ctx, c.User, kind, id, in.Item, in.quantity())
			})
		}
		if c.Err() != nil {
			return mochilaJSON{}, c.Err()
		}
		spending := expedition.Spending{CharacterID: id, Item: in.Item, Quantity: in.quantity()}
		if _, err := api.Expeditions.Spend(c.Ctx, c.User, *in.ExpeditionID, dungeon.LineKind(kind), spending); err != nil {
			return mochilaJSON{}, err
		}
		return api.getMochila(c, call.Empty{})
	}
}

type stepJSON struct {
	ID          int64  `json:"paso_id"`
	Description string `json:"descripcion"`
}

func toStep(s dungeon.Step) stepJSON { return stepJSON{s.ID, s.Words().String()} }

type handOverBody struct {
	unitsBody
	From *int64 `json:"de"`
	To   *int64 `json:"para"`
}

func (api API) handOver(c *call.Call, in handOverBody) (stepJSON, error) {
	id, to := c.PathID(), c.ID("para", in.To)
	spending := expedition.Spending{CharacterID: c.ID("de", in.From), Item: in.Item, Quantity: in.quantity()}
	return call.Answer(c, toStep, func() (dungeon.Step, error) { return api.Expeditions.HandOver(c.Ctx, c.User, id, spending, to) })
}

func (api API) allUse(c *call.Call, in unitsBody) (stepJSON, error) {
	id := c.PathID()
	return call.Answer(c, toStep, func() (dungeon.Step, error) { return api.Expeditions.AllUse(c.Ctx, c.User, id, in.Item) })
}
