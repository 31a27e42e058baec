package views

import (
	"net/url"
	"strings"

	"meaculpa/game"
)

// LinkPrefix starts the path of a one-time link. Its token follows.
const LinkPrefix = "/enlace/"

// LootURL is the address of an expedition's page for the members of its party.
func LootURL(id int64, rest string) string { return "/partidas/" + game.ID(id) + rest }

// ExpeditionURL is an expedition's page, or one under it.
func ExpeditionURL(id int64, rest string) string { return "/expediciones/" + game.ID(id) + rest }

// RoomURL is the floor screen with one room open.
func RoomURL(expeditionID, roomID int64) string {
	return ExpeditionURL(expeditionID, "/piso?sala="+game.ID(roomID))
}

// CharacterURL is a character's ledger, or a page under it.
func CharacterURL(id int64, rest string) string { return "/personajes/" + game.ID(id) + rest }

// PlayerURL is a player's page, or one under it.
func PlayerURL(discordID, rest string) string {
	return "/jugadores/" + url.PathEscape(discordID) + rest
}

// WithQuery is this page's address with one parameter changed. An empty value drops it.
func (p *Page) WithQuery(name, value string) string {
	here, err := url.Parse(p.Here)
	if err != nil {
		return p.Here
	}
	query := here.Query()
	query.Del("pagina")
	if query.Del(name); value != "" {
		query.Set(name, value)
	}
	here.RawQuery = query.Encode()
	return here.String()
}

// CarryQuery is another path with this page's parameters.
func (p *Page) CarryQuery(path string) string {
	if _, query, found := strings.Cut(p.Here, "?"); found {
		return path + "?" + query
	}
	return path
}
