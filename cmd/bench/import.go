package main

import (
	"bytes"
	"fmt"
	"log"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"time"

	"meaculpa/game/dungeon"
	"meaculpa/game/rolltable"
)

// pause is the time between a DM's steps. With none, the DM alone would fill one of the cores.
const pause = 5 * time.Millisecond

// measureImport times one DM's rolls while an admin uploads, previews and confirms the largest file.
func measureImport(dir string) []figure {
	newCommunity(dir, 2).close()
	program := startProgram(dir, *program)
	defer program.stop()
	player, admin := logIn(program, 0), logIn(program, 1)
	round := 0
	return []figure{compare("A roll during a 10 MB import", "%.3f ms", 3, func() float64 {
		round++
		file, begun, done := largestTable(round), time.Now(), make(chan struct{})
		go func() {
			defer close(done)
			importTable(admin, file)
		}()
		defer func() { <-done }() // if a roll fails, the import must not fail too and hide why
		times := rollUntil(player, done)
		log.Printf("the import took %.1f s; the slowest of %d rolls, %.0f ms", time.Since(begun).Seconds(), len(times), slices.Max(times))
		return median(times)
	}, func() float64 {
		done := make(chan struct{})
		time.AfterFunc(time.Second, func() { close(done) })
		return median(rollUntil(player, done))
	})}
}

// rollUntil gives the time of each roll, in as many expeditions as it takes.
func rollUntil(d *dm, done <-chan struct{}) (times []float64) {
	for step := 0; ; step++ {
		if step%steps == 0 {
			d.begin()
		}
		if d.step() {
			times = append(times, d.took)
		}
		select {
		case <-done:
			return times
		case <-time.After(pause):
		}
	}
}

// largestTable is a CSV at the limits of both rows and bytes. Each round's replaces the one before.
func largestTable(round int) []byte {
	file := bytes.NewBufferString("Tirada;Resultado;Nota\n")
	note := strings.Repeat("Una inscripción medio borrada recorre la pared del fondo. ", 20)
	for row := 1; row <= rolltable.MaxRows; row++ {
		line := fmt.Sprintf("%d;Se oye el eco número %d.%d;%s", row, round, row, note)
		file.WriteString(strings.ToValidUTF8(line[:dungeon.MaxImport/rolltable.MaxRows-2], "") + "\n")
	}
	return file.Bytes()
}

func importTable(admin *dm, file []byte) {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	check(form.WriteField("clase", string(dungeon.TablesImport)))
	must(must(form.CreateFormFile("archivo", "ecos.csv")).Write(file))
	check(form.Close())
	request := must(http.NewRequest("POST", "http://"+admin.addr+"/admin/importar", &body))
	request.Header.Set("Content-Type", form.FormDataContentType())
	request.Header.Set("Cookie", admin.cookie)
	reply, err := http.DefaultTransport.RoundTrip(request)
	check(err)
	check(reply.Body.Close())
	if reply.StatusCode != http.StatusSeeOther {
		panic("the upload was answered with " + reply.Status)
	}
	preview := reply.Header.Get("Location")
	admin.do("GET", preview, "", "")
	if admin.do("POST", preview, "", "confirmado=1"); admin.header.Get("Location") != "/configuracion/tablas" {
		panic("the import was not confirmed")
	}
}
