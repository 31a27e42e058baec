package handlers_test

import (
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"meaculpa/handlers"
	. "meaculpa/internal/apptest"
)

func register(app *App, id string) *Page {
	return app.Visitor().Get("/register").Submit("/register", "discord_id", id, "nombre", "Nuevo", "password", Password)
}

func tryLogin(client *Client, name, password string) *Page {
	return client.Get("/login").Submit("/login", "discord_id", name, "password", password)
}

func linkIn(app *App, page *Page) string {
	app.T.Helper()
	return strings.TrimPrefix(page.Expect(http.StatusOK).Read("#link"), app.URL)
}

func loggedIn(client *Client) bool { return client.Get("/cuenta").Path == "/cuenta" }

func TestAPromotedPlayerRegistersAndKeepsTheirCharacters(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Descend(1, "Ana")
	refused := register(app, PlayerID(0)).Expect(http.StatusForbidden)
	app.Contains("message", refused.Message(), "no está en la lista")
	Equal(app, "the id is kept", refused.Find("[name=discord_id]").AttrOr("value", ""), PlayerID(0))
	app.Lacks("the page", string(refused.Body), Password)

	app.Login(AdminID).Get("/admin/promover").Submit("/admin/whitelist").Expect(http.StatusOK)
	app.Contains("no password yet", tryLogin(app.Visitor(), PlayerID(0), Password).Expect(http.StatusForbidden).Message(), "contraseña no es correcta")
	Equal(app, "lands on", register(app, PlayerID(0)).Path, "/dashboard")
	dm := app.Login(PlayerID(0))
	Equal(app, "roles", dm.Get("/cuenta").Read(".badge"), "Jugador | DM")
	Equal(app, "characters", dm.Get("/mis-personajes").Read(".character h2"), "Ana")
	register(app, PlayerID(0)).Expect(http.StatusConflict)
	dm.Get("/cuenta").Submit("/logout")
	Equal(app, "after logging out", loggedIn(dm), false)
}

func TestAnEntryClosesAfter48HoursButItsInviteWorksOnce(t *testing.T) {
	t.Parallel()
	app := Start(t)
	admin := app.Login(AdminID)
	list := admin.Get("/admin/whitelist").Submit("/admin/whitelist", "discord_id", "7").Submit("/admin/whitelist", "discord_id", "8", "solo_enlace", "1")
	register(app, "8").Expect(http.StatusForbidden)
	invite, late := linkIn(app, list.Submit("/7/invitacion")), linkIn(app, list.Submit("/8/invitacion"))
	app.Advance(49 * time.Hour)
	app.Contains("closed", register(app, "7").Expect(http.StatusForbidden).Message(), "enlace de invitación")

	guest := app.Visitor()
	guest.Get(invite) // as a chat app would, to preview it
	form := guest.Get(invite)
	form.Submit(invite, "nombre", "Siete", "password", "corta").Expect(http.StatusBadRequest)
	Equal(app, "lands on", form.Submit(invite, "nombre", "Siete", "password", Password).Path, "/dashboard")
	form.Submit(invite, "nombre", "Otro", "password", Password).Expect(http.StatusNotFound)
	app.Lacks("the log", app.Log(), strings.TrimPrefix(invite, "/enlace/"))

	app.Advance(6 * 24 * time.Hour)
	guest.Get(late).Expect(http.StatusNotFound)
	admin.Get("/admin/whitelist").Submit("/8/renovar").Expect(http.StatusOK)
	register(app, "8").Expect(http.StatusOK)
}

func TestLosingAccessTakesEffectAtOnce(t *testing.T) {
	t.Parallel()
	app := Start(t)
	admin := app.Login(AdminID)
	app.AddDM("7", "Siete")
	dm := app.Login("7")
	admin.Get("/admin/whitelist").Submit("/7/eliminar").Confirm()
	Equal(app, "off the whitelist", loggedIn(dm), false)
	app.Contains("login", tryLogin(dm, "7", Password).Expect(http.StatusForbidden).Message(), "no está en la lista")
	admin.Get("/admin/whitelist").Submit("/admin/whitelist", "discord_id", "7")
	Equal(app, "the old cookie stays dead", loggedIn(dm), false)

	dm = app.Login("7")
	admin.Get("/admin/whitelist").Submit("/7/retirar").Confirm()
	Equal(app, "claim taken back", loggedIn(dm), false)
	tryLogin(dm, "7", Password).Expect(http.StatusForbidden)
	register(app, "7").Expect(http.StatusForbidden)
}

func TestChangingOrResettingAPasswordEndsOtherSessions(t *testing.T) {
	t.Parallel()
	app := Start(t)
	here, there := app.Login(AdminID), app.Login(AdminID)
	app.Contains("wrong", here.Get("/cuenta").Submit("/password", "actual", "no es esta", "password", "otra distinta").Read(".problem"), "actual no es correcta")
	here.Get("/cuenta").Submit("/password", "actual", Password, "password", "otra distinta").Expect(http.StatusOK)
	Equal(app, "here and there", [2]bool{loggedIn(here), loggedIn(there)}, [2]bool{true, false})

	reset := linkIn(app, here.Get("/admin/usuarios").Submit("/password", "password", "otra distinta"))
	there.Get(reset).Submit(reset, "password", Password).Expect(http.StatusOK)
	Equal(app, "after the reset", [2]bool{loggedIn(here), loggedIn(there)}, [2]bool{false, true})
	tryLogin(here, AdminID, "otra distinta").Expect(http.StatusForbidden)
}

func TestTheLastAdminStays(t *testing.T) {
	t.Parallel()
	app := Start(t)
	admin := app.Login(AdminID)
	for _, attempt := range []*Page{
		admin.Get("/admin/usuarios").Submit("/roles/admin"),
		admin.Get("/admin/whitelist").Submit("/eliminar").Confirm(),
		admin.Get("/admin/whitelist").Submit("/retirar").Confirm(),
	} {
		app.Contains("refusal", attempt.Expect(http.StatusConflict).Message(), "último administrador")
	}
	app.AddDM("7", "Zoe")
	admin.Get("/admin/usuarios?q=zoe").Submit("/roles/admin", "conceder", "1").Expect(http.StatusOK)
	admin.Get("/admin/usuarios?q=marta").Submit("/roles/admin").Expect(http.StatusForbidden)
	app.Login("7").Get("/admin").Expect(http.StatusOK)
}

func TestAnEmailAccountSeesItsOwnLedgerOnceLinked(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Play(app.Descend(1, "Ana", "Bruno"), ReferenceRoom...)
	admin, player := app.Login(AdminID), app.Visitor()
	signUp := func(client *Client, name, email string) *Page {
		return client.Get("/register/correo").Submit("/correo", "username", name, "email", email, "password", Password)
	}
	Equal(app, "lands on", signUp(player, "Ána", "Ana@example.com").Path, "/versus")
	signUp(app.Visitor(), "ána", "otra@example.com").Expect(http.StatusConflict)
	player.Get("/personajes/1").Expect(http.StatusForbidden)

	link := linkIn(app, admin.Get("/admin/usuarios?q="+PlayerID(0)).Submit("/vincular"))
	player.Get(link).Submit(link).Expect(http.StatusOK)
	ledger := app.Login("ana@example.com").Get("/personajes/1").Expect(http.StatusOK)
	app.Contains("own ledger", ledger.Read("main"), "+5 de oro pendiente", "Espada larga")
	Equal(app, "forms", ledger.Find("main form[method=post]").Length(), 0)
	player.Get("/personajes/2").Expect(http.StatusForbidden)
	player.Get("/personajes/2/libro.csv").Expect(http.StatusForbidden)

	late := app.Visitor().Get("/register/correo")
	admin.Get("/admin").Submit("/ajustes", "correo", "")
	late.Submit("/correo", "username", "tarde", "email", "tarde@example.com", "password", Password).Expect(http.StatusForbidden)
	closed := app.Visitor().Get("/register/correo").Expect(http.StatusForbidden)
	app.Contains("the closed page", closed.Message(), "está cerrado")
	Equal(app, "its fields", closed.Find("[name=email]").Length(), 0)
}

func TestFailedLoginsAreLimitedByAccountAndAddress(t *testing.T) {
	t.Parallel()
	app := Start(t, func(o *handlers.Options) {
		o.TrustedProxies = []*net.IPNet{{IP: net.IPv4(127, 0, 0, 1), Mask: net.CIDRMask(32, 32)}}
	})
	app.Freeze()
	try := func(address, id, password string) *Page {
		return app.Visitor().Post("/login", url.Values{"discord_id": {id}, "password": {password}}, "X-Forwarded-For", address)
	}
	for range 10 {
		try("192.0.2.1", AdminID, "no es esta").Expect(http.StatusForbidden)
	}
	if wait := try("192.0.2.1", " "+AdminID, Password).Expect(http.StatusTooManyRequests).Header.Get("Retry-After"); wait == "" {
		t.Error("no Retry-After")
	}
	try("192.0.2.2", AdminID, Password).Expect(http.StatusOK)
	for i := range 50 {
		try("192.0.2.1", PlayerID(i), "x").Expect(http.StatusForbidden)
	}
	try("192.0.2.1", "5", "x").Expect(http.StatusTooManyRequests)
	app.Advance(time.Minute)
	try("192.0.2.1", AdminID, Password).Expect(http.StatusOK)
	app.Lacks("admin page", app.Login(AdminID).Get("/admin").Read("main"), "--trusted-proxy")
}

func TestAnUntrustedProxyIsIgnoredAndReported(t *testing.T) {
	t.Parallel()
	app := Start(t)
	admin := app.Login(AdminID)
	var last *Page
	for i := range 11 {
		last = app.Visitor().Post("/login", url.Values{"discord_id": {"5"}}, "X-Forwarded-For", net.IPv4(192, 0, 2, byte(i)).String())
	}
	last.Expect(http.StatusTooManyRequests)
	app.Contains("admin page", admin.Get("/admin").Read("main"), "--trusted-proxy")
}

func TestTheCookieIsSecureOnlyUnderHTTPS(t *testing.T) {
	t.Parallel()
	for public, secure := range map[string]bool{"": false, "https://dungeon.test": true} {
		app := Start(t, func(o *handlers.Options) { o.PublicURL = public })
		client := app.Visitor()
		client.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		cookie := Must(http.ParseSetCookie(tryLogin(client, AdminID, Password).Header.Get("Set-Cookie")))
		if !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.Secure != secure {
			t.Errorf("public URL %q: %v", public, cookie)
		}
	}
}

func TestWhatHasExpiredIsSwept(t *testing.T) {
	t.Parallel()
	app := Start(t)
	admin := app.Login(AdminID)
	admin.Get("/admin/whitelist").Submit("/admin/whitelist", "discord_id", "7").Submit("/7/invitacion")
	const count = `SELECT (SELECT count(*) FROM sessions) || (SELECT count(*) FROM links) || (SELECT count(*) FROM requests)`
	app.Check(app.Env.Sweep(t.Context()))
	Equal(app, "live rows", Value[string](app, count), "211")
	app.Advance(31 * 24 * time.Hour)
	Equal(app, "an old cookie", loggedIn(admin), false)
	app.Check(app.Env.Sweep(t.Context()))
	Equal(app, "expired rows", Value[string](app, count), "000")
}

func TestPromotingAPlayerWhoCanLogInSaysWhatComesNext(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Descend(1, "Ana")
	app.SQL(`UPDATE users SET discord_login = 1 WHERE discord_id = ?`, PlayerID(0))
	admin := app.Login(AdminID)
	app.Lacks("for one who only uses Discord", admin.Get("/admin/usuarios?q="+PlayerID(0)).Read(".list"), "Enlace de contraseña")
	list := admin.Get("/admin/promover").Submit("/admin/whitelist")
	app.Contains("message", list.Read(".agrees, .list"), "Ya tiene cuenta", "Será DM cuando vuelva a entrar")
	app.Lacks("the list", list.Read(".list"), "Crear invitación")
}

func TestAFormSentAfterLoggingOutLeadsBackToItsPage(t *testing.T) {
	t.Parallel()
	app := Start(t)
	Equal(app, "login", app.Visitor().Post("/expediciones/1/deshacer", nil, "Referer", app.URL+floor+"?sala=2").Path, "/login?siguiente="+url.QueryEscape(floor+"?sala=2"))
}
