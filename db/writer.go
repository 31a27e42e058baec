package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/mattn/go-sqlite3"

	"meaculpa/game"
)

// maxGroup is small enough that, under load, one group's replies are rendered while the next is written.
const maxGroup = 16

// writer runs writes one after another on one connection. Those that are waiting at the same
// moment share a commit, and so one wait for the disk. None is answered before it.
type writer struct {
	conn  *sql.Conn
	mu    sync.Mutex
	queue []*write
	busy  bool      // some goroutine is serving the queue
	began time.Time // when it began the group that it is running
}

type write struct {
	Tx
	work     func(*Tx) error
	err      error
	panicked string
	answered chan struct{}
}

// Write runs work on the one writer, all or nothing, and returns once it is on disk.
// Calling it from the work of another write is an error.
func (d *DB) Write(_ context.Context, work func(*Tx) error) error {
	if insideWrite() {
		return fmt.Errorf("%s: %w", callPath(), errNestedWrite)
	}
	job := &write{Tx: Tx{conn: d.writer.conn}, work: work, answered: make(chan struct{})}
	// A write that finds the writer free runs on its caller's goroutine. One new goroutine then runs all that queued
	// meanwhile: handing over to each caller would leave the writer idle until that caller was scheduled.
	if d.writer.join(job) && d.writer.serveGroup() {
		go func() {
			for d.writer.serveGroup() {
			}
		}()
	}
	if <-job.answered; job.panicked != "" {
		panic(job.panicked)
	}
	if job.err != nil {
		return explainDisk(job.err)
	}
	job.committed()
	return nil
}

// WriterStuck waits for the commit in hand, if there is one, and reports whether it has outlasted a limit instead.
func (d *DB) WriterStuck(limit time.Duration) bool {
	began := d.writer.busySince()
	for !began.IsZero() && d.writer.busySince().Equal(began) {
		if time.Since(began) > limit {
			return true
		}
		time.Sleep(10 * time.Millisecond)
	}
	return false
}

// busySince gives when the group in hand was begun, or the zero time.
func (w *writer) busySince() time.Time {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.busy {
		return time.Time{}
	}
	return w.began
}

// join queues a write, and reports whether its caller must serve the queue.
func (w *writer) join(job *write) (serves bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.queue = append(w.queue, job)
	if serves = !w.busy; serves {
		w.busy, w.began = true, time.Now()
	}
	return serves
}

// next takes the write that has waited longest, or gives nil.
func (w *writer) next() (job *write) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.queue) > 0 {
		job = w.queue[0]
		w.queue = slices.Delete(w.queue, 0, 1)
	}
	return job
}

// serveGroup commits the writes that are waiting, and reports whether more have come since.
func (w *writer) serveGroup() (more bool) {
	group, err := w.runGroup()
	for _, job := range group {
		// A refusal also waits for the commit, and fails if the group does: it may depend
		// on an earlier write of the group.
		job.err = cmp.Or(err, job.err)
		close(job.answered)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.busy, w.began = len(w.queue) > 0, time.Now()
	return w.busy
}

// runGroup runs one transaction. Its error is one that undid all the writes.
func (w *writer) runGroup() (group []*write, err error) {
	first := w.next()
	group = append(group, first)
	if err := first.Exec(`BEGIN IMMEDIATE`); err != nil {
		return group, err
	}
	kept := first.run()
	for kept && err == nil && len(group) < maxGroup {
		job := w.next()
		if job == nil {
			break
		}
		group, err = append(group, job), job.runInSavepoint()
	}
	if kept && err == nil {
		err = first.Exec(`COMMIT`)
	}
	if !kept || err != nil {
		_ = first.Exec(`ROLLBACK`) // it fails only if SQLite has done so already
	}
	return group, err
}

// run reports whether the write is to be kept. A panic is passed to the goroutine that asked for it.
func (job *write) run() (kept bool) {
	defer func() {
		if cause := recover(); cause != nil {
			job.panicked = fmt.Sprintf("%v\n%s", cause, debug.Stack())
		}
	}()
	job.err = job.work(&job.Tx)
	return job.err == nil
}

func (job *write) runInSavepoint() error {
	if err := job.Exec(`SAVEPOINT one`); err != nil {
		return err
	}
	if job.run() {
		return job.Exec(`RELEASE one`)
	}
	if job.Exec(`ROLLBACK TO one; RELEASE one`) != nil { // SQLite has undone the whole group, as it does when the disk fails
		return errDisk
	}
	return nil
}

var errDisk = errors.New("the disk failed another write of the same commit")

// explainDisk turns a full or failing disk into a refusal that says so.
func explainDisk(err error) error {
	failure, _ := errors.AsType[sqlite3.Error](err)
	if failure.Code != sqlite3.ErrFull && failure.Code != sqlite3.ErrIoErr && !errors.Is(err, errDisk) && !errors.Is(err, syscall.ENOSPC) {
		return err
	}
	slog.Error("the disk is full or failing", "err", err)
	return game.Refuse(game.NoRoom, "El disco del servidor está lleno o falla, y esto no se ha guardado. Lo anterior está a salvo. Libera espacio y vuelve a enviarlo.")
}
