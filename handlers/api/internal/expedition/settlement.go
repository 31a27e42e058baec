package expedition

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/api/internal/call"
)

type summaryJSON struct {
	ExpeditionID int64           `json:"expedicion_id"`
	Status       dungeon.Status  `json:"estado"`
	Floor        int             `json:"piso_actual"`
	Rooms        int             `json:"total_habitaciones"`
	Accounts     []accountJSON   `json:"participantes"`
	Earned       int64           `json:"oro_total_expedicion"`
	Total        int64           `json:"oro_neto"`
	SoldForParty []partySaleJSON `json:"vendido_para_el_grupo"`
}

type partySaleJSON struct {
	Item      string `json:"objeto"`
	Quantity  int    `json:"cantidad"`
	RoomOrder int    `json:"habitacion_orden"`
	Price     int64  `json:"precio_venta"`
}

type accountJSON struct {
	MemberID    int64             `json:"participacion_id"`
	Name        string            `json:"nombre_personaje"`
	DiscordID   string            `json:"usuario_id"`
	Items       []accountItemJSON `json:"items"`
	Gross       int64             `json:"total_oro_bruto"`
	Sales       int64             `json:"total_oro_ventas"`
	Earned      int64             `json:"total_oro"`
	Adjustments int64             `json:"total_oro_ajustes"`
	Accumulated int64             `json:"oro_acumulado_actual"`
	Total       int64             `json:"oro_neto"`
}

type accountItemJSON struct {
	ID        int64 `json:"recompensa_id"`
	RoomOrder int   `json:"habitacion_orden"`
	findJSON
}

func toAccount(a dungeon.Account) accountJSON {
	items := call.Map(a.Items, func(l dungeon.Loot) accountItemJSON {
		return accountItemJSON{l.Line.ID, l.RoomOrder, toFind(l)}
	})
	return accountJSON{a.ID, a.Name(), a.Character.DiscordID, items, a.Gross, a.Sales, a.Earned(),
		a.Adjustments, a.Accumulated, a.Total()}
}

func (api API) getSummary(c *call.Call, _ call.Empty) (summaryJSON, error) {
	return answerFromView(api, c, func(v dungeon.View) summaryJSON {
		summary := v.Summary()
		sold := call.Map(v.SoldForParty(), func(f dungeon.Find) partySaleJSON {
			return partySaleJSON{f.Title(), f.Quantity, v.RoomOrder(f.RoomID), f.SoldFor}
		})
		return summaryJSON{v.ID, v.Status, v.Floor, len(v.Rooms), call.Map(summary, toAccount), summary.Earned(), summary.Sum().Total(), sold}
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
	ExpeditionID int64        `json:"expedicion_id"`
	Applied      int          `json:"decisiones_aplicadas"`
	Accounts     []payoutJSON `json:"participantes"`
	Earned       int64        `json:"oro_total_expedicion"`
}

type payoutJSON struct {
	MemberID    int64  `json:"participacion_id"`
	Name        string `json:"nombre_personaje"`
	Gross       int64  `json:"oro_bruto"`
	Sales       int64  `json:"oro_ventas"`
	Earned      int64  `json:"oro_total"`
	Adjustments int64  `json:"oro_ajustes"`
}

func readSaleMark(c *call.Call, in saleBody, sold bool) dungeon.SaleMark {
	mark := dungeon.SaleMark{LootID: c.ID("recompensa_id", in.LootID)}
	if price := call.Optional(c, "precio_venta", in.Price, 0, game.MaxGold); sold {
		mark.Price = &price
	}
	return mark
}

func (api API) settle(c *call.Call, in settleBody) (settledJSON, error) {
	id := c.ID("expedicion_id", in.ExpeditionID)
	marks := call.Map(in.Decisions, func(s saleBody) dungeon.SaleMark {
		return readSaleMark(c, s, call.Required(c, "vendido", s.Sold))
	})
	for _, sale := range in.Sales {
		call.Required(c, "precio_venta", sale.Price)
		marks = append(marks, readSaleMark(c, sale, true))
	}
	return call.Answer(c, func(summary dungeon.Summary) settledJSON {
		return settledJSON{id, len(marks), call.Map(summary, func(a dungeon.Account) payoutJSON {
			return payoutJSON{a.ID, a.Name(), a.Gross, a.Sales, a.Earned(), a.Adjustments}
		}), summary.Earned()}
	}, func() (dungeon.Summary, error) {
		return api.Expeditions.SettleSales(c.Ctx, c.User, id, marks)
	})
}
