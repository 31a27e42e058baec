package main

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	. "meaculpa/internal/apptest"
)

func TestAFloorFromItsDoorToItsBoss(t *testing.T) {
	app, dm := atTable(t, 2, phone)
	const flag = `document.querySelector(".here").closest("li").querySelector("b").textContent`
	dm.is(flag, "Sala 1")
	dm.is(inView(".floor-heading h1"), "true")
	dm.shot("door")
	padTop := `document.querySelector(".pad").getBoundingClientRect().top`
	top := dm.eval(padTop)
	dm.answer("5")
	dm.shot("fight")
	dm.answer("1")
	dm.sees(".latest.natural-1", "1 natural")
	dm.answer("20")
	dm.sees(".latest.natural-20", "¡20 natural!")
	dm.is(`document.querySelector(".die").getAnimations().length < 2 && getComputedStyle(document.querySelector(".die")).animationName`, "land")
	dm.is(padTop, top)
	dm.shot("natural 20")
	dm.audit()
	Must(chromedp.Call(dm.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: "reduce"}}}))
	dm.is(`getComputedStyle(document.querySelector(".die")).animationName`, "none")

	// A roll in another room takes the party there.
	dm.touch(".path a", "Jefe")
	dm.sees(".room.jefe h2", "Jefe")
	dm.is(flag, "Sala 1")
	dm.answer("1")
	dm.is(flag, "Jefe")
	dm.shot("boss")
	dm.audit()
	app.Play(1, "e1", "12", "16", "6")
	dm.sees(".latest.offered .effect", "munición")
	dm.sees(".latest.offered .gold", "13")
	dm.shot("loot")
	dm.touch("footer button", "Tema claro")
	dm.touch("html.light footer button", "English")
	dm.is("document.documentElement.lang", "en")
	dm.audit()
	dm.shot("light boss")
	dm.touch(".path a", "Room 1")
	dm.sees(".room h2", "Room 1")
	dm.audit()
	dm.shot("light")
}

func TestEachTierHasItsScene(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	for tier, floor := range []int{6, 11, 16} {
		Must(app.Expeditions.Layout(t.Context(), app.Admin, 1, floor, false, false))
		dm.open(floorPage)
		dm.is(`{ const picture = document.querySelector(".floor-heading img"); await picture.decode(); return picture.src.split("/").pop() }`,
			fmt.Sprintf("tier-%d.svg", tier+2))
		dm.shot(fmt.Sprint("tier ", tier+2))
		dm.fits()
	}
}

func TestTheFloorStaysWithinItsBudget(t *testing.T) {
	_, dm := atTable(t, 11, phone)
	dm.touch(".path a", "Jefe")
	dm.is(`document.querySelector(".room h2 img")?.complete && (await document.fonts.load("700 1em Cinzel")).length`, "1")
	weigh := func(endings, size string) int {
		return Must(strconv.Atoi(dm.eval(fmt.Sprintf(`{
			const files = new Set(performance.getEntriesByType("resource").map(file => file.name.split("#")[0]).filter(name => /\.(%s)$/.test(name)));
			let sum = 0;
			for (const name of files) {
				const reply = await fetch(name, {cache: "reload"});
				if (!/\/static\/[0-9a-f]{10}\//.test(name) || !reply.headers.get("Cache-Control").includes("immutable")) throw name + " is not cached by its hash";
				await reply.arrayBuffer();
				await new Promise(done => setTimeout(done, 20));
				sum += performance.getEntriesByName(name).at(-1).%s;
			}
			return files.size > 3 ? sum : "too few files";
		}`, endings, size))))
	}
	atMost(t, "scripts and styles, compressed", weigh("js|css", "encodedBodySize"), 60_000)
	atMost(t, "pictures and font", weigh("svg|woff2", "decodedBodySize"), 150_000)
}

func TestAKeyShowsAsPressedUntilItsReply(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	release := app.Hold()
	dm.touch(`[name=boton][value="5"]`, "")
	dm.is(textOf("[data-pressed]"), "5")
	release()
	dm.sees("#prompt", "enemigo 1")
	dm.is(textOf("[data-pressed]"), "")
}

func TestAKeyThatSendsNothingIsReleased(t *testing.T) {
	app, dm := atTable(t, 1, phone)
	app.Play(1, ReferenceRoom[:len(ReferenceRoom)-1]...)
	dm.touch(".keypad button", "7")
	dm.is(`document.getElementById("entry").value`, "7")
	dm.is(`document.querySelectorAll("[data-pressed]").length`, "0")
}

func TestTheNextDieComesIntoViewAfterARollByHand(t *testing.T) {
	_, dm := atTable(t, 1, phone)
	dm.answer("5")
	dm.press("Añadir a mano")
	dm.press("Una tirada en una tabla")
	dm.is(inView("#prompt"), "false")
	dm.step(func() { dm.press("Tirar en la tabla") })
	dm.is(inView("#prompt"), "true")
}

func TestThePartyNeverCoversTheKeysOnALaptop(t *testing.T) {
	app, dm := atTable(t, 1, laptop)
	app.Play(1, "20", "1 1 1 1 1 1")
	dm.sees(".strands", "Enemigo 6")
	dm.eval("scrollTo(0, document.body.scrollHeight)")
	dm.is(`scrollY > 100 && document.querySelector(".party").getBoundingClientRect().bottom <= document.querySelector(".party-tools").getBoundingClientRect().top`, "true")
}

func TestEveryLinkOfThePhonesNavigationHasItsLabel(t *testing.T) {
	app := Start(t)
	admin := openTab(t, app.URL, phone).login()
	labels := `[...document.querySelectorAll(".masthead nav span")].filter(e => e.checkVisibility() && e.offsetWidth > 15).map(e => e.textContent).join(", ")`
	admin.is(labels, "Expediciones, Jugadores, Configuración, Más")
	admin.touch(".masthead button", "Más")
	admin.is(labels, "Expediciones, Jugadores, Configuración, Más, Versus, Campamento, Administración, Mi cuenta")
	admin.shot("menu")
	admin.audit()
	admin.touch(".masthead a", "Campamento")
	admin.is("location.pathname", "/campamento")
}
