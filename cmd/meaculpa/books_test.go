package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	. "meaculpa/internal/apptest"
)

// books is a DM's client of a running program, with one room to split gold in.
type books struct {
	t          *testing.T
	url, token string
	room       int64

	mu       sync.Mutex
	last     int64
	answered map[int64]bool // by amount; each is sent once
}

// openBooks starts a program on a new folder, with an expedition of three under way.
func openBooks(t *testing.T) (*process, *books) {
	t.Helper()
	dir := t.TempDir()
	if code, _, problem := command(t, Password, "admin", "create", "--data", dir, "--discord-id", AdminID, "--name", "Marta"); code != 0 {
		t.Fatal(problem)
	}
	p := startProcess(t, dir, "127.0.0.1:0")
	b := &books{t: t, url: p.url, room: 1, answered: map[int64]bool{}}
	b.login()
	b.must("POST", "/expediciones", "")
	for i, name := range Five[:3] {
		b.must("POST", "/usuarios/jugadores", `{"discord_id":%q,"nombre":%q}`, PlayerID(i), name)
		b.must("POST", "/usuarios/"+PlayerID(i)+"/personajes", `{"nombre":%q}`, name)
		b.must("POST", "/expediciones/1/participaciones", `{"usuario_id":%q,"personaje_id":%d}`, PlayerID(i), i+1)
	}
	b.must("PUT", "/expediciones/1", `{"estado":"en_curso"}`)
	b.must("POST", "/gameplay/generar-layout-piso", `{"expedicion_id":1,"piso":1}`)
	return p, b
}

// call gives status 0 if the program did not answer.
func (b *books) call(method, path, body string, args ...any) (status int, answer string) {
	request := Must(http.NewRequest(method, b.url+"/api"+path, strings.NewReader(fmt.Sprintf(body, args...))))
	request.Header.Set("Authorization", "Bearer "+b.token)
	request.Close = true
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer reply.Body.Close()
	text, _ := io.ReadAll(reply.Body) // the status alone acknowledges
	return reply.StatusCode, string(text)
}

func (b *books) must(method, path, body string, args ...any) []byte {
	b.t.Helper()
	status, answer := b.call(method, path, body, args...)
	if status/100 != 2 {
		b.t.Fatalf("%s %s: %d %s", method, path, status, answer)
	}
	return []byte(answer)
}

func (b *books) login() {
	b.t.Helper()
	var tokens struct {
		Access string `json:"access_token"`
	}
	if err := json.Unmarshal(b.must("POST", "/auth/login", `{"discord_id":%q,"password":%q}`, AdminID, Password), &tokens); err != nil {
		b.t.Fatal(err)
	}
	b.token = tokens.Access
}

// split shares an amount that was never sent before: a step, a split and three lines.
func (b *books) split() (status int, answer string) {
	b.mu.Lock()
	b.last++
	amount := b.last
	b.mu.Unlock()
	status, answer = b.call("POST", "/gameplay/repartir-oro-habitacion", `{"historial_habitacion_id":%d,"oro_total":%d}`, b.room, amount)
	b.mu.Lock()
	defer b.mu.Unlock()
	if status == http.StatusCreated {
		b.answered[amount] = true
	}
	return status, answer
}

// underLoad splits from six clients, until so many more are acknowledged and meanwhile has returned.
func (b *books) underLoad(more int, meanwhile func()) {
	b.t.Helper()
	acknowledged, stop := make(chan struct{}, more), make(chan struct{})
	var clients sync.WaitGroup
	for range 6 {
		clients.Go(func() {
			for range 500 {
				status, answer := b.split()
				if status != 0 && status != http.StatusCreated {
					b.t.Errorf("a split: %d %s", status, answer)
				}
				if status != http.StatusCreated {
					return
				}
				select {
				case <-stop:
					return
				case acknowledged <- struct{}{}:
				default:
				}
			}
		})
	}
	for range more {
		select {
		case <-acknowledged:
		case <-time.After(patience):
			b.t.Fatal("the program acknowledges nothing")
		}
	}
	meanwhile()
	close(stop)
	clients.Wait()
}

// stored reads the amounts whose split is in a database, and fails on one that is there only in part, or twice.
func (b *books) stored(path string) map[int64]bool {
	b.t.Helper()
	amounts := map[int64]bool{}
	for _, row := range readRows(b.t, path, `SELECT s.args ->> 'amount', count(l.id), sum(l.gold) FROM steps s
		LEFT JOIN ledger l ON l.made_in = s.id WHERE s.kind = 'split' GROUP BY s.id`) {
		var amount, lines, gold int64
		if _, err := fmt.Sscan(row, &amount, &lines, &gold); err != nil || lines != 3 || gold != amount || amounts[amount] {
			b.t.Errorf("a split is half applied, or applied twice: %s", row)
		}
		amounts[amount] = true
	}
	return amounts
}

func (b *books) requireAll(acknowledged, stored map[int64]bool) {
	b.t.Helper()
	for amount := range acknowledged {
		if !stored[amount] {
			b.t.Fatalf("the split of %d was acknowledged, and is lost", amount)
		}
	}
}

// says runs a command, and fails unless it exits so and says this.
func says(t *testing.T, wantCode int, part string, args ...string) {
	t.Helper()
	if code, stdout, stderr := command(t, "", args...); code != wantCode || !strings.Contains(stdout+stderr, part) {
		t.Fatalf("%v: exit %d, %s%s; want %d and %q", args, code, stdout, stderr, wantCode, part)
	}
}
