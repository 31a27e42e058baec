package main

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	. "meaculpa/internal/apptest"
)

func TestAFullDiskLosesNothingAndTheServerCarriesOn(t *testing.T) {
	t.Parallel()
	p, b := openBooks(t)
	live := filepath.Join(p.dir, databaseFile)
	// The kernel refuses to let the server's files grow, as it does when a disk is full.
	room := func(size uint64) {
		if err := unix.Prlimit(p.command.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	room(uint64(Must(os.Stat(live+"-wal")).Size()) + 200_000)
	var clients sync.WaitGroup
	refused := make(chan string, 120)
	for range 6 {
		clients.Go(func() {
			for range 20 {
				if status, answer := b.split(); status != http.StatusCreated {
					refused <- fmt.Sprint(status, answer)
				}
			}
		})
	}
	clients.Wait()
	if close(refused); len(refused) == 0 || len(b.answered) == 0 {
		t.Fatalf("%d writes went through and %d did not", len(b.answered), len(refused))
	}
	for answer := range refused {
		if !strings.HasPrefix(answer, "507") || !strings.Contains(answer, "disco del servidor está lleno") {
			t.Fatalf("with the disk full: %s", answer)
		}
	}
	b.must("GET", "/gameplay/resumen-expedicion/1", "")
	room(unix.RLIM_INFINITY)
	if status, answer := b.split(); status != http.StatusCreated {
		t.Errorf("with room again: %d %s", status, answer)
	}
	if stored := b.stored(live); !maps.Equal(stored, b.answered) {
		t.Errorf("%d splits were acknowledged, and %d are there", len(b.answered), len(stored))
	}
	says(t, 0, "add up", "check", "--data", p.dir)
}

// peakMemory is the most that a process has held, in MB.
func peakMemory(p *process) (mb int) {
	_, rest, _ := strings.Cut(string(Must(os.ReadFile(fmt.Sprintf("/proc/%d/status", p.command.Process.Pid)))), "VmHWM:")
	Must(fmt.Sscan(rest, &mb))
	return mb >> 10
}

func TestADMPlaysOnThroughSlowClientsLargeBodiesAndAFloodOfLogins(t *testing.T) {
	t.Parallel()
	p, b := openBooks(t)
	const post = "POST /api/auth/login HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000\r\n\r\n"
	var strangers sync.WaitGroup
	stall := func(count int, sent string) {
		for range count {
			conn := Must(net.Dial("tcp", strings.TrimPrefix(p.url, "http://")))
			strangers.Go(func() {
				defer conn.Close()
				_ = conn.SetDeadline(time.Now().Add(3 * patience))
				_, _ = io.WriteString(conn, sent) // it may be thrown out while it writes
				reply, err := http.ReadResponse(bufio.NewReader(conn), nil)
				if err == nil {
					defer reply.Body.Close()
				}
				if os.IsTimeout(err) || (err == nil && reply.StatusCode/100 != 4) {
					t.Errorf("a client that sent %.40q was not turned away: %v, %v", sent, reply, err)
				}
			})
		}
	}
	stall(600, "GET /login HTTP/1.1\r\nHost: x\r\n")
	stall(100, post+"{")
	stall(400, post+strings.Repeat(" ", 999_000))

	statuses, stranger := make(chan int, 220), &books{url: p.url}
	for i := range cap(statuses) {
		strangers.Go(func() {
			password := "mal"
			if i%11 == 0 {
				password = strings.Repeat("x", 1<<20)
			}
			status, _ := stranger.call("POST", "/auth/login", `{"email":"nadie%d@example.com","password":%q}`, i, password)
			statuses <- status
		})
	}
	for range 30 {
		if status, answer := b.split(); status != http.StatusCreated {
			t.Errorf("the DM got %d %s", status, answer)
		}
	}
	strangers.Wait()
	close(statuses)
	counts := map[int]int{}
	for status := range statuses {
		counts[status]++
	}
	t.Logf("logins: %v; peak memory %d MB", counts, peakMemory(p))
	if checked := counts[http.StatusUnauthorized] + counts[http.StatusForbidden]; checked == 0 || checked > 60 || counts[http.StatusTooManyRequests] < 140 {
		t.Errorf("the logins were answered %v", counts)
	}
	if status, answer := b.call("POST", "/expediciones", "%s", strings.Repeat(" ", 1<<20+1)); status != http.StatusRequestEntityTooLarge {
		t.Errorf("an oversized body: %d %s", status, answer)
	}
	// 400 MB were offered. The race detector multiplies memory, so make test runs this again without it.
	if peak := peakMemory(p); !raceDetector && peak > 200 {
		t.Errorf("the server held %d MB", peak)
	}
}
