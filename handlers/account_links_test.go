package handlers_test

import (
	"net/http"
	"net/url"
	"testing"

	"meaculpa/game"
	"meaculpa/handlers/action"
	. "meaculpa/internal/apptest"
)

func userID(app *App, discordID string) string {
	return Value[string](app, `SELECT id FROM users WHERE discord_id = ?`, discordID)
}

func addAdmin(app *App, discordID, name string) game.User {
	app.AddDM(discordID, name)
	id := userID(app, discordID)
	app.Check(app.Server.Accounts.SetRole(app.T.Context(), app.Admin, id, game.Admin, true))
	return Must(app.Server.Accounts.Member(app.T.Context(), app.Admin, id))
}

func linkLives(app *App, token string) bool {
	return app.Visitor().Get("/enlace/"+token).Status == http.StatusOK
}

// removals are the ways in which the admin with id 7 can stop being one.
var removals = map[string]func(owner *Client) *Page{
	"demoted":    func(owner *Client) *Page { return owner.Get("/admin/usuarios?q=zoe").Submit("/roles/admin") },
	"unlisted":   func(owner *Client) *Page { return owner.Get("/admin/whitelist").Submit("/7/eliminar").Confirm() },
	"taken back": func(owner *Client) *Page { return owner.Get("/admin/whitelist").Submit("/7/retirar").Confirm() },
	"deleted":    func(owner *Client) *Page { return owner.Get("/admin/usuarios?q=zoe").Submit("/eliminar").Confirm() },
}

func TestLinksEndWhenTheirMakerIsNoLongerAnAdmin(t *testing.T) {
	t.Parallel()
	for how, remove := range removals {
		app := Start(t)
		accounts, ctx := app.Server.Accounts, t.Context()
		zoe, player, other := addAdmin(app, "7", "Zoe"), app.AddPlayer("raul").User, app.AddPlayer("sara").User
		Must(accounts.Allow(ctx, app.Admin, "8", "", true))
		hers := []string{Must(accounts.IssueMerge(ctx, zoe, app.Admin.ID)), Must(accounts.IssueReset(ctx, zoe, app.Admin.ID)),
			Must(accounts.IssueReset(ctx, zoe, player.ID)), Must(accounts.Invite(ctx, zoe, "8"))}
		owners := Must(accounts.IssueReset(ctx, app.Admin, other.ID))

		remove(app.Login(AdminID)).Expect(http.StatusOK)
		app.Login("raul@example.com").Post("/enlace/"+hers[0], nil).Expect(http.StatusNotFound)
		for _, token := range hers {
			Equal(app, how+": a link that she made", linkLives(app, token), false)
		}
		Equal(app, how+": another admin's link", linkLives(app, owners), true)
		_, err := accounts.IssueReset(ctx, zoe, player.ID)
		Equal(app, how+": a request of hers that was already under way", err != nil, true)
	}
}

func TestLinksWithNoMakerEndForAdminsWhenAnyAdminIsRemoved(t *testing.T) {
	t.Parallel()
	for how, remove := range removals {
		app := Start(t)
		accounts, ctx := app.Server.Accounts, t.Context()
		addAdmin(app, "7", "Zoe")
		app.AddDM("8", "Ocho")
		forOwner := Must(accounts.IssueMerge(ctx, app.Admin, app.Admin.ID))
		forPlayer := Must(accounts.IssueReset(ctx, app.Admin, app.AddPlayer("raul").User.ID))
		app.SQL(`UPDATE links SET maker_id = NULL`)

		Must(accounts.SetRank(ctx, app.Admin, userID(app, "8"), game.Player))
		app.Check(accounts.Disallow(action.WithConfirmation(ctx), app.Admin, "8"))
		Equal(app, "after removing a DM", linkLives(app, forOwner), true)
		remove(app.Login(AdminID)).Expect(http.StatusOK)
		Equal(app, how, [2]bool{linkLives(app, forOwner), linkLives(app, forPlayer)}, [2]bool{false, true})
	}
}

func TestLinksEndWhenTheirSubjectsAccessChanges(t *testing.T) {
	t.Parallel()
	app := Start(t)
	accounts, ctx := app.Server.Accounts, action.WithConfirmation(t.Context())
	for discordID, change := range map[string]func(){
		"5": func() {
			app.Login("5").Get("/cuenta").Submit("/password", "actual", Password, "password", "otra distinta")
		},
		"6": func() { app.Check(accounts.ForcePassword(ctx, "6", "otra distinta")) },
		"7": func() { app.Check(accounts.Disallow(ctx, app.Admin, "7")) },
		"8": func() { app.Check(accounts.SetRole(ctx, app.Admin, userID(app, "8"), game.Admin, true)) },
	} {
		app.AddDM(discordID, "DM "+discordID)
		id := userID(app, discordID)
		merge, reset := Must(accounts.IssueMerge(ctx, app.Admin, id)), Must(accounts.IssueReset(ctx, app.Admin, id))
		change()
		Equal(app, "links for "+discordID, [2]bool{linkLives(app, merge), linkLives(app, reset)}, [2]bool{})
	}
	made := Must(accounts.IssueReset(ctx, app.Admin, userID(app, "5")))
	app.Check(accounts.ForcePassword(ctx, AdminID, "otra distinta"))
	Equal(app, "a link made before its maker's password changed", linkLives(app, made), false)
}

func TestALinkForAnAdminAsksForTheMakersPassword(t *testing.T) {
	t.Parallel()
	app := Start(t)
	addAdmin(app, "7", "Zoe")
	app.AddDM("8", "Ocho")
	admin := app.Login(AdminID)
	for _, action := range []string{"/password", "/vincular"} {
		for _, discordID := range []string{AdminID, "7"} {
			address := "/admin/usuarios/" + userID(app, discordID) + action
			admin.Post(address, url.Values{}).Expect(http.StatusForbidden)
			refused := admin.Get("/admin/usuarios").Submit(address, "password", "no es esta").Expect(http.StatusForbidden)
			app.Contains("beside the field", refused.Read("details[open] .problem"), "no es correcta")
			app.Contains("with it", linkIn(app, refused.Submit(address, "password", Password)), "/enlace/")
		}
		app.Contains("for a DM", linkIn(app, admin.Get("/admin/usuarios?q=ocho").Submit(action)), "/enlace/")
	}
}

func TestAnExAdminPutBackOnTheWhitelistIsADM(t *testing.T) {
	t.Parallel()
	app := Start(t)
	admin := app.Login(AdminID)
	addAdmin(app, "7", "Zoe")
	addAdmin(app, "8", "Ocho")
	admin.Get("/admin/whitelist").Submit("/7/eliminar").Confirm()
	app.SQL(`DELETE FROM whitelist WHERE discord_id = '8'`) // as format 1 removed an admin
	for _, discordID := range []string{"7", "8"} {
		admin.Get("/admin/whitelist").Submit("/admin/whitelist", "discord_id", discordID).Expect(http.StatusOK)
		back := app.Login(discordID)
		Equal(app, "the dashboard and the admin page of "+discordID, [2]int{back.Get("/dashboard").Status, back.Get("/admin").Status},
			[2]int{http.StatusOK, http.StatusForbidden})
	}
}
