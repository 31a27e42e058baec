package expedition

import (
	"cmp"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/api/internal/call"
)

type roomJSON struct {
	ID           int64            `json:"id"`
	ExpeditionID int64            `json:"expedicion_id"`
	Floor        int              `json:"piso_numero"`
	Type         dungeon.RoomType `json:"tipo_habitacion_id"`
	TypeName     string           `json:"tipo_habitacion_nombre"`
	Order        int              `json:"orden"`
	Encounter    *int             `json:"tirada_encuentro"`
	Defeated     int              `json:"enemigos_derrotados"`
	Completed    bool             `json:"completada"`
	Notes        *string          `json:"notas"`
	CreatedAt    string           `json:"created_at"`
	Loot         []lootJSON       `json:"recompensas"`
}

func toRoom(r dungeon.RoomRecord) roomJSON {
	return roomJSON{r.ID, r.ExpeditionID, r.Floor, r.Type, r.Type.String(), r.Order, call.OrNull(r.Encounter), r.Defeated,
		r.Completed, call.OrNull(r.Notes), call.ISOTime(r.CreatedAt), call.Map(r.Loot, toLoot)}
}

// findJSON is what a room's history and the summary both say of a piece of loot.
type findJSON struct {
	Face      int     `json:"tirada_original"`
	SubFace   *int    `json:"tirada_subtabla"`
	ItemID    *int64  `json:"item_id"`
	ItemName  *string `json:"item_nombre"`
	Modifier  *int    `json:"modificador_tier"`
	Quantity  int     `json:"cantidad"`
	Gold      int64   `json:"oro_obtenido"`
	Sold      bool    `json:"vendido"`
	SalePrice *int64  `json:"precio_venta"`
}

func toFind(l dungeon.Loot) findJSON {
	out := findJSON{Gold: l.Gold, Sold: l.Sale != nil, SalePrice: l.Sale}
	if f := l.Find; f != nil {
		out.Face, out.SubFace, out.Quantity = f.Face, call.OrNull(f.SubFace), cmp.Or(l.Quantity, f.Quantity) // format 1 stored replies with none
		out.ItemID, out.ItemName, out.Modifier = &f.ItemID, &f.Name, &f.Modifier
	}
	return out
}

type lootJSON struct {
	ID       int64  `json:"id"`
	RoomID   int64  `json:"historial_habitacion_id"`
	MemberID int64  `json:"participacion_id"`
	Holder   string `json:"participacion_personaje"`
	findJSON
	CreatedAt string `json:"created_at"`
}

func toLoot(l dungeon.Loot) lootJSON {
	return lootJSON{l.Line.ID, l.Line.RoomID, l.Line.MemberID, l.Holder, toFind(l), call.ISOTime(l.Line.CreatedAt)}
}

func (api API) getHistory(c *call.Call, _ call.Empty) ([]roomJSON, error) {
	return answerFromView(api, c, func(v dungeon.View) []roomJSON {
		rows := v.ByRoom()
		return call.Map(v.Rooms, func(room dungeon.Room) roomJSON { return toRoom(rows[room.ID].Record(room)) })
	})
}

func (api API) getRoom(c *call.Call, _ call.Empty) (roomJSON, error) {
	id := c.PathID()
	return call.Answer(c, toRoom, func() (dungeon.RoomRecord, error) {
		return api.Expeditions.Record(c.Ctx, c.User, id)
	})
}

func (api API) getRoomLoot(c *call.Call, in call.Empty) ([]lootJSON, error) {
	room, err := api.getRoom(c, in)
	return room.Loot, err
}

type roomBody struct {
	Encounter *int    `json:"tirada_encuentro"`
	Defeated  *int    `json:"enemigos_derrotados"`
	Notes     *string `json:"notas"`
	Completed *bool   `json:"completada"`
}

func (api API) editRoom(c *call.Call, in roomBody) (roomJSON, error) {
	room := pathRef(c)
	call.Optional(c, "tirada_encuentro", in.Encounter, 1, 20)
	return call.Answer(c, toRoom, func() (dungeon.RoomRecord, error) {
		return api.Expeditions.EditRoom(c.Ctx, c.User, room, dungeon.RoomEdit(in))
	})
}

type lootBody struct {
	RoomID    *int64 `json:"historial_habitacion_id"`
	MemberID  *int64 `json:"participacion_id"`
	ItemID    *int64 `json:"item_id"`
	Face      *int   `json:"tirada_original"`
	SubFace   *int   `json:"tirada_subtabla"`
	Modifier  *int   `json:"modificador_tier"`
	Quantity  *int   `json:"cantidad"`
	Gold      *int64 `json:"oro_obtenido"`
	Sold      bool   `json:"vendido"`
	SalePrice *int64 `json:"precio_venta"`
}

// readGrant reads the fields that both ways of giving loot have. Faces run from 0 to maxFace.
func readGrant(c *call.Call, in lootBody, maxFace int) dungeon.Grant {
	grant := dungeon.Grant{
		MemberID: c.ID("participacion_id", in.MemberID),
		Face:     call.InRange(c, "tirada_original", in.Face, 0, maxFace),
		SubFace:  call.Optional(c, "tirada_subtabla", in.SubFace, 0, maxFace),
		Modifier: call.Optional(c, "modificador_tier", in.Modifier, 0, dungeon.MaxModifier),
		Quantity: call.Optional(c, "cantidad", in.Quantity, 1, dungeon.MaxQuantity),
	}
	if in.ItemID != nil {
		grant.ItemID = c.ID("item_id", in.ItemID)
	}
	return grant
}

// The client sends faces with the floor's bonus already added, so they may pass 20.
const maxRecordedFace = 1000

func (api API) recordLoot(c *call.Call, in lootBody) (lootJSON, error) {
	room, grant := roomRef(c, in.RoomID), readGrant(c, in, maxRecordedFace)
	grant.Gold = call.Optional(c, "oro_obtenido", in.Gold, 0, game.MaxGold)
	if price := call.Optional(c, "precio_venta", in.SalePrice, 0, game.MaxGold); in.Sold {
		call.Required(c, "item_id", in.ItemID)
		grant.Sale = &price
	}
	return call.Answer(c, toLoot, func() (dungeon.Loot, error) {
		return api.Expeditions.Grant(c.Ctx, c.User, room, grant)
	})
}
