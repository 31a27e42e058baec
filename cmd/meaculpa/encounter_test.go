package main

import (
	"testing"

	"meaculpa/game/dungeon"
)

const roomFits = `[...document.querySelectorAll(".room.open, .line-up, .stall, .hand-tools")].every(e => e.scrollWidth <= e.clientWidth)`

// lookAtEveryWidth audits the page at each width and in both themes, and leaves it as a phone's.
func lookAtEveryWidth(dm *tab, name string) {
	dm.t.Helper()
	for _, width := range []int64{320, laptop, phone} {
		dm.resize(width)
		dm.is(roomFits, "true")
	}
	dm.shot(name)
	dm.audit()
	dm.eval(`document.documentElement.classList.add("light")`)
	dm.shot(name + "-light")
	dm.audit()
	dm.eval(`document.documentElement.classList.remove("light")`)
}

func TestBuyingASwordFromTheMerchantOnAPhone(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.Endow(2, 60, "", 0)
	dm.touch("a[data-board]", "Evento")
	dm.sees(".room.open h2", "Evento")
	dm.answer("10")

	dm.actions = 0
	dm.touch(".shelf summary", "armas")
	dm.touch(".ware", "Espada larga +1")
	dm.touch(".prices .ware", "50")
	dm.step(func() { dm.touch(".payers button", "Bruno") })
	atMost(t, "actions, with haggling", dm.actions, 4)
	dm.sees(".event-log", "Bruno compra Espada larga +1 por 50")
	dm.sees(".payers", "Bruno10")

	dm.touch(".ware", "Daga +1")
	dm.touch(".payers button", "Bruno")
	dm.sees("#stall .notice", "A Bruno le faltan 65 de oro")
	dm.is(textOf(".wares .ware:has(:checked)")+`.slice(0, 7)`, "Daga +1")
	lookAtEveryWidth(dm, "merchant")
	dm.step(func() { dm.press("Deshacer") })
	dm.sees(".payers", "Bruno60")

	dm.press("Añadir a mano")
	dm.press("Un objeto")
	dm.press("Oro para el grupo")
	dm.is(`[...document.querySelectorAll("#by-hand input")].filter(e => e.checkVisibility()).map(e => e.name)`, "oro")
	lookAtEveryWidth(dm, "by-hand")
}

func TestTwoDMsTickOffOneLineUp(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	boss := dungeon.Enemy{Floor: 1, Name: "Gemelo mayor", Description: "Ataca primero.", Stats: "CA 15 · 52 PV\nEspadón +5, 2d6+3"}
	app.Check(app.Server.Catalog.SetEnemy(t.Context(), app.Admin, boss.Name, boss))
	dm.touch("a[data-board]", "Jefe")
	dm.sees(".room.open h2", "Jefe")
	dm.answer("20")
	dm.sees(".squad-stats", "CA 15 · 52 PV")
	other := seat(app, laptop)
	dm.step(func() { dm.touch("#foe-1", "") })
	other.sees(".line-up summary", "Caídos: 1 de 14")
	other.step(func() { other.touch("#foe-4", "") })
	other.is("document.activeElement.id", "entry")
	dm.sees("#prompt", "enemigo 1 de 2")
	dm.is(`[...document.querySelectorAll(".ticks [aria-pressed=true]")].map(e => e.value)`, "1,4")
	lookAtEveryWidth(dm, "line-up")
	dm.answer("1")
	dm.is(`document.querySelector(".line-up").open`, "false")
}
