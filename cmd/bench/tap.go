package main

import (
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const (
	phoneSlowdown = 4
	tapsARound    = 15
)

// stopwatch times a tap from its click to the frame that shows the reply. A tap on the floor's title is the bare case:
// it fetches a few bytes and waits for a frame. A message posted from a frame's callback arrives once that frame is painted.
const stopwatch = `
const painted = () => new Promise(done => requestAnimationFrame(() => {
	const channel = new MessageChannel();
	channel.port1.onmessage = () => done(performance.now());
	channel.port2.postMessage(0);
}));
window.arm = selector => void (window.took = new Promise((done, fail) => {
	setTimeout(() => fail(new Error("a tap on " + selector + " drew nothing")), 10000);
	addEventListener("click", async event => {
		if (!event.target.closest(selector)) return fail(new Error("a tap on " + selector + " hit " + event.target.outerHTML));
		if (selector === "h1") await fetch(document.querySelector("[rel=icon]").href, {cache: "no-store"}).then(reply => reply.text());
		else await new Promise(drawn => document.addEventListener("board:drawn", drawn, {once: true}));
		done(await painted() - event.timeStamp);
	}, {once: true, capture: true});
}));
window.aim = async selector => {
	const target = document.querySelector(selector);
	target.scrollIntoView({block: "center"});
	await new Promise(done => setTimeout(done, 150 + Math.random() * 17));
	arm(selector);
	const box = target.getBoundingClientRect();
	return [box.x + box.width / 2, box.y + box.height / 2];
};
window.press = selector => {
	arm(selector);
	document.querySelector(selector).click();
	return took;
};
true`

// phone is Chromium at 390 px with its processor slowed.
type phone struct{ ctx context.Context }

// measureTap compares a tap on the pad with a bare fetch and a frame, on the same page.
func measureTap(dir string) []figure {
	newCommunity(dir, 1).close()
	server := startProgram(dir, *program)
	defer server.stop()
	d := logIn(server, 0)
	d.begin()

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if path := os.Getenv("MEACULPA_CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	limited, cancel := context.WithTimeout(context.Background(), 10*time.Minute)
	defer cancel()
	allocator, stopChromium := chromedp.NewExecAllocator(limited, options...)
	defer stopChromium()
	ctx, closeTab := chromedp.NewContext(allocator)
	defer closeTab()
	p, site := phone{ctx}, "http://"+server.addr
	check(chromedp.Do(ctx, chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Navigate(site+"/login")))
	must(chromedp.Run(ctx, chromedp.Evaluate[string](fmt.Sprintf("document.cookie = %q", d.cookie))))
	check(chromedp.Do(ctx, chromedp.Navigate(site+d.expedition+"/piso")))
	must(chromedp.Run(ctx, chromedp.Evaluate[bool](stopwatch)))
	must(chromedp.Call(ctx, emulation.SetCPUThrottlingRate, emulation.SetCPUThrottlingRateParams{Rate: phoneSlowdown}))

	roll := func() float64 {
		for {
			d.read([]byte(must(chromedp.Run(ctx, chromedp.Evaluate[string](`document.getElementById("table").innerHTML`)))))
			if d.card.room == "0" {
				p.press(`form[action$="/pisos"] button`)
				continue
			}
			switch text, isRoll := d.answer(); {
			case isRoll:
				return p.tap(`[name=boton][value="` + text + `"]`)
			case strings.HasPrefix(d.card.expect, "finish"):
				p.press("#send")
			default:
				p.press(`[name=boton][value="` + text + `"]`)
			}
		}
	}
	bare := func() float64 { return p.tap("h1") }
	return []figure{compare("Tap to painted card, on a slow phone", "%.0f ms", 2.5,
		func() float64 { return medianOf(tapsARound, roll) }, func() float64 { return medianOf(tapsARound, bare) })}
}

// tap touches an element, and gives the milliseconds until its result was painted.
func (p phone) tap(selector string) float64 {
	spot := must(chromedp.Run(p.ctx, chromedp.Evaluate[[]float64](fmt.Sprintf("aim(%q)", selector), chromedp.EvalAwaitPromise)))
	check(chromedp.Do(p.ctx, chromedp.TapXY(spot[0], spot[1])))
	return must(chromedp.Run(p.ctx, chromedp.Evaluate[float64]("took", chromedp.EvalAwaitPromise)))
}

// press answers a step that is not timed. A touch this soon after the last would be ignored, as half of a double tap.
func (p phone) press(selector string) {
	must(chromedp.Run(p.ctx, chromedp.Evaluate[float64](fmt.Sprintf("press(%q)", selector), chromedp.EvalAwaitPromise)))
}
