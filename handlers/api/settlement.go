package api

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
)

type summaryJSON struct {
	ExpeditionID int64          `json:"expedicion_id"`
	Status       dungeon.Status `json:"estado"`
	Floor        int            `json:"piso_actual"`
	Rooms        int            `json:"total_habitaciones"`
	Accounts     []accountJSON  `json:"participantes"`
	Earned       int64          `json:"oro_total_expedicion"`
}

type accountJSON struct {
	MemberID    int64      `json:"participacion_id"`
	Name        string     `json:"nombre_personaje"`
	DiscordID   string     `json:"usuario_id"`
	Items       []heldJSON `json:"items"`
	Gross       int64      `json:"total_oro_bruto"`
	Sales       int64      `json:"total_oro_ventas"`
	Earned      int64      `json:"total_oro"`
	Adjustments int64      `json:"total_oro_ajustes"`
	Accumulated int64      `json:"oro_acumulado_actual"`
}

type heldJSON struct {
	ID        int64 `json:"recompensa_id"`
	RoomOrder int   `json:"habitacion_orden"`
	findJSON
}

func toAccount(a dungeon.Account) accountJSON {
	items := each(a.Items, func(l dungeon.Loot) heldJSON { return heldJSON{l.Line.ID, l.RoomOrder, toFind(l)} })
	return accountJSON{a.ID, a.Name(), a.Character.DiscordID, items, a.Gross, a.Sales, a.Earned(), a.Adjustments, a.Accumulated}
}

func (d *Door) getSummary(c *call, _ empty) (summaryJSON, error) {
	return viewed(d, c, func(v dungeon.View) summaryJSON {
		summary := v.Summary()
		return summaryJSON{v.ID, v.Status, v.Floor, len(v.Rooms), each(summary, toAccount), summary.Earned()}
	})
}

type saleBody struct {
	LootID *int64 `json:"recompensa_id"`
	Sold   *bool  `json:"vendido"`
	Price  *int64 `json:"precio_venta"`
}

type settleBody struct {
	ExpeditionID *int64     `json:"expedicion_id"`
	Decisions    []saleBody `json:"decisiones"`
	Sales        []saleBody `json:"ventas"`
}

type settledJSON struct {
	ExpeditionID int64      `json:"expedicion_id"`
	Applied      int        `json:"decisiones_aplicadas"`
	Accounts     []paidJSON `json:"participantes"`
	Earned       int64      `json:"oro_total_expedicion"`
}

type paidJSON struct {
	MemberID    int64  `json:"participacion_id"`
	Name        string `json:"nombre_personaje"`
	Gross       int64  `json:"oro_bruto"`
	Sales       int64  `json:"oro_ventas"`
	Earned      int64  `json:"oro_total"`
	Adjustments int64  `json:"oro_ajustes"`
}

func (c *call) saleMark(in saleBody, sold bool) dungeon.SaleMark {
	mark := dungeon.SaleMark{LootID: c.id("recompensa_id", in.LootID)}
	if price := optional(c, "precio_venta", in.Price, 0, game.MaxGold); sold {
		mark.Price = &price
	}
	return mark
}

func (d *Door) settle(c *call, in settleBody) (settledJSON, error) {
	id := c.id("expedicion_id", in.ExpeditionID)
	marks := each(in.Decisions, func(s saleBody) dungeon.SaleMark { return c.saleMark(s, required(c, "vendido", s.Sold)) })
	for _, sale := range in.Sales {
		required(c, "precio_venta", sale.Price)
		marks = append(marks, c.saleMark(sale, true))
	}
	return answer(c, func(summary dungeon.Summary) settledJSON {
		return settledJSON{id, len(marks), each(summary, func(a dungeon.Account) paidJSON {
			return paidJSON{a.ID, a.Name(), a.Gross, a.Sales, a.Earned(), a.Adjustments}
		}), summary.Earned()}
	}, func() (dungeon.Summary, error) {
		return d.Expeditions.Settle(c.ctx, c.user, id, dungeon.Settlement{Sales: marks, EvenIfCompleted: true})
	})
}
