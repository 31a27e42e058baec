package handlers_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"net/http"
	"strings"
	"sync"
	"testing"

	. "meaculpa/internal/apptest"
)

const floor = "/expediciones/1/piso"

// atTable starts a server with the usual party in the first room of floor 1.
func atTable(t *testing.T) (*App, *Client) {
	t.Helper()
	t.Parallel()
	app := Start(t)
	app.Descend(1, Five...)
	return app, app.Login(AdminID)
}

func TestTheCardNamesEachDieInTurnWithoutJavaScript(t *testing.T) {
	app, dm := atTable(t)
	page := dm.Get(floor)
	for i, prompt := range []string{"d20 de encuentro", "d20 de recompensa · enemigo 1 de 4", "d20 de recompensa · enemigo 2 de 4",
		"d20 de recompensa · enemigo 3 de 4", "d20 de recompensa · enemigo 4 de 4", "d20 de armas · enemigo 3", "d20 de objetos curiosos · enemigo 4",
		"¿Para quién es Espada larga?", "¿Para quién es Bolsa especias raras?", "2d6 de oro"} {
		Equal(app, "prompt", page.Read("#prompt"), prompt)
		page = page.Type(ReferenceRoom[i])
	}
	Equal(app, "gold", page.Read(".totals .gold"), "2 de oro | 2 de oro | 2 de oro | 2 de oro | 1 de oro")
	Equal(app, "open room", page.Read(".room.open h2 b"), "Sala 2 · Común")
	app.Contains("dashboard", dm.Get("/dashboard?estado=en_curso&q=bruno").Read(".listings"), "Continuar: piso 1, sala 2")
	Equal(app, "another filter", dm.Get("/dashboard?estado=completada").Read(".listings"), "")
}

func TestABadRollGetsAMessageInTheCardAndChangesNothing(t *testing.T) {
	app, dm := atTable(t)
	check := func(line, want string) {
		before := app.Revision()
		page := dm.Get(floor).Type(line).Expect(http.StatusBadRequest)
		app.Contains(line, page.Read(".room.open [role=alert]"), want)
		Equal(app, "kept in the field", page.Read("#entry"), line)
		Equal(app, "revision", app.Revision(), before)
	}
	for line, want := range map[string]string{"0": "no tiene la cara 0", "21": "no tiene la cara 21", "abc": "No veo una tirada", "": "Escribe lo que ha salido"} {
		check(line, want)
	}
	app.Play(1, "3 10")
	check("-5", "es negativo")
}

func TestTwentyCopiesOfAFormApplyOnce(t *testing.T) {
	app, dm := atTable(t)
	flood := func(path, form string, typed ...string) {
		action, values := dm.Get(path).Form(form, typed...)
		before := Value[int](app, `SELECT count(*) + count(undone_at) FROM steps`)
		var copies sync.WaitGroup
		for range 20 {
			copies.Go(func() { Equal(app, form, dm.Post(action, values).Status, http.StatusOK) })
		}
		copies.Wait()
		Equal(app, form+" steps", Value[int](app, `SELECT count(*) + count(undone_at) FROM steps`)-before, 1)
	}
	for _, line := range []string{"5", "10", "1 1 14 4", "1"} {
		flood(floor, "/entrada", "texto", line)
	}
	flood(floor+"?sala=1&a_mano=1", "/oro", "oro", "5")
	flood(floor, "/entrada", "texto", "5")
	Equal(app, "a split of 10 pays 10", app.Gold(1), "2 2 2 2 2")
	Equal(app, "one sword", len(app.View(1).Finds), 1)
	flood(floor, "/deshacer")
	flood("/expediciones/nueva", "/expediciones")
}

func TestAStaleFormGetsTheCurrentCardAndANote(t *testing.T) {
	app, dm := atTable(t)
	first, second := dm.Get(floor), dm.Get(floor)
	first.Type("5")
	stale := second.Type("20").Expect(http.StatusConflict)
	app.Contains("note", stale.Message(), "La sala ha cambiado")
	Equal(app, "prompt", stale.Read("#prompt"), "d20 de recompensa · enemigo 1 de 4")
	app.Contains("stale undo", second.Submit("/deshacer", "paso", second.Find("#undo").AttrOr("value", "")).Expect(http.StatusConflict).Message(), "ya es otro")
}

func TestRollsAndUndoSurviveARestart(t *testing.T) {
	app, dm := atTable(t)
	before := dm.Get(floor).Type("5", "3 14 7").Read(".room.open")
	app.Restart()
	page := dm.Get(floor)
	Equal(app, "card", page.Read(".room.open"), before)
	app.Contains("card", before, "enemigo 4 de 4", "Tabla de armas", "1d6 de oro")
	Equal(app, "undo names", page.Read(".undo p"), "Sala 1: tirada 3, 14, 7 · Marta")
	Equal(app, "prompt", page.Submit("/deshacer").Read("#prompt"), "d20 de recompensa · enemigo 1 de 4")
	journal := dm.Get("/expediciones/1/diario")
	Equal(app, "undone", journal.Read(".journal del"), "Sala 1: tirada 3, 14, 7")
	app.Contains("journal", journal.Read(".journal"), "Lo deshizo Marta", "Se genera el piso 1", "Elsa se une")
}

func TestCorrectingSaysWhatWillBeTakenBack(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	room := dm.Get(floor).Follow(".path a", "Sala 1")
	asked := room.Follow("a.face", "14").Type("2")
	app.Contains("question", asked.Message(), "Ana pierde «Espada larga»")
	Equal(app, "not yet", len(app.View(1).Finds), 2)
	asked.Confirm().Follow("a.face", "9").Type("12").Confirm().Follow("a.fate", "especias").Type("5")
	Equal(app, "items", dm.Get(floor).Read(".totals small"), "0 obj. | 0 obj. | 0 obj. | 0 obj. | 1 obj.")
	Equal(app, "gold", app.Gold(1), "3 3 2 2 2")
}

func TestOnlyThoseStillThereShareAndTheyAreShownFirst(t *testing.T) {
	app, dm := atTable(t)
	for _, id := range []string{"6", "7"} {
		dm.Get("/jugadores").Submit("/jugadores", "discord_id", id, "nombre", "Ausente", "personaje", "Nadie").Expect(http.StatusOK)
	}
	dm.Get(floor).Follow(".totals a", "Bruno").Submit("/desactivar").Type("1", "", "1", "", "5 10 10 1 1")
	page := dm.Get(floor)
	Equal(app, "sharers", page.Read(".sharers button"), "Ana 0 | Carla 0 | Dario 0 | Elsa 0")
	page.Type("20")
	Equal(app, "gold", app.Gold(1), "5 0 5 5 5")
	page = dm.Get(floor).Type("3 10").Submit("/reparto", "quitar", "1").Type("2")
	Equal(app, "those who got 0 are shown", page.Follow(".path a", "Sala 4").Read(".sharers [aria-pressed=true]"), "Carla 1 | Dario 1 | Elsa 0")
}

func TestCompletingWithLootUnassignedAsksAndTheBagBlocksTheEnd(t *testing.T) {
	app, dm := atTable(t)
	asked := dm.Get(floor).Type("3 14 4", "c")
	app.Contains("question", asked.Message(), "«Espada larga» irá a la bolsa")
	Equal(app, "bag", asked.Confirm().Read(".bag a"), "Espada larga")
	blocked := dm.Get("/expediciones/1/liquidacion").Submit("/liquidacion", "completar", "1").Expect(http.StatusConflict)
	dm.Get(floor).Follow(".totals a", "Elsa").Submit("/desactivar", "sala_salida", "0", "discord_id", "7", "nombre", "Sara", "personaje", "Sombra")
	app.Play(1, "3 10")
	marked := blocked.Submit("/liquidacion", "destino_1", "v", "valor_1", "20", "caido_1", "una trampa")
	Equal(app, "sold among those who were in its room", app.Gold(1), "4 4 4 4 4 0")
	asked = marked.Submit("/liquidacion", "completar", "1")
	app.Contains("gold not rolled", asked.Message(), "en la sala 2 falta tirar 2d6")
	asked.Confirm().Expect(http.StatusOK)
	Equal(app, "the fall was kept", app.Gold(1), "0 4 4 4 4 0")
	app.Contains("a stale form", marked.Submit("/liquidacion", "caido_1", "").Expect(http.StatusBadRequest).Message(), "cerrada")
}

func TestHistoryKeepsAnItemsOldNameAndPrice(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, "3 14 1", "1", "")
	item := dm.Get("/admin/items?q=daga").Follow(".list a", "Editar")
	app.Contains("delete", item.Submit("/eliminar").Expect(http.StatusConflict).Message(), "archivarlo")
	item.Submit(item.Path, "nombre", "Puñal", "precio_base", "5", "archivado", "1").Expect(http.StatusOK)
	settlement := dm.Get("/expediciones/1/liquidacion")
	Equal(app, "name and price", settlement.Read(".sale b")+settlement.Find(".sale input[inputmode]").AttrOr("value", ""), "Daga3")
	app.Contains("ledger", dm.Get("/personajes/1").Read(".entries"), "Daga")
	Equal(app, "the table still gives it", dm.Get(floor).Type("3 14 1").Read("#prompt"), "¿Para quién es Puñal?")
}

func TestARollsReplyIsOneSmallCard(t *testing.T) {
	app, dm := atTable(t)
	largest := 0
	for _, line := range ReferenceRoom {
		page := dm.Get(floor)
		action, values := page.Form("/entrada", "texto", line)
		reply := dm.Post(action, values, "Meaculpa-Revision", page.Find("#pulse").AttrOr("data-revision", ""), "Meaculpa-Room", "1").Expect(http.StatusOK)
		Equal(app, "no redirect", reply.Path, action)
		Equal(app, "open cards", reply.Find(".room.open").Length(), 1)
		Equal(app, "the path, whether sent or left standing", cmp.Or(reply.Read("#path"), page.Read("#path")), dm.Get(floor).Read("#path"))
		totals := cmp.Or(reply.Read("#totals"), page.Read("#totals"))
		Equal(app, "totals, whether sent or left standing", totals, dm.Get(floor).Read("#totals"))
		Equal(app, "totals sent", reply.Find("#totals").Length() == 1, totals != page.Read("#totals"))
		largest = max(largest, len(reply.Body))
	}
	t.Logf("largest reply: %d bytes", largest)
	if largest >= 12_000 {
		t.Errorf("a reply took %d bytes", largest)
	}
}

func TestScriptsAndStylesAreSmallAndCachedByContent(t *testing.T) {
	app, dm := atTable(t)
	total := 0
	for _, asset := range dm.Get(floor).Find("script[src], link[rel=stylesheet]").EachIter() {
		reply := dm.Do(http.MethodGet, asset.AttrOr("src", asset.AttrOr("href", "")), nil, "Accept-Encoding", "gzip").Expect(http.StatusOK)
		Must(gzip.NewReader(bytes.NewReader(reply.Body)))
		app.Contains(reply.Path, reply.Header.Get("Cache-Control"), "immutable")
		Equal(app, "hash in "+reply.Path, len(strings.Split(reply.Path, "/")[2]), 10)
		total += len(reply.Body)
	}
	t.Logf("scripts and styles: %d bytes compressed", total)
	if total == 0 || total >= 60_000 {
		t.Errorf("they take %d bytes", total)
	}
}

func TestPickingACharacterAndTypingAnotherIsRefused(t *testing.T) {
	app, dm := atTable(t)
	refused := dm.Get("/expediciones/1").Submit("/participantes", "personaje_id", "1", "discord_id", "77", "nombre", "Sara", "personaje", "Sombra")
	app.Contains("message", refused.Expect(http.StatusBadRequest).Message(), "Deja solo uno")
}

func TestARefusedSettlementShowsWhoWouldFall(t *testing.T) {
	app, dm := atTable(t)
	refused := dm.Get(settlement).Submit("/liquidacion", "caido_1", "Lava", "caido_2", strings.Repeat("a", 151)).Expect(http.StatusBadRequest)
	Equal(app, "open, and the field at fault", refused.Find("#fallen[open] [aria-invalid]").AttrOr("name", ""), "caido_2")
}
