package main

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// requestTimeout bounds every request.
const requestTimeout = 30 * time.Second

// server is a process that we started.
type server struct {
	*exec.Cmd
	addr string
}

func start(dir, binary string, args ...string) *server {
	s := &server{Cmd: exec.Command(binary, args...)}
	log := must(os.Create(filepath.Join(dir, "log")))
	defer log.Close()
	s.Stderr = log
	output := bufio.NewReader(must(s.StdoutPipe()))
	check(s.Start())
	_, s.addr, _ = strings.Cut(strings.TrimSpace(must(output.ReadString('\n'))), "http://")
	return s
}

// startProgram serves a folder with the defaults, once the day's backup has been made.
func startProgram(dir, binary string) *server {
	s := start(dir, binary, "serve", "--addr", "127.0.0.1:0", "--data", dir)
	for range 3000 {
		if log := must(os.ReadFile(filepath.Join(dir, "log"))); bytes.Contains(log, []byte("backed up")) {
			return s
		}
		time.Sleep(100 * time.Millisecond)
	}
	s.stop()
	panic("the daily backup was not made")
}

func (s *server) stop() {
	check(s.Process.Kill())
	_ = s.Wait() // it says only that it was killed
}

// memory reads a line of the process's status, in MB. It needs Linux.
func (s *server) memory(line string) float64 {
	_, rest, _ := strings.Cut(string(must(os.ReadFile(fmt.Sprintf("/proc/%d/status", s.Process.Pid)))), line+":")
	var kB float64
	must(fmt.Sscan(rest, &kB))
	return kB * 1024 / 1e6
}

// client is one connection. It is leaner than http.Client, whose own cost would make every ratio look better.
type client struct {
	addr, cookie string
	conn         net.Conn
	reader       *bufio.Reader
	body         bytes.Buffer
	header       http.Header
	took         float64 // the last request, in milliseconds
}

// open sends a request as a browser would, and reads the reply's header. More is further lines of header.
func (c *client) open(method, path, more, form string) (*http.Response, error) {
	if c.conn == nil {
		c.conn = must(net.Dial("tcp", c.addr))
		c.reader = bufio.NewReader(c.conn)
	}
	check(c.conn.SetDeadline(time.Now().Add(requestTimeout)))
	if _, err := fmt.Fprintf(c.conn, "%s %s HTTP/1.1\r\nHost: %s\r\nCookie: %s\r\nAccept-Encoding: gzip\r\nAccept-Language: es-ES,es;q=0.9\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: %d\r\n%s\r\n%s", method, path, c.addr, c.cookie, len(form), more, form); err != nil {
		return nil, err
	}
	return http.ReadResponse(c.reader, nil)
}

// do gives the reply's text, which is good until the next request. Any status but 200, 201 or 303 stops the benchmark.
func (c *client) do(method, path, more, form string) []byte {
	begun := time.Now()
	reply, err := c.open(method, path, more, form)
	if err != nil { // the server has closed an idle connection
		c.close()
		reply, err = c.open(method, path, more, form)
	}
	check(err)
	defer reply.Body.Close()
	c.body.Reset()
	must(c.body.ReadFrom(reply.Body))
	c.took, c.header = time.Since(begun).Seconds()*1000, reply.Header
	if reply.Close {
		c.close()
	}
	text := c.body.Bytes()
	if reply.Header.Get("Content-Encoding") == "gzip" {
		text = must(io.ReadAll(must(gzip.NewReader(&c.body))))
	}
	if !slices.Contains([]int{http.StatusOK, http.StatusCreated, http.StatusSeeOther}, reply.StatusCode) {
		panic(fmt.Sprintf("%s %s %s: %d %s", method, path, form, reply.StatusCode, between(text, `role="alert"`, "</")))
	}
	return text
}

func (c *client) close() {
	if c.conn != nil {
		c.conn.Close()
		c.conn = nil
	}
}

func between(text []byte, before, after string) string {
	_, rest, _ := bytes.Cut(text, []byte(before))
	found, _, _ := bytes.Cut(rest, []byte(after))
	return string(found)
}
