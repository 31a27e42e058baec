package discord_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/game/discord"
	"meaculpa/handlers/action/account"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

func offeringLogin(t *testing.T) table {
	t.Helper()
	b := posting(t, Five)
	b.Check(b.Server.Bridge.SaveLogin(t.Context(), b.Admin, discord.Application{ID: double.ApplicationID, ClientSecret: double.ClientSecret}))
	return b
}

func (b table) enterAs(discordID string) (*Client, *Page) {
	b.discord.LogIn(discordID)
	client := b.Visitor()
	return client, client.Get("/login?siguiente=/cuenta").Follow("a", "Entrar con Discord")
}

func TestWhoEntersWithDiscordAndAsWhat(t *testing.T) {
	b := offeringLogin(t)
	player, page := b.enterAs(ana)
	Equal(b.App, "a known player", page.Expect(http.StatusOK).Path+" "+page.Read("h1"), "/cuenta Jugador de Ana")
	b.Contains("her characters", player.Get("/mis-personajes").Read("main"), "Ana")
	player.Get("/dashboard").Expect(http.StatusForbidden)
	b.Contains("her avatar", b.dm.Get("/expediciones/1/piso").Find(".totals img").AttrOr("src", ""), "/embed/avatars/")

	_, page = b.enterAs("41")
	Equal(b.App, "a stranger, with sign-up open", page.Read("h1"), "Persona 41")
	b.SQL(`UPDATE settings SET sign_up_open = 0`)
	_, page = b.enterAs("42")
	b.Contains("and with it closed", page.Expect(http.StatusForbidden).Message(), "registro está cerrado")

	Must(b.Server.Accounts.Allow(t.Context(), b.Admin, "42", "", false))
	dm, _ := b.enterAs("42")
	dm.Get("/dashboard").Expect(http.StatusOK)
	_, err := b.Server.Accounts.Register(t.Context(), account.Registration{DiscordID: "42", Name: "Impostor", Password: Password})
	Equal(b.App, "registering that id", game.KindOf(err), game.Conflict)
	b.SQL(`DELETE FROM whitelist WHERE discord_id = '42'`)
	dm.Get("/dashboard").Expect(http.StatusForbidden)

	_, page = b.enterAs("")
	b.Contains("a refusal in Discord", page.Expect(http.StatusForbidden).Message(), "No has dado permiso")
	b.discord.Next(double.Answer(http.StatusBadGateway, ""))
	_, page = b.enterAs(ana)
	b.Contains("Discord is down", page.Message(), "error suyo")
}

func TestALoginNeedsItsOwnFreshUnusedState(t *testing.T) {
	b := offeringLogin(t)
	b.discord.LogIn(ana)
	// leave goes to Discord, and gives the address that it sends the browser back to.
	leave := func() (client *Client, back string, cookies []*http.Cookie) {
		client = b.Visitor()
		client.HTTP.CheckRedirect = func(next *http.Request, _ []*http.Request) error {
			if next.URL.Path == "/oauth2/authorize" {
				return nil
			}
			return http.ErrUseLastResponse
		}
		back = strings.TrimPrefix(client.Get("/login/discord").Header.Get("Location"), b.URL)
		return client, back, client.HTTP.Jar.Cookies(Must(url.Parse(b.URL)))
	}
	refused := func(what string, client *Client, back string) {
		t.Helper()
		calls := b.discord.Calls()
		b.Contains(what, client.Get(back).Expect(http.StatusForbidden).Message(), "Vuelve a empezar")
		Equal(b.App, what+": calls", b.discord.Calls(), calls)
	}
	client, back, _ := leave()
	refused("another browser", b.Visitor(), back)
	refused("no state", b.Visitor(), "/login/discord/vuelta?code=1")
	refused("a wrong state", client, strings.Replace(back, "state=", "state=X", 1))

	client, back, cookies := leave()
	client.Get(back).Expect(http.StatusSeeOther)
	thief := b.Visitor()
	thief.HTTP.Jar.SetCookies(Must(url.Parse(b.URL)), cookies)
	refused("a second time", thief, back)

	client, back, _ = leave()
	b.Advance(11 * time.Minute)
	refused("too late", client, back)
}

func TestAnEmailAccountLinksItselfToItsPlayer(t *testing.T) {
	b := offeringLogin(t)
	link := func(name, discordID string) *Page {
		b.AddPlayer(name)
		b.discord.LogIn(discordID)
		page := b.Login(name + "@example.com").Get("/cuenta")
		page.Submit("/discord", "password", "otra").Expect(http.StatusForbidden)
		return page.Submit("/discord", "password", Password)
	}
	b.Contains("a player's", link("anita", ana).Expect(http.StatusOK).Read("main"), "Ana")
	b.Contains("by email again", b.Login("anita@example.com").Get("/mis-personajes").Read("main"), "Ana")
	b.Contains("a second email", link("otra", ana).Expect(http.StatusConflict).Message(), "ya tiene un correo")
	link("nueva", "42").Expect(http.StatusOK)
	Equal(b.App, "a new id", Value[string](b.App, `SELECT username FROM users WHERE discord_id = '42'`), "nueva")
}

func TestLinkingBringsACampAlong(t *testing.T) {
	b := offeringLogin(t)
	Must(b.Server.Camp.Work(t.Context(), b.AddPlayer("anita").User, camp.Mine, 1))
	b.linkTo(b.Login("anita@example.com"), ana).Expect(http.StatusOK)
	b.Contains("her pick", b.Slash(ana, "inventario").Content, "95/100")
}
