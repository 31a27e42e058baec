package api

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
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

func (d *Door) listTiers(c *call, _ empty) ([]tierJSON, error) {
	return answer(c, func(catalog *dungeon.Catalog) []tierJSON {
		return each(catalog.Tiers, func(t dungeon.Tier) tierJSON {
			return tierJSON{t.Number, t.Number, t.FirstFloor, t.LastFloor, t.WeaponMod, t.ArmourMod, orNull(t.Description)}
		})
	}, func() (*dungeon.Catalog, error) { return d.Catalog.Catalog(c.ctx, c.user) })
}

type floorJSON struct {
	Number      int `json:"numero"`
	TierID      int `json:"tier_id"`
	TierNumber  int `json:"tier_numero"`
	Bonus       int `json:"bonus_recompensa"`
	CommonRooms int `json:"num_habitaciones_comunes"`
}

func (d *Door) listFloors(c *call, _ empty) ([]floorJSON, error) {
	return answer(c, func(catalog *dungeon.Catalog) []floorJSON {
		return each(catalog.Floors, func(f dungeon.Floor) floorJSON {
			return floorJSON{f.Number, f.Tier.Number, f.Tier.Number, f.Bonus, f.CommonRooms}
		})
	}, func() (*dungeon.Catalog, error) { return d.Catalog.Catalog(c.ctx, c.user) })
}

type roomTypeJSON struct {
	ID            dungeon.RoomType `json:"id"`
	Name          string           `json:"nombre"`
	UsesBossTable bool             `json:"usa_tabla_boss"`
	Description   string           `json:"descripcion"`
}

func (d *Door) listRoomTypes(*call, empty) ([]roomTypeJSON, error) {
	return each(dungeon.RoomTypes, func(t dungeon.RoomType) roomTypeJSON {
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
}

func toItem(i dungeon.Item) itemJSON {
	return itemJSON{i.ID, i.Name, i.Type, i.BasePrice, orNull(i.PriceDice), orNull(i.Description), i.Modifiable}
}

func (d *Door) listItems(c *call, _ empty) ([]itemJSON, error) {
	page, err := d.Catalog.Items(c.ctx, c.user, game.Query{})
	return each(page.Rows, toItem), err
}

func (d *Door) getItem(c *call, _ empty) (itemJSON, error) {
	id := c.pathID()
	return answer(c, toItem, func() (dungeon.Item, error) { return d.Catalog.Item(c.ctx, c.user, id) })
}

type itemBody struct {
	Name        *string           `json:"nombre"`
	Type        *dungeon.ItemType `json:"tipo"`
	BasePrice   *int64            `json:"precio_base"`
	PriceDice   *string           `json:"dados_precio"`
	Description *string           `json:"descripcion"`
	Modifiable  *bool             `json:"es_base_modificable"`
}

// apply sets the fields that were sent.
func (in itemBody) apply(item *dungeon.Item) {
	item.Name, item.Type = valueOr(in.Name, item.Name), valueOr(in.Type, item.Type)
	item.PriceDice, item.Description = valueOr(in.PriceDice, item.PriceDice), valueOr(in.Description, item.Description)
	item.Modifiable = valueOr(in.Modifiable, item.Modifiable)
	if in.BasePrice != nil {
		item.BasePrice = in.BasePrice
	}
}

func (d *Door) addItem(c *call, in itemBody) (itemJSON, error) {
	item, err := d.Catalog.AddItem(c.ctx, c.user, in.apply)
	return toItem(item), err
}

func (d *Door) editItem(c *call, in itemBody) (itemJSON, error) {
	id := c.pathID()
	return answer(c, toItem, func() (dungeon.Item, error) { return d.Catalog.EditItem(c.ctx, c.user, id, in.apply) })
}

func (d *Door) deleteItem(c *call, _ empty) (empty, error) {
	id := c.pathID()
	return done(c, func() error { return d.Catalog.DeleteItem(c.ctx, c.user, id) })
}
