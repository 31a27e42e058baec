package expedition

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/api/internal/call"
)

type userJSON struct {
	DiscordID string      `json:"discord_id"`
	Name      string      `json:"nombre"`
	Roles     []game.Role `json:"roles"`
	CreatedAt string      `json:"created_at"`
}

func toUser(u game.User) userJSON {
	return userJSON{u.DiscordID, u.Name, u.Roles, call.ISOTime(u.CreatedAt)}
}

func (api API) users(c *call.Call, role game.Role) ([]userJSON, error) {
	return call.Answer(c, call.Rows(toUser), func() (game.Page[game.User], error) {
		return api.Accounts.Users(c.Ctx, c.User, account.Filter{WithDiscordID: true, Role: role}, game.Query{})
	})
}

func (api API) listUsers(c *call.Call, _ call.Empty) ([]userJSON, error) { return api.users(c, "") }
func (api API) listPlayers(c *call.Call, _ call.Empty) ([]userJSON, error) {
	return api.users(c, game.Player)
}

func (api API) getUser(c *call.Call, _ call.Empty) (userJSON, error) {
	player, err := api.Expeditions.Player(c.Ctx, c.User, pathDiscordID(c))
	return toUser(player.User), err
}

type playerBody struct {
	DiscordID call.DiscordID `json:"discord_id"`
	Name      string         `json:"nombre"`
}

func (api API) addPlayer(c *call.Call, in playerBody) (userJSON, error) {
	user, err := api.Expeditions.AddPlayer(c.Ctx, c.User, string(in.DiscordID), in.Name, "")
	return toUser(user), err
}

type characterJSON struct {
	ID        int64  `json:"id"`
	DiscordID string `json:"usuario_id"`
	Name      string `json:"nombre"`
	CreatedAt string `json:"created_at"`
}

func toCharacter(c dungeon.Character) characterJSON {
	return characterJSON{c.ID, c.DiscordID, c.Name, call.ISOTime(c.CreatedAt)}
}

func (api API) listCharacters(c *call.Call, _ call.Empty) ([]characterJSON, error) {
	player, err := api.Expeditions.Player(c.Ctx, c.User, pathDiscordID(c))
	return call.Map(player.Characters, toCharacter), err
}

type characterBody struct {
	Name string `json:"nombre"`
}

func (api API) addCharacter(c *call.Call, in characterBody) (characterJSON, error) {
	character, err := api.Expeditions.AddCharacter(c.Ctx, c.User, pathDiscordID(c), in.Name)
	return toCharacter(character), err
}

func (api API) deleteCharacter(c *call.Call, _ call.Empty) (call.Empty, error) {
	id := c.PathID()
	return call.Do(c, func() error { return api.Expeditions.DeleteCharacter(c.Ctx, c.User, id) })
}
