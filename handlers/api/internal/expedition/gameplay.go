package expedition

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
)

type layoutBody struct {
	ExpeditionID *int64 `json:"expedicion_id"`
	Floor        *int   `json:"piso"`
	Bonus        bool   `json:"incluir_bonus"`
	Event        bool   `json:"incluir_evento"`
}

type layoutJSON struct {
	ExpeditionID int64            `json:"expedicion_id"`
	Floor        int              `json:"piso"`
	Total        int              `json:"total_habitaciones"`
	Rooms        []layoutRoomJSON `json:"habitaciones"`
}

type layoutRoomJSON struct {
	ID        int64            `json:"id"`
	Order     int              `json:"orden"`
	Type      dungeon.RoomType `json:"tipo_habitacion_id"`
	TypeName  string           `json:"tipo_nombre"`
	Completed bool             `json:"completada"`
}

func (api API) layout(c *call.Call, in layoutBody) (layoutJSON, error) {
	id, floor := c.ID("expedicion_id", in.ExpeditionID), call.Required(c, "piso", in.Floor)
	return call.Answer(c, func(rooms []dungeon.Room) layoutJSON {
		return layoutJSON{id, floor, len(rooms), call.Map(rooms, func(r dungeon.Room) layoutRoomJSON {
			return layoutRoomJSON{r.ID, r.Order, r.Type, r.Type.String(), r.Completed}
		})}
	}, func() ([]dungeon.Room, error) {
		return api.Expeditions.Layout(c.Ctx, c.User, id, floor, in.Bonus, in.Event)
	})
}

type roomRollBody struct {
	RoomID *int64 `json:"historial_habitacion_id"`
	Face   *int   `json:"tirada"`
}

func (api API) setEncounter(c *call.Call, in roomRollBody) (encounterJSON, error) {
	room, face := roomRef(c, in.RoomID), d20(c, "tirada", in.Face)
	return call.Answer(c, func(e expedition.Encounter) encounterJSON {
		return toEncounter(dungeon.Spot{Floor: e.Room.Floor, Type: e.Room.Type}, face, e.Roll.Result)
	}, func() (expedition.Encounter, error) { return api.Expeditions.SetEncounter(c.Ctx, c.User, room, face) })
}

type assignedJSON struct {
	ID       int64 `json:"id"`
	RoomID   int64 `json:"historial_habitacion_id"`
	MemberID int64 `json:"participacion_id"`
	ItemID   int64 `json:"item_id"`
}

func (api API) assignItem(c *call.Call, in lootBody) (assignedJSON, error) {
	room := roomRef(c, in.RoomID)
	call.Required(c, "item_id", in.ItemID)
	d20(c, "tirada_original", in.Face)
	grant := readGrant(c, in, 20)
	return call.Answer(c, func(l dungeon.Loot) assignedJSON {
		return assignedJSON{l.Line.ID, l.Line.RoomID, l.Line.MemberID, l.Find.ItemID}
	}, func() (dungeon.Loot, error) { return api.Expeditions.Grant(c.Ctx, c.User, room, grant) })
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

func (api API) split(c *call.Call, in splitBody, minTotal int64, memberIDs []int64) (splitJSON, error) {
	room, total := roomRef(c, in.RoomID), call.InRange(c, "oro_total", in.Total, minTotal, game.MaxGold)
	return call.Answer(c, func(shares []dungeon.Loot) splitJSON {
		return splitJSON{call.Map(shares, func(l dungeon.Loot) shareJSON {
			return shareJSON{l.Line.MemberID, l.Holder, l.Gold}
		})}
	}, func() ([]dungeon.Loot, error) {
		return api.Expeditions.SplitGold(c.Ctx, c.User, room, total, memberIDs)
	})
}

func (api API) splitAmongActive(c *call.Call, in splitBody) (splitJSON, error) {
	return api.split(c, in, 0, nil)
}

func (api API) splitAmongGiven(c *call.Call, in splitBody) (splitJSON, error) {
	if n := len(in.MemberIDs); n < 1 || n > dungeon.MaxParty {
		c.Check(game.RefuseField("participacion_ids", "La lista debe tener entre %d y %d elementos.", 1, dungeon.MaxParty))
	}
	return api.split(c, in, 1, call.Map(in.MemberIDs, func(id *int64) int64 { return c.ID("participacion_ids", id) }))
}

type finishedJSON struct {
	ID        int64 `json:"id"`
	Completed bool  `json:"completada"`
}

func (api API) finishRoom(c *call.Call, _ call.Empty) (finishedJSON, error) {
	room, err := api.editRoom(c, roomBody{Completed: new(true)})
	return finishedJSON{room.ID, room.Completed}, err
}
