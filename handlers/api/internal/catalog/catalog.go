package catalog

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/api/internal/call"
)

type tierJSON struct {
	ID          int     `json:"id"`
	Number      int     `json:"numero"`
	FirstFloor  int     `json:"piso_min"`
	LastFloor   int     `json:"piso_max"`
	WeaponMod   int     `json:"mod_armas"`
	ArmourMod   int     `json:"mod_armaduras"`
	Description *string `json:"descripcion"`
}

func (api API) listTiers(c *call.Call, _ call.Empty) ([]tierJSON, error) {
	return call.Answer(c, func(catalog *dungeon.Catalog) []tierJSON {
		return call.Map(catalog.Tiers, func(t dungeon.Tier) tierJSON {
			return tierJSON{t.Number, t.Number, t.FirstFloor, t.LastFloor, t.WeaponMod, t.ArmourMod,
				call.OrNull(t.Description)}
		})
	}, func() (*dungeon.Catalog, error) { return api.Catalog.Catalog(c.Ctx, c.User) })
}

type floorJSON struct {
	Number      int `json:"numero"`
	TierID      int `json:"tier_id"`
	TierNumber  int `json:"tier_numero"`
	Bonus       int `json:"bonus_recompensa"`
	CommonRooms int `json:"num_habitaciones_comunes"`
}

func (api API) listFloors(c *call.Call, _ call.Empty) ([]floorJSON, error) {
	return call.Answer(c, func(catalog *dungeon.Catalog) []floorJSON {
		return call.Map(catalog.Floors, func(f dungeon.Floor) floorJSON {
			return floorJSON{f.Number, f.Tier.Number, f.Tier.Number, f.Bonus, f.CommonRooms}
		})
	}, func() (*dungeon.Catalog, error) { return api.Catalog.Catalog(c.Ctx, c.User) })
}

type roomTypeJSON struct {
	ID            dungeon.RoomType `json:"id"`
	Name          string           `json:"nombre"`
	UsesBossTable bool             `json:"usa_tabla_boss"`
	Description   string           `json:"descripcion"`
}

func (api API) listRoomTypes(*call.Call, call.Empty) ([]roomTypeJSON, error) {
	return call.Map(dungeon.RoomTypes, func(t dungeon.RoomType) roomTypeJSON {
		return roomTypeJSON{t, t.String(), t == dungeon.BossRoom, t.Description().String()}
	}), nil
}

type itemJSON struct {
	ID          int64            `json:"id"`
	Name        string           `json:"nombre"`
	Type        dungeon.ItemType `json:"tipo"`
	BasePrice   *int64           `json:"precio_base"`
	PriceDice   *string          `json:"dados_precio"`
	Description *string          `json:"descripcion"`
	Modifiable  bool             `json:"es_base_modificable"`
	Effect      *string          `json:"efecto"`
}

func toItem(i dungeon.Item) itemJSON {
	return itemJSON{i.ID, i.Name, i.Type, i.BasePrice, call.OrNull(i.PriceDice), call.OrNull(i.Description),
		i.Modifiable, call.OrNull(i.Effect)}
}

func (api API) listItems(c *call.Call, _ call.Empty) ([]itemJSON, error) {
	page, err := api.Catalog.Items(c.Ctx, c.User, game.Query{})
	return call.Map(page.Rows, toItem), err
}

func (api API) getItem(c *call.Call, _ call.Empty) (itemJSON, error) {
	id := c.PathID()
	return call.Answer(c, toItem, func() (dungeon.Item, error) { return api.Catalog.Item(c.Ctx, c.User, id) })
}

type itemBody struct {
	Name        *string           `json:"nombre"`
	Type        *dungeon.ItemType `json:"tipo"`
	BasePrice   *int64            `json:"precio_base"`
	PriceDice   *string           `json:"dados_precio"`
	Description *string           `json:"descripcion"`
	Modifiable  *bool             `json:"es_base_modificable"`
	Effect      *string           `json:"efecto"`
}

// apply sets the fields that were sent.
func (in itemBody) apply(item *dungeon.Item) {
	item.Name, item.Type = call.ValueOr(in.Name, item.Name), call.ValueOr(in.Type, item.Type)
	item.PriceDice = call.ValueOr(in.PriceDice, item.PriceDice)
	item.Description = call.ValueOr(in.Description, item.Description)
	item.Effect = call.ValueOr(in.Effect, item.Effect)
	item.Modifiable = call.ValueOr(in.Modifiable, item.Modifiable)
	if in.BasePrice != nil {
		item.BasePrice = in.BasePrice
	}
}

func (api API) addItem(c *call.Call, in itemBody) (itemJSON, error) {
	item, err := api.Catalog.AddItem(c.Ctx, c.User, in.apply)
	return toItem(item), err
}

func (api API) editItem(c *call.Call, in itemBody) (itemJSON, error) {
	id := c.PathID()
	return call.Answer(c, toItem, func() (dungeon.Item, error) {
		return api.Catalog.EditItem(c.Ctx, c.User, id, in.apply)
	})
}

func (api API) deleteItem(c *call.Call, _ call.Empty) (call.Empty, error) {
	id := c.PathID()
	return call.Do(c, func() error { return api.Catalog.DeleteItem(c.Ctx, c.User, id) })
}
