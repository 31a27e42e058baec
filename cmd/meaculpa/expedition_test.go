package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	. "meaculpa/internal/apptest"
)

const dragon = "<b>Ñandú</b> 🐉"

// The final gold below is worked out by hand from the tables, room by room, in the comments.
func TestFromTheFirstRunLinkToACompletedExpedition(t *testing.T) {
	server := startProcess(t, t.TempDir(), "127.0.0.1:0")
	dm := openTab(t, server.url, laptop)
	dm.open(server.firstRun)
	dm.audit()
	dm.fill("discord_id", AdminID, "nombre", "Marta", "password", Password, "comunidad", "La Taberna", "zona", "Europe/Madrid")
	dm.press("Empezar")
	dm.press("Nueva expedición")
	dm.press("Crear expedición")
	dm.sees("h1", "Expedición 1")
	for i, name := range []string{"Ana", "Bruno", "Carla", "Dario", dragon} {
		dm.fill("discord_id", PlayerID(i), "nombre", "Jugador", "personaje", name)
		dm.touch("button", "Agregar participante")
		dm.sees(".members", name)
		dm.idle()
	}
	dm.audit()
	dm.press("Iniciar expedición")

	// Floor 2: tier 1, bonus +2.
	dm.fill("piso", "2")
	dm.press("Sala bonus")
	dm.step(func() { dm.press("Generar piso") })
	dm.enter("5", "1 9 12")
	card := dm.eval(textOf(".room.open"))
	dm.sees(".room.open", "12 + 2 = 14 Tabla de armas")
	dm.do(chromedp.Reload())
	dm.is(textOf(".room.open"), card)
	dm.offline.Store(true)
	server = server.restart()
	dm.do(chromedp.Reload())
	dm.is(textOf(".room.open"), card)
	dm.audit()
	dm.enter("16", "4")
	dm.audit()
	dm.enter("1", "2") // Espada larga to Ana, Saco de raciones to Bruno
	dm.audit()
	dm.enter("9")                                 // 2 2 2 2 1
	dm.enter("1", "", "2", "")                    // two empty rooms
	dm.enter("3", "4", "6")                       // 2 1 1 1 1
	dm.enter("1", "1 1 1 5 5 11", "2", "v", "20") // bonus room: a Cimitarra sold for 8, and 20: 6 6 6 5 5
	dm.enter("1", "e2", "1 1", "6", "3", "12")    // boss: Piedra del Juicio to Carla; 3 3 2 2 2
	dm.is(textOf(".totals .gold"), gold(13, 12, 11, 10, 9))

	// Dario leaves after the boss, and Fausto takes his place.
	dm.touch(".totals a", "Dario")
	dm.touch("#pack a", "Gestionar")
	dm.press("Jugador o personaje nuevo")
	dm.fill("discord_id", PlayerID(5), "nombre", "Jugador", "personaje", "Fausto")
	dm.audit()
	dm.press("Desactivar")

	// Floor 6: tier 2, bonus +0, gold counted in stones worth 2.
	dm.fill("piso", "6")
	dm.press("Sala de evento")
	dm.step(func() { dm.press("Generar piso") })
	dm.enter("1", "1 1 1 6 6 13", "4")
	dm.sees("#prompt", "Espada larga +1")
	dm.enter("6")
	dm.typeKeys("23")
	dm.sees("#pot", "23 × 2 = 46")
	dm.is(textOf(".sharers button"), "Ana 10 | Bruno 9 | Carla 9 | "+dragon+" 9 | Fausto 9")
	dm.enter("") // 10 9 9 0 9 9
	dm.touch(".path a", "Evento")
	dm.sees(".room.open h2", "Evento")
	dm.enter("10")
	dm.sees(".strands", "Un mercader")
	dm.press("Añadir a mano")
	dm.press("Un personaje paga o cobra")
	dm.sees("#by-hand", "Paga")
	dm.audit()
	dm.eval(`document.querySelector('[action$="/pago"] [name=oro]').value = 20`)
	dm.fill("motivo", "el mercader")
	dm.step(func() { dm.press("Paga") }) // Ana pays 20
	dm.enter("")
	dm.enter("1", "e1", "1", "1") // the boss has two variants
	dm.enter("2")
	dm.sees("#prompt", "Espina del Martirio Silente")
	dm.enter("5", "8") // 16: 4 3 3 0 3 3
	dm.is(textOf(".totals .gold"), gold(7, 24, 23, 10, 21, 12))

	dm.touch(".tabs a", "Resumen")
	dm.sees("h1", "Resumen")
	dm.audit()
	dm.touch(".tabs a", "Liquidación")
	dm.sees("h1", "Liquidación")
	dm.touch(`[aria-label="Saco de raciones"] > label`, "")            // Bruno, at its price of 50
	dm.touch(`[aria-label="Espina del Martirio Silente"] > label`, "") // the dragon, haggled up from 70
	dm.eval(`document.querySelector('[aria-label="Espina del Martirio Silente"] [inputmode]').value = "1.000"`)
	dm.press("Liquidar y completar")
	dm.sees("main", "Expedición completada")
	dm.is(textOf("#gold tbody th"), "Ana | Bruno | Carla | Dario | "+dragon+" | Fausto | Todo el grupo")
	dm.is(textOf("#gold td:last-child"), "7 | 74 | 23 | 10 | 1.021 | 12 | 1.147")
	dm.audit()
	dm.open("/personajes/6")
	dm.is(textOf(".fortune, .holdings li"), "12 de oro | Espada larga +1")
	server.stop()
}

func gold(amounts ...int) string {
	words := make([]string, len(amounts))
	for i, amount := range amounts {
		words[i] = fmt.Sprint(amount, " de oro")
	}
	return strings.Join(words, " | ")
}

func TestEveryOtherPageIsAccessibleAndFitsAPhone(t *testing.T) {
	app := Start(t)
	app.Play(app.Descend(1, strings.Repeat("Ñ", 89), dragon, "Carla", "Dario", "Elsa", "Fausto", "Gala"), "5 1 10 14 16 4 7", "1 b", "9", "t", "t")
	link := app.Login(AdminID).PlayerLink()
	dm := openTab(t, app.URL, phone)
	for _, path := range []string{"/login", "/register", "/register/correo", "/nada", link} {
		dm.open(path)
		dm.audit()
	}
	dm.login()
	for _, path := range []string{"/dashboard", "/expediciones/nueva", "/expediciones/1/diario", "/expediciones/1/compartir", "/expediciones/1/discord",
		"/expediciones/1/piso?sala=1&objeto=1", "/papelera", "/jugadores", "/jugadores/" + PlayerID(0), "/personajes/1", "/mis-personajes", "/cuenta",
		"/configuracion", "/configuracion/pisos/6", "/admin", "/admin/whitelist", "/admin/promover", "/admin/usuarios", "/admin/items", "/admin/items/1",
		"/configuracion/tablas?q=recompensa", "/configuracion/cobertura", "/configuracion/equilibrio", "/configuracion/tabla?nombre=recompensa&piso=5&sala=1", "/admin/pisos/1"} {
		dm.open(path)
		dm.audit()
	}
	dm.touch("footer button", "Tema claro")
	dm.touch("html.light footer button", "English")
	dm.is("document.documentElement.lang", "en")
	for _, path := range []string{"/dashboard", "/expediciones/1", "/expediciones/1/piso", "/expediciones/1/resumen", "/expediciones/1/liquidacion", "/configuracion"} {
		dm.open(path)
		dm.audit()
	}
}

func TestTheSamplePartyIsReadyToPlay(t *testing.T) {
	server := startProcess(t, t.TempDir(), "127.0.0.1:0")
	dm := openTab(t, server.url, phone)
	dm.open(server.firstRun)
	dm.fill("discord_id", AdminID, "nombre", "Marta", "password", "corta")
	dm.press("Añadir un grupo de ejemplo")
	dm.press("Empezar")
	dm.sees(".problem", "entre 8 y 256")
	dm.idle()
	dm.fill("password", Password)
	dm.press("Empezar")
	dm.press("Iniciar expedición")
	dm.press("Generar piso")
	dm.sees("#prompt", "d20 de encuentro")
	dm.is(`document.querySelectorAll(".totals li").length`, "5")
	dm.offline.Store(true)
	server.stop() // with a stream open
}
