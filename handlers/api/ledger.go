package api

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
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

var lineKinds = map[dungeon.LineKind]string{
	dungeon.Share: "reparto", dungeon.Award: "objeto", dungeon.Sale: "venta", dungeon.Adjustment: "ajuste", dungeon.Loss: "perdida",
	dungeon.Opening: "apertura",
}

func toLedger(l dungeon.Ledger) ledgerJSON {
	return ledgerJSON{toCharacter(l.Character), l.Gold, l.PendingGold,
		each(l.Items, func(h dungeon.Holding) holdingJSON { return holdingJSON(h) }),
		each(l.Entries.Rows, func(e dungeon.Entry) entryJSON {
			return entryJSON{e.ID, lineKinds[e.Kind], e.Gold, orNull(e.Item), e.Quantity, orNull(e.Reason), e.Pending,
				orNull(e.ExpeditionID), orNull(e.RoomID), e.Faces, e.DM, iso(e.CreatedAt)}
		})}
}

func (d *Door) getLedger(c *call, _ empty) (ledgerJSON, error) {
	id := c.pathID()
	return answer(c, toLedger, func() (dungeon.Ledger, error) { return d.Expeditions.Ledger(c.ctx, c.user, id, game.Query{}) })
}
