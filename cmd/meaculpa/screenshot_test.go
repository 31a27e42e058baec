package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/chromedp/chromedp"

	. "meaculpa/internal/apptest"
)

var shots = flag.String("shots", "", "save pictures of the browser tests' screens in this `folder`")

// shot saves the screen at a phone's width and at a laptop's, if -shots asks for it.
func (b *tab) shot(name string) {
	if *shots == "" {
		return
	}
	b.idle()
	scrollBack := "scrollTo(0, " + b.eval("scrollY") + ")" // resizing moves the page
	for _, width := range []int64{laptop, phone} {
		b.resize(width)
		b.eval(scrollBack)
		b.picture(fmt.Sprint(name, " ", width))
	}
	b.resize(b.width)
	b.eval(scrollBack)
}

// picture saves the screen as it is, if -shots asks for it.
func (b *tab) picture(name string) {
	if *shots == "" {
		return
	}
	file := filepath.Join(*shots, regexp.MustCompile(`\W+`).ReplaceAllString(name, "-")+".png")
	if err := os.WriteFile(file, Must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot())), 0o644); err != nil {
		b.t.Fatal(err)
	}
}
