package api

import (
	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/action/expedition"
)

type encounterJSON struct {
	Floor       int              `json:"piso"`
	Type        dungeon.RoomType `json:"tipo_habitacion_id"`
	Face        int              `json:"tirada"`
	Total       int              `json:"cantidad_total"`
	Foes        []foeJSON        `json:"enemigos"`
	Description string           `json:"descripcion,omitempty"`
}

type foeJSON struct {
	Name string `json:"nombre"`
	Max  int    `json:"max_cantidad"`
}

func toEncounter(spot dungeon.Spot, face int, result dungeon.Result) encounterJSON {
	return encounterJSON{spot.Floor, spot.Type, face, result.Enemies, each(result.Foes, func(f rolltable.Foe) foeJSON { return foeJSON(f) }), result.Text}
}

type spotBody struct {
	Floor   *int              `json:"piso"`
	Type    *dungeon.RoomType `json:"tipo_habitacion_id"`
	Face    *int              `json:"tirada"`
	Reward  *int              `json:"tirada_d20"`
	SubFace *int              `json:"tirada_subtabla"`
}

func (c *call) spot(in spotBody) dungeon.Spot {
	return dungeon.Spot{Floor: required(c, "piso", in.Floor), Type: required(c, "tipo_habitacion_id", in.Type)}
}

func (d *Door) previewEncounter(c *call, in spotBody) (encounterJSON, error) {
	spot, face := c.spot(in), c.d20("tirada", in.Face)
	return answer(c, func(result dungeon.Result) encounterJSON { return toEncounter(spot, face, result) },
		func() (dungeon.Result, error) { return d.Catalog.PreviewEncounter(c.ctx, c.user, spot, face) })
}

type rewardJSON struct {
	Floor        int              `json:"piso"`
	Type         dungeon.RoomType `json:"tipo_habitacion_id"`
	Face         int              `json:"tirada_original"`
	Bonus        int              `json:"bonus_recompensa"`
	Total        int              `json:"tirada_con_bonus"`
	Outcome      string           `json:"tipo_resultado"`
	NeedsSubroll bool             `json:"requiere_subtabla"`
	Description  string           `json:"descripcion"`
	GoldDice     string           `json:"dados_oro,omitempty"`
	GoldRate     int64            `json:"oro_por_unidad,omitempty"`
	Subtable     string           `json:"subtabla_nombre,omitempty"`
	SubDice      string           `json:"dados_subtabla,omitempty"`
	SubFace      *int             `json:"tirada_subtabla,omitempty"`
	ItemID       int64            `json:"item_id,omitempty"`
	ItemName     string           `json:"item_nombre,omitempty"`
	Modifier     *int             `json:"modificador_tier,omitempty"`
	WithModifier string           `json:"item_con_modificador,omitempty"`
	Quantity     int              `json:"cantidad,omitempty"`
}

func toReward(r dungeon.Reward) rewardJSON {
	result := r.Result
	shaped := rewardJSON{Floor: r.Spot.Floor, Type: r.Spot.Type, Face: r.Face, Bonus: r.Bonus, Total: r.Total, Outcome: "nada",
		Description: result.Label().String(), Subtable: r.Subtable, SubFace: orNull(r.SubFace)}
	if r.Subtable != "" {
		shaped.SubDice = "1d" + game.ID(r.SubDie)
	}
	switch result.Outcome {
	case rolltable.Gold:
		shaped.Outcome, shaped.GoldDice, shaped.GoldRate = "oro", result.Dice, result.Rate
	case rolltable.Subtable:
		shaped.Outcome, shaped.NeedsSubroll = "subtabla", true
	case rolltable.Item, rolltable.Special:
		shaped.Outcome, shaped.SubFace, shaped.Quantity = "subtabla", &r.SubFace, result.Quantity
		shaped.ItemID, shaped.ItemName, shaped.Modifier = result.ItemID, result.Item, &result.Modifier
		if r.Subtable == "" {
			shaped.Subtable = dungeon.SpecialTable // the client's word for an item that needs no second roll
		}
		if result.Modifier > 0 {
			shaped.WithModifier = dungeon.WithModifier(result.Item, result.Modifier)
		}
	}
	return shaped
}

// rewardDice reads a reward roll. A second roll of 0 is none, as the client sends it back for an especial.
func (c *call) rewardDice(face, subFace *int) dungeon.RewardDice {
	return dungeon.RewardDice{Face: c.d20("tirada_d20", face), SubFace: optional(c, "tirada_subtabla", subFace, 0, 20)}
}

func (d *Door) previewReward(c *call, in spotBody) (rewardJSON, error) {
	spot, given := c.spot(in), c.rewardDice(in.Reward, in.SubFace)
	return answer(c, toReward, func() (dungeon.Reward, error) { return d.Catalog.PreviewReward(c.ctx, c.user, spot, given) })
}

type rewardDiceBody struct {
	Face    *int `json:"tirada_d20"`
	SubFace *int `json:"tirada_subtabla"`
}

type roomRewardsBody struct {
	RoomID *int64            `json:"historial_habitacion_id"`
	Dice   *[]rewardDiceBody `json:"tiradas"`
}

type roomRewardsJSON struct {
	RoomID   int64            `json:"historial_habitacion_id"`
	Floor    int              `json:"piso"`
	Type     dungeon.RoomType `json:"tipo_habitacion_id"`
	Rewards  []rewardJSON     `json:"resultados"`
	Items    []pendingJSON    `json:"items_pendientes"`
	GoldDice []string         `json:"oro_dados"`
}

type pendingJSON struct {
	Index    int    `json:"indice"`
	Face     int    `json:"tirada_d20"`
	SubFace  int    `json:"tirada_subtabla"`
	Subtable string `json:"subtabla_nombre"`
	ItemID   int64  `json:"item_id"`
	ItemName string `json:"item_nombre"`
	Modifier int    `json:"modificador_tier"`
}

func toRoomRewards(p expedition.Preview) roomRewardsJSON {
	shaped := roomRewardsJSON{p.Room.ID, p.Room.Floor, p.Room.Type, each(p.Rewards, toReward), []pendingJSON{}, []string{}}
	for i, r := range shaped.Rewards {
		if r.ItemID != 0 {
			shaped.Items = append(shaped.Items, pendingJSON{i, r.Face, *r.SubFace, r.Subtable, r.ItemID, r.ItemName, *r.Modifier})
		} else if r.GoldDice != "" {
			shaped.GoldDice = append(shaped.GoldDice, r.GoldDice)
		}
	}
	return shaped
}

func (d *Door) previewRoomRewards(c *call, in roomRewardsBody) (roomRewardsJSON, error) {
	room := c.room(in.RoomID)
	given := each(required(c, "tiradas", in.Dice), func(r rewardDiceBody) dungeon.RewardDice { return c.rewardDice(r.Face, r.SubFace) })
	return answer(c, toRoomRewards, func() (expedition.Preview, error) { return d.Expeditions.PreviewRewards(c.ctx, c.user, room.ID, given) })
}

type textBody struct {
	Text *string `json:"texto"`
}

type readingJSON struct {
	Faces []int64 `json:"caras"`
	Total int64   `json:"total"`
}

func (d *Door) readDice(c *call, in textBody) (readingJSON, error) {
	text := required(c, "texto", in.Text)
	return answer(c, func(r dice.Reading) readingJSON { return readingJSON{r.Values(), r.Total} },
		func() (dice.Reading, error) { return dice.Read(text) })
}
