package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	. "meaculpa/internal/apptest"
)

// errand is a kind of write that the kill test sends beside the splits. Each has a number that was never sent before.
type errand struct {
	name string
	send func(n int) (acknowledged bool)
	// stored selects the number of each one that is in the file, and whether it is whole.
	stored string

	last         int
	acknowledged []int
}

// openMarket gives characters 4 and 5, who are in no expedition, gold and a shop to spend it in.
func (b *books) openMarket(path string) []*errand {
	for i := 3; i < 5; i++ {
		b.must("POST", "/usuarios/jugadores", `{"discord_id":%q,"nombre":%q}`, PlayerID(i), Five[i])
		b.must("POST", "/usuarios/"+PlayerID(i)+"/personajes", `{"nombre":%q}`, Five[i])
	}
	b.must("POST", "/cargos", `{"personajes":[4,5],"oro":500000000,"objeto":"Daga","cantidad":10000,"motivo":"Herencia"}`)
	b.must("PUT", "/tienda", `{"abierta":true}`)
	b.must("POST", "/tienda/articulos", `{"item_id":%s,"precio":2,"existencias":null}`,
		readRows(b.t, path, `SELECT id FROM items WHERE name = 'Bomba'`)[0])
	return []*errand{
		{name: "purchase", send: b.buy, stored: `SELECT sum(quantity), sum(gold) = -2 * sum(quantity) FROM ledger WHERE kind = 'purchase' GROUP BY made_in`},
		{name: "trade", send: b.trade, stored: `SELECT max(gold), sum(gold) = 0 AND sum(quantity) = 0 AND max(quantity) = 1
			FROM ledger WHERE kind = 'transfer' GROUP BY made_in`},
		{name: "sign-up", send: b.signUp, stored: `SELECT r.character_name,
			EXISTS (SELECT 1 FROM participations WHERE expedition_id = r.expedition_id AND character_id = r.character_id) FROM join_requests r`},
	}
}

// create posts, and gives the id in the answer. It is not done if the program has died.
func (b *books) create(path, body string, args ...any) (id int64, done bool) {
	status, answer := b.call("POST", path, body, args...)
	if status != 0 && status != http.StatusCreated {
		b.t.Errorf("POST %s: %d %s", path, status, answer)
	}
	var made struct{ ID int64 }
	_ = json.Unmarshal([]byte(answer), &made) // not every answer has an id, and the kill may cut one short
	return made.ID, status == http.StatusCreated
}

func (b *books) buy(n int) bool {
	_, done := b.create("/tienda/comprar", `{"personaje_id":4,"articulo_id":1,"cantidad":%d}`, n)
	return done
}

func (b *books) trade(n int) bool {
	offer, done := b.create("/traspasos", `{"de":4,"para":5,"objetos":[{"objeto":"Daga"}],"a_cambio":{"oro":%d}}`, n)
	if done {
		_, done = b.create(fmt.Sprintf("/traspasos/%d/aceptar", offer), "")
	}
	return done
}

// signUp makes a player and an expedition for each sign-up, since a player may be in only one.
func (b *books) signUp(n int) bool {
	player := fmt.Sprint(700_000 + n)
	if _, done := b.create("/usuarios/jugadores", `{"discord_id":%q,"nombre":"Aspirante"}`, player); !done {
		return false
	}
	character, done := b.create("/usuarios/"+player+"/personajes", `{"nombre":"%d"}`, n)
	if !done {
		return false
	}
	expedition, done := b.create("/expediciones", `{"publicada":true}`)
	if done {
		_, done = b.create(fmt.Sprintf("/tablon/%d/inscripciones", expedition), `{"personaje_id":%d}`, character)
	}
	return done
}

// runErrands keeps a client at each errand until the program dies. It returns once one of each has been acknowledged.
func (b *books) runErrands(errands []*errand) (awaitClients func()) {
	var clients sync.WaitGroup
	begun := make(chan struct{}, len(errands))
	for _, e := range errands {
		clients.Go(func() {
			for i := range 40 {
				if e.last++; !e.send(e.last) {
					return
				}
				if e.acknowledged = append(e.acknowledged, e.last); i == 0 {
					begun <- struct{}{}
				}
			}
		})
	}
	for range errands {
		select {
		case <-begun:
		case <-time.After(patience):
			b.t.Fatal("a purchase, a trade or a sign-up was never acknowledged")
		}
	}
	return clients.Wait
}

// requireStored fails on an errand that was acknowledged and is lost, or that is there only in part, or twice.
func (b *books) requireStored(e *errand, path string) {
	b.t.Helper()
	stored := map[int]bool{}
	for _, row := range readRows(b.t, path, e.stored) {
		var n, whole int
		if _, err := fmt.Sscan(row, &n, &whole); err != nil || whole != 1 || stored[n] {
			b.t.Fatalf("a %s is half applied, or applied twice: %s", e.name, row)
		}
		stored[n] = true
	}
	for _, n := range e.acknowledged {
		if !stored[n] {
			b.t.Fatalf("%s %d was acknowledged, and is lost", e.name, n)
		}
	}
}
