package discord_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/game/camp"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action/account"
	. "meaculpa/internal/apptest"
)

const strangersPassword = "la del extraño"

func loggedIn(client *Client) bool { return client.Get("/cuenta").Path == "/cuenta" }

func (b table) passwordWorks(name, password string) bool {
	_, err := b.Server.Accounts.Login(b.T.Context(), name, password)
	return err == nil
}

// claim whitelists a player's id, and gives the browser of whoever then registers it.
func (b table) claim(discordID string) *Client {
	Must(b.Server.Accounts.Allow(b.T.Context(), b.Admin, discordID, "", false))
	client := b.Visitor()
	client.Get("/register").Submit("/register", "discord_id", discordID, "nombre", "Otra", "password", strangersPassword).
		Expect(http.StatusOK)
	return client
}

func (b table) linkTo(client *Client, discordID string) *Page {
	b.discord.LogIn(discordID)
	return client.Get("/cuenta").Submit("/discord", "password", Password)
}

func (b table) userID(discordID string) string {
	return Value[string](b.App, `SELECT id FROM users WHERE discord_id = ?`, discordID)
}

func TestTheFirstDiscordLoginClearsAPasswordThatIsNotTyped(t *testing.T) {
	b := offeringLogin(t)
	stranger := b.claim(ana)
	stranger.Get("/settings").Submit("/settings/cuenta", "username", "impostora").Expect(http.StatusOK)
	token := b.Token(Must(b.Server.Accounts.Login(t.Context(), ana, strangersPassword)))
	owner, question := b.enterAs(ana)
	b.Contains("the question", question.Read("main"), "¿Pusiste tú esta contraseña?", "eres Persona")
	Equal(b.App, "logged in before answering", loggedIn(owner), false)
	b.Contains("a guess", question.Submit("/password", "password", "no es esta").Expect(http.StatusForbidden).Message(), "no es correcta")
	Equal(b.App, "a guess clears nothing", loggedIn(stranger), true)

	cookies := owner.HTTP.Jar.Cookies(Must(url.Parse(b.URL)))
	home := question.Submit("/borrar").Expect(http.StatusOK)
	Equal(b.App, "where she was going, under her own name", home.Path+" "+home.Read("h1"), "/cuenta Jugador de Ana")
	_, err := b.Server.Accounts.IdentifyToken(t.Context(), token)
	Equal(b.App, "the stranger's cookie, token and password",
		[3]bool{loggedIn(stranger), err == nil, b.passwordWorks(ana, strangersPassword)}, [3]bool{})
	Equal(b.App, "the stranger's username", Value[string](b.App, `SELECT ifnull(username, '') FROM users WHERE discord_id = ?`, ana), "")
	b.Contains("the log", b.dm.Get("/admin/actividad").Read("#activity li"), "borró la contraseña")

	copied := b.Visitor()
	copied.HTTP.Jar.SetCookies(Must(url.Parse(b.URL)), cookies)
	copied.Post("/login/discord/password/borrar", nil).Expect(http.StatusForbidden)
	b.Visitor().Post("/login/discord/password/borrar", nil).Expect(http.StatusForbidden)
	_, again := b.enterAs(ana)
	Equal(b.App, "the next login", again.Path, "/cuenta")
}

func TestTheFirstDiscordLoginKeepsAPasswordThatIsTyped(t *testing.T) {
	b := offeringLogin(t)
	laptop := b.claim(ana)
	_, late := b.enterAs(ana)
	b.Advance(11 * time.Minute)
	b.Contains("too late", late.Submit("/borrar").Expect(http.StatusForbidden).Message(), "Vuelve a empezar")

	_, otherTab := b.enterAs(ana)
	phone, question := b.enterAs(ana)
	question.Submit("/password", "password", strangersPassword).Expect(http.StatusOK)
	otherTab.Submit("/borrar").Expect(http.StatusForbidden)
	Equal(b.App, "both sessions and the password",
		[3]bool{loggedIn(phone), loggedIn(laptop), b.passwordWorks(ana, strangersPassword)}, [3]bool{true, true, true})

	// Discord has now vouched for the account, so deleting it is for good.
	id := b.userID(ana)
	phone.Get("/settings").Submit("/eliminar", "confirmacion", "Otra").Confirm()
	Equal(b.App, "deleted", Value[string](b.App, `SELECT name || ifnull(name_before_claim, '') FROM users WHERE id = ?`, id), game.DeletedName)
}

func TestTheLastAdminsPasswordCannotBeClearedThroughDiscord(t *testing.T) {
	b := offeringLogin(t)
	_, question := b.enterAs(AdminID)
	refused := question.Submit("/borrar").Expect(http.StatusConflict)
	b.Contains("refusal", refused.Message(), "último administrador")
	Equal(b.App, "typing it", refused.Submit("/password", "password", Password).Path, "/cuenta")
}

func TestLinkingKeepsTheEmailAccountsPasswordAndSaysSo(t *testing.T) {
	b := offeringLogin(t)
	stranger := b.claim(ana)
	link := Must(b.Server.Accounts.IssuePersonalLink(t.Context(), Must(b.Server.Accounts.Login(t.Context(), ana, strangersPassword)).User, bruno))
	asBruno := Must(b.Server.Accounts.EnterByLink(t.Context(), link))
	b.AddPlayer("anita")
	b.Contains("message", b.linkTo(b.Login("anita@example.com"), ana).Read("[role=status]"), "Conservas la contraseña")
	Equal(b.App, "her password, the other, and its session",
		[3]bool{b.passwordWorks("anita@example.com", Password), b.passwordWorks(ana, strangersPassword), loggedIn(stranger)},
		[3]bool{true, false, false})
	Equal(b.App, "sessions that the stranger gave out", Value[int](b.App, `SELECT count(*) FROM sessions WHERE user_id = ?`, asBruno.User.ID), 0)
	b.Contains("the log", b.dm.Get("/admin/actividad").Read("#activity li"), "borró la contraseña")
}

func TestLinkingNeverReplacesAnAdminsPassword(t *testing.T) {
	b := offeringLogin(t)
	b.AddPlayer("anita")
	client := b.Visitor()
	account := Must(b.Server.Accounts.Login(t.Context(), "anita@example.com", Password))
	Must(b.Server.Accounts.ChangePassword(t.Context(), account, Password, strangersPassword))
	client.Get("/login").Submit("/login", "discord_id", "anita@example.com", "password", strangersPassword)
	b.discord.LogIn(AdminID)
	linked := client.Get("/cuenta").Submit("/discord", "password", strangersPassword)
	b.Contains("message", linked.Read("[role=status]"), "conserva su contraseña")
	Equal(b.App, "the admin's password, the other, and the admin's session",
		[3]bool{b.passwordWorks(AdminID, Password), b.passwordWorks(AdminID, strangersPassword), loggedIn(b.dm)}, [3]bool{true, false, true})
}

func TestLinkingLetsThePersonChooseEachHistory(t *testing.T) {
	t.Run("the email's Versus", func(t *testing.T) { chooseHistories(t, "correo", "discord", "22 coins, 1 games, 0 against herself") })
	t.Run("the email's camp", func(t *testing.T) { chooseHistories(t, "discord", "correo", "11 coins, 2 games, 0 against herself") })
}

func chooseHistories(t *testing.T, versusSide, campSide, want string) {
	b := offeringLogin(t)
	byEmail, byDiscord := b.AddPlayer("anita").User, game.User{ID: b.userID(ana)}
	for user, coins := range map[*game.User]int64{&byEmail: 11, &byDiscord: 22} {
		Must(b.Server.Camp.Work(t.Context(), *user, camp.Mine, 1))
		b.EditCamp(user.ID, func(c *camp.Camp) { c.Coins = coins })
	}
	b.RecordDuel(byEmail, byDiscord, trivia.FinishedDuel{Mode: trivia.Sabotage, Rated: true, WinnerID: byEmail.ID})
	b.RecordDuel(b.Admin, byDiscord, trivia.FinishedDuel{Mode: trivia.Sabotage, Rated: true, WinnerID: byDiscord.ID})

	client := b.Login("anita@example.com")
	question := b.linkTo(client, ana).Expect(http.StatusOK)
	b.Contains("the choices", question.Read("option"),
		"Correo (partidas: 1)", "Discord (partidas: 2)", "Correo (monedas: 11", "Discord (monedas: 22")
	half := question.Submit("/historial", "historial_versus", versusSide).Expect(http.StatusConflict)
	b.Contains("one left unchosen", half.Message(), "historial de Campamento")
	Equal(b.App, "games after a refusal", Value[int](b.App, `SELECT count(*) FROM versus_games`), 4)

	b.Contains("characters", half.Submit("/historial", "historial_campamento", campSide).Read("main"), "Cuenta vinculada", "Ana")
	got := Value[string](b.App, `SELECT format('%d coins, %d games, %d against herself', coins,
		(SELECT count(*) FROM versus_games WHERE user_id = ?1), (SELECT count(*) FROM versus_games WHERE user_id = opponent_id))
		FROM camps WHERE user_id = ?1`, byDiscord.ID)
	Equal(b.App, "kept", got, want)
	b.Contains("the rival's history", b.dm.Get("/versus/estadisticas").Read(".games"), "contra anita")
	client.Get("/versus/estadisticas").Expect(http.StatusOK)
	question.Submit("/historial", "historial_versus", campSide, "historial_campamento", versusSide).Expect(http.StatusForbidden)
}

func TestALinkWhoseSessionWasLostSaysSoAndLogsNobodyIn(t *testing.T) {
	b := offeringLogin(t)
	b.AddPlayer("anita")
	client := b.Login("anita@example.com")
	client.HTTP.CheckRedirect = func(next *http.Request, _ []*http.Request) error {
		if strings.HasSuffix(next.URL.Path, "/vuelta") {
			b.SQL(`DELETE FROM sessions WHERE way = 'email'`)
		}
		return nil
	}
	b.Contains("message", b.linkTo(client, ana).Expect(http.StatusForbidden).Message(), "no se ha vinculado nada")
	Equal(b.App, "logged in", loggedIn(client), false)
}

func TestANameFromDiscordDoesNotPassForSomeoneElses(t *testing.T) {
	b := offeringLogin(t)
	for id, c := range map[string]struct{ nick, want string }{
		"51": {"MARTA", "MARTA (usuario51)"},
		"52": {"Usuario eliminado", "usuario52"},
		"53": {"\u3164\u3164\u3164", "usuario53"},
		"54": {"Zoe\u202eabc", "Zoeabc"},
	} {
		command := b.Command(id, "inventario")
		command.Body = strings.Replace(command.Body, `"nick":null`, `"nick":"`+c.nick+`"`, 1)
		command.Send()
		Equal(b.App, c.nick, Value[string](b.App, `SELECT name FROM users WHERE discord_id = ?`, id), c.want)
	}
	b.AddMember("Persona 55")
	_, page := b.enterAs("55")
	b.Contains("at a login", page.Read("h1"), "Persona 55 (")
}

func TestAStoredNameWithADirectionMarkWorksButReversesNothing(t *testing.T) {
	const mark = "\u202e"
	b := offeringLogin(t)
	b.SQL(`UPDATE characters SET name = name || char(8238); UPDATE users SET name = name || char(8238)`)
	b.Play(1, ReferenceRoom...)
	b.Eventually("a post", func() bool { return strings.Contains(strings.Join(b.discord.Channel("1"), ""), "Ana") })
	api := b.Visitor()
	api.Header.Set("Authorization", "Bearer "+b.AdminToken())
	for what, text := range map[string]string{
		"the journal":        b.dm.Get("/expediciones/1/diario").Read(".journal"),
		"the API's journal":  string(api.Get("/api/expediciones/1/diario").Body),
		"the posts":          strings.Join(b.discord.Channel("1"), "\n"),
		"a command's answer": b.Slash(ana, "bolsa").Content,
	} {
		b.Contains(what, text, "Ana")
		b.Lacks(what, text, mark)
	}
	Must(b.Server.Accounts.Allow(t.Context(), b.Admin, "7", "", false))
	_, err := b.Server.Accounts.Register(t.Context(), account.Registration{DiscordID: "7", Name: "Marta", Password: Password})
	Equal(b.App, "the admin's name, without its mark", game.KindOf(err), game.Conflict)
}
