package main

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	tables, viewersPerTable = 100, 10
	// stepInterval is the pause between one table's step and the next table's, so each table moves every 2 s or so.
	stepInterval = 20 * time.Millisecond
	// stepsPerTable is how many steps each table makes in one measurement.
	stepsPerTable = 3
)

// viewer follows a player link as its script does: it hears of a revision, and fetches the page.
type viewer struct {
	stream, pages client
	shown         atomic.Int64
	seen          map[string]bool // the revisions that it has drawn; read once it has stopped
}

func (v *viewer) follow(link string) {
	defer v.pages.close()
	events, err := v.stream.open("GET", link+"/eventos", "", "")
	check(err)
	defer events.Body.Close()
	check(v.stream.conn.SetDeadline(time.Now().Add(5 * time.Minute)))
	for lines := bufio.NewScanner(events.Body); lines.Scan(); {
		heard, isData := strings.CutPrefix(lines.Text(), "data: ")
		if shown := v.shown.Load(); isData && must(strconv.ParseInt(heard, 10, 64)) > shown {
			revision := between(v.pages.do("GET", link, boardHeaders(fmt.Sprint(shown), "0"), ""), `data-revision="`, `"`)
			v.seen[revision] = true
			v.shown.Store(must(strconv.ParseInt(revision, 10, 64)))
		}
	}
}

// table is an expedition with a player link.
type table struct {
	*dm
	link    string
	viewers []*viewer
	updates []string // its revisions since the viewers came
}

func (t *table) awaitViewers() {
	revision, deadline := must(strconv.ParseInt(t.card.revision, 10, 64)), time.Now().Add(requestTimeout)
	for _, v := range t.viewers {
		for v.shown.Load() < revision && time.Now().Before(deadline) {
			time.Sleep(time.Millisecond)
		}
	}
}

// playSteps gives the median time of the DMs' rolls.
func playSteps(all []*table) float64 {
	var times []float64
	for range stepsPerTable {
		for _, t := range all {
			if time.Sleep(stepInterval); t.step() {
				times = append(times, t.took)
			}
			t.updates = append(t.updates, t.card.revision)
		}
	}
	return median(times)
}

// playWatched is playSteps with every table's viewers connected. It counts the updates that one of them did not draw.
func playWatched(all []*table, missed, due *int) float64 {
	var following sync.WaitGroup
	for _, t := range all {
		t.viewers, t.updates = nil, nil
		for range viewersPerTable {
			v := &viewer{stream: client{addr: t.addr}, pages: client{addr: t.addr}, seen: map[string]bool{}}
			t.viewers = append(t.viewers, v)
			following.Go(func() { v.follow(t.link) })
		}
		t.awaitViewers()
	}
	took := playSteps(all)
	for _, t := range all {
		t.awaitViewers()
		for _, v := range t.viewers {
			v.stream.conn.Close()
		}
	}
	following.Wait()
	for _, t := range all {
		for _, v := range t.viewers {
			for _, revision := range t.updates {
				if *due++; !v.seen[revision] {
					*missed++
				}
			}
		}
	}
	return took
}

func measureViewers(dir string) []figure {
	newCommunity(dir, 1).close()
	program := startProgram(dir, *program)
	defer program.stop()
	first := logIn(program, 0)
	all := make([]*table, tables)
	for i := range all {
		t := &table{dm: first.inAnotherTab()}
		t.begin()
		for range i % 40 { // so that the tables are at different points of a floor
			t.step()
		}
		t.link, all[i] = t.share(), t
	}
	var missed, due int
	latency := compare("A roll with 1,000 viewers, against none", "%.3f ms", 1.5,
		func() float64 { return playWatched(all, &missed, &due) }, func() float64 { return playSteps(all) })
	return []figure{latency,
		{name: "Updates that a viewer missed", measured: fmt.Sprintf("%d of %d", missed, due), value: float64(missed)},
		{name: "Memory at its peak with the viewers, MB", value: program.memory("VmHWM"), limit: 130},
	}
}
