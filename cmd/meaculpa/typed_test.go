package main

import (
	"testing"

	. "meaculpa/internal/apptest"
)

// These tests are of what a DM has typed and not yet saved.

func TestARoomsNoteIsNeverLost(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	saved := func(room int, note string) {
		t.Helper()
		app.Eventually("the note "+note, func() bool { return app.View(1).Rooms[room].Notes == note })
	}
	dm.enter("5")
	dm.fill("notas", "antes de deshacer")
	dm.touch("#entry", "")
	dm.enter("z")
	dm.sees("#prompt", "encuentro")
	dm.is(`document.querySelector("[name=notas]").value`, "antes de deshacer")

	app.Play(1, ReferenceRoom...)
	dm.sees(".room.open h2", "Sala 2")
	saved(0, "antes de deshacer")

	dm.sees(".undo", "Sala 1: cambian")
	dm.fill("notas", "al salir")
	dm.touch(".totals a", "Bruno")
	saved(1, "al salir")
}

func TestSayingNoKeepsTheForm(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	app.Play(1, "3", "10")
	dm.open("/expediciones/1/liquidacion")
	dm.touch("summary", "¿Ha caído alguien?")
	dm.fill("caido_1", "Lava")
	dm.press("Liquidar y completar")
	dm.sees("#question", "se perderá")
	dm.touch("#question a", "No")
	dm.is(`[!document.getElementById("question"), document.querySelector("#fallen[open] [name=caido_1]").value]`, "true,Lava")
}
