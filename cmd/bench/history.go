package main

import "os"

// measureHistory compares pages over a long history with the same pages over a tenth of it.
func measureHistory(dir string) (figures []figure) {
	var dms []*dm
	for _, size := range []int{*history, *history / 10} {
		folder := must(os.MkdirTemp(dir, ""))
		c := newCommunity(folder, 1)
		c.addHistory(size)
		c.close()
		program := startProgram(folder, *program)
		defer program.stop()
		d := logIn(program, 0)
		d.begin()
		for range 60 {
			d.step()
		}
		dms = append(dms, d)
	}
	for _, page := range []struct{ name, path string }{
		{"The DM's screen", ""}, {"Dashboard", "/dashboard"}, {"Ledger", "/personajes/1"}, {"Ranking", "/versus/ranking?modo=SURVIVAL"},
		{"Mochila", "/personajes/1/mochila"}, {"Shop", "/tienda?personaje=1"}, {"Roster", "/personajes"},
	} {
		timer := func(d *dm) func() float64 {
			path := page.path
			if path == "" {
				path = d.expedition + "/piso"
			}
			return func() float64 {
				return medianOf(200, func() float64 {
					d.do("GET", path, "", "")
					return d.took
				})
			}
		}
		figures = append(figures, compare(page.name+", ten times the history", "%.3f ms", 1.3, timer(dms[0]), timer(dms[1])))
	}
	return figures
}
