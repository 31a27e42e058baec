package main

import (
	"testing"

	. "meaculpa/internal/apptest"
)

func TestPagesFollowTheTableThroughATunnelThatHoldsStreamsBack(t *testing.T) {
	app := Start(t)
	app.Descend(1, Five...)
	app.HoldStreams.Store(true)
	admin := app.Login(AdminID)
	dm, viewer := seat(app, laptop), openTab(t, app.URL, phone)
	viewer.open(admin.PlayerLink())

	app.Play(1, ReferenceRoom...)
	for _, page := range []*tab{dm, viewer} {
		page.is(textOf(".totals .gold"), gold(2, 2, 2, 2, 1))
		page.is(`document.getElementById("offline").hidden`, "true")
		page.offline.Store(true)
	}

	app.TunnelDown.Store(true)
	viewer.sees("#offline:not([hidden])", "Reconectando")
	app.Stop()
	app.TunnelDown.Store(false)
	app.Resume()
	app.Play(1, "3", "6", "5")
	viewer.is(textOf(".totals .gold"), gold(3, 3, 3, 3, 2))
	viewer.is(`document.getElementById("offline").hidden`, "true")

	app.Check(app.Expeditions.Share(t.Context(), app.Admin, 1, false))
	viewer.sees("main", "Este enlace ya no funciona")
}
