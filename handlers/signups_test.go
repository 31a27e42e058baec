package handlers_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	ics "github.com/arran4/golang-ical"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

// phones lets the first players of the roster in by their links.
func phones(app *App, count int) (clients []*Client) {
	for n := range count {
		clients = append(clients, app.Enter(app.PersonalLink(PlayerID(n))))
	}
	return clients
}

func signUpOn(player *Client, id, characterID int64) *Page {
	return player.Get("/tablon").Submit(fmt.Sprintf("/tablon/%d/inscripciones", id), "personaje_id", game.ID(characterID))
}

func standings(app *App, id int64) string {
	var list []string
	for _, request := range Must(app.Expeditions.BoardEntry(app.T.Context(), app.Admin, id)).Requests {
		list = append(list, request.Character.Name+" "+string(request.State))
	}
	return strings.Join(list, ", ")
}

func TestAFreedSeatGoesToTheHeadOfTheList(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Enrol(Five...)
	id, players, dm := app.Publish("La cripta", 2, false), phones(app, 5), app.Login(AdminID)
	for n, player := range players {
		signUpOn(player, id, int64(n+1)).Expect(http.StatusOK)
	}
	home := players[3].Get("/mis-personajes")
	app.Contains("home", home.Read("#own-games"), "La cripta", "Van: Ana, Bruno", "Dario está en la lista de espera, en el puesto 2")
	app.Lacks("home", string(home.Body), "Secreto", PlayerID(0))

	stale := players[0].Get("/tablon")
	players[0].Get("/tablon").Submit("/retirarse").Expect(http.StatusOK)
	app.Contains("twice", stale.Submit("/retirarse").Expect(http.StatusConflict).Message(), "ninguna inscripción")
	Equal(app, "a withdrawal", standings(app, id), "Bruno apuntado, Carla apuntado, Dario en_espera, Elsa en_espera")
	dm.Get("/expediciones/1").Submit("/2/quitar").Expect(http.StatusOK)
	Equal(app, "a removal", standings(app, id), "Bruno rechazado, Carla apuntado, Dario apuntado, Elsa en_espera")
	players[1].Post("/tablon/1/inscripciones", url.Values{"personaje_id": {"2"}}).Expect(http.StatusConflict)
	dm.Get("/expediciones/1").Submit("/anuncio", "plazas", "3").Expect(http.StatusOK)
	Equal(app, "one more seat", standings(app, id), "Bruno rechazado, Carla apuntado, Dario apuntado, Elsa apuntado")

	before := players[2].Get("/tablon")
	dm.Get("/expediciones/1").Submit("/estado").Expect(http.StatusOK)
	app.Contains("once started", before.Submit("/retirarse").Expect(http.StatusConflict).Message(), "ya ha empezado")
	players[0].Post("/tablon/1/inscripciones", url.Values{"personaje_id": {"2"}}).Expect(http.StatusForbidden)
}

func TestTwentySignUpsAtOnceFillFiveSeats(t *testing.T) {
	t.Parallel()
	app := Start(t)
	var names []string
	for n := range 20 {
		names = append(names, fmt.Sprint("Héroe ", n))
	}
	app.Enrol(names...)
	id := app.Publish("La cripta", 5, false)
	var all sync.WaitGroup
	for n, player := range phones(app, 20) {
		board := player.Get("/tablon")
		all.Go(func() { board.Submit("/inscripciones", "personaje_id", game.ID(n+1)).Expect(http.StatusOK) })
	}
	all.Wait()
	Equal(app, "seated", len(app.View(id).Party), 5)
	Equal(app, "waiting", strings.Count(standings(app, id), "en_espera"), 15)
}

func TestTheDMChoosesWithTheLongestWaitFirst(t *testing.T) {
	t.Parallel()
	app := Start(t)
	ctx := action.WithConfirmation(t.Context())
	Must(app.Expeditions.Settle(ctx, app.Admin, app.Descend(1, "Ana"), dungeon.Settlement{Complete: true}))
	Must(app.Expeditions.AddPlayer(ctx, app.Admin, PlayerID(1), "Beto", "Bruno"))
	app.Advance(50 * time.Hour)
	id, players, dm := app.Publish("La torre", 1, true), phones(app, 2), app.Login(AdminID)
	signUpOn(players[0], id, 1)
	signUpOn(players[1], id, 2)
	party := dm.Get("/expediciones/2")
	Equal(app, "order", party.Read("#requests b"), "Bruno | Ana")
	Equal(app, "records", party.Read("#requests .record"), "Nivel 1 · aún no ha jugado | Nivel 1 · partidas: 1 · días sin jugar: 2")

	bruno, ana := party.Find("#requests form").First().AttrOr("action", ""), party.Find("#requests form").Last().AttrOr("action", "")
	party.Submit(bruno, "aceptar", "1").Expect(http.StatusOK)
	Equal(app, "accepted", standings(app, id), "Ana en_espera, Bruno apuntado")
	app.Contains("past the seats", dm.Get("/expediciones/2").Submit(ana, "aceptar", "1").Read("#question"), "plazas están ocupadas")
	Must(app.Expeditions.Undo(ctx, app.Admin, id, 0))
	Equal(app, "undone", standings(app, id), "Ana solicitado, Bruno solicitado")
	dm.Get("/expediciones/2").Submit(ana).Expect(http.StatusOK)
	app.Contains("the no", players[0].Get("/mis-personajes").Read("#own-games"), "Esta vez no hay plaza para Ana")
}

func TestTheRulesBindPlayersAndOnlyWarnADM(t *testing.T) {
	t.Parallel()
	app := Start(t)
	ctx := action.WithConfirmation(t.Context())
	first := app.Descend(1, "Ana", "Bruno", "Carla")
	id, ana, dm := app.Publish("La torre", 5, false), phones(app, 1)[0], app.Login(AdminID)
	app.Contains("busy", signUpOn(ana, id, 1).Expect(http.StatusConflict).Message(), "expediciones abiertas")
	asked := dm.Get("/expediciones/2").Submit("/participantes", "personaje_id", "brun")
	app.Contains("the DM is told", asked.Read("#question"), "expediciones abiertas", "Bruno")
	asked.Confirm().Expect(http.StatusOK)
	Must(app.Expeditions.Join(t.Context(), app.Admin, id, expedition.Joiner{CharacterID: 3}))
	Equal(app, "added", len(app.View(id).Party), 2)

	dm.Get("/tablon").Submit("/reglas", "horas_descanso", "12").Expect(http.StatusOK)
	Must(app.Expeditions.Settle(ctx, app.Admin, first, dungeon.Settlement{Complete: true}))
	app.Advance(10 * time.Hour)
	app.Contains("resting", signUpOn(ana, id, 1).Expect(http.StatusConflict).Message(), "2 h más")
	app.Advance(2 * time.Hour)
	signUpOn(ana, id, 1).Expect(http.StatusOK)
}

func TestMovingOrCancellingTellsThoseSignedUp(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Enrol("Ana")
	app.SQL(`UPDATE settings SET time_zone = 'Europe/Madrid'`)
	id, ana, dm := app.Publish("Cripta; nivel 2, \\norte", 5, false), phones(app, 1)[0], app.Login(AdminID)
	signUpOn(ana, id, 1)
	event := func() *ics.VEvent {
		file := ana.Get("/tablon/1/calendario.ics").Expect(http.StatusOK)
		return Must(ics.ParseCalendar(strings.NewReader(string(file.Body)))).Events()[0]
	}
	Equal(app, "before the clocks change", Must(event().GetStartAt()).UTC().Format(time.DateTime), "2030-03-30 20:00:00")
	Equal(app, "title", event().GetProperty(ics.ComponentPropertySummary).Value, "Cripta; nivel 2, \\norte")

	move := func(start string) *Page { return dm.Get("/expediciones/1").Submit("/anuncio", "empieza", start) }
	app.Contains("a missing hour", move("2030-03-31T02:30").Expect(http.StatusBadRequest).Read(".problem"), "no existe")
	move("2030-03-31T21:00").Expect(http.StatusOK)
	Equal(app, "after it", Must(event().GetStartAt()).UTC().Format(time.DateTime), "2030-03-31 19:00:00")
	app.Contains("moved", ana.Get("/mis-personajes").Read(".moved"), "Ha cambiado de hora", "21:00 CET")

	Must(app.Expeditions.Update(action.WithConfirmation(t.Context()), app.Admin, id, "", dungeon.Edit{Status: new(dungeon.Cancelled)}))
	app.Contains("cancelled", ana.Get("/mis-personajes").Read("#own-games"), "se ha cancelado")
	Equal(app, "in the calendar", event().GetProperty(ics.ComponentPropertyStatus).Value, "CANCELLED")
}

func TestAnUnpublishedExpeditionIsOffTheBoard(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Enrol("Ana")
	ana, dm := phones(app, 1)[0], app.Login(AdminID)
	dm.Get("/expediciones/nueva").Submit("/expediciones").Submit("/anuncio", "titulo", "Borrador", "empieza", "2030-01-01T20:00").Expect(http.StatusOK)
	app.Lacks("the board", ana.Get("/tablon").Read("main"), "Borrador")
	ana.Get("/tablon/1/calendario.ics").Expect(http.StatusNotFound)
	ana.Get("/partidas/1").Expect(http.StatusForbidden)
	ana.Post("/tablon/1/inscripciones", url.Values{"personaje_id": {"1"}}).Expect(http.StatusNotFound)
}

func TestSomeoneWhoLeftIsOfferedTheirLootAndNoSeat(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Play(app.Descend(1, "Ana", "Bruno"), ReferenceRoom...)
	Must(app.Expeditions.Leave(t.Context(), app.Admin, expedition.Ref{ID: 1}, 1, expedition.Joiner{}))
	home := phones(app, 1)[0].Get("/mis-personajes")
	Equal(app, "buttons", home.Read("#own-games .button"), "Ver el botín")
	home.Follow("#own-games a", "Ver el botín").Submit("/objetos/1", "marca", "vender").Expect(http.StatusOK)
}
