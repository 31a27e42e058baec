package main

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"meaculpa/handlers"
	. "meaculpa/internal/apptest"
)

// duelPause outlasts any test, so each round's result stays on screen until the clock is moved.
const duelPause = 5 * time.Minute

// rivals are Ana on a phone and Bruno on a laptop, each in a browser of their own.
type rivals struct {
	*App
	ana, bruno *tab
}

func (r rivals) both(act func(*tab)) {
	act(r.ana)
	act(r.bruno)
}

func openRival(app *App, name string, width int64) *tab {
	app.AddPlayer(name)
	b := openTab(app.T, app.URL, width)
	b.loginAs(name+"@example.com", "/versus")
	b.is("location.pathname", "/versus")
	return b
}

func (r rivals) getReady() {
	r.both(func(b *tab) {
		b.sees(".rival", "pts")
		b.idle()
		b.press("¡A jugar!")
	})
	r.both(func(b *tab) { b.sees("#clock", "Ronda 1 de 10") })
}

// give taps an option, or types a number.
func give(b *tab, answer string) {
	b.t.Helper()
	if answer == "Sí" || answer == "No" {
		b.touch("button.option", answer)
		return
	}
	b.is(`document.activeElement.name`, "value")
	b.typeKeys(answer + "⏎")
}

// round has both answer, and checks the lives as Ana and then Bruno have them.
func (r rivals) round(ana, bruno, lives string) {
	r.T.Helper()
	give(r.ana, ana)
	give(r.bruno, bruno)
	r.settled(lives)
}

func (r rivals) settled(lives string) {
	r.T.Helper()
	const shown = `["%s", "%s"].map(side => parseInt(document.querySelector("." + side + " .lives").ariaLabel)).join("-")`
	r.both(func(b *tab) { b.sees(".reveal", "Fuente: Almanaque") })
	r.ana.is(fmt.Sprintf(shown, "own", "rival"), lives)
	r.bruno.is(fmt.Sprintf(shown, "rival", "own"), lives)
}

func (r rivals) next(round int) {
	r.T.Helper()
	r.Advance(duelPause)
	r.both(func(b *tab) { b.sees("#clock", fmt.Sprintf("Ronda %d de 10", round)) })
}

// reload does so in the middle of a round, which must go on with its question and its clock.
func (r rivals) reload(b *tab) {
	r.T.Helper()
	question := b.eval(textOf("#question-text"))
	r.Advance(DuelTimes.Answer / 2)
	b.do(chromedp.Reload())
	b.idle()
	b.is(textOf("#question-text"), question)
	if left := Must(strconv.Atoi(b.eval(textOf("[role=timer]")))); left > 300 || left < 100 {
		r.T.Errorf("halfway through 600 s, the page says %d are left", left)
	}
}

func TestTwoBrowsersPlayEveryDuel(t *testing.T) {
	app := Start(t, UnhurriedDuels, func(o *handlers.Options) { o.Match.Pause = duelPause })
	app.SetQuestions(BinaryQuestions(10), NumericQuestions(10, "100"))
	r := rivals{app, openRival(app, "ana", phone), openRival(app, "bruno", laptop)}
	r.bruno.touch("footer button", "Tema claro")
	r.bruno.is(`document.documentElement.classList.contains("light")`, "true")
	r.binaryDuelFromTheQueue()
	r.rematchOffers()
	r.precisionDuelByCode()
	r.sabotageByLinkThroughARestart()
}

func (r rivals) binaryDuelFromTheQueue() {
	ana, bruno := r.ana, r.bruno
	ana.open("/versus/duelo/BINARY_DUEL")
	ana.audit()
	ana.press("Buscar rival")
	ana.sees("h2", "Buscando rival")
	bruno.open("/versus/duelo/BINARY_DUEL")
	bruno.sees(".duel-note", "Hay alguien esperando")
	bruno.press("Buscar rival")
	r.getReady()
	ana.audit()
	r.round("Sí", "Sí", "3-3")
	r.next(2)

	give(bruno, "No")
	bruno.sees(".verdict", "Has fallado")
	ana.sees(".rival", "Ha respondido")
	r.reload(ana)
	ana.is(`document.querySelector(".rival .lives").ariaLabel`, "3 vidas")
	give(ana, "Sí")
	r.settled("3-2")
	r.both((*tab).audit)
	for i, round := range [][3]string{{"No", "Sí", "2-2"}, {"No", "No", "1-1"}, {"No", "No", "0-0"}} {
		r.next(3 + i)
		r.round(round[0], round[1], round[2])
	}
	ana.sees("#stage :is(h2, p)", "¡Has ganado! | Con la misma vida, deciden los puntos. | +16 Elo")
	ana.is(textOf(".fighter .who small"), "175 pts | 150 pts")
	ana.sees("#player-bar", "250 XP")
	bruno.sees("#stage", "Has perdido")
	r.both((*tab).audit)
}

func (r rivals) rematchOffers() {
	ana, bruno := r.ana, r.bruno
	const offerShown = `document.querySelector("[data-offer]").checkVisibility()`
	ana.touch("summary", "Reportar")
	ana.press("Enviar reporte")
	ana.sees(".duel-review", "Gracias")
	bruno.press("Revancha")
	ana.is(offerShown, "true")
	ana.press("Ahora no")
	bruno.sees("#stage", "no habrá revancha")

	ended := ana.eval("location.pathname")
	ana.open("/settings")
	ana.touch("[data-setting=rematch]", "")
	ana.is(`Versus.wants("rematch")`, "false")
	ana.open(ended)
	bruno.open(ended)
	bruno.press("Revancha")
	ana.is(offerShown, "false")
	ana.press("Revancha")
	r.getReady()
	bruno.press("Rendirse")
	bruno.press("Sí, me rindo")
	ana.sees("#stage :is(h2, p)", "¡Has ganado! | bruno ha salido del duelo.")
}

func (r rivals) precisionDuelByCode() {
	ana, bruno := r.ana, r.bruno
	r.both(func(b *tab) { b.open("/versus/duelo/PRECISION_DUEL") })
	ana.press("Crear sala privada")
	ana.sees("h2", "Invita a tu rival")
	ana.audit()
	bruno.fill("code", ana.eval(textOf(".room-code")+".toLowerCase()"))
	bruno.press("Entrar en la sala")
	r.getReady()

	give(ana, "mucho")
	ana.sees("output", "No entiendo «mucho»")
	ana.idle()
	ana.fill("value", "9")
	give(bruno, "110")
	ana.sees(".rival", "Ha respondido")
	give(ana, "8") // what she had typed has survived his move
	r.settled("3-2")
	ana.sees(".move.scored", "98 metros")
	r.next(2)
	give(bruno, "151")
	bruno.sees(".sealed", "151 metros")
	r.reload(bruno)
	bruno.sees(".sealed", "151 metros")
	give(ana, "100")
	r.settled("3-0")
	bruno.sees("#stage", "Has perdido")
}

func (r rivals) sabotageByLinkThroughARestart() {
	ana, bruno := r.ana, r.bruno
	bruno.open("/versus/duelo/SABOTAGE")
	bruno.press("Crear sala privada")
	bruno.sees("h2", "Invita a tu rival")
	ana.do(chromedp.Navigate(bruno.eval(`document.getElementById("room-link").value`)))
	ana.sees("h1", "bruno te reta")
	ana.audit()
	ana.press("Aceptar el reto")
	r.getReady()
	r.reload(ana)
	ana.audit()
	r.round("110", "98", "62-100")
	r.next(2)

	void := ana.eval(textOf("#question-text"))
	r.both(func(b *tab) { b.offline.Store(true) })
	r.Stop()
	ana.is(`document.getElementById("duel-offline").hidden`, "false")
	r.Resume()
	r.both(func(b *tab) {
		b.until(textOf("#question-text"), "another question", func(got string) bool { return got != "" && got != void })
		b.sees("#clock", "Ronda 2 de 10")
	})
	r.round("95", "105", "27-65")
	r.next(3)
	give(bruno, "110")
	bruno.sees(".sealed", "110")
	r.Advance(DuelTimes.Answer)
	r.settled("0-65")
	bruno.sees("#stage", "¡Has ganado!")
}
