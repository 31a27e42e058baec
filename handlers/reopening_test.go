package handlers_test

import (
	"fmt"
	"net/http"
	"testing"

	. "meaculpa/internal/apptest"
)

const journal = "/expediciones/1/diario"

func TestReopeningKeepsFallsAndPrices(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	done := dm.Get(settlement).Submit("/liquidacion", "caido_2", "Lava", "precio_1", "77", "completar", "1")
	reopened := done.Submit("/estado")
	Equal(app, "kept", valueOf(reopened, "caido_2")+" "+valueOf(reopened, "precio_1"), "Lava 77")
	reopened.Submit("/liquidacion", "completar", "1").Expect(http.StatusOK)
	Equal(app, "gold", app.Gold(1), "2 0 2 2 1")
}

func TestLeavingStartsAtTheLastRoomRolledAndPaysASeatOnce(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, "3 10", "10", "3 10", "10")
	form := dm.Get("/expediciones/1/participantes/5")
	Equal(app, "preselected", form.Read("[name=sala_salida] [selected]"), "Sala 2 (piso 1)")
	form.Submit("/desactivar", "discord_id", "7", "nombre", "Sara", "personaje", "Sombra").Expect(http.StatusOK)
	app.Play(1, "3 10", "10")
	Equal(app, "between rooms", app.Gold(1), "6 6 6 6 4 2")

	app.Play(1, "3 10")
	dm.Get("/expediciones/1/participantes/4").Submit("/desactivar", "discord_id", "8", "nombre", "Teo", "personaje", "Trueno")
	app.Play(1, "10")
	Equal(app, "in mid-room", app.Gold(1), "8 8 8 8 4 4 0")
}

func TestAnEarlierExitAsksToTakeBackWhatWasWonSince(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, "3 10", "10", "3 10", "10", "5 10 14 1 1 4", "5", "10")
	asked := dm.Get("/expediciones/1/participantes/5").Submit("/desactivar", "sala_salida", "1")
	app.Contains("question", asked.Message(), "2 de oro en la sala 2", "2 de oro en la sala 3", "«Espada larga» en la sala 3")
	Equal(app, "not yet", app.Gold(1), "6 6 6 6 6")
	after := asked.Confirm()
	Equal(app, "taken back", app.Gold(1)+", "+after.Read(".bag a"), "8 8 6 6 2, Espada larga")
	app.Contains("journal", after.Read(".undo p"), "Elsa se va", "devuelve 4 de oro")
	after.Submit("/deshacer")
	Equal(app, "undone", app.Gold(1)+" "+app.View(1).Holder(1), "6 6 6 6 6 Elsa")
}

func TestGivingToOneWhoHasLeftAsks(t *testing.T) {
	app, dm := atTable(t)
	dm.Get("/expediciones/1/participantes/5").Submit("/desactivar")
	asked := dm.Get(floor).Type("3 14 4", "5")
	app.Contains("question", asked.Message(), "Elsa ya se ha ido")
	asked.Confirm()
	Equal(app, "holder", app.View(1).Holder(1), "Elsa")
}

func TestCompletingAsksAboutEveryDieLeft(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, "5 14")
	asked := dm.Get(settlement).Submit("/liquidacion", "completar", "1")
	app.Contains("question", asked.Message(), "falta la recompensa de 3 enemigos", "d20 de armas")
	app.Lacks("untouched rooms", asked.Message(), "sala 2")
}

func TestThePageSetsTheTotalThatItShows(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, ReferenceRoom...)
	form := dm.Get("/expediciones/1/participantes/1")
	Equal(app, "shown", valueOf(form, "total"), "2")
	party := form.Submit("/oro", "total", "10", "motivo", "premio")
	Equal(app, "set", party.Texts(".members .gold")[0], "10 de oro")
	app.Lacks("party", party.Read("main"), "acumulado")
}

func TestTheJournalAndSummaryNameWhatHappened(t *testing.T) {
	app, dm := atTable(t)
	app.Play(1, "5 1 10 14 16 4 7", "1 b", "9")
	dm.Get(floor+"?sala=1").Follow("a.face", "1").Type("2")
	dm.Get(settlement).Submit("/liquidacion", "vender_1", "1", "precio_1", "90", "destino_2", "v", "valor_2", "20", "caido_3", "Lava", "completar", "1")
	app.Contains("journal", dm.Get(journal).Read(".journal"), "Espada larga para Ana; Bolsa especias raras va a la bolsa",
		"de 1 a 2 (Enemigo 1, recompensa)", "Ana vende Espada larga por 90", "se vende Bolsa especias raras por 20", "Carla pierde el botín (Lava)")
	app.Contains("search", dm.Get(journal+"?q=lava").Read(".journal"), "Carla")
	for where, text := range map[string]string{
		"summary": dm.Get("/expediciones/1/resumen").Read("main"),
		"export":  fmt.Sprint(csvRows(app, dm.Get("/expediciones/1/resumen.csv"))),
		"discord": dm.Get("/expediciones/1/discord").Read("textarea"),
	} {
		app.Contains(where, text, "Bolsa especias raras", "Vendido por 20")
	}
}
