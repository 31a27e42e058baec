package main

import (
	"testing"

	"meaculpa/handlers/action"
	"meaculpa/handlers/action/expedition"
	. "meaculpa/internal/apptest"
)

func TestARollTypedForOneEnemyNeverLandsOnTheNext(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	dm.enter("5")
	dm.typeKeys("18")
	app.Play(1, "18")
	dm.sees("#prompt", "enemigo 2 de 4")
	dm.typeKeys("⏎")
	dm.sees(".room.open [role=alert]", "La sala ha cambiado")
	dm.is(fieldText, "18")
	Equal(app, "rolls", len(app.View(1).Rolls), 2)

	// The same when the line is sent while the other's roll is still being fetched.
	dm.typeKeys(escape)
	dm.idle()
	release := app.Hold()
	app.Play(1, "3")
	dm.is(`!!document.querySelector("#table[aria-busy]")`, "true")
	dm.typeKeys("3⏎")
	release()
	dm.sees("#prompt", "enemigo 3 de 4")
	dm.sees(".room.open [role=alert]", "La sala ha cambiado")
	Equal(app, "rolls", len(app.View(1).Rolls), 3)
}

func TestAHalfTypedRollIsNamedWhenTheFloorEnds(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	app.Play(1, "1", "", "1", "", "1", "", "1", "")
	app.SQL(`UPDATE rooms SET completed = 1 WHERE position > 5`)
	dm.open(floorPage)
	dm.typeKeys("14")
	Must(app.Expeditions.Enter(action.WithConfirmation(t.Context()), app.Admin, expedition.Ref{ID: 5}, "c", ""))
	dm.sees(".rooms", "¿Adónde va el grupo?")
	dm.sees(".rooms [role=alert]", "«14» no se ha anotado")
}

func TestANoteBeingTypedDoesNotReplaceAnotherDMs(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	dm.fill("notas", "un cofre")
	before := dm.eval(`document.getElementById("pulse").dataset.revision`)
	app.Check(app.Expeditions.SaveNotes(t.Context(), app.Admin, expedition.Ref{ID: 1}, "una trampa", false))
	dm.is(`document.getElementById("pulse").dataset.revision > `+before, "true")
	dm.touch(".notes-line button", "Guardar")
	dm.sees(".room.open [role=alert]", "«una trampa»")
	dm.is(`document.querySelector("[name=notas]").value`, "un cofre")
	dm.answer("5")
	dm.sees("#prompt", "enemigo 1 de 4")
	Equal(app, "both notes", app.View(1).Rooms[0].Notes, "una trampa\nun cofre")
}

func TestAStaleSettlementShowsTheOtherDMsSaleAndKeepsWhatWasTyped(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.Play(1, ReferenceRoom...)
	app.Endow(1, 73, "Bomba", 1)
	for _, page := range []string{"/expediciones/1", "/expediciones/1/participantes/1", "/personajes/1", "/expediciones/1/liquidacion"} {
		dm.open(page)
		dm.shot(page)
	}
	dm.press("¿Ha caído alguien?")
	dm.fill("nivel_3", "2")
	dm.shot("fallen")
	app.Login(AdminID).Get("/expediciones/1/liquidacion").Submit("/liquidacion", "vender_1", "1", "precio_1", "90")
	dm.press("Liquidar y completar")
	dm.sees("main [role=alert]", "Ana vende Espada larga: sí")
	dm.is(`{ const box = document.querySelector("main [role=alert]").getBoundingClientRect(); return box.top >= 0 && box.bottom <= innerHeight }`, "true")
	dm.shot("stale")
	dm.audit()
	dm.press("Liquidar y completar")
	dm.sees("main", "Reabrir")
	Equal(app, "the other's sale", app.Gold(1), "92 2 2 2 1")
	Equal(app, "the level that was typed", app.Pack(3).Character.Level, 2)
}
