package main

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"meaculpa/game/trivia"
	. "meaculpa/internal/apptest"
)

// overhear counts the notes that the page plays, the times it shakes the phone and its animations, until it loads again.
func (b *tab) overhear() {
	b.t.Helper()
	b.eval(`{
		window.heard = {notes: 0, shakes: 0, animations: 0};
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (when) { heard.notes++; start.call(this, when); };
		navigator.vibrate = () => heard.shakes++;
		document.addEventListener("animationstart", (event) => event.target.id === "verdict" && heard.animations++);
	}`)
}

// pick answers a Survival question, and goes on from its verdict.
func (b *tab) pick(option, verdict string) {
	b.t.Helper()
	b.idle()
	b.touch("button.option", option)
	b.sees("#verdict", verdict)
	b.idle()
	b.touch("#next", "")
	b.is(`document.querySelector("#verdict")`, "null")
}

func (b *tab) loginToVersus(email string) *tab {
	b.t.Helper()
	b.loginAs(email, "")
	b.sees("h2", "En solitario")
	b.idle()
	return b
}

func TestANewPlayerPlaysBothSoloModesOnAPhone(t *testing.T) {
	app := Start(t)
	app.SetQuestions(BinaryQuestions(9), NumericQuestions(9, "-2000"))
	ana := openTab(t, app.URL, phone)
	ana.open("/register/correo")
	ana.fill("username", strings.Repeat("Ñ", 32), "email", "ana@example.com", "password", Password)
	ana.press("Crear cuenta")
	ana.is(`getComputedStyle(document.querySelector(".mode-card")).display`, "flex")
	ana.audit()
	ana.press("Supervivencia")
	ana.sees("h1", "Supervivencia")
	ana.audit()
	ana.overhear()
	ana.press("Jugar")
	ana.sees("#question-text", "afirmación")
	ana.audit()
	ana.touch("button.option", "No")
	ana.is(`heard.notes > 0 && heard.shakes > 0 && heard.animations > 0`, "true")
	ana.sees(".source-line", "Almanaque")
	ana.is(`document.querySelector(".hurt")`, "null")
	ana.audit()
	ana.press("Siguiente pregunta")
	ana.pick("Sí", "+75 puntos")
	question := ana.eval(textOf("#question-text"))
	ana.open(ana.eval("location.pathname + location.search"))
	ana.is(textOf("#question-text"), question)
	ana.pick("No", "Fallaste")
	ana.idle()
	ana.touch("button.option", "No")
	ana.sees("#toasts", "Logro desbloqueado Primeros pasos")
	ana.is(`document.querySelector(".emblem").title`, "Primeros pasos")
	ana.press("Ver el resultado")
	ana.sees(".final-score", "75")
	ana.audit()

	ana.open("/versus/precision")
	ana.is(textOf("#toasts"), "")
	ana.press("Jugar")
	ana.is(`document.activeElement.name`, "value")
	ana.typeKeys("2,1")
	ana.touch("[data-multiplier=mil]", "")
	ana.touch("[data-negate]", "")
	ana.sees("#number-echo", "−2.100")
	ana.audit()
	ana.typeKeys("⏎")
	ana.sees("#verdict", "+5 de vida")
	ana.is(`document.activeElement.id + document.querySelectorAll(".cheered").length`, "next0")
	ana.audit()
}

func TestSettingsTakeEffectInTheBrowser(t *testing.T) {
	app := Start(t)
	app.SetQuestions(BinaryQuestions(9))
	app.AddPlayer("ana")
	ana := openTab(t, app.URL, laptop).loginToVersus("ana@example.com")
	ana.open("/settings")
	for _, setting := range []string{"Efectos de sonido", "Feedback reducido", "desbloquear un logro", "ofertas de revancha"} {
		ana.press(setting)
	}
	ana.open("/versus/supervivencia")
	ana.overhear()
	ana.press("Jugar")
	for range 3 {
		ana.pick("No", "Fallaste")
	}
	ana.sees(".achievements", "Primeros pasos")
	ana.idle()
	ana.is(`Object.values(heard).join(" ") + " " + Versus.wants("rematch") + `+textOf("#toasts"), "0 0 0 false")

	ana.open("/settings")
	ana.is(`[...document.querySelectorAll("[data-setting]:checked")].map(box => box.dataset.setting)`, "reducedFeedback")
	ana.overhear()
	ana.press("Música de fondo")
	ana.is(`heard.notes > 0`, "true")
	ana.press("Efectos de sonido")
	ana.touch("[data-mute]", "")
	ana.is(`document.querySelector("[data-setting=muted]").checked`, "true")
	ana.is(`{ heard.notes = 0; Versus.sound("win"); await new Promise(done => setTimeout(done, 500)); return heard.notes; }`, "0")

	// A picture whose left third is red: dragging it to the right brings that third into the crop.
	ana.eval(`{
		const canvas = new OffscreenCanvas(900, 300), context = canvas.getContext("2d"), transfer = new DataTransfer();
		context.fillRect(0, 0, 900, 300);
		context.fillStyle = "red";
		context.fillRect(0, 0, 300, 300);
		transfer.items.add(new File([await canvas.convertToBlob()], "foto.png"));
		const field = document.querySelector("[type=file]");
		field.files = transfer.files;
		field.dispatchEvent(new Event("change", {bubbles: true}));
	}`)
	ana.touch(".cropper canvas", "")
	ana.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, ana.x, ana.y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, ana.x+300, ana.y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, ana.x+300, ana.y, chromedp.ButtonLeft))
	ana.audit()
	ana.press("Subir la imagen")
	ana.is(`{
		const avatar = document.querySelector(".who img"), context = new OffscreenCanvas(1, 1).getContext("2d");
		await avatar.decode();
		context.drawImage(avatar, 0, 0, 1, 1);
		return avatar.naturalWidth + " " + (context.getImageData(0, 0, 1, 1).data[0] > 240);
	}`, "256 true")
	ana.fill("password", "nueva1234", "repetida", "nueva1234")
	ana.sees("[data-password-match]", "Las contraseñas coinciden.")
}

func TestVersusPagesAreAccessibleAndFitAPhone(t *testing.T) {
	app := Start(t)
	app.SetQuestions(BinaryQuestions(12), NumericQuestions(2, "100"))
	user, rival := app.AddPlayer("ana").User, app.AddMember(strings.Repeat("Ñ", 32))
	won, near := app.PlaySolo(user, trivia.Survival, strings.Repeat("y ", 10)+"."), app.PlaySolo(user, trivia.Precision, "108 .")
	app.RecordDuel(user, rival, trivia.FinishedDuel{Mode: trivia.PrecisionDuel, Rated: true, WinnerID: rival.ID})
	app.Advance(time.Hour)
	ana := openTab(t, app.URL, phone).loginToVersus("ana@example.com")
	ana.is(textOf("#toasts"), "")
	for _, path := range []string{"/versus/ranking?modo=PRECISION_DUEL", "/versus/jugadores/" + user.ID} {
		ana.open(path)
		ana.audit()
	}
	ana.touch("footer button", "Tema claro")
	ana.touch("html.light footer button", "English")
	ana.is("document.documentElement.lang", "en")
	ana.eval(`localStorage.setItem("versus.settings", '{"reducedFeedback":true}')`) // axe would read colours in mid-flash
	for _, path := range []string{"/versus", "/versus/ranking", "/versus/estadisticas", "/settings",
		"/versus/supervivencia/" + won.ID + "?respuesta", "/versus/precision/" + near.ID + "?respuesta"} {
		ana.open(path)
		ana.audit()
	}
}
