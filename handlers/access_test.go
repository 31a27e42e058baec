package handlers_test

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/handlers/action/account"
	. "meaculpa/internal/apptest"
)

// Who may call what, written apart from the route map. A route that matches no line is for DMs.
var (
	openRoutes      = regexp.MustCompile(`^/($|healthz|static/|preferencias|login|logout|register|enlace/|ver/|api/auth/|api/openapi|ws|discord/|avatares/)`)
	playerRoutes    = regexp.MustCompile(` /(api/)?tablon($|/:id/|/inscripciones)| /partidas/|^GET /(personajes/:id|buscar/|api/tienda)| /(api/)?(mis-personajes|personajes/:id/(ficha|mochila|traspaso|usar|tirar|ofertas)|traspasos(/:id/(aceptar|rechazar))?$)| /api/personajes/:id$| /(api/)?tienda(/vender|.*/comprar)?$`)
	memberRoutes    = regexp.MustCompile(` /(cuenta|settings|versus|sala/|campamento|api/(campamento|users|questions|game/|match|stats|ranking|achievements))`)
	moderatorRoutes = regexp.MustCompile(` /(versus/moderacion|api/moderation)`)
	adminRoutes     = regexp.MustCompile(` /tablon/reglas| /admin| /api/admin/| /api/campamento/admin|promover-dm|/allowed|^(POST|PUT|DELETE) /api/configuracion|^PUT /api/tienda| /api/tienda/articulos`)
	parameter       = regexp.MustCompile(`:\w+`)
)

type caller struct {
	name              string
	member, dm, admin bool
	session           func() account.Session
	linkOf            string // the Discord id whose personal link they came in by
}

func callers(app *App) []caller {
	accounts, ctx := app.Server.Accounts, app.T.Context()
	login := func(name string) func() account.Session {
		return func() account.Session { return Must(accounts.Login(ctx, name, Password)) }
	}
	Must(accounts.SignUp(ctx, "jugadora", "jugadora@example.com", Password))
	moderator := Must(accounts.SignUp(ctx, "moderadora", "moderadora@example.com", Password))
	app.Check(accounts.SetRole(ctx, app.Admin, moderator.User.ID, game.Moderator, true))
	app.AddDM("2", "DM")
	app.AddDM("3", "Antiguo DM")
	app.Enrol("Aria")
	return []caller{
		{name: "anonymous"},
		{"player", true, false, false, login("jugadora@example.com"), ""},
		{"moderator", true, false, false, login("moderadora@example.com"), ""},
		{"former dm", false, false, false, login("3"), ""},
		{"dm", true, true, false, login("2"), ""},
		{name: "player by link", linkOf: PlayerID(0)},
		{name: "admin by link", linkOf: AdminID},
		{"admin", true, true, true, login(AdminID), ""},
	}
}

func TestEveryRouteAsEveryRole(t *testing.T) {
	t.Parallel()
	app := Start(t)
	for _, who := range callers(app) {
		client := app.Visitor()
		if who.session != nil {
			session := who.session()
			client = app.Login(strings.TrimSpace(session.User.DiscordID + session.User.Email))
			client.Header.Set("Authorization", "Bearer "+app.Token(session))
		}
		if who.linkOf != "" {
			client = app.Enter(app.PersonalLink(who.linkOf))
		}
		if who.name == "former dm" {
			app.SQL(`DELETE FROM whitelist WHERE discord_id = '3'`)
		}
		client.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		for _, route := range app.Server.Routes {
			name := route.Method + " " + route.Path
			if (route.Path == "/logout" && who.name != "anonymous") || (name == "DELETE /api/users/me" && who.member) {
				continue // it would end the walk
			}
			allowed := who.dm
			switch {
			case openRoutes.MatchString(route.Path):
				allowed = true
			case adminRoutes.MatchString(name):
				allowed = who.admin
			case moderatorRoutes.MatchString(name):
				allowed = who.admin || who.name == "moderator"
			case memberRoutes.MatchString(name):
				allowed = who.member
			case playerRoutes.MatchString(name):
				allowed = who.member || (who.linkOf != "" && !strings.HasPrefix(route.Path, "/api/"))
			}
			reply := client.Do(route.Method, parameter.ReplaceAllString(route.Path, "999"), nil)
			if reply.Status >= http.StatusInternalServerError {
				t.Errorf("%s as %s: the server failed with %d", name, who.name, reply.Status)
				continue
			}
			turnedAway := reply.Status == http.StatusUnauthorized && route.Path != "/discord/interactions" || strings.HasPrefix(reply.Header.Get("Location"), "/login") && !openRoutes.MatchString(route.Path) ||
				reply.Status == http.StatusForbidden && regexp.MustCompile(`Esto es solo para|no está en la lista`).Match(reply.Body) && !openRoutes.MatchString(route.Path)
			if turnedAway == allowed {
				t.Errorf("%s as %s: %d, allowed %v", name, who.name, reply.Status, allowed)
			}
		}
	}
}

func TestTheAPITakesNoCookiesAndPagesNoTokens(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Login(AdminID).Get("/api/expediciones").Expect(http.StatusUnauthorized)
	bearer := app.Visitor()
	bearer.Header.Set("Authorization", "Bearer "+app.AdminToken())
	Equal(app, "page", bearer.Get("/dashboard").Path, "/login?siguiente=%2Fdashboard")
}

func TestFormsFromOtherSitesAreRefused(t *testing.T) {
	t.Parallel()
	app := Start(t)
	dm := app.Login(AdminID)
	dm.Post("/expediciones", nil, "Sec-Fetch-Site", "cross-site").Expect(http.StatusForbidden)
	dm.Post("/expediciones", nil, "Origin", "http://elsewhere.test").Expect(http.StatusForbidden)
	Equal(app, "expeditions", app.Revision(), 0)
	dm.HTTP.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, away := range []string{"//elsewhere.test", "http://elsewhere.test", `/\elsewhere.test`, "/\t/elsewhere.test"} {
		Equal(app, away, dm.Post("/preferencias", url.Values{"volver": {away}}).Header.Get("Location"), "/")
	}
}

func TestLimitsAndOddRequestsGetAPage(t *testing.T) {
	t.Parallel()
	app := Start(t)
	dm := app.Login(AdminID)
	app.Contains("large", dm.Post("/expediciones", url.Values{"notas": {strings.Repeat("a", 1<<20)}}).Expect(http.StatusRequestEntityTooLarge).Message(), "1 MB")
	for _, path := range []string{"/nada", "/expediciones/abc", "/expediciones/99999999999999999999/piso", "/configuracion/pisos/21", "/static/0/app.css"} {
		app.Contains(path, dm.Get(path).Expect(http.StatusNotFound).Read("h1"), "no se pasa")
	}
	dm.Get("/dashboard?pagina=99999999999999999&estado=x&q=%25%27").Expect(http.StatusOK)
	Equal(app, "health", string(app.Visitor().Get("/healthz").Body), "ok\n")
}
