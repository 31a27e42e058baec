package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"meaculpa/game/camp"
	. "meaculpa/internal/apptest"
)

// pitchCamp gives a new player's id, and their browser with no JavaScript.
func pitchCamp(t *testing.T) (*App, string, *Client) {
	t.Parallel()
	app := Start(t)
	return app, app.AddPlayer("ana").User.ID, app.Login("ana@example.com")
}

func TestCampRunIsShownAndAppliesOnce(t *testing.T) {
	app, id, ana := pitchCamp(t)
	page := ana.Get("/campamento")
	app.Contains("welcome", page.Read(".welcome"), "Tu campamento está listo")
	Equal(app, "looking stores nothing", Value[int](app, `SELECT count(*) FROM camps`), 0)
	app.Contains("locked", page.Submit("/mina", "nivel", "2").Expect(http.StatusConflict).Message(), "10 victorias")

	app.EditCamp(id, func(c *camp.Camp) { c.Progress[camp.Mine] = camp.Progress{Wins: [3]int{9}} })
	app.LoadRolls(1, 100, 100).LoadRolls(2, 4, 3).LoadRolls(8, 16, 12).LoadRolls(1, 100, 1)
	page.Submit("/mina", "nivel", "1").Expect(http.StatusOK)
	app.Advance(time.Minute)
	page = page.Submit("/mina", "nivel", "1").Expect(http.StatusOK)
	Equal(app, "pick", page.Read(".tool span:not(.emblem), .tool b"), "Pico | -5 usos | Pico Básico | 95/100")
	Equal(app, "sword", page.Read(".weapon span:not(.emblem), .weapon b"), "Arma (defensa) | -1 uso | Espada de Hierro | 149/150")
	Equal(app, "the rest", page.Read(".prize, .foe, .opened, #monedas"), "32 monedas | +12 monedas | Piedra x2 | slime (derrotado) | ¡Has abierto el nivel 2!")

	app.LoadRolls(1, 100, 1).LoadRolls(30, 50, 30).LoadRolls(1, 100, 1, 1)
	page = page.Submit("/mina", "nivel", "2")
	app.Contains("ambush", page.Read("#amenaza, #resultado"), "Un goblin viene a por ti", "te ha seguido")
	app.Advance(10 * time.Minute)
	page = page.Submit("/plantar", "nivel", "1")
	app.Contains("attack", page.Read(".attack"), "Te ha atacado un goblin", "148/150")
	app.Contains("growing", page.Submit("/plantar").Message(), "Trigo sigue creciendo")
	Equal(app, "told once", ana.Get("/campamento").Read(".attack, #amenaza"), "")
}

func TestCampShopAndInventoryPages(t *testing.T) {
	app, id, ana := pitchCamp(t)
	app.EditCamp(id, func(c *camp.Camp) { c.Tools[0].Remaining, c.Stock[camp.Gem], c.Stock[camp.Stone] = 35, 60, 4 })
	page := ana.Get("/campamento/tienda")
	app.Contains("too dear", page.Submit("/comprar", "objeto", "sword.steel").Expect(http.StatusConflict).Message(), "Cuesta 5.400 monedas y tienes 20")
	for typed, words := range map[string]string{"0": "de 1 en adelante", "dos": "de 1 en adelante", "61": "Solo tienes 60 de Gema"} {
		refused := page.Submit("/vender/gem", "cantidad", typed)
		app.Contains(typed, refused.Message(), words)
		Equal(app, "kept", refused.Find(`[action$="/gem"] [name=cantidad]`).AttrOr("value", ""), typed)
	}
	for _, step := range []struct {
		form    string
		typed   []string
		receipt string
	}{
		{"/vender/gem", []string{"cantidad", "1"}, "Has vendido Gema x1 por 100 monedas."},
		{"/1/reparar", nil, "Has reparado Pico Básico por 46 monedas."},
		{"/1/mutar", nil, "Pico Básico tiene ahora Durabilidad+, por 50 monedas."},
		{"/tienda/vender", nil, "Has vendido Piedra x4; Gema x59 por 5.908 monedas."},
		{"/comprar", []string{"objeto", "sword.steel"}, "Has comprado Espada de Acero por 5.400 monedas."},
	} {
		page = page.Submit(step.form, step.typed...)
		Equal(app, step.form, page.Read(".agrees"), step.receipt)
	}
	page = page.Submit("/3/vender")
	app.Contains("asked", page.Message(), "¿Vender Espada de Hierro por 120 monedas?")
	Equal(app, "not sold yet", app.Camp(id).Weapon, camp.IronSword)
	Equal(app, "sold", page.Confirm().Read("#arma, #monedas"), "Sin arma equipada | 652 monedas")

	page = ana.Get("/campamento/inventario").Submit("/arma")
	Equal(app, "equipped", page.Read("#arma b, .figures dd"), "Espada de Acero | 16 | 0 | 100")
	Equal(app, "put away", page.Submit("/arma").Read(".figures dd"), "3 | 0 | 100")

	ana.Header.Set("Accept-Language", "en")
	app.Contains("guide", ana.Get("/campamento/guia").Read(".odds"), "Copper x2 (50%) · Iron Ore x3 (45%) · Gem x1 (5%)", "slime + goblin (20%)")
}

func TestCampAdminPages(t *testing.T) {
	app, id, ana := pitchCamp(t)
	admin := app.Login(AdminID)
	page := admin.Get("/admin/campamento").Submit("/admin/campamento", "desgaste-pickaxe.basic", "100", "factor", "201")
	Equal(app, "factor", page.Expect(http.StatusBadRequest).Message(), "Escribe un número entero entre 10 y 200.")
	page.Submit("/admin/campamento", "factor", "10", "activo-rod.basic", "").Expect(http.StatusOK)

	page = ana.Get("/campamento").Submit("/pescar").Submit("/plantar").Submit("/mina")
	app.Contains("tuned", page.Read("#pescar .gauge, #resultado .tool, #mina"), "∞", "-100 usos", "Se rompió, y era la última copia", "Te falta: Pico Prestado")
	Equal(app, "hoe", app.Camp(id).Copies(camp.PlainHoe)[0].Remaining, 59)
	app.Contains("loan", page.Submit("/prestamo").Read("#mina .gauge"), "Pico Prestado", "50/50")

	app.Contains("own log", ana.Get("/campamento/roturas").Read("#roturas"), "Pico Básico #1", "Mina · Nivel 1")
	Equal(app, "another's log", admin.Get("/campamento/roturas").Read("#roturas li"), "")
	app.Contains("whole log", admin.Get("/admin/campamento/roturas?q=AN").Read("#roturas"), "ana · Pico Básico #1")
	app.Contains("search", admin.Get("/admin/campamento/roturas?q=zoe").Message(), "Nada coincide")

	page = admin.Get("/admin/campamento/ataques")
	app.Contains("minutes", page.Submit("/ataques", "minutos", "pronto").Message(), "número entero")
	page = page.Submit("/ataques", "jugador", id, "mob", "trol")
	app.Contains("scheduled", page.Read("#ataques"), "Un trol contra ana", "En camino")
	app.Contains("cancelled", page.Submit("/cancelar").Read("#ataques"), "Ataque cancelado")
	Equal(app, "pending", admin.Get("/admin/campamento/ataques?estado=pendientes").Read("#ataques li"), "")
}
