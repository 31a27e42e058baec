package main

import (
	"net/http"
	"strings"
	"testing"

	"meaculpa/game/discord"
	. "meaculpa/internal/apptest"
	"meaculpa/internal/double"
)

func TestPlayersRollARoomFromDiscord(t *testing.T) {
	app, twin := StartWithCommands(t)
	app.Descend(1, Five...)
	dm := openTab(t, app.URL, phone).login()
	dm.offline.Store(true) // Discord's pictures cannot be fetched
	dm.open("/admin/discord")
	dm.fill("webhook", double.Webhook("1"))
	dm.press("Guardar y comprobar")
	dm.sees(".webhook", "Pregonero")
	dm.audit()

	dm.open(floorPage)
	roll := func(player int, sides, face uint64, next string) {
		t.Helper()
		app.LoadDie(sides, face)
		app.Contains("the channel", app.Slash(PlayerID(player), "tirar").Content, "**"+Five[player]+"**")
		dm.sees("#prompt", next)
	}
	dm.fill("participante", "3")
	dm.press("Abrir el encuentro")
	dm.sees(".turn", "Carla puede usar /tirar")
	dm.audit()
	roll(2, 20, 5, "enemigo 1 de 4")
	dm.fill("participante", "")
	dm.press("Abrir el botín")
	dm.sees(".turn", "Cualquiera del grupo")
	roll(0, 20, 1, "enemigo 2 de 4")
	roll(1, 20, 10, "enemigo 3 de 4")
	roll(2, 20, 14, "enemigo 4 de 4")
	roll(3, 20, 16, "enemigo 3")
	die := func() uint64 { view := app.View(1); return uint64(view.CardOf(*view.CurrentRoom()).NextThrow().Die) }
	roll(4, die(), 4, "enemigo 4")
	roll(0, die(), 7, "¿Para quién")
	app.LoadDie(6, 4)
	roll(1, 6, 5, "¿Para quién")
	dm.is(`document.querySelector(".turn")`, "null")
	dm.answer("1")
	dm.answer("2")
	dm.press("Repartir y completar")
	checkReferenceRoom(app, dm)
	dm.is(`document.querySelector(".totals img").src.startsWith(`+quote(discord.AvatarHost)+`)`, "true")

	dm.open("/expediciones/1/liquidacion")
	dm.press("Liquidar y completar")
	app.Eventually("three messages", func() bool { return len(twin.Channel("1")) == 3 })
	for i, start := range []string{"⚔️ **Piso 1 · Sala 1", "✅ **Piso 1 · Sala 1", "**Liquidación"} {
		if got := twin.Channel("1")[i]; !strings.HasPrefix(got, start) {
			t.Errorf("message %d: %s", i+1, got)
		}
	}
	dm.open("/expediciones/1/publicacion")
	dm.sees("#outbox", "Enviado")
	dm.audit()
}

func TestAnAdminConnectsDiscordFromALaptop(t *testing.T) {
	app, twin := StartWithDiscord(t)
	admin := openTab(t, app.URL, phone).login()
	admin.open("/admin/discord")
	admin.fill("aplicacion", double.ApplicationID, "token", double.BotToken, "servidor", double.GuildID)
	admin.touch("#application button", "Guardar")
	admin.sees("#connection", "Conectado a Discord")
	admin.sees("#commands-state", "Listo")
	admin.fill("canal", double.BotChannel)
	twin.Gateway.Drop(4004)
	admin.sees("#connection", "no acepta el token") // by itself, and what is typed stays
	admin.sees("#commands-state", "No funciona")
	admin.press("Guardar el canal")
	admin.sees("#commands .webhook", "#tablón")
	admin.audit()

	app.Descend(1, Five...)
	twin.Next(double.Answer(http.StatusBadRequest, `{"code":50035}`))
	admin.open("/expediciones/1/liquidacion")
	admin.press("Liquidar y completar")
	admin.sees("#discord-trouble", "no han llegado a Discord")
	admin.audit()
	admin.open("/dashboard")
	admin.sees("#discord-trouble", "Los comandos de Discord no funcionan")
	admin.audit()
	admin.touch("a", "Ver qué pasa")
	admin.sees("#outbox", "Fallido")
	admin.press("Reintentar ahora")
	admin.sees("#outbox", "Enviado")
}
