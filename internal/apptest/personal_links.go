package apptest

import (
	"net/http"

	"meaculpa/views"
)

// PersonalLink has the admin make a player's personal link, and gives its path.
func (a *App) PersonalLink(discordID string) string {
	return views.LinkPrefix + Must(a.Server.Accounts.IssuePersonalLink(a.T.Context(), a.Admin, discordID))
}

// Enter is a client that has come in by a personal link.
func (a *App) Enter(link string) *Client {
	a.T.Helper()
	client := a.Visitor()
	client.Get(link).Submit(link).Expect(http.StatusOK)
	return client
}
