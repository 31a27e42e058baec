package belongings

import (
	"time"

	"meaculpa/game/belongings"
	"meaculpa/handlers/api/internal/call"
)

type characterJSON struct {
	ID           int64           `json:"id"`
	Name         string          `json:"nombre"`
	DiscordID    string          `json:"usuario_id"`
	PlayerName   string          `json:"usuario_nombre"`
	Level        int             `json:"nivel"`
	Class        *string         `json:"clase"`
	Sheet        *string         `json:"ficha"`
	Life         belongings.Life `json:"estado"`
	Since        *string         `json:"estado_desde"`
	Reason       *string         `json:"motivo"`
	Games        int             `json:"partidas"`
	LastGame     *string         `json:"ultima_partida"`
	DeepestFloor int             `json:"piso_maximo"`
}

func timeOrNull(t time.Time) *string {
	if t.IsZero() {
		return nil
	}
	return new(call.ISOTime(t))
}

func toCharacter(c belongings.Character) characterJSON {
	return characterJSON{c.ID, c.Name, c.DiscordID, c.PlayerName, c.Level, call.OrNull(c.Class), call.OrNull(c.Sheet),
		c.Life, timeOrNull(c.Since), call.OrNull(c.Reason), c.Games, timeOrNull(c.LastGame), c.DeepestFloor}
}

type rosterRowJSON struct {
	characterJSON
	Gold  int64 `json:"oro_disponible"`
	Items int64 `json:"objetos"`
}

func (api API) roster(c *call.Call, _ call.Empty) ([]rosterRowJSON, error) {
	q := belongings.RosterQuery{Search: c.QueryParam("q"), Life: belongings.Life(c.QueryParam("estado")), Order: c.QueryParam("orden")}
	roster, err := api.Belongings.Roster(c.Ctx, c.User, q)
	return call.Map(roster.Rows, func(row belongings.RosterRow) rosterRowJSON {
		return rosterRowJSON{toCharacter(row.Character), row.Gold, row.Items}
	}), err
}

func (api API) listOwn(c *call.Call, _ call.Empty) ([]characterJSON, error) {
	own, err := api.Belongings.Own(c.Ctx, c.User)
	return call.Map(own, func(m belongings.Mochila) characterJSON { return toCharacter(m.Pack.Character) }), err
}

func (api API) getCharacter(c *call.Call, _ call.Empty) (characterJSON, error) {
	mochila, err := api.mochila(c)
	return toCharacter(mochila.Pack.Character), err
}

type profileBody struct {
	Level  *int             `json:"nivel"`
	Class  *string          `json:"clase"`
	Sheet  *string          `json:"ficha"`
	Life   *belongings.Life `json:"estado"`
	Reason *string          `json:"motivo"`
}

type newCharacterBody struct {
	Name string `json:"nombre"`
	profileBody
}

func (api API) createCharacter(c *call.Call, in newCharacterBody) (characterJSON, error) {
	character, err := api.Belongings.CreateCharacter(c.Ctx, c.User, in.Name, belongings.ProfileEdit(in.profileBody))
	return toCharacter(character), err
}

func (api API) editCharacter(c *call.Call, in profileBody) (characterJSON, error) {
	id := c.PathID()
	return call.Answer(c, toCharacter, func() (belongings.Character, error) {
		return api.Belongings.EditProfile(c.Ctx, c.User, id, belongings.ProfileEdit(in))
	})
}
