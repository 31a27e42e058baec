package handlers_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"meaculpa/game/camp"
	. "meaculpa/internal/apptest"
)

// slashCamper is a member who plays the camp by slash commands alone.
type slashCamper struct {
	*App
	id string
}

const camperDiscordID = "111111111111111111"

func campInDiscord(t *testing.T) slashCamper {
	t.Parallel()
	app, _ := StartWithCommands(t)
	app.Slash(camperDiscordID, "campamento")
	return slashCamper{app, Value[string](app, `SELECT id FROM users WHERE discord_id = ?`, camperDiscordID)}
}

func (c slashCamper) send(command string, pairs ...any) Answer {
	c.T.Helper()
	return c.Slash(camperDiscordID, command, pairs...)
}

// hears checks a private answer.
func (c slashCamper) hears(answer Answer, parts ...string) Answer {
	c.T.Helper()
	c.Contains("answer", answer.Content, parts...)
	Equal(c.App, answer.Content+" is private", answer.Private, true)
	return answer
}

// shows checks the whole text of a public answer.
func (c slashCamper) shows(answer Answer, text string) {
	c.T.Helper()
	Equal(c.App, "text", answer.Content, strings.TrimPrefix(text, "\n"))
	Equal(c.App, "private", answer.Private, false)
}

func TestCampCommandsAnswerInTheCampsFormat(t *testing.T) {
	ana := campInDiscord(t)
	ana.LoadRolls(1, 100, 1).LoadRolls(6, 12, 10).LoadRolls(1, 100, 1)
	ana.shows(ana.send("pescar"), `
Área: lagoon.shore • Nivel: 1
Caña: Caña Básica (77/80) [-3 usos] [🎣 Auto]

Recompensas:
• 🪙 +10
• Pez Común x2

Mobs: —`)

	ana.LoadRolls(1, 100, 1).LoadRolls(2, 4, 3).LoadRolls(18, 30, 25)
	ana.shows(ana.send("pelear"), `
Área: fight.arena • Nivel: 1
Arma: Espada de Hierro (148/150) [-2 usos] [⚔️ Equipado]

Recompensas:
• 🪙 +25

Enemigos:
• slime

Combate: ⚔️ 1 mob → 1 derrotado | 💀 Daño infligido: 18 | 🩹 Daño recibido: 3
Victoria ✅
HP: ❤️❤️❤️❤️❤️ (97/100)`)

	ana.EditCamp(ana.id, func(c *camp.Camp) {
		c.HP, c.Tools[0].Remaining, c.Tools[2].Remaining, c.Progress[camp.Mine] = 93, 95, 150, camp.Progress{Wins: [3]int{10}}
	})
	ana.LoadRolls(1, 100, 90).LoadRolls(2, 4, 3).LoadRolls(2, 5, 2, 3).LoadRolls(30, 50, 50).LoadRolls(1, 100, 60, 50)
	mine := ana.Command(camperDiscordID, "mina", "nivel", 2)
	for range 2 { // a repeated interaction gets the same answer
		ana.shows(mine.Send(), `
Área: mine.cavern • Nivel: 2
Pico: Pico Básico (90/100) [-5 usos] [🔧 Auto]
Arma (defensa): Espada de Hierro (149/150) [-1 uso] [⚔️ Equipado]

Recompensas:
• 🪙 +50
• Mineral de Hierro x3

Mobs:
• slime
• goblin

Combate: ⚔️ 2 mobs → 2 derrotados | 💀 Daño infligido: 45 | 🩹 Daño recibido: 8
HP: ❤️❤️❤️❤️🤍 (85/100)`)
	}
	Equal(ana.App, "paid once", ana.Camp(ana.id).Coins, 105)
}

func TestCampDefeatBreakAndFarmInDiscord(t *testing.T) {
	ana := campInDiscord(t)
	ana.EditCamp(ana.id, func(c *camp.Camp) { c.HP, c.Coins, c.Tools[0].Remaining = 3, 201, 3 })
	ana.send("tienda comprar", "objeto", "pickaxe.basic")
	ana.LoadRolls(1, 100, 100).LoadRolls(2, 4, 4)
	ana.shows(ana.send("mina"), `
Área: mine.cavern • Nivel: 1
Pico: Pico Básico (0/100) [-3 usos] [🔧 Auto] 💥 Se rompió (quedan 1)
Arma (defensa): Espada de Hierro (149/150) [-1 uso] [⚔️ Equipado]

Recompensas: —

Mobs:
• slime

Combate: ⚔️ 1 mob → 0 derrotados | 💀 Daño infligido: 10 | 🩹 Daño recibido: 3
Derrota ❌ • 🪙 -6 • Fatiga 5 min
HP: ❤️❤️❤️🤍🤍 (50/100)`)

	Must(ana.Server.Camp.Tune(t.Context(), ana.Admin, camp.TuningChange{Tools: []camp.WearChange{{Key: camp.WateringCan, Enabled: new(false)}}}))
	planted := ana.send("plantar")
	ana.shows(planted, `
Área: farm.field • Nivel: 1
Azada: Azada (57/60) [-3 usos] [🔧 Auto]
Regadera: Regadera (∞) [🔧 Auto]

🌱 Trigo: listo en 10 min`)
	ana.hears(ana.send("campamento"), "🪙 95", "😵 Fatiga: ", "/plantar: 🌱 Trigo: listo en", "/pescar: listo • nivel 1 (0/10 para el 2)")
	ana.hears(ana.Press(camperDiscordID, planted.Buttons[0]), "sigue creciendo")
	ana.Advance(10 * time.Minute)
	ana.LoadRolls(8, 12, 9)
	ana.shows(ana.Press(camperDiscordID, planted.Buttons[0]), "Área: farm.field • Nivel: 1\n\nRecompensas:\n• Trigo x9")
}

func TestCampAmbushInDiscordIsWarnedOfAndToldOnce(t *testing.T) {
	ana := campInDiscord(t)
	ana.EditCamp(ana.id, func(c *camp.Camp) { c.Progress[camp.Lagoon] = camp.Progress{Wins: [3]int{10}} })
	ana.LoadRolls(1, 100, 1).LoadRolls(25, 45, 25).LoadRolls(1, 100, 1, 5)
	ana.Contains("warning", ana.send("pescar", "nivel", 2).Content, "⚠️ Un goblin te sigue el rastro: atacará en 10 min")
	ana.LoadRolls(2, 5, 2, 3).Advance(10 * time.Minute)
	ana.send("inventario")
	ana.Contains("report", ana.send("plantar").Content, `⚠️ Te ha atacado un goblin
Arma (defensa): Espada de Hierro (149/150) [-1 uso] [⚔️ Equipado]
Combate: ⚔️ 1 mob → 1 derrotado | 💀 Daño infligido: 27 | 🩹 Daño recibido: 5
HP: ❤️❤️❤️❤️❤️ (95/100)

Área: farm.field`)
	ana.Lacks("status", ana.send("campamento").Content, "goblin")
}

func TestAMissingToolComesWithAButton(t *testing.T) {
	ana := campInDiscord(t)
	ana.hears(ana.send("tienda vender", "objeto", "pico basico"), "Has vendido Pico Básico por 40 monedas. Tienes 🪙 60.")
	loan := ana.hears(ana.send("mina"), "No tienes pico").Buttons[0]
	ana.hears(ana.Press(camperDiscordID, loan), "Aquí tienes un Pico Prestado")
	ana.hears(ana.Press(camperDiscordID, loan), "El préstamo es para quien no tiene pico")
	again := ana.send("mina")
	ana.Contains("run", again.Content, "Pico: Pico Prestado (45/50)")
	ana.Contains("another's press runs their own camp", ana.Press("222222222222222222", again.Buttons[0]).Content, "Pico: Pico Básico (95/100)")

	ana.send("tienda vender", "objeto", "#2")
	buy := ana.hears(ana.send("pescar"), "Necesitas Caña Básica").Buttons[0]
	Equal(ana.App, "label", buy.Label, "Comprar Caña Básica (🪙 90)")
	ana.hears(ana.Press(camperDiscordID, buy), "Has comprado Caña Básica por 90 monedas")
	ana.hears(ana.Press(camperDiscordID, buy), "Ya habías pulsado ese botón")
	ana.Contains("run", ana.send("pescar").Content, "(77/80)")
}

func TestTheCampsShopAndEquipmentInDiscord(t *testing.T) {
	ana := campInDiscord(t)
	ana.EditCamp(ana.id, func(c *camp.Camp) { c.Tools[0].Remaining, c.Tools[1].Remaining, c.Stock[camp.Gem] = 35, 3, 200 })
	ana.hears(ana.send("tienda ver"), "Pico Básico: 🪙 100 • Hasta el nivel 2 de la mina • 20 salidas • tienes 1/5", "Gema 100")
	suggested := func(command, option, typed string) string {
		return fmt.Sprint(ana.Suggest(camperDiscordID, command, option, typed))
	}
	ana.Contains("to repair", suggested("tienda reparar", "herramienta", ""), "Pico Básico #1 (35/100) · 🪙 46=", "Caña Básica #2 (3/80) ⚠️ · 🪙 61=")
	ana.Lacks("to repair", suggested("tienda reparar", "herramienta", ""), "Azada")
	ana.Contains("to sell", suggested("tienda vender", "objeto", "o"), "Todo el botín · 🪙 20000=", "Pico Básico #1 (35/100) · 🪙 14=")

	ana.hears(ana.send("tienda reparar", "herramienta", "1"), "Cuesta 46 monedas y tienes 20")
	ana.hears(ana.send("tienda vender", "objeto", "gem", "cantidad", 0), "entre 1 y")
	ana.hears(ana.send("tienda vender", "objeto", "hoe", "cantidad", 2), "de una en una")
	ana.hears(ana.send("tienda vender", "objeto", "@everyone **x**"), "«@\u200beveryone \\*\\*x\\*\\*»")
	ana.hears(ana.send("mina", "nivel", 4), "entre 1 y 3")
	ana.hears(ana.send("tienda vender", "objeto", "gem", "cantidad", 2), "Tienes 🪙 220")
	ana.hears(ana.send("tienda reparar", "herramienta", "1"), "Tienes 🪙 174")
	ana.hears(ana.send("tienda mutar", "herramienta", "1"), "Tienes 🪙 124")
	ana.hears(ana.send("inventario"), "• Pico Básico: #1 (100/100) ✨\n", "• Gema x198 (🪙 19800)", "Mejoras: —")
	ana.hears(ana.send("tienda vender", "objeto", "todo"), "Tienes 🪙 19924")
	ana.hears(ana.send("tienda prestamo"), "El préstamo es para")
	ana.hears(ana.send("equipar", "arma", "sword.steel"), "No tienes Espada de Acero")
	ana.send("tienda comprar", "objeto", "armor")
	ana.send("tienda comprar", "objeto", "sword.steel")
	ana.hears(ana.send("equipar", "arma", "sword.steel"), "Llevas equipada: Espada de Acero.")
	ana.hears(ana.send("inventario"), "🪙 6524", "Arma: Espada de Acero (1200/1200) [⚔️ Equipado]", "• Armadura: ")
	ana.hears(ana.send("equipar", "arma", "ninguna"), "con las manos")

	ana.SQL(`UPDATE settings SET camp = 0`)
	ana.hears(ana.send("mina"), "Este juego está cerrado")
}
