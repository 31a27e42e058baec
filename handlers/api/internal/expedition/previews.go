package expedition

import (
	"meaculpa/game/dice"
	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
)

type encounterJSON struct {
	Floor       int              `json:"piso"`
	Type        dungeon.RoomType `json:"tipo_habitacion_id"`
	Face        int              `json:"tirada"`
	Total       int              `json:"cantidad_total"`
	Foes        []enemyJSON      `json:"enemigos"`
	Description string           `json:"descripcion,omitempty"`
}

type enemyJSON struct {
	Name string `json:"nombre"`
	Max  int    `json:"max_cantidad"`
}

func toEncounter(spot dungeon.Spot, face int, result dungeon.Result) encounterJSON {
	return encounterJSON{spot.Floor, spot.Type, face, result.Enemies,
		call.Map(result.Foes, func(f rolltable.Foe) enemyJSON { return enemyJSON(f) }), result.Text}
}

type spotBody struct {
	Floor   *int              `json:"piso"`
	Type    *dungeon.RoomType `json:"tipo_habitacion_id"`
	Face    *int              `json:"tirada"`
	Reward  *int              `json:"tirada_d20"`
	SubFace *int              `json:"tirada_subtabla"`
}

func readSpot(c *call.Call, in spotBody) dungeon.Spot {
	return dungeon.Spot{Floor: call.Required(c, "piso", in.Floor), Type: call.Required(c, "tipo_habitacion_id", in.Type)}
}

func (api API) previewEncounter(c *call.Call, in spotBody) (encounterJSON, error) {
	spot, face := readSpot(c, in), d20(c, "tirada", in.Face)
	return call.Answer(c, func(result dungeon.Result) encounterJSON { return toEncounter(spot, face, result) },
		func() (dungeon.Result, error) { return api.Catalog.PreviewEncounter(c.Ctx, c.User, spot, face) })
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
	out := rewardJSON{Floor: r.Spot.Floor, Type: r.Spot.Type, Face: r.Face, Bonus: r.Bonus, Total: r.Total, Outcome: "nada",
		Description: result.Label().String(), Subtable: r.Subtable, SubFace: call.OrNull(r.SubFace)}
	if r.Subtable != "" {
		out.SubDice = r.SubDice.Notation()
	}
	switch result.Outcome {
	case rolltable.Gold:
		out.Outcome, out.GoldDice, out.GoldRate = "oro", result.Dice, result.Rate
	case rolltable.Subtable:
		out.Outcome, out.NeedsSubroll = "subtabla", true
	case rolltable.Item, rolltable.Special:
		out.Outcome, out.SubFace, out.Quantity = "subtabla", &r.SubFace, result.Quantity
		out.ItemID, out.ItemName, out.Modifier = result.ItemID, result.Item, &result.Modifier
		if r.Subtable == "" {
			out.Subtable = dungeon.SpecialTable // the client's word for an item that needs no second roll
		}
		if result.Modifier > 0 {
			out.WithModifier = dungeon.WithModifier(result.Item, result.Modifier)
		}
	}
	return out
}

// readRewardDice reads a reward roll. A second roll of 0 is none, as the client sends it back for an especial.
func readRewardDice(c *call.Call, face, subFace *int) dungeon.RewardDice {
	return dungeon.RewardDice{Face: d20(c, "tirada_d20", face),
		SubFace: call.Optional(c, "tirada_subtabla", subFace, 0, 20)}
}

func (api API) previewReward(c *call.Call, in spotBody) (rewardJSON, error) {
	spot, given := readSpot(c, in), readRewardDice(c, in.Reward, in.SubFace)
	return call.Answer(c, toReward, func() (dungeon.Reward, error) {
		return api.Catalog.PreviewReward(c.Ctx, c.User, spot, given)
	})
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
	out := roomRewardsJSON{p.Room.ID, p.Room.Floor, p.Room.Type, call.Map(p.Rewards, toReward), []pendingJSON{}, []string{}}
	for i, r := range out.Rewards {
		if r.ItemID != 0 {
			out.Items = append(out.Items, pendingJSON{i, r.Face, *r.SubFace, r.Subtable, r.ItemID, r.ItemName, *r.Modifier})
		} else if r.GoldDice != "" {
			out.GoldDice = append(out.GoldDice, r.GoldDice)
		}
	}
	return out
}

func (api API) previewRoomRewards(c *call.Call, in roomRewardsBody) (roomRewardsJSON, error) {
	room := roomRef(c, in.RoomID)
	given := call.Map(call.Required(c, "tiradas", in.Dice), func(r rewardDiceBody) dungeon.RewardDice {
		return readRewardDice(c, r.Face, r.SubFace)
	})
	return call.Answer(c, toRoomRewards, func() (expedition.Preview, error) {
		return api.Expeditions.PreviewRewards(c.Ctx, c.User, room.ID, given)
	})
}

type textBody struct {
	Text *string `json:"texto"`
}

type readingJSON struct {
	Faces []int64 `json:"caras"`
	Total int64   `json:"total"`
}

func (api API) readDice(c *call.Call, in textBody) (readingJSON, error) {
	text := call.Required(c, "texto", in.Text)
	return call.Answer(c, func(r dice.Reading) readingJSON { return readingJSON{r.Values(), r.Total} },
		func() (dice.Reading, error) { return dice.Read(text) })
}
