package discord_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"meaculpa/game/discord"
	"meaculpa/game/dungeon"
	"meaculpa/handlers"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

var carla = PlayerID(2)

// tavern is a town with Carla too, and the bot in a channel.
func tavern(t *testing.T) table {
	t.Helper()
	b := town(t)
	b.Slash(carla, "personaje crear", "nombre", "Carla")
	b.Check(b.Server.Bridge.SetWebhook(t.Context(), b.Admin, discord.BotChannel, double.BotChannel))
	return b
}

func (b table) startIn(wait time.Duration) *string {
	return new(b.Env.Now().Add(wait).Format(time.RFC3339))
}

// publish puts an expedition of two seats on the board, to start in three hours.
func (b table) publish(title string) {
	edit := dungeon.NoticeEdit{Title: &title, Seats: new(2), Published: new(true), Description: new("Traed antorchas.\n<@42> @here")}
	draft := expedition.Draft{Notes: "El jefe es un mímico", Notice: expedition.NoticeChange{NoticeEdit: edit, Start: b.startIn(3 * time.Hour)}}
	Must(b.Expeditions.Create(b.T.Context(), b.Admin, draft))
}

func (b table) edit(change expedition.NoticeChange) {
	b.T.Helper()
	b.Check(b.Expeditions.EditNotice(b.T.Context(), b.Admin, 1, change))
}

// posted waits until the bot's channel has a message with every part, and the outbox is empty. It gives the last such.
func (b table) posted(parts ...string) (found double.Message) {
	b.T.Helper()
	b.Eventually(fmt.Sprint("a message with ", parts), func() bool {
		if Value[bool](b.App, `SELECT 1 FROM discord_posts WHERE state <> 'sent'`) {
			return false
		}
		for _, m := range b.discord.Messages(double.BotChannel) {
			if !slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(m.Content, part) }) {
				found = m
			}
		}
		return found.Content != ""
	})
	return found
}

func (b table) pings(m double.Message, want ...string) {
	b.T.Helper()
	Equal(b.App, "pinged by "+m.Content, fmt.Sprint(m.Pinged), fmt.Sprint(want))
}

func (b table) start() {
	Must(b.Expeditions.Update(b.T.Context(), b.Admin, 1, "", dungeon.Edit{Status: new(dungeon.Underway)}))
	Must(b.Expeditions.Layout(b.T.Context(), b.Admin, 1, 1, false, false))
}

func TestAnEveningWithNoInboundRequest(t *testing.T) {
	b := tavern(t)
	b.list("Bomba", 30, nil)
	b.publish("La cripta")
	join := b.labelled(b.posted("La cripta").Buttons, "Apuntarme")
	b.Contains("Ana", b.Press(ana, join).Content, "Ana tiene plaza")
	b.Press(bruno, join)
	b.posted("2 de 2 plazas ocupadas\\: Ana, Bruno")

	b.start()
	b.openTo(dungeon.EncounterStage, 0)
	b.LoadD20(5)
	b.Contains("the encounter", b.Slash(ana, "tirar").Content, "4 enemigos")
	b.openTo(dungeon.RewardStage, 0)
	for _, face := range []uint64{1, 10, 14, 16, 4, 7} {
		view := b.View(1)
		b.LoadDie(uint64(view.CardOf(*view.CurrentRoom()).NextThrow().Die), face)
		b.Slash(bruno, "tirar")
	}
	b.LoadDie(6, 4, 5)
	b.Contains("the gold", b.Slash(ana, "tirar").Content, "**9 de oro**")

	finds := b.View(1).Finds
	loot := b.posted("Botín de la sala 1", finds[1].Label())
	b.Press(ana, loot.Buttons[0])
	b.Press(bruno, loot.Buttons[2])
	b.posted("🙋 Ana", "🙋 Bruno")
	b.Check(b.Expeditions.GiveAll(t.Context(), b.Admin, expedition.Ref{ID: 1}, b.View(1).Undisputed(1)))
	Equal(b.App, "buttons once all is given", len(b.posted("Botín", "→ Ana", "→ Bruno").Buttons), 0)
	b.complete()
	b.posted("Liquidación")

	b.Press(ana, b.labelled(b.Slash(ana, "mercado ver").Buttons, "Bomba"))
	b.Contains("Ana, with 100 + 5 - 30", b.owns(1), "75, ", "Bomba ×1", finds[0].Title())
	b.Contains("Bruno, with 100 + 4", b.owns(2), "104, ", finds[1].Title())
	Equal(b.App, "requests to the server", b.Gets.Load()+b.Posts.Load(), 0)
}

func TestAPublishedExpeditionIsOneMessageThatStaysCurrent(t *testing.T) {
	b := tavern(t)
	b.publish("@everyone **ya**")
	notice := b.posted("0 de 2")
	b.Contains("the message", notice.Content, "@\u200beveryone \\*\\*ya", fmt.Sprintf("<t:%d:F>", b.Env.Now().Add(3*time.Hour).Unix()), "> Traed antorchas")
	b.Lacks("the message", notice.Content, "mímico", "<@42>", "@here")
	b.pings(notice)
	join, leave := b.labelled(notice.Buttons, "Apuntarme"), b.labelled(notice.Buttons, "Salir")
	b.refused(b.Press("42", join), "/personaje crear")
	b.refused(b.Press(ana, leave), "ninguna inscripción")

	b.Slash(bruno, "personaje crear", "nombre", "Zoe")
	zoe := b.labelled(b.Press(bruno, join).Buttons, "Zoe")
	b.refused(b.Press(ana, zoe), "no es tuyo")
	b.Press(ana, join)
	b.Press(bruno, zoe)
	b.Contains("past the seats", b.Press(carla, join).Content, "lista de espera")
	for _, player := range []string{ana, carla} {
		b.refused(b.Press(player, join), "Ya te habías apuntado")
	}
	b.posted("Ana, Zoe", "En espera\\: Carla")
	Equal(b.App, "messages so far", b.kinds(double.BotChannel), "📜")
	b.Contains("/tablon", b.Slash(carla, "tablon").Content, "2 de 2", "puesto 1")

	b.Press(ana, b.labelled(b.Slash(ana, "tablon").Buttons, "Salir"))
	b.refused(b.Press(ana, leave), "ninguna inscripción")
	b.pings(b.posted("Carla tiene plaza"), carla)
	b.edit(expedition.NoticeChange{NoticeEdit: dungeon.NoticeEdit{Title: new("La torre")}})
	b.posted("📜 **La torre**", "Zoe, Carla")

	b.start()
	Equal(b.App, "buttons once it has started", len(b.posted("📜", "En curso").Buttons), 0)
	b.refused(b.Press(ana, join), "ya no admite")
	b.refused(b.Press(carla, leave), "ya ha empezado")
	Equal(b.App, "messages, and the party", fmt.Sprint(b.kinds(double.BotChannel), len(b.View(1).Party)), "📜🎟2")
}

func TestTheBoardFollowsItsChannelAndIsPaged(t *testing.T) {
	b := town(t)
	b.Contains("an empty board", b.Slash(ana, "tablon").Content, "ninguna expedición")
	for i := range 5 {
		b.publish(fmt.Sprint("Viaje ", i+1))
	}
	b.Contains("the second page", b.Press(ana, b.labelled(b.Slash(ana, "tablon").Buttons, "Siguiente")).Content, "Viaje 5")
	b.Check(b.Server.Bridge.SetWebhook(t.Context(), b.Admin, discord.Community, double.Webhook("1")))
	b.reads("1", 4, "Apúntate en el tablón")
	b.Check(b.Server.Bridge.SetWebhook(t.Context(), b.Admin, discord.BotChannel, double.BotChannel))
	join := b.posted("Viaje 1").Buttons[0]
	b.edit(expedition.NoticeChange{NoticeEdit: dungeon.NoticeEdit{Published: new(false)}})
	Equal(b.App, "buttons off the board", len(b.posted("~~Anuncio del tablón~~").Buttons), 0)
	b.refused(b.Press(ana, join), "no está en el tablón")
}

func TestEveryoneHearsTheAnswerToTheirRequest(t *testing.T) {
	b := tavern(t)
	Must(b.Expeditions.Create(t.Context(), b.Admin, expedition.Draft{}))
	for player, name := range map[string]string{ana: "Ana", bruno: "Bruno", carla: "Carla"} {
		b.Contains("/unirse", b.Slash(player, "unirse", "personaje", name).Content, "Falta que el DM lo acepte")
	}
	answer := func(name string, accepted bool) {
		userID := Value[string](b.App, `SELECT user_id FROM characters WHERE name = ?`, name)
		b.Check(b.Expeditions.AnswerRequest(t.Context(), b.Admin, 1, userID, name, accepted))
	}
	answer("Ana", true)
	b.pings(b.posted("Ana tiene plaza"), ana)
	b.undo()
	b.posted("~~Plaza concedida~~")
	answer("Ana", true)
	answer("Bruno", false)
	b.pings(b.posted("no hay plaza para Bruno"), bruno)
	b.start()
	b.pings(b.posted("no hay plaza para Carla"), carla)
	Equal(b.App, "messages", b.kinds(double.BotChannel), "↩🎟🚪🚪")
}

func TestRemindersAndChangesMentionOnlyThoseSignedUp(t *testing.T) {
	b := tavern(t)
	b.publish("<@42> @everyone")
	join := b.posted("0 de 2").Buttons[0]
	for _, player := range []string{ana, bruno, carla} {
		b.Press(player, join)
	}
	due := func() string {
		b.Check(b.Server.Bridge.QueueDue(t.Context()))
		b.posted("📜")
		return b.kinds(double.BotChannel)
	}
	b.Pass(119 * time.Minute)
	Equal(b.App, "61 minutes before", due(), "📜")
	b.Pass(2 * time.Minute)
	b.pings(b.posted("⏰"), ana, bruno)
	b.Restart()
	b.AwaitGateway()
	Equal(b.App, "after a restart", due(), "📜⏰")

	b.edit(expedition.NoticeChange{Start: b.startIn(24 * time.Hour)})
	b.pings(b.posted("cambia de hora"), ana, bruno, carla)
	b.Pass(25 * time.Hour)
	Equal(b.App, "after sleeping through the start", due(), "📜⏰🕘")
	b.cancel(1)
	b.pings(b.posted("no se jugará"), ana, bruno, carla)
	Equal(b.App, "the board's buttons", len(b.posted("📜", "Cancelada").Buttons), 0)
	b.refused(b.Press(ana, join), "ya no admite")
}

func TestLootButtonsPressedWronglyChangeNothing(t *testing.T) {
	b := tavern(t)
	b.Descend(1, "Ana", "Bruno")
	b.Contains("/botin", b.Slash(ana, "botin").Content, "ningún objeto")
	b.Play(1, ReferenceRoom[:7]...)
	buttons := b.posted("Botín", b.View(1).Finds[1].Label()).Buttons
	wantFirst, passFirst, wantSecond := buttons[0], buttons[1], buttons[2]
	Equal(b.App, "/botin has the same buttons", fmt.Sprint(b.Slash(ana, "botin").Buttons), fmt.Sprint(buttons))
	for _, stranger := range []string{carla, AdminID} {
		b.refused(b.Press(stranger, wantFirst), "No estás en el grupo")
	}
	b.Contains("wanted", b.Press(ana, wantFirst).Content, "Ana quiere")
	b.refused(b.Press(ana, wantFirst), "Ya lo habías marcado")
	b.Press(bruno, wantFirst)
	b.posted("🙋 Ana, Bruno")
	b.Press(ana, passFirst)
	b.posted("🙋 Bruno")

	b.Play(1, "2")
	after := b.posted("Botín", "→ Bruno").Buttons
	Equal(b.App, "the given item's buttons are off, and the other's have not moved", after[0].Disabled && after[2] == wantSecond, true)
	b.refused(b.Press(ana, wantFirst), "ya se ha repartido")
	b.undo()
	b.undo()
	b.refused(b.Press(ana, wantSecond), "ya no está")
	Equal(b.App, "marks", Value[string](b.App, `SELECT group_concat(choice ORDER BY participation_id) FROM loot_marks`), "paso,quiero")
	b.undo()
	b.posted("~~Botín de la sala 1~~")
}

func TestEntrarGivesOnePrivateLink(t *testing.T) {
	b := posting(t, Five, func(o *handlers.Options) { o.Discord.Site = "http://portatil.test:3000" })
	command := b.Command(ana, "entrar")
	answer := command.Send()
	Equal(b.App, "private", answer.Private, true)
	b.Contains("with no public address", answer.Content, "no tiene dirección pública")
	link := regexp.MustCompile(`<http://portatil.test:3000(/enlace/\S+)>`).FindStringSubmatch(answer.Content)[1]
	b.refused(command.Send(), "Ya respondí")
	player := b.Enter(link)
	player.Get("/personajes/1/mochila").Expect(http.StatusOK)
	player.Get("/dashboard").Expect(http.StatusForbidden)
	b.Lacks("stored and logged", Value[string](b.App, `SELECT group_concat(reply) FROM requests`)+b.Log(), strings.TrimPrefix(link, "/enlace/"))
}

func TestSayingWhatToSell(t *testing.T) {
	b := tavern(t)
	b.Descend(1, "Ana", "Bruno")
	b.Contains("with no loot", b.Slash(ana, "ventas").Content, "No tienes botín")
	b.Play(1, ReferenceRoom...)
	for range 4 {
		b.Check(b.Expeditions.AddItem(t.Context(), b.Admin, expedition.Ref{ID: b.View(1).CurrentRoomID}, "Daga", 1, nil))
		b.Check(b.Expeditions.Move(t.Context(), b.Admin, expedition.Ref{ID: b.View(1).CurrentRoomID}, b.View(1).Bag()[0].ID, "1", ""))
	}
	buttons := b.Slash(ana, "ventas").Buttons
	sellSword, more := buttons[0], buttons[8]
	b.refused(b.Press(bruno, sellSword), "no tienes")
	b.Contains("marked", b.Press(ana, sellSword).Content, "Espada larga", "15 de oro", "Quiere venderlo")
	b.refused(b.Press(ana, sellSword), "Ya lo habías marcado")
	Equal(b.App, "the DM's form", b.Login(AdminID).Get("/expediciones/1/liquidacion").Find("[name^=vender_][checked]").Length(), 1)
	Equal(b.App, "the fifth item and the way back", len(b.Press(ana, more).Buttons), 3)
}
