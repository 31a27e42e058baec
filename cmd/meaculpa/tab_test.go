package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	. "meaculpa/internal/apptest"
	"meaculpa/internal/samples"
)

const (
	laptop, phone, smallPhone = 1280, 390, 320
	// patience only bounds a failure: nothing waits this long when all is well.
	patience = 40 * time.Second
)

// tab is a real Chromium. It reaches the server by a name, as a phone on the LAN would, so the page is no secure context.
// The test fails on any console error; a violation of the content security policy is one.
type tab struct {
	t       *testing.T
	ctx     context.Context
	base    string
	width   int64
	actions int // taps and filled boxes
	keys    int
	x, y    float64     // of the last tap
	offline atomic.Bool // the test has stopped the server, so requests may fail
}

var (
	refusalStatus = regexp.MustCompile(`^Failed to load resource: the server responded with a status of 4`)
	networkFault  = regexp.MustCompile(`^Failed to load resource: net::|^htmx:(afterRequest|sendError)|^WebSocket connection to`)
)

func openTab(t *testing.T, serverURL string, width int64) *tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("host-resolver-rules", "MAP dm.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "es-ES"), chromedp.Flag("no-proxy-server", true), chromedp.Flag("disable-component-update", true),
		// Headless Chromium claims to have no mouse unless told.
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"),
		chromedp.WSURLReadTimeout(2*patience))
	if path := os.Getenv("MEACULPA_CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stopChromium := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeTab := chromedp.NewContext(allocator)
	b := &tab{t: t, ctx: ctx, width: width, base: strings.Replace(serverURL, "127.0.0.1", "dm.test", 1)}
	console, drained := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(drained)
		for message, err := range console {
			expected := refusalStatus.MatchString(message.Text) || (b.offline.Load() && networkFault.MatchString(message.Text))
			if err == nil && !expected && (message.Type == "error" || message.Type == chromedp.ConsoleException) {
				t.Errorf("console: %s", message.Text)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); stopChromium(); <-drained })
	b.resize(width)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// resize changes the width, and leaves a phone a phone and a laptop a laptop.
func (b *tab) resize(width int64) {
	b.t.Helper()
	options := []chromedp.EmulateViewportOption{chromedp.EmulatePortrait}
	if b.width < laptop {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	if err := chromedp.Do(b.ctx, chromedp.EmulateViewport(width, 800, options...)); err != nil {
		b.t.Fatalf("%v (make test installs Chromium; or set MEACULPA_CHROMIUM)", err)
	}
}

func quote(text string) string { return string(Must(json.Marshal(text))) }

// try runs an expression, or a block in braces, and gives its value as text.
func (b *tab) try(script string) (string, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	if !strings.HasPrefix(script, "{") {
		script = "(" + script + ")"
	}
	return chromedp.Run(ctx, chromedp.Evaluate[string]("(async () => "+script+")().then(String)", chromedp.EvalAwaitPromise))
}

func (b *tab) eval(script string) string {
	b.t.Helper()
	value, err := b.try(script)
	if err != nil {
		b.t.Fatalf("%.200s: %v", script, err)
	}
	return value
}

// until waits for a script's value to pass a test, through any navigation.
func (b *tab) until(script, wanted string, passes func(string) bool) string {
	b.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		value, err := b.try(script)
		if err == nil && passes(value) {
			return value
		}
		if time.Now().After(deadline) {
			alerts, _ := b.try(textOf("[role=alert]:not([hidden]), #prompt"))
			b.t.Fatalf("%.200s\ngave %q, %v; want %s\nthe page says: %s", script, value, err, wanted, alerts)
		}
	}
}

func (b *tab) is(script, want string) {
	b.t.Helper()
	b.until(script, quote(want), func(got string) bool { return got == want })
}

func textOf(selector string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%s)].map(e => e.textContent.replace(/\s+/g, " ").trim()).join(" | ")`, quote(selector))
}

func (b *tab) sees(selector, part string) {
	b.t.Helper()
	b.until(textOf(selector), "it to hold "+quote(part), func(got string) bool { return strings.Contains(got, part) })
}

func (b *tab) idle() {
	b.t.Helper()
	b.is(`document.readyState === "complete" && !document.querySelector("[aria-busy], .htmx-request, .htmx-swapping, .htmx-settling")`, "true")
}

func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate(b.base + path))
	b.idle()
}

// loginAs logs in on the way to a page, or with "" to the user's home.
func (b *tab) loginAs(name, next string) {
	b.t.Helper()
	b.open("/login?siguiente=" + next)
	b.fill("discord_id", name, "password", Password)
	b.press("Entrar")
}

func (b *tab) login() *tab {
	b.t.Helper()
	b.loginAs(AdminID, "")
	b.sees("h1", "Expediciones")
	b.actions = 0
	return b
}

// touch taps or clicks, at its place on the screen, the first visible element that matches and holds the text.
func (b *tab) touch(selector, text string) {
	b.t.Helper()
	spot := b.until(fmt.Sprintf(`{
		const target = [...document.querySelectorAll(%s)].find(e => e.checkVisibility() && e.textContent.includes(%s));
		const centre = () => { const r = target.getClientRects()[0]; return [r.x + r.width / 2, r.y + r.height / 2]; };
		if (!target.contains(document.elementFromPoint(...centre()))) target.scrollIntoView({block: "center"});
		await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
		return target.contains(document.elementFromPoint(...centre())) ? centre().join(" ") : "covered";
	}`, quote(selector), quote(text)), "a place to tap", func(got string) bool { return got != "covered" })
	Must(fmt.Sscan(spot, &b.x, &b.y))
	if b.actions++; b.width < laptop {
		b.do(chromedp.TapXY(b.x, b.y))
	} else {
		b.do(chromedp.MouseClickXY(b.x, b.y))
	}
}

func (b *tab) press(text string) {
	b.t.Helper()
	b.touch("main :is(button, a, summary, .check)", text)
}

// answer taps one of the card's buttons, and waits for the card that follows.
func (b *tab) answer(value string) {
	b.t.Helper()
	b.step(func() { b.touch(fmt.Sprintf(`[name=boton][value="%s"]`, value), "") })
}

// step does something that changes the expedition, and waits until the page shows it.
func (b *tab) step(act func()) {
	b.t.Helper()
	const revision = `document.getElementById("pulse").dataset.revision`
	before := b.eval(revision)
	act()
	b.until(revision, "a new revision", func(got string) bool { return got != before })
	b.idle()
}

// fill takes pairs of a field's name and its value.
func (b *tab) fill(pairs ...string) {
	b.t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		field := fmt.Sprintf(`[...document.querySelectorAll('[name="%s"]')].find(e => e.checkVisibility())`, pairs[i])
		if b.until(field+".tagName", "a field", func(string) bool { return true }) == "SELECT" {
			b.eval(field + ".value = " + quote(pairs[i+1]))
		} else {
			b.eval(fmt.Sprintf(`(%[1]s.focus(), %[1]s.select())`, field))
			b.paste(pairs[i+1])
		}
		b.actions++
	}
}

func (b *tab) paste(text string) {
	b.t.Helper()
	Must(chromedp.Call(b.ctx, input.InsertText, input.InsertTextParams{Text: text}))
}

// typeKeys presses keys wherever the focus is, without waiting. A ⏎ is Enter.
func (b *tab) typeKeys(keys string) {
	b.t.Helper()
	for _, key := range keys {
		if b.keys++; key < ' ' {
			b.do(chromedp.KeyEvent(string(key)))
			continue
		}
		name, text, code := string(key), string(key), 0
		if key == '⏎' {
			name, text, code = "Enter", "\r", 13
		}
		// As a keyboard sends it: one event, whose character is not typed if the page cancels it.
		for _, event := range []string{fmt.Sprintf(`{"type":"keyDown","key":%q,"text":%q,"windowsVirtualKeyCode":%d}`, name, text, code), fmt.Sprintf(`{"type":"keyUp","key":%q}`, name)} {
			var params input.DispatchKeyEventParams
			if err := json.Unmarshal([]byte(event), &params); err != nil {
				b.t.Fatal(err)
			}
			Must(chromedp.Call(b.ctx, input.DispatchKeyEvent, params))
		}
	}
}

// enter types lines in the room's field, each of which must be taken.
func (b *tab) enter(lines ...string) {
	b.t.Helper()
	for _, line := range lines {
		b.step(func() { b.typeKeys(line + "⏎") })
	}
}

// audit fails on a serious axe-core finding, or if the page does not fit a small phone.
func (b *tab) audit() {
	b.t.Helper()
	b.idle()
	axe, err := os.ReadFile(filepath.Join(samples.Root(b.t), ".tools", "node_modules", "axe-core", "axe.min.js"))
	if err != nil {
		b.t.Fatalf("%v (make test installs it)", err)
	}
	if b.eval(`"axe" in window`) != "true" {
		b.eval("{" + string(axe) + "\n}")
	}
	page := b.eval("location.pathname + location.search")
	if findings := b.eval(`(await axe.run({resultTypes: ["violations"]})).violations.filter(v => /serious|critical/.test(v.impact))
		.map(v => v.id + ": " + v.nodes.map(n => n.html.slice(0, 150)).slice(0, 3)).join("\n")`); findings != "" {
		b.t.Errorf("axe on %s at %d px:\n%s", page, b.width, findings)
	}
	b.fits()
}

// brokenWords lists the words that are split over two lines. A run of over 18 letters is no word, and may be.
const brokenWords = `{
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range(), broken = [];
	while (texts.nextNode()) {
		const text = texts.currentNode;
		if (!text.parentElement.checkVisibility() || text.parentElement.closest("textarea, option, code, pre")) continue;
		for (const word of text.data.matchAll(/\S+/g)) {
			if (word[0].length > 18) continue;
			for (const part of word[0].matchAll(/[\p{L}\p{N}]{2,}/gu)) {
				range.setStart(text, word.index + part.index);
				range.setEnd(text, word.index + part.index + part[0].length);
				const [first, ...rest] = range.getClientRects();
				if (rest.some(line => line.top >= first.bottom - first.height / 2)) broken.push(part[0]);
			}
		}
	}
	return [...new Set(broken)].join(" ");
}`

// fits fails if the page scrolls sideways, or breaks a word, at 320 px.
func (b *tab) fits() {
	b.t.Helper()
	page := b.eval(`location.pathname + location.search + " in " + document.documentElement.lang`)
	if b.width != smallPhone {
		b.resize(smallPhone)
		defer b.resize(b.width)
	}
	b.eval("await document.fonts.ready")
	if wide := b.eval("document.documentElement.scrollWidth"); wide != fmt.Sprint(smallPhone) {
		b.t.Errorf("%s is %s px wide at %d px", page, wide, smallPhone)
		b.picture("wide " + page)
	}
	if words := b.eval(brokenWords); words != "" {
		b.t.Errorf("%s breaks these words at %d px: %s", page, smallPhone, words)
		b.picture("broken " + page)
	}
}
