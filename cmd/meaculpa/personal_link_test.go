package main

import (
	"bytes"
	"image/png"
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
	qr "github.com/piglig/go-qr"

	. "meaculpa/internal/apptest"
	"meaculpa/views"
)

func TestAPlayerGetsInWithTwoActions(t *testing.T) {
	app := Start(t)
	app.Enrol("Aria")
	playerPage := views.PlayerURL(PlayerID(0), "")
	dm := openTab(t, app.URL, phone).login()
	dm.open(playerPage)
	dm.press("Crear enlace personal")
	dm.sees("#link", views.LinkPrefix)
	dm.audit()
	dm.shot("link issued")
	picture := Must(chromedp.Run(dm.ctx, chromedp.Screenshot(chromedp.CSS(".qr"))))
	scanned := Must(qr.Decode(Must(png.Decode(bytes.NewReader(picture)))))
	dm.is(`document.querySelector("#link").value`, scanned)
	link := Must(url.Parse(scanned)).Path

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

	player.touch("footer button", "Salir")
	player.is(`location.pathname`, "/login")
	dm.open(playerPage)
	dm.sees("#link-status", "sin contraseña")
}
