package main

import (
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	. "meaculpa/internal/apptest"
)

func TestADownloadWithTheRightPasswordClearsTheRefusal(t *testing.T) {
	app, downloads := Start(t), t.TempDir()
	b := openTab(t, app.URL, phone)
	b.base = app.URL // Chromium logs an error for a download over plain http, except from loopback
	b.login()
	b.open("/admin/copias")
	Must(chromedp.Call(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}))
	b.fill("password", "no es esta")
	b.touch("#download button", "")
	b.sees(".problem", "no es correcta")
	b.idle()
	b.fill("password", Password)
	b.touch("#download button", "")
	app.Eventually("the download", func() bool { return len(filesIn(downloads, "meaculpa-*.db")) == 1 })
	b.is(`document.querySelectorAll(".problem, [aria-invalid]").length + document.querySelector("[name=password]").value`, "0")

	b.open("/admin/usuarios")
	b.press("Enlace de contraseña")
	b.audit()
	b.fill("password", Password)
	b.press("Crear el enlace")
	b.sees("#link", "/enlace/")
	b.open("/admin/actividad")
	b.sees("#activity", "Descargó una copia")
	b.audit()
}
