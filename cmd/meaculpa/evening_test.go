package main

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	. "meaculpa/internal/apptest"
)

// byLink lets a player in on a phone. Opening the link is their first action.
func byLink(app *App, n int) *tab {
	player := openTab(app.T, app.URL, phone)
	player.open(app.PersonalLink(PlayerID(n)))
	player.actions = 1
	player.touch("main form button", "")
	player.is("location.pathname", "/mis-personajes")
	player.idle()
	atMost(app.T, "getting in", player.actions, 2)
	player.actions = 0
	return player
}

func (b *tab) marks(button string) {
	b.touch("#"+button, "")
	b.is(`document.getElementById("`+button+`").ariaPressed`, "true")
	b.idle()
}

func TestAnEveningWithThreePhones(t *testing.T) {
	app := Start(t)
	app.Enrol("Ana", "Bruno", "Carla")
	app.Stock("Poción de curación", new(int64(12)), nil)
	dm := openTab(t, app.URL, laptop).login()
	dm.open("/expediciones/nueva")
	dm.touch("main form button.primary", "")
	dm.touch("summary", "Publicar en el tablón")
	dm.fill("titulo", "La cripta del rey sin nombre", "descripcion", "Dos pisos, sin prisa. Traed antorchas.")
	dm.eval(`[document.querySelector("[name=plazas]").value, document.querySelector("[name=empieza]").value] = ["2", "2030-03-30T21:00"]`)
	dm.shot("notice")
	dm.touch("button", "Publicar")
	dm.sees("#requests", "Nadie espera plaza")

	ana, bruno, carla := byLink(app, 0), byLink(app, 1), byLink(app, 2)
	ana.audit()
	ana.shot("home")
	ana.press("Apuntarme con Ana")
	ana.sees("#own-games", "Ana tiene plaza")
	atMost(t, "signing up", ana.actions, 2)
	bruno.press("Apuntarme con Bruno")
	bruno.sees("#own-games", "Bruno tiene plaza")
	carla.open("/tablon")
	carla.press("Esperar plaza con Carla")
	carla.sees(".standing", "en el puesto 1")
	carla.audit()
	carla.shot("board")
	dm.sees("#requests", "Carla")
	dm.shot("sign-ups")
	bruno.press("Retirarme")
	dm.sees("#party", "Carla")

	dm.press("Iniciar expedición")
	dm.sees("h1", "A las puertas")
	dm.idle()
	dm.step(func() { dm.press("Generar piso") })
	for _, player := range []*tab{ana, carla} {
		player.open("/mis-personajes")
		player.press("Ver el botín")
		player.sees("#waiting", "nada por repartir")
	}
	dm.enter(ReferenceRoom[:7]...)
	ana.marks("quiero-1")
	ana.marks("paso-2")
	carla.marks("quiero-1")
	carla.marks("quiero-2")
	dm.sees(".wishes", "Lo quiere: Ana (lleva 0), Carla (lleva 0).")
	ana.sees("#waiting", "Lo quiere: Carla (lleva 0). Pasa: Ana.")
	ana.audit()
	ana.shot("wanting")
	dm.audit()
	dm.shot("wishes")
	app.LoadD20(17, 4)
	dm.step(func() { dm.press("A suertes") })
	carla.sees(".roll-off", "Ana saca 17; Carla saca 4")
	dm.actions = 0
	dm.step(func() { dm.press("Dar lo no disputado (1)") })
	atMost(t, "the undisputed items", dm.actions, 1)
	dm.enter("9")

	dm.open("/expediciones/1/liquidacion")
	ana.marks("vender-1")
	carla.marks("quedar-2")
	ana.shot("keep-or-sell")
	dm.sees("main", "Quiere quedárselo")
	dm.is(`document.querySelectorAll("[name^=vender_]:checked").length`, "0")
	dm.is(`new FormData(document.querySelector(".sales")).getAll("marca").join()`, "1:1:vender,2:3:quedar")
	dm.press("Marcar lo que piden vender")
	dm.shot("settlement-marks")
	dm.press("Liquidar y completar")
	dm.sees("[role=status]", "Expedición completada")
	ana.sees("#own-loot", "Vendido por 15")
	ana.open("/tienda")
	ana.touch(`[aria-label="Comprar Poción de curación"]`, "")
	ana.sees("[role=status]", "Ana compra")

	// 9 coins between two are 5 and 4. Ana adds 15 for the sword, and pays 12.
	Equal(app, "Ana", app.Owns(1), "8, 1 Poción de curación")
	Equal(app, "Bruno", app.Owns(2), "0")
	Equal(app, "Carla", app.Owns(3), "4, 1 Bolsa especias raras")
}

func TestAMarkMovesNothingOnTheDMsCard(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.Play(1, ReferenceRoom[:7]...)
	dm.sees(".wishes", "Nadie")
	dm.idle()
	dm.touch("#entry", "")
	dm.typeKeys("3")
	const screen = `JSON.stringify([document.activeElement.id, document.getElementById("entry").value, scrollY,
		...[...document.querySelectorAll("#table button, #table a")].map((button) => button.getBoundingClientRect())])`
	before := dm.eval(screen)
	for n := range Five {
		app.Check(app.Expeditions.Mark(t.Context(), app.PlayerSession(n).User, 1, "quiero"))
	}
	dm.sees(".wishes", "Elsa")
	dm.is(screen, before)
	dm.audit()
	dm.shot("five-wishes")
	dm.step(func() { dm.typeKeys("\r") })
	Equal(app, "the key did what it was typed for", app.View(1).Holder(1), "Carla")
}

func TestStartTimesAreTheReadersOwn(t *testing.T) {
	app := Start(t)
	app.Enrol("Ana")
	app.Publish("Sábado", 5, false) // Madrid's clocks go forward that night
	app.SQL(`UPDATE expeditions SET starts_at = starts_at + 24 * 3600 * 1000 WHERE id = ?`, app.Publish("Domingo", 5, false))
	reader := byLink(app, 0)
	for zone, want := range map[string]string{"Europe/Madrid": "21:00,22:00", "America/Argentina/Buenos_Aires": "17:00,17:00"} {
		Must(chromedp.Call(reader.ctx, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: zone}))
		reader.open("/tablon")
		reader.is(`[...document.querySelectorAll(".start time")].map((time) => time.textContent.match(/\d\d:\d\d/))`, want)
	}
}
