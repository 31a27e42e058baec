package api

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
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
	return roomJSON{r.ID, r.ExpeditionID, r.Floor, r.Type, r.Type.String(), r.Order, orNull(r.Encounter), r.Defeated,
		r.Completed, orNull(r.Notes), iso(r.CreatedAt), each(r.Loot, toLoot)}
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
	shaped := findJSON{Gold: l.Gold, Sold: l.Sale != nil, SalePrice: l.Sale}
	if f := l.Find; f != nil {
		shaped.Face, shaped.SubFace, shaped.Quantity = f.Face, orNull(f.SubFace), f.Quantity
		shaped.ItemID, shaped.ItemName, shaped.Modifier = &f.ItemID, &f.Name, &f.Modifier
	}
	return shaped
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
	return lootJSON{l.Line.ID, l.Line.RoomID, l.Line.MemberID, l.Holder, toFind(l), iso(l.Line.CreatedAt)}
}

func (d *Door) getHistory(c *call, _ empty) ([]roomJSON, error) {
	return viewed(d, c, func(v dungeon.View) []roomJSON {
		return each(v.Rooms, func(room dungeon.Room) roomJSON { return toRoom(v.Record(room)) })
	})
}

func (d *Door) getRoom(c *call, _ empty) (roomJSON, error) {
	id := c.pathID()
	return answer(c, toRoom, func() (dungeon.RoomRecord, error) { return d.Expeditions.Record(c.ctx, c.user, id) })
}

func (d *Door) getRoomLoot(c *call, in empty) ([]lootJSON, error) {
	room, err := d.getRoom(c, in)
	return room.Loot, err
}

type roomBody struct {
	Encounter *int    `json:"tirada_encuentro"`
	Defeated  *int    `json:"enemigos_derrotados"`
	Notes     *string `json:"notas"`
	Completed *bool   `json:"completada"`
}

func (d *Door) editRoom(c *call, in roomBody) (roomJSON, error) {
	room := c.pathRef()
	optional(c, "tirada_encuentro", in.Encounter, 1, 20)
	return answer(c, toRoom, func() (dungeon.RoomRecord, error) {
		return d.Expeditions.EditRoom(c.ctx, c.user, room, dungeon.RoomEdit(in))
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

// grant reads the fields that both ways of giving loot have. Faces run from 0 to top.
func (c *call) grant(in lootBody, top int) dungeon.Grant {
	grant := dungeon.Grant{
		MemberID: c.id("participacion_id", in.MemberID),
		Face:     within(c, "tirada_original", in.Face, 0, top),
		SubFace:  optional(c, "tirada_subtabla", in.SubFace, 0, top),
		Modifier: optional(c, "modificador_tier", in.Modifier, 0, dungeon.MaxModifier),
		Quantity: optional(c, "cantidad", in.Quantity, 1, dungeon.MaxQuantity),
	}
	if in.ItemID != nil {
		grant.ItemID = c.id("item_id", in.ItemID)
	}
	return grant
}

// The client sends faces with the floor's bonus already added, so they may pass 20.
const maxRecordedFace = 1000

func (d *Door) recordLoot(c *call, in lootBody) (lootJSON, error) {
	room, grant := c.room(in.RoomID), c.grant(in, maxRecordedFace)
	grant.Gold = optional(c, "oro_obtenido", in.Gold, 0, game.MaxGold)
	if price := optional(c, "precio_venta", in.SalePrice, 0, game.MaxGold); in.Sold {
		required(c, "item_id", in.ItemID)
		grant.Sale = &price
	}
	return answer(c, toLoot, func() (dungeon.Loot, error) { return d.Expeditions.Grant(c.ctx, c.user, room, grant) })
}
