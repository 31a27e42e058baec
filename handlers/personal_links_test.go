package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/handlers/action"
	. "meaculpa/internal/apptest"
	"meaculpa/views"
)

func isIn(client *Client) bool { return client.Get("/mis-personajes").Path == "/mis-personajes" }

func expectDead(app *App, what, link string) {
	app.T.Helper()
	visitor := app.Visitor()
	for _, reply := range []*Page{visitor.Get(link), visitor.Post(link, url.Values{"volver": {link}})} {
		app.Contains(what, reply.Expect(http.StatusNotFound).Message(), "ya se usó", "caducado", "cambiado por otro")
	}
	Equal(app, what+" lets in", isIn(visitor), false)
}

func TestAPersonalLinkWorksOnceForADayAndGivesAMonth(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Enrol("Aria")
	app.AddDM("2", "Berta")
	dm, playerPage := app.Login("2"), views.PlayerURL(PlayerID(0), "")
	link := strings.TrimPrefix(dm.Get(playerPage).Submit("/enlace").Expect(http.StatusOK).Read("#link"), app.URL)
	app.Contains("before", dm.Get(playerPage).Read("#link-status"), "sin usar")

	phone := app.Visitor()
	app.Contains("greeting", phone.Get(link).Read("h1"), "Jugador de Aria")
	Equal(app, "in by looking", isIn(phone), false)
	app.Advance(24*time.Hour - time.Minute)
	home := phone.Get(link).Submit(link)
	Equal(app, "lands on", home.Path, "/mis-personajes")
	app.Contains("home", home.Read("main"), "Aria")
	Equal(app, "the root", phone.Get("/").Path, "/mis-personajes")
	app.Contains("after", dm.Get(playerPage).Read("#link-status"), "Entró con su enlace")
	app.Contains("activity", app.Login(AdminID).Get("/admin/actividad").Read("#activity"),
		"Creó un enlace personal para Jugador de Aria", "Usó un enlace personal")
	expectDead(app, "spent", link)

	app.Advance(30*24*time.Hour - time.Minute)
	Equal(app, "on its last day", isIn(phone), true)
	app.Advance(time.Minute)
	Equal(app, "after 30 days", isIn(phone), false)

	link = app.PersonalLink(PlayerID(0))
	app.Advance(24 * time.Hour)
	expectDead(app, "expired", link)
}

func TestAPersonalLinkSentTenTimesAtOnceOpensOneSession(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Enrol("Aria")
	link := app.PersonalLink(PlayerID(0))
	var sending sync.WaitGroup
	for range 10 {
		sending.Go(func() { app.Visitor().Post(link, nil) })
	}
	sending.Wait()
	Equal(app, "sessions", Value[int](app, `SELECT count(*) FROM sessions WHERE way = 'link'`), 1)
}

func TestWhatEndsAPersonalLinkAndItsSession(t *testing.T) {
	t.Parallel()
	const maker, next = "2", "otra contraseña"
	userID := func(app *App, discordID string) string {
		return Value[string](app, `SELECT id FROM users WHERE discord_id = ?`, discordID)
	}
	for name, c := range map[string]struct {
		act          func(app *App, dm *Client, player string)
		sessionStays bool
	}{
		"another link": {act: func(app *App, _ *Client, player string) { app.PersonalLink(player) }},
		"their own link": {act: func(app *App, _ *Client, player string) {
			user := Must(app.Expeditions.Player(app.T.Context(), app.Admin, player)).User
			app.Enter(views.LinkPrefix + Must(app.Server.Accounts.IssueOwnLink(app.T.Context(), user)))
		}},
		"ending their sessions": {act: func(_ *App, dm *Client, player string) {
			dm.Get(views.PlayerURL(player, "")).Submit("/cerrar-sesiones").Expect(http.StatusOK)
		}},
		"deleting them": {act: func(app *App, _ *Client, player string) {
			app.Check(app.Server.Accounts.Delete(action.WithConfirmation(app.T.Context()), app.Admin, userID(app, player)))
		}},
		"the maker leaves the whitelist": {act: func(app *App, _ *Client, player string) {
			if player == PlayerID(0) {
				app.Check(app.Server.Accounts.Disallow(action.WithConfirmation(app.T.Context()), app.Admin, maker))
			}
		}},
		"the maker's registration is taken back": {act: func(app *App, _ *Client, player string) {
			if player == PlayerID(0) {
				app.Login(AdminID).Post("/admin/whitelist/2/retirar", url.Values{"confirmado": {"1"}}).Expect(http.StatusOK)
			}
		}},
		"the maker changes password": {sessionStays: true, act: func(_ *App, dm *Client, player string) {
			if player == PlayerID(0) {
				dm.Post("/cuenta/password", url.Values{"actual": {Password}, "password": {next}}).Expect(http.StatusOK)
			}
		}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			app := Start(t)
			app.Enrol("Aria", "Bran", "Cora")
			app.AddDM(maker, "Berta")
			dm := app.Login(maker)
			linkFor := func(n int) string {
				return strings.TrimPrefix(dm.Get(views.PlayerURL(PlayerID(n), "")).Submit("/enlace").Read("#link"), app.URL)
			}
			unused, phone, bystander := linkFor(0), app.Enter(linkFor(1)), app.Enter(app.PersonalLink(PlayerID(2)))
			c.act(app, dm, PlayerID(0))
			c.act(app, dm, PlayerID(1))
			expectDead(app, "the unused link", unused)
			Equal(app, "the session", isIn(phone), c.sessionStays)
			Equal(app, "someone else's session", isIn(bystander), true)
		})
	}
}

func TestADMCannotEndAPasswordLoginWithPersonalLinks(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.AddDM("2", "Berta")
	admin, dm, page := app.Login(AdminID), app.Login("2"), views.PlayerURL(AdminID, "")
	dm.Get(page).Submit("/enlace").Expect(http.StatusOK)
	dm.Get(page).Submit("/cerrar-sesiones").Expect(http.StatusOK)
	Equal(app, "the admin's page", admin.Get("/admin").Expect(http.StatusOK).Path, "/admin")
}

func TestALinkSessionOpensOnlyItsOwnCharacters(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Enrol("Aria", "Bran")
	Must(app.Expeditions.AddCharacter(t.Context(), app.Admin, AdminID, "Cora"))
	app.Endow(2, 50, "Antídoto", 2)
	listing := app.Stock("Antídoto", nil, nil)
	for discordID, own := range map[string]int64{PlayerID(0): 1, AdminID: 3} {
		phone := app.Enter(app.PersonalLink(discordID))
		for _, rest := range []string{"", "/mochila", "/ficha", "/traspaso", "/libro.csv"} {
			phone.Get(views.CharacterURL(own, rest)).Expect(http.StatusOK)
			phone.Get(views.CharacterURL(2, rest)).Expect(http.StatusForbidden)
		}
		phone.Post("/personajes/2/ficha", url.Values{"nombre": {"Otro"}}).Expect(http.StatusForbidden)
		phone.Post("/tienda/articulos/"+game.ID(listing)+"/comprar", url.Values{"personaje_id": {"2"}, "cantidad": {"1"}}).
			Expect(http.StatusForbidden)

		for _, path := range []string{"/mis-personajes", "/tienda", views.CharacterURL(own, "/mochila"), views.CharacterURL(own, "")} {
			for _, link := range phone.Get(path).Find(`a[href^="/"]`).EachIter() {
				href := link.AttrOr("href", "")
				Equal(app, path+" offers "+href, phone.Get(href).Status, http.StatusOK)
			}
		}
		phone.Post("/logout", nil)
		Equal(app, "after logging out", isIn(phone), false)
	}
	Equal(app, "Bran's things", app.Owns(2), "50, 2 Antídoto")
}

func TestALinkSessionLeadsToNoFullerOne(t *testing.T) {
	t.Parallel()
	app := Start(t)
	ctx, accounts := t.Context(), app.Server.Accounts
	enter := func(discordID string) string {
		return strings.TrimPrefix(app.PersonalLink(discordID), views.LinkPrefix)
	}
	app.Enrol("Aria", "Bran")
	Must(accounts.Allow(ctx, app.Admin, PlayerID(0), "", true))
	invite := Must(accounts.Invite(ctx, app.Admin, PlayerID(0)))
	listed := Must(accounts.EnterByLink(ctx, enter(PlayerID(0)))).User
	Equal(app, "given dm", listed.Has(game.DM), false)
	Must(accounts.Link(ctx, invite)) // their whitelist entry is still unclaimed

	session := Must(accounts.EnterByLink(ctx, enter(AdminID)))
	merge := Must(accounts.IssueMerge(ctx, app.Admin, Value[string](app, `SELECT id FROM users WHERE discord_id = ?`, PlayerID(1))))
	for what, err := range map[string]error{
		"API tokens":        errorOf(accounts.IssueTokens(ctx, session)),
		"a new link":        errorOf(accounts.IssueOwnLink(ctx, session.User)),
		"another's link":    errorOf(accounts.IssuePersonalLink(ctx, session.User, PlayerID(1))),
		"a password":        errorOf(accounts.ChangePassword(ctx, session, Password, "otra contraseña")),
		"a merge":           errorOf(accounts.Merge(ctx, session.User, merge)),
		"a link as a reset": errorOf(accounts.ResetPassword(ctx, enter(PlayerID(1)), "otra contraseña")),
		"a merge as a link": errorOf(accounts.EnterByLink(ctx, merge)),
	} {
		Equal(app, what+" is refused", game.KindOf(err) != 0, true)
	}
}

func errorOf[T any](_ T, err error) error { return err }
