package main

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	qr "github.com/piglig/go-qr"

	. "meaculpa/internal/apptest"
)

const (
	floorPage = "/expediciones/1/piso"
	fieldText = `document.getElementById("entry").value`
	escape    = "\x1b"
)

func seat(app *App, width int64) *tab {
	app.T.Helper()
	dm := openTab(app.T, app.URL, width).login()
	dm.open(floorPage)
	return dm
}

func atTable(t *testing.T, floor int, width int64) (*App, *tab) {
	t.Helper()
	app := Start(t)
	app.Descend(floor, Five...)
	return app, seat(app, width)
}

func checkReferenceRoom(app *App, dm *tab) {
	app.T.Helper()
	dm.sees(".room.open h2", "Sala 2")
	view := app.View(1)
	Equal(app, "loot", app.Gold(1)+" "+view.Holder(1)+" "+view.Holder(2), "2 2 2 2 1 Ana Bruno")
}

func atMost(t *testing.T, what string, got, limit int) {
	t.Helper()
	if t.Logf("%s: %d", what, got); got > limit {
		t.Errorf("%s: %d, and the limit is %d", what, got, limit)
	}
}

func TestTheReferenceRoomOnAPhone(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	posts, gets, scrolled := app.Posts.Load(), app.Gets.Load(), dm.eval("scrollY")
	for _, value := range ReferenceRoom[:9] {
		dm.answer(value)
	}
	dm.touch(".keypad button", "9")
	dm.is(`[scrollY, document.getElementById("entry").inputMode, document.querySelector(".totals").getBoundingClientRect().top >= 0]`, scrolled+",numeric,true")
	dm.press("Repartir y completar")
	checkReferenceRoom(app, dm)
	atMost(t, "actions", dm.actions, 11)
	Equal(app, "one request for each step", app.Posts.Load()-posts, 10)
	atMost(t, "other requests", int(app.Gets.Load()-gets), 1) // the event stream may have connected late
}

func TestTheReferenceRoomByKeyboard(t *testing.T) {
	for _, delay := range []time.Duration{0, 300 * time.Millisecond} {
		t.Run(fmt.Sprint("replies delayed ", delay), func(t *testing.T) {
			app, dm := atTable(t, 1, laptop)
			dm.is("document.activeElement.id", "entry")
			app.Delay.Store(int64(delay))
			dm.typeKeys(strings.Join(ReferenceRoom, "⏎") + "⏎")
			checkReferenceRoom(app, dm)
			atMost(t, "keys", dm.keys, 23)
			Equal(app, "clicks", dm.actions, 0)
			dm.is("document.activeElement.id", "entry")
			dm.enter("z")
			dm.sees("#prompt", "2d6 de oro")
		})
	}
}

func TestTheReferenceRoomWhenTheAppRolls(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.LoadD20(5, 1, 10, 14, 16)
	dm.answer("t")
	dm.answer("t")
	dm.answer("1")
	dm.answer("2")
	dm.sees(".strands", "app")
	dm.press("Repartir y completar")
	dm.sees(".room.open h2", "Sala 2")
	view := app.View(1)
	Equal(app, "the room", fmt.Sprintln(view.Rooms[0].Defeated, len(view.Rolls), view.Holder(1), view.Holder(2), view.GoldOn(1) > 0), "4 8 Ana Bruno true\n")
	atMost(t, "taps", dm.actions, 5)
}

func TestADoubleClickGivesOneItem(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	dm.enter("5 1 10 14 16 4 7")
	dm.answer("1")
	dm.do(chromedp.MouseClickXY(dm.x, dm.y, chromedp.ClickCount(2)))
	dm.answer("2")
	Equal(app, "holders", app.View(1).Holder(1)+" "+app.View(1).Holder(2), "Ana Bruno")
}

func TestOnePasteGivesSixteenRewards(t *testing.T) {
	app, dm := atTable(t, 6, laptop)
	dm.touch(".path a", "Bonus")
	dm.sees(".room.open h2", "Bonus")
	dm.enter("20")
	paste := "Avrae\nAPP\n — hoy a las 21:04\n@Ana\nRolling 16 iterations...\n"
	for face := 1; face <= 16; face++ {
		paste += fmt.Sprintf("1d20 (%d) = %[1]d\n", face)
	}
	dm.paste(paste + "136 total.")
	dm.typeKeys("⏎")
	dm.sees("#question", "He leído 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16.")
	dm.audit()
	dm.enter("")
	dm.sees("#prompt", "d20 de objetos curiosos · enemigo 12")
	dm.is(fieldText, "")
	Equal(app, "rolls", len(app.View(1).Rolls), 17)
}

func TestTheFirstBadLineStopsTheQueueAndStays(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	release := app.Hold()
	dm.typeKeys("5⏎21⏎10⏎1")
	release()
	dm.sees(".room.open [role=alert]", "no tiene la cara 21")
	dm.is(fieldText, "21")
	dm.sees("#held", "10 ⏎ 1")
	Equal(app, "rolls", len(app.View(1).Rolls), 1)
	dm.enter("\b2")
	dm.is(fieldText, "10")
	dm.typeKeys(escape)
	dm.is(fieldText+`+ document.querySelectorAll("#held").length`, "0")
}

func TestARollThatWasNotSavedCountsOnceWhenSentAgain(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	dm.enter("5")
	dm.offline.Store(true)
	app.Stop()
	dm.typeKeys("10⏎")
	dm.sees("#not-saved:not([hidden])", "No se ha guardado")
	dm.is(fieldText, "10")
	app.Resume()
	dm.enter("")
	dm.sees("#prompt", "enemigo 2 de 4")
	dm.is(fieldText+`+ document.getElementById("not-saved").hidden`, "true")

	// The harder case: the roll is saved and only its reply is lost, so the card moves on by itself.
	app.DropReply.Store(true)
	dm.typeKeys("7⏎")
	dm.sees("#not-saved:not([hidden])", "No se ha guardado")
	app.DropReply.Store(false)
	dm.sees("#prompt", "enemigo 3 de 4")
	dm.typeKeys("⏎")
	dm.is(fieldText+`+ document.getElementById("not-saved").hidden`, "true")
	Equal(app, "rolls", len(app.View(1).Rolls), 3)
}

func TestKeysTypedBlindAfterARefusalNeverJoinTheBadLine(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	// The refusal lands between the 1 and the 4, in one burst however slow the machine.
	dm.eval(`performance.now = () => 0`)
	release := app.Hold()
	dm.typeKeys("0⏎1")
	release()
	dm.sees(".room.open [role=alert]", "no tiene la cara 0")
	dm.typeKeys("4⏎7⏎")
	dm.sees("#held", "14 ⏎ 7")
	dm.is(fieldText, "0")
	Equal(app, "rolls", len(app.View(1).Rolls), 0)
}

func TestTappingAgainAfterAFailureLeavesNothingInTheField(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	dm.answer("3")
	dm.fill("notas", "sin guardar")
	dm.offline.Store(true)
	app.Stop()
	dm.touch(`[name=boton][value="10"]`, "")
	dm.is(fieldText, "10")
	app.Resume()
	dm.answer("10")
	dm.sees("#prompt", "2d6 de oro")
	dm.is(fieldText, "")
	Equal(app, "the note went too", app.View(1).Rooms[0].Notes, "sin guardar")
}

func TestAHalfTypedRollNeverLandsOnAnotherKindOfQuestion(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	dm.enter("3")
	dm.typeKeys("10")
	app.Play(1, "10")
	dm.sees("#prompt", "2d6 de oro")
	dm.typeKeys("⏎")
	dm.sees(".room.open [role=alert]", "La sala ha cambiado")
	dm.is(fieldText, "10")
	Equal(app, "gold", app.Gold(1), "0 0 0 0 0")
}

func TestAnOrdinaryFormKeepsWhatWasTypedWhenTheServerIsDown(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	dm.open("/jugadores")
	dm.fill("discord_id", "7", "nombre", "Siete")
	dm.offline.Store(true)
	app.Stop()
	dm.touch("button", "Agregar jugador")
	dm.sees("#not-saved:not([hidden])", "No se ha guardado")
	app.Resume()
	dm.touch("button", "Agregar jugador")
	dm.sees(".list", "Siete")
}

func TestTwoBrowsersStayInStep(t *testing.T) {
	app, one := atTable(t, 1, laptop)
	two := seat(app, laptop)
	two.fill("notas", "a medio escribir")
	one.enter("5")
	two.sees("#prompt", "enemigo 1 de 4")
	two.is(`document.activeElement.name + ": " + document.activeElement.value`, "notas: a medio escribir")

	two.touch("#entry", "")
	one.enter("1")
	two.sees("#prompt", "enemigo 2 de 4")
	two.enter("10")
	one.sees(".strands", "10 2d6 de oro")

	release := app.Hold()
	one.typeKeys("2⏎")
	two.typeKeys("3⏎")
	release()
	notes := 0
	for _, dm := range []*tab{one, two} {
		dm.sees("#prompt", "enemigo 4 de 4")
		dm.idle()
		notes += strings.Count(dm.eval(textOf(".room.open [role=alert]")), "La sala ha cambiado")
		dm.typeKeys(escape)
	}
	Equal(app, "rolls and notes", [2]int{len(app.View(1).Rolls), notes}, [2]int{4, 1})

	one.enter("1", "7")
	two.sees(".room.open h2", "Sala 2")
	two.is(textOf(".totals .gold"), gold(2, 2, 1, 1, 1))
}

func TestThePlayerViewFollowsCatchesUpAndStopsWhenRevoked(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	dm.touch(".tabs a", "Compartir")
	dm.press("Crear enlace")
	dm.press("Copiar")
	dm.sees("[data-copy]", "Copiado")
	link := dm.eval(`document.getElementById("link").value`)
	picture := Must(chromedp.Run(dm.ctx, chromedp.Screenshot(chromedp.CSS(".qr"))))
	Equal(app, "the QR code", Must(qr.Decode(Must(png.Decode(bytes.NewReader(picture))))), link)

	player := openTab(t, app.URL, phone)
	player.open(strings.TrimPrefix(link, dm.base))
	app.Play(1, ReferenceRoom...)
	player.is(textOf(".totals .gold"), gold(2, 2, 2, 2, 1))

	player.offline.Store(true)
	app.Stop()
	player.sees("#offline:not([hidden])", "Reconectando")
	app.Resume()
	app.Play(1, "3", "6", "5")
	player.is(textOf(".totals .gold"), gold(3, 3, 3, 3, 2))

	dm.press("Revocar")
	player.sees("main", "Este enlace ya no funciona")
}

func TestCorrectingInPlaceAndGoingBack(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.Play(1, ReferenceRoom...)
	dm.sees(".room.open h2", "Sala 2")
	dm.touch(".path a", "Sala 1")
	dm.touch("a.face", "14")
	dm.sees(".latest", "Corrigiendo")
	dm.touch(`[name=boton][value="2"]`, "")
	dm.sees("#question", "Ana pierde «Espada larga»")
	dm.step(func() { dm.press("Sí, adelante") })
	dm.sees(".totals li:first-child", "0 obj.")
	dm.step(func() { dm.press("Deshacer") })
	dm.sees(".totals li:first-child", "1 obj.")
	dm.eval("history.back()")
	dm.sees(".room.open h2", "Sala 1")
}
