package main

import (
	"fmt"
	"log"
	"net/url"
	"os"
	"strings"

	"meaculpa/game/dungeon"
)

const (
	// crowd is the enemies of each room. A dungeon has too few rooms to make an expedition long with fewer.
	crowd = 40
	// potion is what the first character uses again and again.
	potion = "Poción de curación"
)

// evening is an expedition that has been played down to the last floor, on a server of its own.
type evening struct {
	*dm
	link, token string
}

// measureLength compares a long expedition with one a tenth as long.
func measureLength(dir string) (figures []figure) {
	var both []*evening
	for _, steps := range []int{*length, *length / 10} {
		folder := must(os.MkdirTemp(dir, ""))
		newCommunity(folder, 1).close()
		program := startProgram(folder, *program)
		defer program.stop()
		both = append(both, playEvening(logIn(program, 0), steps))
	}
	for _, row := range []struct {
		name    string
		limit   float64
		repeats int
		once    func(*evening) float64
	}{
		{"A roll", 1.5, 100, (*evening).timeRoll},
		{"An undo", 1.5, 100, (*evening).timeUndo},
		{"Using an item", 1.5, 100, (*evening).timeUse},
		{"Summary", 10, 7, func(e *evening) float64 { return e.timeGet(e.expedition + "/resumen") }},
		{"Settlement", 10, 7, func(e *evening) float64 { return e.timeGet(e.expedition + "/liquidacion") }},
		{"Player link", 10, 7, func(e *evening) float64 { return e.timeGet(e.link) }},
		{"Participants", 10, 100, func(e *evening) float64 { return e.timeGet("/api" + e.expedition + "/participaciones") }},
		{"Setting gold", 10, 20, (*evening).timeSetGold},
	} {
		timer := func(e *evening) func() float64 {
			return func() float64 {
				// A step that stays. Otherwise every reply would look past all the undone ones, and hide what length costs.
				e.post("/salas/"+e.card.room+"/notas", "notas="+e.card.revision)
				return medianOf(row.repeats, func() float64 { return row.once(e) })
			}
		}
		figures = append(figures, compare(row.name+", ten times the expedition", "%.3f ms", row.limit, timer(both[0]), timer(both[1])))
	}
	return figures
}

// playEvening gives the first character many potions, plays these many steps, and then opens an ordinary room on the last floor.
func playEvening(d *dm, steps int) *evening {
	d.begin()
	d.post("/salas/"+d.card.room+"/objetos", "cantidad=10000&objeto="+url.QueryEscape(potion))
	d.post("/salas/"+d.card.room+"/objetos/1", "texto=1")
	crowded := ""
	for range steps {
		if strings.HasPrefix(d.card.expect, "die.enemy") && crowded != d.card.room {
			crowded = d.card.room
			d.enter(fmt.Sprint("e", crowd))
		} else {
			d.step()
		}
	}
	log.Printf("%d steps reach floor %d", steps, d.floor)
	d.floor = dungeon.Floors - 1
	d.nextFloor()
	d.step()
	d.enter("e4")

	login := d.do("POST", "/api/auth/login", "", fmt.Sprintf(`{"discord_id":%q,"password":%q}`, dmID(0), password))
	token := between(login, `"access_token":"`, `"`)
	return &evening{dm: d, link: d.share(), token: token}
}

// timeRoll takes its roll back, so that the expedition stays as long as it was.
func (e *evening) timeRoll() float64 {
	e.step()
	took := e.took
	e.post("/deshacer", "")
	return took
}

func (e *evening) timeUndo() float64 {
	e.step()
	e.post("/deshacer", "")
	return e.took
}

func (e *evening) timeUse() float64 {
	e.post("/mochilas/1/usar", "cantidad=1&objeto="+url.QueryEscape(potion))
	took := e.took
	e.post("/deshacer", "")
	return took
}

func (e *evening) timeSetGold() float64 {
	bearer := "Authorization: Bearer " + e.token + "\r\n"
	member := between(e.do("GET", "/api"+e.expedition+"/participaciones", bearer, ""), `"id":`, ",")
	e.do("PUT", "/api/expediciones/participaciones/"+member+"/oro", bearer, `{"oro":1}`)
	took := e.took
	e.post("/deshacer", "")
	return took
}

func (e *evening) timeGet(path string) float64 {
	e.do("GET", path, "Authorization: Bearer "+e.token+"\r\n", "")
	return e.took
}
