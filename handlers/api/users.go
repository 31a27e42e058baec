package api

import (
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/account"
)

type userJSON struct {
	DiscordID string      `json:"discord_id"`
	Name      string      `json:"nombre"`
	Roles     []game.Role `json:"roles"`
	CreatedAt string      `json:"created_at"`
}

func toUser(u game.User) userJSON { return userJSON{u.DiscordID, u.Name, u.Roles, iso(u.CreatedAt)} }

func (d *Door) users(c *call, role game.Role) ([]userJSON, error) {
	return answer(c, rows(toUser), func() (game.Page[game.User], error) {
		return d.Accounts.Users(c.ctx, c.user, account.Filter{WithDiscordID: true, Role: role}, game.Query{})
	})
}

func (d *Door) listUsers(c *call, _ empty) ([]userJSON, error)   { return d.users(c, "") }
func (d *Door) listPlayers(c *call, _ empty) ([]userJSON, error) { return d.users(c, game.Player) }

func (d *Door) getUser(c *call, _ empty) (userJSON, error) {
	player, err := d.Expeditions.Player(c.ctx, c.user, c.pathDiscordID())
	return toUser(player.User), err
}

type playerBody struct {
	DiscordID discordID `json:"discord_id"`
	Name      string    `json:"nombre"`
}

func (d *Door) addPlayer(c *call, in playerBody) (userJSON, error) {
	user, err := d.Expeditions.AddPlayer(c.ctx, c.user, string(in.DiscordID), in.Name, "")
	return toUser(user), err
}

type promoteBody struct {
	DiscordID discordID `json:"discord_id"`
	Note      string    `json:"nota"`
}

type messageJSON struct {
	Message string `json:"message"`
}

func (d *Door) promote(c *call, in promoteBody) (messageJSON, error) {
	entry, err := d.Accounts.Allow(c.ctx, c.user, string(in.DiscordID), in.Note, false)
	return messageJSON{"Discord ID " + entry.DiscordID + " agregado a la lista de permitidos. El jugador puede registrarse como DM."}, err
}

type allowedJSON struct {
	DiscordID string  `json:"discord_id"`
	Note      *string `json:"nota"`
	CreatedAt string  `json:"created_at"`
}

func (d *Door) listAllowed(c *call, _ empty) ([]allowedJSON, error) {
	page, err := d.Accounts.Whitelist(c.ctx, c.user, game.Query{})
	return each(page.Rows, func(a game.Allowed) allowedJSON { return allowedJSON{a.DiscordID, orNull(a.Note), iso(a.CreatedAt)} }), err
}

func (d *Door) disallow(c *call, _ empty) (empty, error) {
	return empty{}, d.Accounts.Disallow(c.ctx, c.user, c.pathDiscordID())
}

type characterJSON struct {
	ID        int64  `json:"id"`
	DiscordID string `json:"usuario_id"`
	Name      string `json:"nombre"`
	CreatedAt string `json:"created_at"`
}

func toCharacter(c dungeon.Character) characterJSON {
	return characterJSON{c.ID, c.DiscordID, c.Name, iso(c.CreatedAt)}
}

func (d *Door) listCharacters(c *call, _ empty) ([]characterJSON, error) {
	player, err := d.Expeditions.Player(c.ctx, c.user, c.pathDiscordID())
	return each(player.Characters, toCharacter), err
}

type characterBody struct {
	Name string `json:"nombre"`
}

func (d *Door) addCharacter(c *call, in characterBody) (characterJSON, error) {
	character, err := d.Expeditions.AddCharacter(c.ctx, c.user, c.pathDiscordID(), in.Name)
	return toCharacter(character), err
}

func (d *Door) deleteCharacter(c *call, _ empty) (empty, error) {
	id := c.pathID()
	return done(c, func() error { return d.Expeditions.DeleteCharacter(c.ctx, c.user, id) })
}
