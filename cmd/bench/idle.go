package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"time"
)

// idleMemory is the median of several starts.
func idleMemory(dir, name string, fromDisk bool) figure {
	var resident, data []float64
	for range *rounds {
		all, own := startAndRest(dir, fromDisk)
		resident, data = append(resident, all), append(data, own)
	}
	log.Printf("%s: %.1f", name, resident)
	return figure{name: name, measured: fmt.Sprintf("%.0f of data", median(data)), value: median(resident), limit: 35}
}

// startAndRest serves a folder, logs in, and waits. Linux maps more of a binary that has just been written than
// of one that it reads from disk, as it does after a restart; fromDisk empties its cache of the binary first.
func startAndRest(dir string, fromDisk bool) (resident, data float64) {
	binary := filepath.Join(must(os.MkdirTemp(dir, "")), "meaculpa")
	check(os.WriteFile(binary, must(os.ReadFile(*program)), 0o700))
	if fromDisk {
		check(exec.Command("dd", "of="+binary, "oflag=nocache", "conv=notrunc,fdatasync", "count=0").Run())
	}
	newCommunity(filepath.Dir(binary), 1).close()
	s := startProgram(filepath.Dir(binary), binary)
	defer s.stop()
	logIn(s, 0).do("GET", "/dashboard", "", "")
	time.Sleep(5 * time.Second)
	return s.memory("VmRSS"), s.memory("RssAnon")
}
