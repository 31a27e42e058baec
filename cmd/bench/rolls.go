package main

import (
	"fmt"
	"log"
	"os"
	"sync"
	"time"
)

const (
	// steps is the length of each expedition: about three floors, a long evening.
	steps   = 300
	manyDMs = 32
)

func measureRolls(dir string) []figure {
	newCommunity(dir, manyDMs).close()
	floorDir := must(os.MkdirTemp(dir, "floor"))
	program, floor := startProgram(dir, *program), start(floorDir, must(os.Executable()), "-floor", floorDir)
	defer program.stop()
	defer floor.stop()
	dms, bare := make([]*dm, manyDMs), make([]*client, manyDMs)
	for n := range manyDMs {
		dms[n], bare[n] = logIn(program, n), &client{addr: floor.addr, cookie: "session=dm"}
	}

	var sizes []float64
	alone := func() float64 {
		var times []float64
		dms[0].begin()
		for range steps {
			if dms[0].step() {
				times, sizes = append(times, dms[0].took), append(sizes, float64(dms[0].card.size))
			}
		}
		return median(times)
	}
	alone()
	log.Printf("a card is %.0f bytes; %d steps reach floor %d", median(sizes), steps, dms[0].floor)
	path, form := fmt.Sprintf("/%.0f", median(sizes)), dms[0].form("14")

	latency := compare("A roll and its card, one DM", "%.3f ms", 2.5, alone, func() float64 {
		times := make([]float64, steps)
		for i := range times {
			bare[0].do("POST", path, "", form)
			times[i] = bare[0].took
		}
		return median(times)
	})
	throughput := compare("Rolls a second, 32 DMs", "%.0f", 0.8, func() float64 {
		for _, d := range dms {
			d.begin()
		}
		return perSecond(func(n int) { dms[n].step() })
	}, func() float64 { return perSecond(func(n int) { bare[n].do("POST", path, "", form) }) })
	throughput.atLeast = true
	return []figure{latency, throughput}
}

// perSecond has every DM make their steps at once.
func perSecond(step func(dm int)) float64 {
	begun := time.Now()
	var all sync.WaitGroup
	for n := range manyDMs {
		all.Go(func() {
			for range steps {
				step(n)
			}
		})
	}
	all.Wait()
	return manyDMs * steps / time.Since(begun).Seconds()
}
