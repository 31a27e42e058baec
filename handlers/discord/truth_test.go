package discord_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

func (b table) cancel(id int64) {
	Must(b.Expeditions.Update(action.WithConfirmation(b.T.Context()), b.Admin, id, "", dungeon.Edit{Status: new(dungeon.Cancelled)}))
}

// reads waits until a channel's message number n, from 0, holds a text.
func (b table) reads(channel string, n int, part string) {
	b.T.Helper()
	b.Eventually("the channel to say "+part, func() bool {
		texts := b.discord.Channel(channel)
		return n < len(texts) && strings.Contains(texts[n], part)
	})
}

func TestCancellingAndTheBinAreAnnounced(t *testing.T) {
	b := posting(t, Five)
	b.cancel(Must(b.Expeditions.Create(t.Context(), b.Admin, expedition.Draft{})).ID)
	b.Play(1, ReferenceRoom...)
	b.cancel(1)
	b.reads("1", 2, "Cancelada\\: su oro y sus objetos no cuentan")
	standing := b.Slash(ana, "expedicion", "expedicion", 1).Content
	b.Contains("/expedicion", standing, "no cuentan", "Elsa")
	b.Lacks("/expedicion", standing, "de oro", "obj.")
	b.undo()
	b.reads("1", 2, "~~Aviso de cancelación~~")

	b.complete()
	b.reads("1", 3, "Liquidación")
	b.Check(b.Expeditions.Bin(action.WithConfirmation(t.Context()), b.Admin, 1))
	b.reads("1", 4, "El DM la ha eliminado")
	b.Check(b.Expeditions.Restore(t.Context(), b.Admin, 1))
	b.reads("1", 4, "~~Aviso de cancelación~~")
	Equal(b.App, "messages, with none for the empty draft", b.kinds("1"), "⚔✅↩*↩")
}

func TestAChangeAfterSwitchingChannelIsNeverTakenForSent(t *testing.T) {
	b := posting(t, Five)
	b.Play(1, "5")
	b.settles("Enviado")
	b.dm.Get(postingPage).Submit("/webhook", "webhook", double.Webhook("2")).Expect(http.StatusOK)
	b.undo()
	b.settles("Deshecho")
	Equal(b.App, "the community's webhook still edits its message", b.kinds("1")+"|"+b.kinds("2"), "↩|")

	b.Play(1, "5")
	b.settles("Enviado")
	b.dm.Get(postingPage).Submit("/webhook/quitar").Confirm()
	b.undo()
	b.Contains("with its webhook gone", b.settles("Corregido aparte"), "El mensaje original sigue como estaba")
	Equal(b.App, "messages", b.kinds("1")+"|"+b.kinds("2"), "↩✏|⚔")
	b.Contains("the correction", b.discord.Channel("1")[1], "~~Encuentro de la sala 1~~")

	b.Play(1, "5")
	b.settles("Enviado")
	b.dm.Get(setupPage).Submit("/webhook/quitar").Confirm()
	b.undo()
	b.settles("En cola")
	b.Contains("with no channel at all", b.dm.Get("/dashboard").Read("#discord-trouble"), "no han llegado")
	b.dm.Get(postingPage).Submit("/descartar").Confirm()
	b.settles("Sin corregir")
	Equal(b.App, "the notice, once the DM gives up", b.dm.Get("/dashboard").Read("#discord-trouble"), "")
}

func TestAnOutageIsTriedForEverAndShownWhereTheDMLooks(t *testing.T) {
	b := posting(t, Five)
	const settlement = "/expediciones/1/liquidacion"
	blocked := double.Answer(http.StatusForbidden, `{"code":40333}`)
	b.fail(blocked)
	b.complete()
	b.awaitFailure()
	for _, page := range []string{"/dashboard", settlement} {
		b.Contains(page, b.dm.Get(page).Read("#discord-trouble"), "Expedición 1: hay mensajes que no han llegado a Discord")
	}
	b.Lacks("a 403", b.settles("Fallido"), "ya no reconoce")

	calls := b.discord.Calls()
	b.discord.Next(double.Answer(http.StatusForbidden, "<html>"))
	b.Restart()
	b.Advance(5 * time.Minute)
	b.says("Intentos: 6")
	b.Advance(5 * time.Minute)
	b.settles("Enviado")
	Equal(b.App, "calls in ten minutes", b.discord.Calls(), calls+2)
	Equal(b.App, "notices", b.dm.Get("/dashboard").Read("#discord-trouble")+b.dm.Get(settlement).Read("#discord-trouble"), "")
}

func TestAnEditInAnArchivedThreadIsPostedAnew(t *testing.T) {
	b := posting(t, Five)
	b.dm.Get(postingPage).Submit("/webhook", "webhook", double.Webhook("2")+"?thread_id=77").Expect(http.StatusOK)
	b.Play(1, ReferenceRoom...)
	b.settles("Enviado | Enviado")
	b.discord.Archive("77")
	b.Check(b.Expeditions.AddGold(t.Context(), b.Admin, expedition.Ref{ID: 1}, 11))
	b.settles("Corregido aparte | Enviado")
	b.Contains("the new message", b.discord.Channel("2")[2], "Corrige un mensaje anterior", "**20 de oro**")
	b.Check(b.Expeditions.AddGold(t.Context(), b.Admin, expedition.Ref{ID: 1}, 5))
	b.reads("2", 2, "**25 de oro**")
}

func TestABadWebhookReplacesNothingAndAForumIsNeverReady(t *testing.T) {
	b := posting(t, Five)
	forum := double.Webhook(double.ForumWebhook)
	for address, why := range map[string]string{double.Webhook("2") + "x": "ya no reconoce", forum: "es un foro"} {
		b.Contains(why, b.dm.Get(setupPage).Submit("/webhook", "webhook", address).Expect(http.StatusConflict).Message(), "No se ha guardado", why)
	}
	b.Play(1, "5")
	b.reads("1", 0, "⚔")
	b.settles("Enviado")
	Equal(b.App, "once a message has gone through", b.dm.Get(setupPage).Read("#posts-state"), "Listo")

	b.dm.Get(setupPage).Submit("/webhook/quitar").Confirm()
	Equal(b.App, "a first webhook", b.dm.Get(setupPage).Submit("/webhook", "webhook", forum).Read("#posts-state"), "Sin probar")
	b.Play(1, ReferenceRoom[1:]...)
	b.says("es un foro")
	Equal(b.App, "after its first message", b.dm.Get(setupPage).Read("#posts-state"), "No funciona")
	b.dm.Get(setupPage).Submit("/webhook", "webhook", forum+"?thread_id=7").Expect(http.StatusOK)
	b.reads(double.ForumWebhook, 0, "✅")
}

func TestASecretThatStopsWorkingIsNotReady(t *testing.T) {
	b := posting(t, Five)
	b.dm.Get(setupPage).Submit("/entrada", "secreto", double.ClientSecret).Expect(http.StatusOK)
	b.dm.Get(setupPage).Submit("/entrada", "secreto", "not-the-secret").Expect(http.StatusConflict)
	Equal(b.App, "the good one is kept", b.dm.Get(setupPage).Submit("/entrada/probar").Expect(http.StatusOK).Read("#login-part-state"), "Listo")
	b.discord.Next(double.Answer(http.StatusUnauthorized, `{"error":"invalid_client"}`))
	b.dm.Get(setupPage).Submit("/entrada/probar").Expect(http.StatusConflict)
	Equal(b.App, "once it is reset in the portal", b.dm.Get(setupPage).Read("#login-part-state"), "No funciona")
}

func TestCommandsLeaveTheMenus(t *testing.T) {
	b := posting(t, Five)
	register := func() { b.dm.Get(setupPage).Submit("/comandos/registrar").Expect(http.StatusOK) }
	register()
	question := b.dm.Get(setupPage).Submit("/comandos/quitar")
	b.discord.Next(double.Answer(http.StatusBadGateway, ""))
	b.Contains("in an outage", question.Confirm().Expect(http.StatusConflict).Message(), "Siguen activos")
	b.Contains("they still work", b.Slash(ana, "expedicion").Content, "Sala 1")

	b.dm.Get(setupPage).Submit("/comandos", "servidor", "1").Expect(http.StatusOK)
	Equal(b.App, "commands in the server that was left", len(b.discord.Commands()), 0)
	b.dm.Get(setupPage).Submit("/comandos", "servidor", double.GuildID)
	register()
	b.dm.Get(setupPage).Submit("/comandos", "token", "a-token-that-was-reset")
	b.Contains("with a dead token", b.dm.Get(setupPage).Submit("/comandos/quitar").Confirm().Read("body"), "pueden seguir en los menús")
}

func TestStaleSetUpFormsSaveNothing(t *testing.T) {
	b := posting(t, Five)
	stale := b.dm.Get(setupPage)
	b.dm.Get(setupPage).Submit("/canal", "canal", double.BotChannel).Expect(http.StatusOK)
	b.Contains("the channel", stale.Submit("/canal", "canal", "503").Expect(http.StatusConflict).Message(), "ID del canal: «500»")
	Equal(b.App, "greetings in the stale form's channel", len(b.discord.Channel("503")), 0)
	b.dm.Get(setupPage).Submit("/comandos", "aplicacion", "5").Expect(http.StatusOK)
	b.Contains("the login", stale.Submit("/entrada", "secreto", double.ClientSecret).Expect(http.StatusConflict).Message(), "«5»")
	for _, blank := range []string{"/entrada", "/canal"} {
		b.Contains("stale and left blank", stale.Submit(blank).Expect(http.StatusConflict).Message(), "ha cambiado")
	}
	refused := stale.Submit("/comandos", "servidor", "9").Expect(http.StatusConflict)
	b.Contains("the commands", refused.Message(), "ID de la aplicación: «5»")
	refused.Submit("/comandos").Expect(http.StatusOK)
	Equal(b.App, "both changes", Value[string](b.App, `SELECT application_id || guild_id FROM discord_application`), "59")
}

func TestTheBotsChannelIsTestedAndPostsOnce(t *testing.T) {
	b := connected(t)
	for _, channel := range []string{double.ClosedChannel, double.ForeignChannel} {
		b.Contains(channel, b.dm.Get(setupPage).Submit("/canal", "canal", channel).Expect(http.StatusConflict).Message(), "El bot no puede escribir")
	}
	b.dm.Get(setupPage).Submit("/canal", "canal", "general").Expect(http.StatusBadRequest)
	page := b.dm.Get(setupPage).Submit("/canal", "canal", "https://discord.com/channels/"+double.GuildID+"/"+double.BotChannel)
	b.Contains("the page", page.Expect(http.StatusOK).Read("main"), "El bot publica en #tablón")
	b.discord.LoseReply()
	b.Play(1, "5")
	b.says("Intentos: 1")
	b.Advance(2 * time.Second)
	b.settles("Enviado")
	b.undo()
	b.settles("Deshecho")
	Equal(b.App, "with no webhook, play goes there too", b.kinds(double.BotChannel), "🕯↩")
}

func TestAStepClosesWhenItsPlayerLeaves(t *testing.T) {
	b := posting(t, Five)
	for member, exitRoom := range map[int64]int{1: 0, 2: 1} {
		b.openTo(dungeon.EncounterStage, member)
		Must(b.Expeditions.Leave(t.Context(), b.Admin, expedition.Ref{ID: member}, exitRoom, expedition.Joiner{}))
		Equal(b.App, "the turn", b.View(1).Turn, dungeon.Turn{})
	}
	b.openTo(dungeon.EncounterStage, 3)
	Must(b.Expeditions.Leave(t.Context(), b.Admin, expedition.Ref{ID: 4}, 0, expedition.Joiner{}))
	Equal(b.App, "another's turn", b.View(1).Turn.MemberID, 3)
}

func TestARollRefusedByAFastClockSaysSo(t *testing.T) {
	b := posting(t, Five)
	b.Freeze()
	b.openTo(dungeon.EncounterStage, 0)
	roll := b.Command(ana, "tirar")
	roll.SentAt = roll.SentAt.Add(-40 * time.Second)
	b.refused(roll.Send(), "hace 40 s")
	b.refused(roll.Send(), "reloj va adelantado")
	far := b.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader(roll.Body), Sign(roll.Body, roll.SentAt.Add(-time.Hour))...)
	b.Contains("an hour fast", string(far.Expect(http.StatusUnauthorized).Body)+b.Log(), "el reloj de este servidor", "check this server's clock")
}
