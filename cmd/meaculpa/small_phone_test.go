package main

import (
	"regexp"
	"strings"
	"testing"

	. "meaculpa/internal/apptest"
)

// pageLinks lists where a page's links lead on this site, files apart.
const pageLinks = `[...document.querySelectorAll("a[href^='/']:not([download])")].map(a => a.getAttribute("href").split("#")[0])
	.filter(href => !/\.(csv|xlsx|json|md|ics|db|gz)\b|^\/api\//.test(href)).join("\n")`

// sameKind makes one address of those that differ only in an id, or in the values of their query.
var sameKind = regexp.MustCompile(`[0-9a-f-]{36}|\d+|=[^&]*|spiders/.*`)

func TestEveryLinkedPageFitsASmallPhoneInBothLanguages(t *testing.T) {
	app := Start(t)
	app.Play(app.Descend(1, "Maximiliano", "Bartolomea", "Carla", "Darío", "Elsa"), "5 1 10 14 16 4 7", "1 b", "9", "t")
	app.Publish("La noche de los gemelos", 5, false)
	app.Endow(1, 1250, "Poción de curación", 2)
	link := app.Login(AdminID).PlayerLink()
	admin := openTab(t, app.URL, smallPhone).login()
	for _, language := range []string{"es", "en"} {
		waiting, seen := []string{"/dashboard", link}, map[string]bool{}
		for ; len(waiting) > 0; waiting = waiting[1:] {
			kind := sameKind.ReplaceAllString(waiting[0], "")
			if seen[kind] {
				continue
			}
			seen[kind] = true
			admin.open(waiting[0])
			admin.is("document.documentElement.lang", language)
			admin.eval(`document.querySelectorAll("details:not([name])").forEach(fold => fold.open = true)`)
			admin.fits()
			waiting = append(waiting, strings.Fields(admin.eval(pageLinks))...)
		}
		if t.Logf("%d kinds of page", len(seen)); len(seen) < 50 || !seen["/campamento"] {
			t.Errorf("the links led only to %v", seen)
		}
		admin.touch("footer [name=idioma]", "")
		admin.until("document.documentElement.lang", "another language", func(got string) bool { return got != language })
	}
}
