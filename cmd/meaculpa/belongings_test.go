package main

import (
	"fmt"
	"testing"

	. "meaculpa/internal/apptest"
)

func TestAPotionAndARationAtTheTable(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.Endow(1, 73, "Poción de curación", 1)
	for id := range int64(5) {
		app.Endow(id+1, 0, "Saco de raciones", 2)
	}
	app.Play(1, "5 10")
	dm.sees("#prompt", "enemigo 2 de 4")
	dm.sees(".totals li:first-child", "lleva 73")
	dm.idle()
	scrolled := dm.eval("scrollY")
	dm.touch(".totals a", "Ana")
	dm.sees("#pack", "cura 2d4+2 PV")
	dm.shot("mochila-table")
	dm.step(func() { dm.touch(`#pack [aria-label="Usar Poción de curación"]`, "") })
	dm.is(`[!document.getElementById("pack"), scrollY, document.getElementById("prompt").textContent]`, "true,"+scrolled+",d20 de recompensa · enemigo 2 de 4")
	atMost(t, "a potion", dm.actions, 3)
	dm.shot("floor-after-use")

	dm.actions = 0
	dm.touch(".totals a", "Bruno")
	dm.touch("#pack a", "Todos usan…")
	dm.sees("#pack", "Cada personaje")
	dm.audit()
	dm.step(func() { dm.touch("#pack button", "Todos usan") })
	atMost(t, "five rations", dm.actions, 3)
	Equal(app, "left", app.Owns(1)+" | "+app.Owns(5), "73, 1 Saco de raciones | 0, 1 Saco de raciones")

	dm.touch(".totals a", "Carla")
	dm.touch("#pack summary", "Más")
	dm.audit()
	dm.step(func() { dm.touch("#pack [value=dar]", "") })
	dm.sees("#said", "Carla da 1 × Saco de raciones a Ana")
}

func TestASecondPotionIsAnnouncedLikeTheFirst(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.Endow(1, 0, "Poción de curación", 3)
	for range 2 {
		dm.touch(".totals a", "Ana")
		dm.step(func() { dm.touch(`#pack [aria-label="Usar Poción de curación"]`, "") })
		dm.sees("#said", "Poción de curación")
		dm.is(`document.getElementById("said").getAnimations().map(leaving => leaving.playState)`, "running")
		dm.eval(`document.getElementById("said").getAnimations()[0].finish()`)
	}
	Equal(app, "left", app.Owns(1), "0, 1 Poción de curación")
}

func TestEnterInTheNumberOfUnitsUsesNone(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	app.Endow(1, 0, "Bomba", 5)
	dm.open("/personajes/1/mochila")
	dm.touch(".holding summary", "Más")
	dm.touch(".holding [name=cantidad]", "")
	posts := app.Posts.Load()
	dm.typeKeys("⏎")
	dm.idle()
	Equal(app, "requests", app.Posts.Load(), posts)
	dm.touch(".holding button", "Usar")
	app.Eventually("one used", func() bool { return app.Owns(1) == "0, 4 Bomba" })
}

func TestAChargeOnAllButOneReachesEveryPageOfTheRoster(t *testing.T) {
	app := withCharacters(t, 120)
	dm := openTab(t, app.URL, laptop).login()
	dm.open("/personajes")
	dm.press("Todos (120)")
	dm.touch(`label:has([aria-label="Personaje 2"])`, "")
	dm.fill("motivo", "Impuesto", "oro", "10")
	dm.touch("button", "Cobrar")
	dm.sees("main", "119 personajes")
	app.Endow(1, 50, "", 0)
	dm.touch("button", "Dejarlos en deuda")
	dm.sees("main", "Esto ha cambiado")
	dm.is(`document.querySelectorAll("[name=personaje]:checked").length`, "119")
}

func withCharacters(t *testing.T, count int) *App {
	app := Start(t)
	var names []string
	for i := range count {
		names = append(names, fmt.Sprint("Personaje ", i+1))
	}
	app.Enrol(names...)
	return app
}

func playerOn(app *App, n int, width int64, page string) *tab {
	player := openTab(app.T, app.URL, width)
	player.loginAs(app.PlayerLogin(n), page)
	player.is("location.pathname", page)
	player.idle()
	player.actions = 0
	return player
}

func TestPlayersBuyAndTradeOnTheirPhones(t *testing.T) {
	app := Start(t)
	app.Enrol(Five...)
	app.Endow(1, 40, "", 0)
	app.Endow(2, 40, "", 0)
	for _, item := range []string{"Bomba", "Espada larga", "Poción de curación"} {
		app.Stock(item, nil, new(int64(3)))
	}
	ana := playerOn(app, 0, phone, "/tienda")
	ana.audit()
	ana.shot("shop")
	ana.touch(`[aria-label="Comprar Espada larga"]`, "")
	ana.sees("[role=status]", "Ana compra 1 × Espada larga por 15 de oro.")
	atMost(t, "buying a sword", ana.actions, 3)

	ana.open("/mis-personajes")
	ana.audit()
	ana.actions = 0
	ana.press("Dar a…")
	ana.fill("para", "bru")
	ana.sees("#matches", "Bruno · Jugador de Bruno")
	ana.shot("transfer")
	ana.touch("#matches li", "Bruno")
	ana.fill("oro_a_cambio", "20")
	ana.press("Enviar")
	ana.sees("[role=status]", "Oferta enviada")
	ana.shot("mochila")
	bruno := playerOn(app, 1, phone, "/mis-personajes")
	bruno.shot("home-offer")
	bruno.press("Aceptar")
	bruno.sees(".stacks", "Espada larga")
	atMost(t, "selling to another, both sides", ana.actions+bruno.actions, 8)
	Equal(app, "traded", app.Owns(1)+" | "+app.Owns(2), "45 | 20, 1 Espada larga")
}

func TestATaxOnSeventyFiveCharacters(t *testing.T) {
	app := withCharacters(t, 75)
	for id := range int64(73) {
		app.Endow(id+1, 50, "", 0)
	}
	dm := openTab(t, app.URL, phone).login()
	dm.open("/personajes")
	dm.shot("roster")
	dm.press("Todos (75)")
	dm.fill("motivo", "Impuesto", "oro", "10")
	dm.touch("button", "Cobrar")
	dm.sees("main", "2 no pueden pagar")
	dm.shot("charge")
	dm.press("Omitirlos · en total, 730 de oro")
	dm.sees("#charges", "Impuesto")
	atMost(t, "a tax", dm.actions, 6)
	Equal(app, "taxed", app.Owns(73)+" "+app.Owns(74), "40 0")
	app.Stock("Daga", nil, nil)
	for _, page := range []string{"/personajes?q=75", "/admin/tienda", "/personajes/1/ficha"} {
		dm.open(page)
		dm.audit()
		dm.shot(page)
	}
}
