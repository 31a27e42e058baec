package account

import (
	"meaculpa/game"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

type promoteBody struct {
	DiscordID call.DiscordID `json:"discord_id"`
	Note      string         `json:"nota"`
}

type messageJSON struct {
	Message string `json:"message"`
}

func (api API) promote(c *call.Call, in promoteBody) (messageJSON, error) {
	entry, err := api.Accounts.Allow(c.Ctx, c.User, string(in.DiscordID), in.Note, false)
	const added = " agregado a la lista de permitidos. El jugador puede registrarse como DM."
	return messageJSON{"Discord ID " + entry.DiscordID + added}, err
}

type allowedJSON struct {
	DiscordID string  `json:"discord_id"`
	Note      *string `json:"nota"`
	CreatedAt string  `json:"created_at"`
}

func (api API) listAllowed(c *call.Call, _ call.Empty) ([]allowedJSON, error) {
	page, err := api.Accounts.Whitelist(c.Ctx, c.User, game.Query{})
	return call.Map(page.Rows, func(a game.Allowed) allowedJSON {
		return allowedJSON{a.DiscordID, call.OrNull(a.Note), call.ISOTime(a.CreatedAt)}
	}), err
}

func (api API) disallow(c *call.Call, _ call.Empty) (call.Empty, error) {
	return call.Empty{}, api.Accounts.Disallow(c.Ctx, c.User, guard.PathText(c, "discordId"))
}
