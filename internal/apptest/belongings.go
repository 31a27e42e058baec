package apptest

import (
	"fmt"
	"strings"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/expedition"
)

// Enrol adds players with one character each, as Descend names them, and no expedition.
func (a *App) Enrol(names ...string) {
	for i, name := range names {
		Must(a.Expeditions.AddPlayer(a.T.Context(), a.Admin, PlayerID(i), "Jugador de "+name, name))
	}
}

// PlayerLogin gives the party's nth player an email and a password, and returns the email.
func (a *App) PlayerLogin(n int) string {
	email := fmt.Sprintf("jugador%d@example.com", n)
	a.SQL(`UPDATE users SET email = ?, password_hash = (SELECT password_hash FROM users WHERE discord_id = ?) WHERE discord_id = ?`,
		email, AdminID, PlayerID(n))
	return email
}

// PlayerSession logs that player in.
func (a *App) PlayerSession(n int) account.Session {
	return Must(a.Server.Accounts.Login(a.T.Context(), a.PlayerLogin(n), Password))
}

// Endow gives a character saved gold and, unless the item is "", units of it.
func (a *App) Endow(characterID, gold int64, item string, quantity int) {
	a.T.Helper()
	line := expedition.OwnLine{Gold: gold, Item: item, Quantity: quantity, Reason: "Herencia"}
	a.Check(a.Expeditions.AddLine(action.WithConfirmation(a.T.Context()), a.Admin, characterID, line))
}

// Stock opens the shop, puts an item on sale, and gives the listing's id.
func (a *App) Stock(item string, price, stock *int64) int64 {
	ctx, shop := a.T.Context(), a.Server.Belongings
	Must(shop.EditRules(ctx, a.Admin, func(r *belongings.Rules) { r.ShopOpen = true }))
	listing := belongings.Listing{Item: belongings.Item{ID: Value[int64](a, `SELECT id FROM items WHERE name = ?`, item)}, OwnPrice: price, Stock: stock}
	return Must(shop.AddListing(ctx, a.Admin, listing)).ID
}

// Pack gives a character's pack.
func (a *App) Pack(characterID int64) belongings.Pack {
	return Must(a.Server.Belongings.Mochila(a.T.Context(), a.Admin, characterID)).Pack
}

// Owns words what a character can spend outside any expedition, as "43, 2 Bomba".
func (a *App) Owns(characterID int64) string {
	pack := a.Pack(characterID)
	parts := []string{game.ID(pack.Gold.Available())}
	for _, holding := range pack.Holdings {
		if holding.Available() != 0 {
			parts = append(parts, game.ID(holding.Available())+" "+holding.Name())
		}
	}
	return strings.Join(parts, ", ")
}
