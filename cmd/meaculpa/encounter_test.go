package main

import (
	"testing"

	"meaculpa/game/dungeon"
	. "meaculpa/internal/apptest"
)

// auditInBothThemes scrolls to a part of the card, for its picture, and audits the page.
func auditInBothThemes(dm *tab, name, selector string) {
	dm.t.Helper()
	dm.eval(`document.querySelector(` + quote(selector) + `).scrollIntoView({block: "center"})`)
	for _, theme := range []string{"dark", "light"} {
		dm.shot(name + "-" + theme)
		dm.audit()
		dm.eval(`document.documentElement.classList.toggle("light")`)
	}
}

func TestBuyingASwordFromTheMerchantOnAPhone(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.Endow(2, 60, "", 0)
	dm.touch(".path a", "Evento")
	dm.sees(".room.open h2", "Evento")
	dm.answer("10")

	dm.actions = 0
	dm.touch(".shelf summary", "armas")
	dm.touch(".stall-choice", "Espada larga +1")
	dm.touch(".prices .stall-choice", "50")
	dm.step(func() { dm.touch(".payers button", "Bruno") })
	atMost(t, "actions, with haggling", dm.actions, 4)
	dm.sees(".event-log", "Bruno compra Espada larga +1 por 50")
	dm.sees(".payers", "Bruno10")

	dm.touch(".stall-choice", "Daga +1")
	dm.touch(".payers button", "Bruno")
	dm.sees("#stall .notice", "A Bruno le faltan 65 de oro")
	dm.is(textOf(".shelf-items .stall-choice:has(:checked)")+`.slice(0, 7)`, "Daga +1")
	auditInBothThemes(dm, "merchant", "#stall")
	dm.step(func() { dm.press("Deshacer") })
	dm.sees(".payers", "Bruno60")

	dm.press("Añadir a mano")
	dm.press("Un objeto")
	dm.press("Oro para el grupo")
	dm.is(`[...document.querySelectorAll("#by-hand input")].filter(e => e.checkVisibility()).map(e => e.name)`, "oro")
	auditInBothThemes(dm, "by-hand", "#by-hand")
}

func TestTwoDMsTickOffOneLineUp(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	boss := dungeon.Enemy{Floor: 1, Name: "Gemelo mayor", Description: "Ataca primero.", Stats: "CA 15 · 52 PV\nEspadón +5, 2d6+3"}
	app.Check(app.Server.Catalog.SetEnemy(t.Context(), app.Admin, boss.Name, boss))
	dm.touch(".path a", "Jefe")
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
	auditInBothThemes(dm, "line-up", ".line-up")
	dm.answer("1")
	dm.is(`document.querySelector(".line-up").open`, "false")

	other.open(app.Login(AdminID).PlayerLink())
	other.sees(".foes .wiped-out", "Gemelo mayor")
	auditInBothThemes(other, "players-line-up", ".foes")
}

func TestOfferingAnItemAndCountingARescue(t *testing.T) {
	app, dm := atTable(t, 16, phone)
	app.Endow(1, 0, "Bomba", 2)
	dm.touch(".path a", "Evento")
	dm.sees(".room.open h2", "Evento")
	dm.answer("15")
	dm.touch(".shelf summary", "Ana")
	dm.shot("offering")
	dm.audit()
	dm.step(func() { dm.touch(".shelf button", "Bomba") })
	dm.sees(".event-log", "Ana ofrece Bomba")
	dm.sees("#prompt", "d6 de botín del jefe")

	dm.step(func() { dm.press("Deshacer") })
	dm.step(func() { dm.press("Deshacer") })
	dm.touch(".path a", "Evento")
	dm.sees(".room.open h2", "Evento")
	dm.answer("17")
	dm.sees("#prompt", "¿A cuántos han salvado?")
	dm.answer("2")
	dm.sees("#prompt", "d6 de cofre · premio 1 de 2")
	dm.shot("rescue")
	dm.touch(".event-log a", "Corregir")
	dm.sees("#prompt", "¿A cuántos han salvado?")
	dm.answer("3")
	dm.sees("#prompt", "premio 1 de 3")
}
