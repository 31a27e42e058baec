package expedition

import (
	"cmp"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/api/internal/call"
)

type ledgerJSON struct {
	Character   characterJSON `json:"personaje"`
	Gold        int64         `json:"oro"`
	PendingGold int64         `json:"oro_pendiente"`
	Items       []holdingJSON `json:"objetos"`
	Lines       []entryJSON   `json:"lineas"`
}

type holdingJSON struct {
	Item     string `json:"nombre"`
	Quantity int    `json:"cantidad"`
	Pending  int    `json:"cantidad_pendiente"`
}

type entryJSON struct {
	ID           int64   `json:"id"`
	Kind         string  `json:"tipo"`
	Concept      string  `json:"concepto"`
	Gold         int64   `json:"oro"`
	Item         *string `json:"objeto"`
	Quantity     int     `json:"cantidad"`
	Reason       *string `json:"motivo"`
	Pending      bool    `json:"pendiente"`
	ExpeditionID *int64  `json:"expedicion_id"`
	RoomID       *int64  `json:"historial_habitacion_id"`
	Faces        []int64 `json:"tiradas"`
	DM           string  `json:"dm"`
	CreatedAt    string  `json:"created_at"`
}

// lineKinds are the values of tipo that programs know. Any other line is an ajuste, and its concepto says more.
var lineKinds = map[dungeon.LineKind]string{
	dungeon.Share: "reparto", dungeon.Award: "objeto", dungeon.Sale: "venta", dungeon.Adjustment: "ajuste",
	dungeon.Loss:    "perdida",
	dungeon.Opening: "apertura",
}

func toLedger(l dungeon.Ledger) ledgerJSON {
	return ledgerJSON{toCharacter(l.Character), l.Gold, l.PendingGold,
		call.Map(l.Items, func(h dungeon.Holding) holdingJSON { return holdingJSON(h) }),
		call.Map(l.Entries.Rows, func(e dungeon.Entry) entryJSON {
			return entryJSON{e.ID, cmp.Or(lineKinds[e.Kind], "ajuste"), e.Concept().String(), e.Gold, call.OrNull(e.Item), e.Quantity,
				call.OrNull(e.Reason), e.Pending,
				call.OrNull(e.ExpeditionID), call.OrNull(e.RoomID), e.Faces, e.DM, call.ISOTime(e.CreatedAt)}
		})}
}

func (api API) getLedger(c *call.Call, _ call.Empty) (ledgerJSON, error) {
	id := c.PathID()
	return call.Answer(c, toLedger, func() (dungeon.Ledger, error) {
		return api.Expeditions.Ledger(c.Ctx, c.User, id, game.Query{})
	})
}
