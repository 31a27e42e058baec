package main

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"strconv"
	"strings"
)

// dm plays one expedition through the pages, sending what the floor screen's script sends.
type dm struct {
	client
	dice       *rand.Rand
	expedition string // its address
	floor      int
	card       card
}

// card is what the last reply showed.
type card struct {
	nonce, expect, shape, revision, room string
	size                                 int
}

func logIn(s *server, n int) *dm {
	d := &dm{client: client{addr: s.addr}, dice: rand.New(rand.NewPCG(1, uint64(n)))}
	d.do("POST", "/login", "", url.Values{"discord_id": {dmID(n)}, "password": {password}}.Encode())
	d.cookie, _, _ = strings.Cut(d.header.Get("Set-Cookie"), ";")
	return d
}

// inAnotherTab is the same DM in another tab.
func (d *dm) inAnotherTab() *dm {
	return &dm{client: client{addr: d.addr, cookie: d.cookie}, dice: d.dice}
}

// begin starts a new expedition with the party of the first.
func (d *dm) begin() {
	d.do("POST", "/expediciones", "", "grupo_de=1")
	d.expedition, d.floor = d.header.Get("Location"), 0
	d.do("POST", d.expedition+"/estado", "", "estado=en_curso")
	d.nextFloor()
}

func (d *dm) nextFloor() {
	d.floor++
	d.do("POST", d.expedition+"/pisos", "", fmt.Sprintf("piso=%d&incluir_bonus=1&incluir_evento=1", d.floor))
	d.read(d.do("GET", d.expedition+"/piso", "", ""))
}

func (d *dm) read(page []byte) {
	d.card = card{nonce: between(page, `name="nonce" value="`, `"`), expect: between(page, `name="espera" value="`, `"`), shape: between(page, `data-shape="`, `"`),
		revision: between(page, `data-revision="`, `"`), room: between(page, `data-room="`, `"`), size: len(page)}
}

// answer is what to type for the card, and whether it is the face of a die.
func (d *dm) answer() (text string, isRoll bool) {
	switch kind, _, _ := strings.Cut(d.card.expect, "."); kind {
	case "die":
		if sides := must(strconv.Atoi(d.card.shape[1:])); sides > 0 {
			return strconv.Itoa(1 + d.dice.IntN(sides)), true
		}
		return "s", false
	case "holder":
		return strconv.Itoa(1 + d.dice.IntN(partySize)), false
	case "variant", "count":
		return "1", false
	case "gold":
		return "t", false
	default:
		return "c", false
	}
}

func (d *dm) form(text string) string {
	return "nonce=" + d.card.nonce + "&volver=" + url.QueryEscape(d.expedition+"/piso") + "&espera=" + url.QueryEscape(d.card.expect) + "&texto=" + text
}

func boardHeaders(revision, room string) string {
	return "HX-Request: true\r\nMeaculpa-Revision: " + revision + "\r\nMeaculpa-Room: " + room + "\r\n"
}

// step answers the card once, going down a floor first if this one is finished, and reports whether that was a roll.
func (d *dm) step() (isRoll bool) {
	if d.card.room == "0" {
		d.nextFloor()
	}
	text, isRoll := d.answer()
	d.enter(text)
	return isRoll
}

// enter types a line in the card's field.
func (d *dm) enter(text string) { d.send("/salas/"+d.card.room+"/entrada", d.form(text)) }

// post sends another form of the floor screen.
func (d *dm) post(path, fields string) { d.send(path, "nonce="+d.card.nonce+"&"+fields) }

func (d *dm) send(path, form string) {
	before := d.card
	d.read(d.do("POST", d.expedition+path, boardHeaders(before.revision, before.room), form))
	if d.header.Get("Meaculpa-Outcome") != "done" || d.card.revision == before.revision {
		panic(fmt.Sprintf("%s %s was not taken for %s", path, form, before.expect))
	}
}

// share makes the expedition's player link, and gives its path.
func (d *dm) share() string {
	d.do("POST", d.expedition+"/compartir", "", "")
	return "/ver/" + between(d.do("GET", d.expedition+"/compartir", "", ""), "/ver/", "<")
}
