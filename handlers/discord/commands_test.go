package discord_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"meaculpa/game/dungeon"
	"meaculpa/handlers"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

var ana, bruno = PlayerID(0), PlayerID(1)

// open hands the room's next stage to a member, or with "" to the party, from the DM's card.
func (b table) open(memberID string) {
	b.T.Helper()
	b.dm.Get("/expediciones/1/piso").Submit("/turno", "participante", memberID).Expect(http.StatusOK)
}

func (b table) refused(answer Answer, why string) {
	b.T.Helper()
	if !answer.Private || !strings.Contains(answer.Content, why) {
		b.T.Errorf("got %+v, want a private refusal with %q", answer, why)
	}
}

func (b table) rolls() int { return len(b.View(1).Rolls) }

func TestARollCountsOnlyInItsTurn(t *testing.T) {
	b := posting(t, Five)
	early := b.Command(ana, "tirar")
	b.refused(early.Send(), "Espera a que el DM")
	b.open("1")
	b.refused(early.Send(), "Espera a que el DM")
	b.refused(b.Slash(bruno, "tirar"), "es de Ana")
	b.refused(b.Slash("42", "tirar"), "/unirse")
	b.refused(b.Slash("42", "tirar", "expedicion", 1), "ningún personaje activo")

	late, encounter := b.Command(bruno, "tirar"), b.Command(ana, "tirar")
	b.LoadD20(5)
	answer := encounter.Send()
	Equal(b.App, "the channel sees", answer.Content, "🎲 **Ana** tira d20 de encuentro\n**5** → 4 enemigos")
	Equal(b.App, "public, and with no next die", !answer.Private && len(answer.Buttons) == 0, true)
	b.refused(b.Slash(ana, "tirar"), "Espera a que el DM")
	b.Advance(2 * time.Second)
	b.open("")
	Equal(b.App, "a repeat", encounter.Send().Content, answer.Content)
	b.refused(late.Send(), "ya no está en juego")
	Equal(b.App, "rolls", b.rolls(), 1)
	step := b.View(1).LastStep
	Equal(b.App, "the journal", step.Words().String()+" · "+step.Actor, "Sala 1: Ana tira 5 · Jugador de Ana")

	overtaken := b.Command(ana, "tirar")
	b.Advance(2 * time.Second)
	next := b.Slash(bruno, "tirar").Buttons[0]
	b.refused(overtaken.Send(), "ya no está en juego")
	b.Contains("the button", next.Label, "enemigo 2 de 4")
	b.Contains("pressed", b.Press(ana, next).Content, "**Ana**", "enemigo 2 de 4")
	b.refused(b.Press(bruno, next), "ya no está en juego")
	b.undo()
	b.refused(b.Slash(ana, "tirar"), "Espera a que el DM")
	Equal(b.App, "rolls", b.rolls(), 2)
}

func TestATurnEndsWhenTheDMMovesOn(t *testing.T) {
	b := posting(t, Five)
	stale := b.dm.Get("/expediciones/1/piso")
	b.open("")
	b.Play(1, "5")
	b.refused(b.Slash(ana, "tirar"), "Espera a que el DM")
	b.Contains("a stale card", stale.Submit("/turno").Expect(http.StatusConflict).Message(), "ha cambiado")
	b.open("")
	Must(b.Expeditions.Leave(t.Context(), b.Admin, expedition.Ref{ID: 2}, 0, expedition.Joiner{}))
	b.refused(b.Slash(bruno, "tirar"), "ningún personaje activo")
	b.dm.Get("/expediciones/1/piso").Submit("/turno/cerrar")
	b.refused(b.Slash(ana, "tirar"), "Espera a que el DM")
	Must(b.Expeditions.Return(t.Context(), b.Admin, expedition.Ref{ID: 2}))
	b.open("")
	b.Play(1, ReferenceRoom[1:]...)
	b.refused(b.Slash(ana, "tirar"), "Espera a que el DM")
}

func TestFivePlayersAtOnceRollOneEncounter(t *testing.T) {
	b := posting(t, Five)
	b.open("")
	var players sync.WaitGroup
	for i := range Five {
		players.Go(func() { b.Slash(PlayerID(i), "tirar") })
	}
	players.Wait()
	Equal(b.App, "rolls", b.rolls(), 1)
}

func TestAPlayerAtTwoTablesSaysWhich(t *testing.T) {
	b := posting(t, Five)
	other := b.Descend(2, Five...)
	b.Check(b.Expeditions.OpenTurn(t.Context(), b.Admin, expedition.Ref{ID: b.View(other).CurrentRoomID}, dungeon.EncounterStage, 0))
	b.open("")
	b.refused(b.Slash(ana, "tirar"), "varias expediciones")
	b.Slash(ana, "tirar", "expedicion", other)
	Equal(b.App, "rolls", [2]int{b.rolls(), len(b.View(other).Rolls)}, [2]int{0, 1})
	b.Slash(ana, "tirar")
	Equal(b.App, "rolls", b.rolls(), 1)
}

func TestOnlySignedFreshRequestsFromOurServerAreAnswered(t *testing.T) {
	b := posting(t, Five)
	b.open("")
	roll, now := b.Command(ana, "tirar"), time.Now()
	for name, header := range map[string][]string{
		"none": nil, "of another body": Sign("{}", now), "stale": Sign(roll.Body, now.Add(-6*time.Minute)),
		"ahead": Sign(roll.Body, now.Add(6*time.Minute)), "not hex": append(Sign(roll.Body, now), "X-Signature-Ed25519", "zz"),
	} {
		Equal(b.App, name, b.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader(roll.Body), header...).Status, http.StatusUnauthorized)
	}
	b.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader("[]"), Sign("[]", now)...).Expect(http.StatusBadRequest)
	for _, guild := range []string{"1", ""} {
		foreign := b.Command("43", "tirar")
		foreign.Body = strings.Replace(foreign.Body, double.GuildID, guild, 1)
		b.refused(foreign.Send(), "Solo respondo")
	}
	b.refused(b.Slash(ana, "bailar"), "No conozco")
	Equal(b.App, "rolls and strangers", b.rolls()+Value[int](b.App, `SELECT count(*) FROM users WHERE discord_id = '43'`), 0)
}

func TestTheFlagsKeyWins(t *testing.T) {
	b := posting(t, Five, func(o *handlers.Options) { o.Bridge.PublicKey = strings.Repeat("ab", 32) })
	b.Visitor().Do(http.MethodPost, "/discord/interactions", strings.NewReader("{}"), Sign("{}", time.Now())...).Expect(http.StatusUnauthorized)
	b.Contains("the page", b.dm.Get(setupPage).Read("main"), "--discord-public-key")
}

func TestAskingToJoin(t *testing.T) {
	b := posting(t, Five)
	b.refused(b.Slash("42", "unirse", "personaje", "Zoe"), "ninguna expedición buscando")
	b.refused(b.Slash("42", "unirse", "personaje", "Zoe", "expedicion", 1), "ya no admite")
	Must(b.Expeditions.Create(t.Context(), b.Admin, expedition.Draft{}))
	Equal(b.App, "characters", strings.Join(b.Suggest(ana, "unirse", "personaje", "an"), ","), "Ana=Ana")
	b.Contains("expeditions", strings.Join(b.Suggest(ana, "unirse", "expedicion", ""), ","), "Marta=2")
	b.Contains("asked", b.Slash("42", "unirse", "personaje", "@everyone **x**").Content, "usuario42", "@\u200beveryone \\*\\*x\\*\\*")
	b.Slash(ana, "unirse", "personaje", "Ana")
	b.Slash(bruno, "unirse", "personaje", "Otro")
	const party = "/expediciones/2"
	Equal(b.App, "requests", b.dm.Get(party).Read("#requests b"), "@everyone **x** | Ana | Otro")
	answer := func(accept ...string) *Page {
		page := b.dm.Get(party)
		return page.Submit(page.Find("#requests form").AttrOr("action", ""), accept...).Expect(http.StatusOK)
	}
	answer("aceptar", "1")
	answer("aceptar", "1")
	page := answer()
	Equal(b.App, "the party", page.Read(".members b, #requests b"), "1. @everyone **x** | 2. Ana")
	Equal(b.App, "Ana is the same character", b.View(2).Party[1].Character.ID, b.View(1).Party[0].Character.ID)
	Equal(b.App, "the avatar", page.Find(".members img").AttrOr("src", ""), "https://cdn.discordapp.com/avatars/42/abc123.png?size=64")
	b.refused(b.Slash(ana, "unirse", "personaje", "Ana"), "Ya estás")
}

func TestPurseAndStanding(t *testing.T) {
	b := posting(t, Five)
	b.Play(1, ReferenceRoom...)
	b.open("2")
	purse := b.Slash(ana, "bolsa")
	b.Contains("/bolsa", purse.Content, "**Ana** · 0 de oro · 2 más en expediciones sin terminar", "🎒", "Reparto de oro · +2")
	b.Lacks("/bolsa", purse.Content, "Bruno")
	Equal(b.App, "private", purse.Private, true)
	b.Contains("/expedicion", b.Slash(ana, "expedicion").Content, "Sala 2", "Bruno puede usar /tirar", "Elsa · 1 de oro")
	b.Contains("no characters", b.Slash("42", "bolsa").Content, "/unirse")
	b.refused(b.Slash("42", "expedicion", "expedicion", 1), "en las que participas")

	Equal(b.App, "pictures, of those who are known", b.dm.Get("/expediciones/1/piso").Find(".totals img").Length(), 1)
	b.Check(b.Expeditions.Share(t.Context(), b.Admin, 1, true))
	b.Lacks("the player link", string(b.Visitor().Get("/ver/"+Must(b.Expeditions.ViewerToken(t.Context(), b.Admin, 1))).Body), ana)
}
