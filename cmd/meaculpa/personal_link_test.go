package main

import (
	"net/url"
	"testing"

	. "meaculpa/internal/apptest"
	"meaculpa/views"
)

func TestAPlayerGetsInWithTwoActions(t *testing.T) {
	app := Start(t)
	app.Enrol("Aria")
	playerPage := views.PlayerURL(PlayerID(0), "")
	dm := openTab(t, app.URL, laptop).login()
	dm.open(playerPage)
	dm.press("Crear enlace personal")
	dm.sees("#link", views.LinkPrefix)
	dm.is(`String(document.querySelectorAll("svg.qr").length)`, "1")
	dm.audit()
	dm.shot("link issued")
	link := Must(url.Parse(dm.eval(`document.querySelector("#link").value`))).Path

	player := openTab(t, app.URL, phone)
	player.open(link)
	player.audit()
	player.shot("link opened")
	player.press("Entrar")
	player.sees("main", "Aria")
	player.is(`location.pathname`, "/mis-personajes")
	player.audit()
	player.shot("link home")

	dm.open(playerPage)
	dm.sees("#link-status", "Entró con su enlace")
	dm.audit()
	dm.shot("link status")

	player.press("Salir")
	player.is(`location.pathname`, "/login")
	dm.open(playerPage)
	dm.sees("#link-status", "sin contraseña")
}
