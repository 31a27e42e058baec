package main

import (
	"database/sql"
	"fmt"
	"net"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
	_ "github.com/mattn/go-sqlite3"
)

// serveFloor is the least that a roll could cost: bare Echo, a cookie, one read, an insert and an update
// in one durable commit of their own, and a ready-made card of the size asked for.
func serveFloor(dir string) error {
	database, err := sql.Open("sqlite3", filepath.Join(dir, "floor.db")+
		"?_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_stmt_cache_size=64&_txlock=immediate")
	if err != nil {
		return err
	}
	database.SetMaxOpenConns(1)
	if _, err := database.Exec(`CREATE TABLE rooms (id INTEGER PRIMARY KEY, session TEXT UNIQUE, rolls INTEGER);
		CREATE TABLE rolls (id INTEGER PRIMARY KEY, room_id INTEGER REFERENCES rooms, face TEXT);
		INSERT INTO rooms (id, session, rolls) VALUES (1, 'dm', 0)`); err != nil {
		return err
	}
	cards := []byte(strings.Repeat("<li>14</li>", 1<<13))
	e := echo.New()
	e.POST("/:size", func(c echo.Context) error {
		cookie, err := c.Cookie("session")
		if err == nil {
			err = floorRoll(database, cookie.Value, c.FormValue("texto"))
		}
		if err != nil {
			return err
		}
		size, _ := strconv.Atoi(c.Param("size"))
		return c.HTMLBlob(http.StatusOK, cards[:size])
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Printf("The floor: http://%s\n", listener.Addr())
	return http.Serve(listener, e)
}

func floorRoll(database *sql.DB, session, face string) error {
	tx, err := database.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // it fails only once the transaction has ended
	var room int64
	if err := tx.QueryRow(`SELECT id FROM rooms WHERE session = ?`, session).Scan(&room); err != nil {
		return err
	}
	if _, err := tx.Exec(`INSERT INTO rolls (room_id, face) VALUES (?, ?)`, room, face); err != nil {
		return err
	}
	if _, err := tx.Exec(`UPDATE rooms SET rolls = rolls + 1 WHERE id = ?`, room); err != nil {
		return err
	}
	return tx.Commit()
}
