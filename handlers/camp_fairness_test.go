package handlers_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"meaculpa/game/camp"
	. "meaculpa/internal/apptest"
)

func hoeLeft(app *App, id string) int { return app.Camp(id).Copies(camp.PlainHoe)[0].Remaining }

func TestCampFarmButtonsDoWhatTheySayOrNothing(t *testing.T) {
	app, id, ana := pitchCamp(t)
	emptyPlot := ana.Get("/campamento")
	ana.Get("/campamento").Submit("/plantar", "nivel", "1").Expect(http.StatusOK)
	app.Advance(10 * time.Minute)
	app.Contains("a stale planting", emptyPlot.Submit("/plantar", "nivel", "1").Expect(http.StatusConflict).Message(), "Cosecha antes")
	Equal(app, "wheat, before the harvest", app.Camp(id).Stock[camp.Wheat], 0)

	first, second := ana.Get("/campamento"), ana.Get("/campamento")
	app.Contains("harvest", first.Submit("/plantar").Read("#resultado"), "Buena cosecha")
	app.Contains("a stale harvest", second.Submit("/plantar").Expect(http.StatusConflict).Message(), "nada que cosechar")
	Equal(app, "sown", app.Camp(id).Plot.Sown(), false)
	Equal(app, "hoe", hoeLeft(app, id), 57)

	app.Contains("the bare route plants", ana.Post("/campamento/plantar", url.Values{}).Read("#resultado"), "Semillas")
	app.Advance(10 * time.Minute)
	app.Contains("and harvests", ana.Post("/campamento/plantar", url.Values{}).Read("#resultado"), "Buena cosecha")
}

func TestCampFarmButtonsInDiscordDoWhatTheySayOrNothing(t *testing.T) {
	ana := campInDiscord(t)
	harvest := ana.send("plantar").Buttons[0]
	ana.Advance(10 * time.Minute)
	plant := ana.Press(camperDiscordID, harvest).Buttons[0]
	ana.hears(ana.Press(camperDiscordID, harvest), "nada que cosechar")
	Equal(ana.App, "hoe", hoeLeft(ana.App, ana.id), 57)

	ana.Contains("planted", ana.Press(camperDiscordID, plant).Content, "Trigo: listo en")
	ana.Advance(10 * time.Minute)
	ana.hears(ana.Press(camperDiscordID, plant), "Cosecha antes")
	ana.Contains("the command", ana.send("plantar").Content, "Trigo x")
}

func TestCampTradesKeepToThePriceOnTheirButton(t *testing.T) {
	app, id, ana := pitchCamp(t)
	app.EditCamp(id, func(c *camp.Camp) { c.Coins, c.Tools[0].Remaining, c.Stock[camp.Stone] = 500, 90, 1 })
	stale := ana.Get("/campamento/tienda")
	app.EditCamp(id, func(c *camp.Camp) { c.Tools[0].Remaining, c.Stock[camp.Gem] = 35, 1 })
	for form, price := range map[string]string{"/1/reparar": "46 monedas", "/1/vender": "14 monedas", "/tienda/vender": "102 monedas"} {
		app.Contains(form, stale.Submit(form).Expect(http.StatusConflict).Message(), "El precio ha cambiado", price)
	}
	Equal(app, "coins", app.Camp(id).Coins, 500)
	app.Contains("pressed again", stale.Submit("/1/reparar").Submit("/1/reparar").Read(".agrees"), "por 46 monedas")
}

func TestCampLedgerShowsWhereCoinsWentAndHoldsTheBalance(t *testing.T) {
	app, id, ana := pitchCamp(t)
	app.Freeze()
	read := func() string { return ana.Get("/campamento/monedas").Read("#movimientos b, #movimientos small") }
	Equal(app, "before any action", read(), "Monedas de bienvenida | +20 | Saldo: 20")

	app.LoadRolls(1, 100, 1).LoadRolls(8, 16, 12).LoadRolls(1, 100, 1)
	ana.Get("/campamento").Submit("/mina", "nivel", "1")
	ana.Get("/campamento/tienda").Submit("/tienda/vender").Submit("/1/reparar").Submit("/3/vender").Confirm().
		Submit("/1/mutar").Submit("/comprar", "objeto", "watering_can").Expect(http.StatusOK)
	Must(app.Server.Camp.Schedule(t.Context(), app.Admin, id, camp.Troll, 0))
	Equal(app, "ledger", read(), strings.Join([]string{
		"Derrota | -3 | Saldo: 39", "Compra: Regadera | -60 | Saldo: 42", "Durabilidad+: Pico Básico | -50 | Saldo: 102",
		"Venta: Espada de Hierro | +120 | Saldo: 152", "Reparación: Pico Básico | -4 | Saldo: 32",
		"Venta: Piedra x2 | +4 | Saldo: 36", "Recompensa | +12 | Saldo: 32", "Monedas de bienvenida | +20 | Saldo: 20",
	}, " | "))
	app.Contains("occasions", ana.Get("/campamento/monedas").Read("#movimientos .hint"), "Ataque n.º 1", "Mina · Nivel 1")
	Equal(app, "another's ledger", len(app.Login(AdminID).Get("/campamento/monedas").Texts("#movimientos li")), 1)
	Equal(app, "faults", len(app.CampFaults()), 0)

	app.Tampered = true
	app.SQL(`UPDATE camps SET coins = coins + 1000`)
	ana.Get("/campamento/tienda").Submit("/comprar", "objeto", "hoe").Expect(http.StatusOK)
	app.Contains("an edited balance, spent since", strings.Join(app.CampFaults(), "\n"), "has 959 coins, and its ledger adds up to -41")
}

func TestCampWaitsEndAfterTheClockIsSetBack(t *testing.T) {
	app, id, ana := pitchCamp(t)
	app.Freeze()
	ana.Get("/campamento").Submit("/plantar", "nivel", "1").Submit("/mina", "nivel", "1").Expect(http.StatusOK)
	app.EditCamp(id, func(c *camp.Camp) { c.HP, c.FatigueUntil = 50, c.Now.Add(camp.FatigueLasts) })
	Must(app.Server.Camp.Schedule(t.Context(), app.Admin, id, camp.Slime, camp.MaxDelayMinutes))

	app.Advance(-365 * 24 * time.Hour)
	refused := ana.Post("/campamento/mina", url.Values{"volver": {"/campamento"}}).Expect(http.StatusTooManyRequests)
	Equal(app, "waits", refused.Read("[data-countdown]"), "5 min | 168 h 0 min | 10 s | 10 min")
	app.Advance(12 * time.Second)
	Equal(app, "health returns", app.Camp(id).HP, 52)
	ana.Get("/campamento").Submit("/mina", "nivel", "1").Expect(http.StatusOK)
	app.Advance(10 * time.Minute)
	Equal(app, "ten minutes on", ana.Get("/campamento").Read("[data-countdown]"), "167 h 50 min")
}

func TestCampAttackFormKeepsItsPlayerAndSearch(t *testing.T) {
	app, _, _ := pitchCamp(t)
	zoe := app.AddPlayer("zoe").User.ID
	app.AddPlayer("zacarias")
	page := app.Login(AdminID).Get("/admin/campamento/ataques?q=z").Submit("/ataques", "jugador", zoe)
	Equal(app, "players", len(page.Texts("[name=jugador] option")), 2)
	app.Contains("chosen", page.Read("[name=jugador] [selected]"), "zoe")
	app.Contains("still chosen", page.Follow("a", "solo los pendientes").Submit("/cancelar").Read("[name=jugador] [selected]"), "zoe")
}
