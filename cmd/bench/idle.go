package main

import (
	"fmt"
	"log"
	"os"
	"time"
)

// measureIdle is the median of several servers, each 5 s after a login.
func measureIdle(dir string) []figure {
	var servers []*server
	for range *rounds {
		folder := must(os.MkdirTemp(dir, ""))
		newCommunity(folder, 1).close()
		s := startProgram(folder, *program)
		defer s.stop()
		logIn(s, 0).do("GET", "/dashboard", "", "")
		servers = append(servers, s)
	}
	time.Sleep(5 * time.Second)
	var own, whole []float64
	for _, s := range servers {
		own, whole = append(own, s.memory("RssAnon")), append(whole, s.memory("VmRSS"))
	}
	log.Printf("Memory idle: %.1f", own)
	return []figure{{name: "Memory idle, the process's own, MB", measured: fmt.Sprintf("%.0f with the binary's pages", median(whole)),
		value: median(own), limit: 15}}
}
