package db

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"syscall"

	"github.com/mattn/go-sqlite3"

	"meaculpa/game"
)

// maxGroup bounds how long the first write of a group waits for its commit.
const maxGroup = 64

// writer lets writes take turns on one connection. Those that are waiting at the same
// moment share a commit, and so one wait for the disk. None is answered before it.
type writer struct {
	conn    *sql.Conn
	turn    sync.Mutex
	waiting atomic.Int32
	open    *group // the transaction under way, if any
}

type group struct {
	size  int
	ended chan struct{}
	err   error
}

// Write runs work on the one writer, all or nothing, and returns once it is on disk.
func (d *DB) Write(_ context.Context, work func(*Tx) error) error {
	tx := &Tx{conn: d.writer.conn}
	joined, err := d.writer.take(tx, work)
	// Even a refusal waits: it may rest on an earlier write of its group.
	if <-joined.ended; joined.err != nil {
		err = joined.err
	}
	if err != nil {
		return explainDisk(err)
	}
	tx.committed()
	return nil
}

// take runs work in its turn. The last in the queue commits for all.
func (w *writer) take(tx *Tx, work func(*Tx) error) (joined *group, err error) {
	w.waiting.Add(1)
	w.turn.Lock()
	defer w.turn.Unlock()
	w.waiting.Add(-1)
	first := w.open == nil
	if first {
		w.open = &group{ended: make(chan struct{})}
		w.open.err = tx.Exec(`BEGIN IMMEDIATE`)
	} else {
		w.open.err = tx.Exec(`SAVEPOINT one`)
	}
	joined, kept := w.open, false
	defer func() { w.finish(tx, first, kept) }() // after a panic too
	if joined.err == nil {
		err = work(tx)
		kept = err == nil
	}
	return joined, err
}

// finish keeps or undoes one write, and ends its group unless another write is about to join.
func (w *writer) finish(tx *Tx, first, kept bool) {
	g := w.open
	switch g.size++; {
	case g.err != nil || first:
	case kept:
		g.err = tx.Exec(`RELEASE one`)
	case tx.Exec(`ROLLBACK TO one; RELEASE one`) != nil: // SQLite has undone the whole group, as it does when the disk fails
		g.err = errDisk
	}
	commit := g.err == nil && (kept || !first)
	if commit && w.waiting.Load() > 0 && g.size < maxGroup {
		return
	}
	if commit {
		g.err = tx.Exec(`COMMIT`)
	}
	if !commit || g.err != nil {
		_ = tx.Exec(`ROLLBACK`) // it fails only if SQLite has done so already
	}
	w.open = nil
	close(g.ended)
}

func (w *writer) close() error {
	for {
		w.turn.Lock()
		if open := w.open; open != nil {
			w.turn.Unlock()
			<-open.ended
			continue
		}
		defer w.turn.Unlock()
		return w.conn.Close()
	}
}

var errDisk = errors.New("the disk failed another write of the same commit")

// explainDisk turns a disk that takes no more into a refusal that says so.
func explainDisk(err error) error {
	failure, _ := errors.AsType[sqlite3.Error](err)
	if failure.Code != sqlite3.ErrFull && failure.Code != sqlite3.ErrIoErr && !errors.Is(err, errDisk) && !errors.Is(err, syscall.ENOSPC) {
		return err
	}
	slog.Error("the disk is full or failing", "err", err)
	return game.Refuse(game.NoRoom, "El disco del servidor está lleno o falla, y esto no se ha guardado. Lo anterior está a salvo. Libera espacio y vuelve a enviarlo.")
}
