package discord_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"meaculpa/game/dungeon"
	"meaculpa/handlers"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

const (
	setupPage   = "/admin/discord"
	postingPage = "/expediciones/1/publicacion"
)

// table is an expedition that is posted through webhook 1.
type table struct {
	*App
	discord *double.Discord
	dm      *Client
}

func posting(t *testing.T, party []string, adjust ...func(*handlers.Options)) table {
	t.Helper()
	t.Parallel()
	app, discord := StartWithCommands(t, adjust...)
	dm := app.Login(AdminID)
	dm.Get(setupPage).Submit("/webhook", "webhook", double.Webhook("1")).Expect(http.StatusOK)
	app.Descend(1, party...)
	t.Cleanup(func() { app.Lacks("the log", app.Log(), "secret", "interaction-token") })
	return table{app, discord, dm}
}

// settles waits until the DM's page shows these states, newest first, and gives the page's text.
func (b table) settles(states string) string {
	b.T.Helper()
	var page *Page
	b.Eventually("the outbox to be "+states, func() bool {
		page = b.dm.Get(postingPage)
		return page.Read("#outbox .badge") == states
	})
	return page.Read("main")
}

func (b table) says(part string) {
	b.T.Helper()
	b.Eventually("the outbox to say "+part, func() bool { return strings.Contains(b.dm.Get(postingPage).Read("main"), part) })
}

// kinds gives the first symbol of each message in a channel.
func (b table) kinds(webhookID string) (kinds string) {
	for _, text := range b.discord.Channel(webhookID) {
		kinds += string([]rune(text)[0])
	}
	return kinds
}

func (b table) undo() { Must(b.Expeditions.Undo(b.T.Context(), b.Admin, 1, 0)) }

func (b table) complete() {
	Must(b.Expeditions.Update(b.T.Context(), b.Admin, 1, "", dungeon.Edit{Status: new(dungeon.Completed)}))
}

func TestWithNothingSetUpNobodyIsCalled(t *testing.T) {
	t.Parallel()
	app, discord := StartWithDiscord(t)
	app.Play(app.Descend(1, Five...), ReferenceRoom...)
	dm := app.Login(AdminID)
	floor := dm.Get("/expediciones/1/piso")
	app.Lacks("the floor", string(floor.Body), "/tirar")
	Equal(app, "players' pictures", floor.Find(".avatar img").Length(), 0)
	app.Lacks("the login", app.Visitor().Get("/login").Read("main"), "con Discord")
	app.Contains("posting", dm.Get(postingPage).Read("main"), "no tiene webhook")
	Equal(app, "calls and posts", discord.Calls()+Value[int](app, `SELECT count(*) FROM discord_posts`), 0)
	body := `{"type":1}`
	app.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader(body), Sign(body, time.Now())...).Expect(http.StatusUnauthorized)
}

func TestPlayIsPostedInOrderAndFollowsCorrections(t *testing.T) {
	b := posting(t, Five)
	b.Play(1, ReferenceRoom...)
	b.complete()
	b.settles("Enviado | Enviado | Enviado")
	channel := b.discord.Channel("1")
	Equal(b.App, "order", b.kinds("1"), "⚔✅*")
	b.Contains("encounter", channel[0], "Sala 1", "4 enemigos")
	b.Contains("room", channel[1], "**9 de oro**", "Ana", "Bruno")
	b.Contains("settlement", channel[2], "Liquidación", "**Elsa** · 1 de oro")

	b.undo()
	b.settles("Deshecho | Enviado | Enviado")
	b.Contains("undone", b.discord.Channel("1")[2], "~~Liquidación~~")
	b.Check(b.Expeditions.AddGold(t.Context(), b.Admin, expedition.Ref{ID: 1}, 11))
	b.settles("Enviado | Deshecho | Enviado")
	b.Contains("edited in place", b.discord.Channel("1")[1], "**20 de oro**")
	b.complete()
	b.settles("Enviado | Enviado | Enviado")
	Equal(b.App, "done again, it is news", b.kinds("1"), "⚔✅↩*")
}

func TestWhatIsUndoneBeforeItGoesIsNeverSent(t *testing.T) {
	b := posting(t, Five)
	b.discord.Next(double.Answer(http.StatusTooManyRequests, `{"retry_after":3000}`))
	b.Play(1, "5")
	b.says("ha pedido que esperemos")
	b.undo()
	b.Advance(time.Hour)
	b.settles("Deshecho")
	Equal(b.App, "messages", b.kinds("1"), "")
}

func TestRateLimitsAreHonoured(t *testing.T) {
	for name, limit := range map[string]http.HandlerFunc{
		"in the body":   double.Answer(http.StatusTooManyRequests, `{"retry_after":600.57}`, "Retry-After", "1"),
		"in the header": double.Answer(http.StatusTooManyRequests, `<html>`, "Retry-After", "601"),
		"spent":         double.Answer(http.StatusOK, `{"id":"99"}`, "X-RateLimit-Remaining", "0", "X-RateLimit-Reset-After", "600.5"),
	} {
		t.Run(name, func(t *testing.T) {
			b := posting(t, Five)
			calls, want := b.discord.Calls(), "⚔✅"
			b.discord.Next(limit)
			b.Play(1, ReferenceRoom...)
			b.Eventually("the pause", func() bool {
				return Value[int64](b.App, `SELECT ifnull(paused_until, 0) FROM discord_webhooks`) > b.Env.Now().Add(8*time.Minute).UnixMilli()
			})
			b.Restart()
			b.dm.Get(postingPage).Submit("/reintentar")
			if name == "spent" {
				want = "✅"
				b.settles("En cola | Enviado")
			} else {
				b.settles("En cola | En cola")
			}
			Equal(b.App, "calls while limited", b.discord.Calls(), calls+1)
			b.Advance(602 * time.Second)
			b.settles("Enviado | Enviado")
			Equal(b.App, "messages", b.kinds("1"), want)
		})
	}
}

// fail has Discord answer the next five calls with an error.
func (b table) fail(answer http.HandlerFunc) {
	b.T.Helper()
	b.discord.Next(slices.Repeat([]http.HandlerFunc{answer}, 5)...)
}

// awaitFailure moves the clock on until a post has used up its quick tries.
func (b table) awaitFailure() {
	b.T.Helper()
	b.Eventually("five tries", func() bool {
		due := Value[int64](b.App, `SELECT ifnull(max(not_before), 0) FROM discord_posts WHERE state = 'waiting'`)
		b.Advance(max(time.UnixMilli(due).Sub(b.Env.Now()), 0))
		return Value[bool](b.App, `SELECT 1 FROM discord_posts WHERE state = 'failed'`)
	})
}

func TestAfterFiveErrorsTheDMIsToldAndCanRetry(t *testing.T) {
	b := posting(t, Five)
	b.fail(double.Answer(http.StatusInternalServerError, ""))
	b.Play(1, ReferenceRoom...)
	b.awaitFailure()
	b.Contains("state", b.settles("En cola | Fallido"), "error suyo", "Intentos: 5", "Próximo intento")
	b.Contains("the floor", b.dm.Get("/expediciones/1/piso").Read("#pulse"), "sin enviar a Discord")
	b.Contains("the admin", b.dm.Get(setupPage).Read("main"), "2 sin enviar, 1 detenidos")
	b.dm.Get(postingPage).Submit("/reintentar")
	b.settles("Enviado | Enviado")
	Equal(b.App, "messages", b.kinds("1"), "⚔✅")
	b.Lacks("the floor", b.dm.Get("/expediciones/1/piso").Read("#pulse"), "Discord")
}

func TestATimeOutIsTriedAgain(t *testing.T) {
	b := posting(t, Five, func(o *handlers.Options) { o.Discord.Timeout = 3 * time.Second })
	b.discord.Next(double.Hang)
	b.Play(1, "5")
	b.says("no ha respondido")
	b.settles("Enviado")
	Equal(b.App, "messages", b.kinds("1"), "⚔")
}

func TestPlayGoesOnWhileDiscordHangsAndARestartLosesNothing(t *testing.T) {
	b := posting(t, Five, func(o *handlers.Options) { o.Discord.Timeout = time.Hour })
	calls := b.discord.Calls()
	b.discord.Next(double.Hang, double.Hang)
	b.Play(1, "5")
	b.Eventually("the call", func() bool { return b.discord.Calls() == calls+1 })
	b.Play(1, ReferenceRoom[1:]...)
	b.settles("En cola | Enviando")
	b.Restart()
	b.Eventually("the second call", func() bool { return b.discord.Calls() == calls+2 })
	b.says("puede aparecer dos veces")
	b.Restart()
	b.settles("Enviado | Enviado")
	Equal(b.App, "messages", b.kinds("1"), "⚔✅")
}

func TestADeletedWebhookIsLeftAloneUntilItIsReplaced(t *testing.T) {
	b := posting(t, Five)
	calls := b.discord.Calls()
	b.discord.Next(double.Answer(http.StatusNotFound, `{"code":10015,"message":"Unknown Webhook"}`))
	b.Play(1, ReferenceRoom...)
	b.says("ya no reconoce el webhook")
	b.dm.Get(postingPage).Submit("/reintentar")
	b.settles("En cola | En cola")
	b.Contains("the floor", b.dm.Get("/expediciones/1/piso").Read("#pulse"), "sin enviar a Discord")
	b.Contains("the admin", b.dm.Get(setupPage).Read(".webhook"), "ya no reconoce")
	Equal(b.App, "calls", b.discord.Calls(), calls+1)
	b.dm.Get(setupPage).Submit("/webhook", "webhook", double.Webhook("2")).Expect(http.StatusOK)
	b.settles("Enviado | Enviado")
	Equal(b.App, "messages", b.kinds("2"), "⚔✅")
}

func TestAMessageDeletedInDiscordIsPostedAgainAndARefusedOneHoldsNothingUp(t *testing.T) {
	b := posting(t, Five)
	b.discord.Next(double.Answer(http.StatusBadRequest, `{"code":50035}`))
	b.Play(1, ReferenceRoom...)
	b.Contains("state", b.settles("Enviado | Fallido"), "ha rechazado el mensaje")
	b.dm.Get(postingPage).Submit("/descartar").Confirm()
	b.discord.Next(double.Answer(http.StatusNotFound, `{"code":10008}`))
	b.Check(b.Expeditions.AddGold(t.Context(), b.Admin, expedition.Ref{ID: 1}, 11))
	b.settles("Enviado")
	Equal(b.App, "messages", b.kinds("1"), "✅✅")

	b.discord.Next(double.Answer(http.StatusBadRequest, `{"code":50035}`))
	b.undo()
	b.settles("Fallido")
	b.dm.Get(postingPage).Submit("/descartar").Confirm()
	b.Contains("a discarded edit", b.settles("Sin corregir"), "no llegó al canal")
	b.undo()
	b.settles("Deshecho")
	Equal(b.App, "a discarded edit keeps its message", b.kinds("1"), "✅↩")
}

func TestAnExpeditionCanBeMutedOrHaveItsOwnThread(t *testing.T) {
	b := posting(t, Five)
	b.dm.Get(postingPage).Submit("/publicacion").Expect(http.StatusOK)
	b.Play(1, ReferenceRoom...)
	b.dm.Get(postingPage).Submit("/publicacion").Submit("/webhook", "webhook", double.Webhook("2")+"?thread_id=77").Expect(http.StatusOK)
	b.Play(1, "5")
	b.settles("Enviado")
	muted := b.dm.Get(postingPage).Submit("/publicacion")
	b.undo()
	b.settles("Deshecho")
	b.Play(1, "5")
	b.settles("En cola")
	b.undo()
	muted.Submit("/publicacion")
	b.settles("Deshecho")
	Equal(b.App, "messages", b.kinds("1")+"|"+b.kinds("2"), "|↩")
}

func TestFiftyPlayersAndANameThatWouldPing(t *testing.T) {
	party := []string{"@everyone **x**"}
	for i := range 49 {
		party = append(party, fmt.Sprintf("%s %d", strings.Repeat("🐉_", 40), i))
	}
	b := posting(t, party)
	b.Check(b.Expeditions.AddGold(t.Context(), b.Admin, expedition.Ref{ID: 1}, 500))
	b.complete()
	b.settles("Enviado")
	channel := b.discord.Channel("1")
	whole := strings.Join(channel, "\n")
	b.Contains("the name", whole, "**@\u200beveryone \\*\\*x\\*\\***")
	Equal(b.App, "players", strings.Count(whole, "** · 10 de oro"), 50)
	Equal(b.App, "several messages", len(channel) > 3, true)
	b.Contains("/expedicion", b.Slash(PlayerID(0), "expedicion", "expedicion", 1).Content, "@\u200beveryone", "\n…")
}

func TestTheSetUpSaysWhatIsWrongAndShowsNoSecret(t *testing.T) {
	t.Parallel()
	app, discord := StartWithDiscord(t)
	admin := app.Login(AdminID)
	submit := func(form string, status int, says string, typed ...string) {
		t.Helper()
		page := admin.Get(setupPage).Submit(setupPage+form, typed...).Expect(status)
		app.Contains(form, page.Read("main"), says)
		app.Lacks(form, string(page.Body), double.WebhookToken, double.BotToken, double.ClientSecret)
	}
	submit("/webhook", 400, "no es la dirección", "webhook", "https://elsewhere.test/api/webhooks/1/"+double.WebhookToken)
	submit("/webhook", 409, "No se ha guardado. Discord ya no reconoce", "webhook", double.Webhook("1")+"x")
	submit("/webhook", 200, "«Pregonero»", "webhook", double.Webhook("1"))
	submit("/webhook/probar", 200, "Enviado")
	app.Contains("greeting", strings.Join(discord.Channel("1"), ""), "Prueba de Marta")

	submit("/comandos", 400, "64 cifras", "aplicacion", double.ApplicationID, "clave", "abc", "token", double.BotToken, "servidor", "1")
	submit("/comandos", 200, "aún no ha comprobado", "aplicacion", double.ApplicationID, "clave", PublicKey, "token", "not-the-token", "servidor", "1")
	submit("/comandos/registrar", 409, "no acepta el token")
	submit("/comandos", 200, "Guardado", "token", "Bot "+double.BotToken)
	submit("/comandos/registrar", 409, "no está instalada")
	submit("/comandos", 200, "Guardado", "servidor", double.GuildID)
	submit("/comandos/registrar", 200, "ha aceptado")
	app.Contains("commands", strings.Join(discord.Commands(), " "), "tirar", "unirse", "bolsa", "expedicion", "mochila", "mercado", "tienda")
	ping := `{"type":1}`
	pong := app.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader(ping), Sign(ping, time.Now())...)
	Equal(app, "pong", strings.TrimSpace(string(pong.Body)), ping)

	submit("/entrada", 409, "no acepta el ID o el secreto", "secreto", "not-the-secret")
	Equal(app, "a rejected secret", admin.Get(setupPage).Read("#login-part-state"), "Por configurar")
	submit("/entrada", 200, "acepta el ID", "secreto", double.ClientSecret)
	Equal(app, "parts", admin.Get(setupPage).Read("h2 .badge"), "Listo | Listo | Listo")
	app.Lacks("stored", Value[string](app, `SELECT bot_token || client_secret || token FROM discord_application, discord_webhooks`), "secret")
	app.Lacks("the log", app.Log(), double.WebhookToken, double.BotToken, double.ClientSecret)

	app.SQL(`UPDATE discord_webhooks SET token = 'ab'`)
	app.Contains("another key", admin.Get(setupPage).Read(".webhook"), "Pega su dirección de nuevo")
	for _, part := range []string{"/webhook", "/comandos", "/entrada"} {
		admin.Get(setupPage).Submit(part + "/quitar").Confirm().Expect(http.StatusOK)
	}
	Equal(app, "parts", strings.Count(admin.Get(setupPage).Read("h2 .badge"), "Por configurar"), 3)
	Equal(app, "commands left in the menus", len(discord.Commands()), 0)
}
