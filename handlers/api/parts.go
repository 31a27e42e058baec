package api

import (
	"cmp"
	"slices"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
)

type partJSON struct {
	ID            int64  `json:"id"`
	ExpeditionID  int64  `json:"expedicion_id"`
	DiscordID     string `json:"usuario_id"`
	PlayerName    string `json:"usuario_nombre"`
	CharacterID   int64  `json:"personaje_id"`
	CharacterName string `json:"nombre_personaje"`
	Accumulated   int64  `json:"oro_acumulado"`
	Active        bool   `json:"activo"`
	ExitRoom      *int   `json:"sala_salida"`
	CreatedAt     string `json:"created_at"`
}

func toPart(a dungeon.Account) partJSON {
	return partJSON{a.ID, a.ExpeditionID, a.Character.DiscordID, a.Character.PlayerName, a.Character.ID, a.Name(),
		a.Accumulated, a.Active, orNull(a.ExitRoom), iso(a.CreatedAt)}
}

func (d *Door) listParts(c *call, _ empty) ([]partJSON, error) {
	return viewed(d, c, func(v dungeon.View) []partJSON { return each(v.Summary(), toPart) })
}

func (d *Door) listActiveParts(c *call, in empty) ([]partJSON, error) {
	parts, err := d.listParts(c, in)
	return slices.DeleteFunc(parts, func(p partJSON) bool { return !p.Active }), err
}

type joinBody struct {
	DiscordID   discordID `json:"usuario_id"`
	CharacterID *int64    `json:"personaje_id"`
}

func (d *Door) join(c *call, in joinBody) (partJSON, error) {
	id := c.pathID()
	owner, err := game.DiscordID("usuario_id", string(in.DiscordID))
	c.fault(err)
	joiner := expedition.Joiner{DiscordID: owner, CharacterID: c.id("personaje_id", in.CharacterID)}
	return answer(c, toPart, func() (dungeon.Account, error) { return d.Expeditions.Join(c.ctx, c.user, id, joiner) })
}

func (d *Door) removePart(c *call, _ empty) (empty, error) {
	member := c.pathRef()
	return done(c, func() error { return d.Expeditions.Remove(c.ctx, c.user, member) })
}

type goldBody struct {
	Gold   *int64 `json:"oro"`
	Reason string `json:"motivo"`
}

type goldSetJSON struct {
	ID          int64 `json:"participacion_id"`
	Accumulated int64 `json:"oro_acumulado"`
}

func (d *Door) setGold(c *call, in goldBody) (goldSetJSON, error) {
	member, gold := c.pathRef(), required(c, "oro", in.Gold)
	return answer(c, func(a dungeon.Account) goldSetJSON { return goldSetJSON{a.ID, a.Accumulated} }, func() (dungeon.Account, error) {
		return d.Expeditions.SetGold(c.ctx, c.user, member, gold, cmp.Or(in.Reason, "Oro fijado desde la API"))
	})
}

type leaveBody struct {
	ExitRoom *int `json:"sala_salida"`
}

type standingJSON struct {
	ID       int64 `json:"participacion_id"`
	Active   bool  `json:"activo"`
	ExitRoom *int  `json:"sala_salida"`
}

func toStanding(a dungeon.Account) standingJSON {
	return standingJSON{a.ID, a.Active, orNull(a.ExitRoom)}
}

func (d *Door) leave(c *call, in leaveBody) (standingJSON, error) {
	member, exitRoom := c.pathRef(), optional(c, "sala_salida", in.ExitRoom, 1, dungeon.MaxExitRoom)
	return answer(c, toStanding, func() (dungeon.Account, error) {
		return d.Expeditions.Leave(c.ctx, c.user, member, exitRoom, expedition.Joiner{})
	})
}

type returnedJSON struct {
	ID     int64 `json:"participacion_id"`
	Active bool  `json:"activo"`
}

func (d *Door) comeBack(c *call, _ empty) (returnedJSON, error) {
	member := c.pathRef()
	return answer(c, func(a dungeon.Account) returnedJSON { return returnedJSON{a.ID, a.Active} },
		func() (dungeon.Account, error) { return d.Expeditions.Return(c.ctx, c.user, member) })
}
