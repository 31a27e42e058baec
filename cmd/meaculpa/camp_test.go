package main

import (
	"testing"
	"time"

	"meaculpa/game/camp"
	. "meaculpa/internal/apptest"
)

func TestANewPlayerMinesUntilThePickBreaksAndReplacesIt(t *testing.T) {
	app := Start(t)
	ana := app.AddPlayer("ana").User
	b := openTab(t, app.URL, phone)
	b.loginAs("ana@example.com", "/campamento")
	b.sees(".welcome", "Tu campamento está listo")
	b.sees("#arma", "Espada de Hierro 150/150")
	b.idle()
	b.audit()

	prepare := func() { // the wait is over, and a slime guards 8 coins
		app.Advance(10 * time.Second)
		app.LoadRolls(1, 100, 100).LoadRolls(2, 4, 3).LoadRolls(8, 16, 8).LoadRolls(1, 100, 1)
	}
	mine := func(pick string) {
		t.Helper()
		prepare()
		b.touch("#mina-1", "")
		b.sees("#resultado .tool", pick)
		b.idle()
	}
	mine("Pico -5 usos")
	b.sees("#resultado .weapon", "Arma (defensa) -1 uso")
	b.is(`[...document.querySelectorAll("#resultado progress")].map(bar => bar.value + "/" + bar.max)`, "95/100,149/150")
	b.is(`document.getElementById("resultado").getBoundingClientRect().bottom <= innerHeight && document.getElementById("mina-1").getBoundingClientRect().top > 0`, "true")
	b.touch("#mina-2", "")
	b.sees(".refuses", "Se abre con 10 victorias")
	b.audit()

	for range 17 { // the same player, from another door
		prepare()
		Must(app.Server.Camp.Work(t.Context(), ana, camp.Mine, 1))
	}
	mine(" 5/100")
	b.sees("#mina .warning", "Se rompe en 1 salida")
	mine("Se rompió, y era la última copia")
	b.sees("#arma", "130/150")
	b.audit()
	app.Advance(10 * time.Second)
	b.touch("#mina-1", "")
	b.sees(".refuses", "Necesitas Pico Básico")

	b.press("Tienda")
	b.sees("#taller", "Regadera")
	b.idle()
	b.sees("#monedas", "180")
	b.audit()
	b.touch(`[data-ware="pickaxe.basic"] button`, "")
	b.is(textOf("#monedas"), "80 monedas")
	b.sees(".agrees", "Has comprado Pico Básico por 100 monedas.")
	b.idle()
	// The second half of a double click buys nothing.
	b.is(`!document.querySelector(".ware button").dispatchEvent(new MouseEvent("click", {detail: 2, bubbles: true, cancelable: true}))`, "true")
	b.press("Roturas")
	b.sees("#roturas", "Pico Básico #1")
	b.audit()
	b.press("Zonas")
	b.sees("#mina", "100/100")
	b.idle()
	mine("95/100")

	// The page's own clock ends a wait, and fetches the news of an attack.
	app.EditCamp(ana.ID, func(c *camp.Camp) {
		c.Attacks = []camp.Attack{{Mob: camp.Goblin, State: camp.Pending, DueAt: c.Now.Add(time.Hour)}}
		c.Plot = camp.Plot{Level: 2, ReadyAt: c.Now.Add(30 * time.Minute)}
	})
	b.open("/campamento")
	b.sees("#plantar.waiting .wait", "30 min")
	b.audit()
	b.eval(`{ const now = Date.now; Date.now = () => now() + 30 * 60_000 }`)
	b.is(`document.querySelector("#plantar").className + " " + document.querySelector("#plantar progress").position`, "area 1")
	app.Advance(time.Hour)
	b.eval(`{ const now = Date.now; Date.now = () => now() + 30 * 60_000 }`)
	b.sees(".attack", "Te ha atacado un goblin")
	b.audit()
}

func TestTheCampsOtherPagesAreAccessibleInTheLightTheme(t *testing.T) {
	app := Start(t)
	app.EditCamp(app.Admin.ID, func(c *camp.Camp) {
		c.Tools[0].Remaining, c.Tools[1].Mutated, c.Stock[camp.Gem], c.Stock[camp.Cape], c.HP = 5, true, 3, 1, 1
		Must(c.Run(camp.Mine, 1, func(r camp.Range) int { return r.High }))
		Must(c.Schedule(camp.Troll, 60))
	})
	b := openTab(t, app.URL, laptop).login()
	b.touch("footer button", "Tema claro")
	b.is(`document.documentElement.className`, "light")
	for _, path := range []string{"/campamento", "/campamento/inventario", "/campamento/tienda", "/campamento/guia",
		"/admin/campamento", "/admin/campamento/ataques", "/admin/campamento/roturas"} {
		b.open(path)
		b.audit()
	}
}
