package expedition

import (
	"cmp"
	"slices"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
)

type participationJSON struct {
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

func toParticipation(a dungeon.Account) participationJSON {
	return participationJSON{a.ID, a.ExpeditionID, a.Character.DiscordID, a.Character.PlayerName, a.Character.ID, a.Name(),
		a.Accumulated, a.Active, call.OrNull(a.ExitRoom), call.ISOTime(a.CreatedAt)}
}

func (api API) listParticipations(c *call.Call, _ call.Empty) ([]participationJSON, error) {
	id := c.PathID()
	return call.Answer(c, func(tally dungeon.Summary) []participationJSON { return call.Map(tally, toParticipation) },
		func() (dungeon.Summary, error) { return api.Expeditions.Tally(c.Ctx, c.User, id) })
}

func (api API) listActiveParticipations(c *call.Call, in call.Empty) ([]participationJSON, error) {
	parts, err := api.listParticipations(c, in)
	return slices.DeleteFunc(parts, func(p participationJSON) bool { return !p.Active }), err
}

type joinBody struct {
	DiscordID     call.DiscordID `json:"usuario_id"`
	CharacterID   *int64         `json:"personaje_id"`
	CharacterName *string        `json:"nombre_personaje"`
}

func (api API) join(c *call.Call, in joinBody) (participationJSON, error) {
	id := c.PathID()
	owner, err := game.DiscordID("usuario_id", string(in.DiscordID))
	c.Check(err)
	if in.CharacterID == nil && in.CharacterName != nil {
		return call.Answer(c, toParticipation, func() (dungeon.Account, error) {
			return api.Expeditions.JoinByName(c.Ctx, c.User, id, owner, *in.CharacterName)
		})
	}
	joiner := expedition.Joiner{DiscordID: owner, CharacterID: c.ID("personaje_id", in.CharacterID)}
	return call.Answer(c, toParticipation, func() (dungeon.Account, error) {
		return api.Expeditions.Join(c.Ctx, c.User, id, joiner)
	})
}

func (api API) removeParticipation(c *call.Call, _ call.Empty) (call.Empty, error) {
	member := pathRef(c)
	return call.Do(c, func() error { return api.Expeditions.Remove(c.Ctx, c.User, member) })
}

type goldBody struct {
	Gold   *int64 `json:"oro"`
	Reason string `json:"motivo"`
}

type goldSetJSON struct {
	ID          int64 `json:"participacion_id"`
	Accumulated int64 `json:"oro_acumulado"`
}

func (api API) setGold(c *call.Call, in goldBody) (goldSetJSON, error) {
	member, gold := pathRef(c), call.Required(c, "oro", in.Gold)
	return call.Answer(c, func(a dungeon.Account) goldSetJSON { return goldSetJSON{a.ID, a.Accumulated} },
		func() (dungeon.Account, error) {
			return api.Expeditions.SetGold(c.Ctx, c.User, member, gold, cmp.Or(in.Reason, "Oro fijado desde la API"))
		})
}

type leaveBody struct {
	ExitRoom *int `json:"sala_salida"`
}

type leftJSON struct {
	ID       int64 `json:"participacion_id"`
	Active   bool  `json:"activo"`
	ExitRoom *int  `json:"sala_salida"`
}

func toLeft(a dungeon.Account) leftJSON {
	return leftJSON{a.ID, a.Active, call.OrNull(a.ExitRoom)}
}

func (api API) leave(c *call.Call, in leaveBody) (leftJSON, error) {
	member, exitRoom := pathRef(c), call.Optional(c, "sala_salida", in.ExitRoom, 1, dungeon.MaxExitRoom)
	return call.Answer(c, toLeft, func() (dungeon.Account, error) {
		return api.Expeditions.Leave(c.Ctx, c.User, member, exitRoom, expedition.Joiner{})
	})
}

type rejoinedJSON struct {
	ID     int64 `json:"participacion_id"`
	Active bool  `json:"activo"`
}

func (api API) rejoin(c *call.Call, _ call.Empty) (rejoinedJSON, error) {
	member := pathRef(c)
	return call.Answer(c, func(a dungeon.Account) rejoinedJSON { return rejoinedJSON{a.ID, a.Active} },
		func() (dungeon.Account, error) { return api.Expeditions.Return(c.Ctx, c.User, member) })
}
