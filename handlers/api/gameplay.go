package api

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
)

type layoutBody struct {
	ExpeditionID *int64 `json:"expedicion_id"`
	Floor        *int   `json:"piso"`
	Bonus        bool   `json:"incluir_bonus"`
	Event        bool   `json:"incluir_evento"`
}

type layoutJSON struct {
	ExpeditionID int64          `json:"expedicion_id"`
	Floor        int            `json:"piso"`
	Total        int            `json:"total_habitaciones"`
	Rooms        []laidRoomJSON `json:"habitaciones"`
}

type laidRoomJSON struct {
	ID        int64            `json:"id"`
	Order     int              `json:"orden"`
	Type      dungeon.RoomType `json:"tipo_habitacion_id"`
	TypeName  string           `json:"tipo_nombre"`
	Completed bool             `json:"completada"`
}

func (d *Door) layout(c *call, in layoutBody) (layoutJSON, error) {
	id, floor := c.id("expedicion_id", in.ExpeditionID), required(c, "piso", in.Floor)
	return answer(c, func(rooms []dungeon.Room) layoutJSON {
		return layoutJSON{id, floor, len(rooms), each(rooms, func(r dungeon.Room) laidRoomJSON {
			return laidRoomJSON{r.ID, r.Order, r.Type, r.Type.String(), r.Completed}
		})}
	}, func() ([]dungeon.Room, error) {
		return d.Expeditions.Layout(c.ctx, c.user, id, floor, in.Bonus, in.Event)
	})
}

type roomRollBody struct {
	RoomID *int64 `json:"historial_habitacion_id"`
	Face   *int   `json:"tirada"`
}

func (d *Door) setEncounter(c *call, in roomRollBody) (encounterJSON, error) {
	room, face := c.room(in.RoomID), c.d20("tirada", in.Face)
	return answer(c, func(e expedition.Encounter) encounterJSON {
		return toEncounter(dungeon.Spot{Floor: e.Room.Floor, Type: e.Room.Type}, face, e.Roll.Result)
	}, func() (expedition.Encounter, error) { return d.Expeditions.SetEncounter(c.ctx, c.user, room, face) })
}

type assignedJSON struct {
	ID       int64 `json:"id"`
	RoomID   int64 `json:"historial_habitacion_id"`
	MemberID int64 `json:"participacion_id"`
	ItemID   int64 `json:"item_id"`
}

func (d *Door) assignItem(c *call, in lootBody) (assignedJSON, error) {
	room := c.room(in.RoomID)
	required(c, "item_id", in.ItemID)
	c.d20("tirada_original", in.Face)
	grant := c.grant(in, 20)
	return answer(c, func(l dungeon.Loot) assignedJSON {
		return assignedJSON{l.Line.ID, l.Line.RoomID, l.Line.MemberID, l.Find.ItemID}
	}, func() (dungeon.Loot, error) { return d.Expeditions.Grant(c.ctx, c.user, room, grant) })
}

type splitBody struct {
	RoomID    *int64   `json:"historial_habitacion_id"`
	Total     *int64   `json:"oro_total"`
	MemberIDs []*int64 `json:"participacion_ids"`
}

type splitJSON struct {
	Shares []shareJSON `json:"repartos"`
}

type shareJSON struct {
	MemberID int64  `json:"participacion_id"`
	Name     string `json:"nombre_personaje"`
	Gold     int64  `json:"oro"`
}

func (d *Door) split(c *call, in splitBody, least int64, memberIDs []int64) (splitJSON, error) {
	room, total := c.room(in.RoomID), within(c, "oro_total", in.Total, least, game.MaxGold)
	return answer(c, func(shares []dungeon.Loot) splitJSON {
		return splitJSON{each(shares, func(l dungeon.Loot) shareJSON { return shareJSON{l.Line.MemberID, l.Holder, l.Gold} })}
	}, func() ([]dungeon.Loot, error) { return d.Expeditions.SplitGold(c.ctx, c.user, room, total, memberIDs) })
}

func (d *Door) splitAmongActive(c *call, in splitBody) (splitJSON, error) {
	return d.split(c, in, 0, nil)
}

func (d *Door) splitAmongGiven(c *call, in splitBody) (splitJSON, error) {
	if n := len(in.MemberIDs); n < 1 || n > dungeon.MaxParty {
		c.fault(game.RefuseField("participacion_ids", "La lista debe tener entre %d y %d elementos.", 1, dungeon.MaxParty))
	}
	return d.split(c, in, 1, each(in.MemberIDs, func(id *int64) int64 { return c.id("participacion_ids", id) }))
}

type finishedJSON struct {
	ID        int64 `json:"id"`
	Completed bool  `json:"completada"`
}

func (d *Door) finishRoom(c *call, _ empty) (finishedJSON, error) {
	room, err := d.editRoom(c, roomBody{Completed: new(true)})
	return finishedJSON{room.ID, room.Completed}, err
}
