// Package db opens the SQLite file and runs transactions. Its subpackages hold every query.
package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/mattn/go-sqlite3"

	"meaculpa"
	"meaculpa/game"
)

// SchemaVersion is the format that this program reads and writes.
const SchemaVersion = 2

// applicationID marks a SQLite file as ours: "MCul".
const applicationID = 0x4d43756c

// DB is one writer and a pool of readers on one file.
type DB struct {
	path             string
	writer           *writer
	writers, readers *sql.DB
}

// Open opens the database. A new one is made with the starter dungeon; an older one is copied and then migrated.
// A file of a newer version, or of another program, is refused untouched.
func Open(ctx context.Context, path string) (*DB, error) {
	version, err := VersionOf(ctx, path)
	if err == nil && version > 0 && version < SchemaVersion {
		err = upgrade(ctx, path, version, migrations)
	}
	if err != nil {
		return nil, err
	}
	const shared = "_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_busy_timeout=5000&_stmt_cache_size=128&_mutex=no"
	d := &DB{path: path, writers: connect(path, shared, 1), readers: connect(path, shared+"&_query_only=on", max(4, runtime.NumCPU()))}
	conn, err := d.writers.Conn(ctx)
	if err != nil {
		return nil, errors.Join(openError(path, err), d.writers.Close(), d.readers.Close())
	}
	d.writer = &writer{conn: conn}
	// Savepoints stay in memory, and the write-ahead log is checkpointed less often and does not stay large.
	_, err = conn.ExecContext(ctx, `PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 4000; PRAGMA journal_size_limit = 33554432`)
	if err == nil {
		err = d.Write(ctx, create)
	}
	if err != nil {
		return nil, errors.Join(openError(path, err), d.Close())
	}
	return d, nil
}

// VersionOf gives a file's schema version, or 0 if it is missing or empty. One that we cannot open is an error.
func VersionOf(ctx context.Context, path string) (version int, err error) {
	// SQLite would delete the log beside an emptied file, and that log may hold the last writes.
	if info, err := os.Stat(path); errors.Is(err, os.ErrNotExist) || (err == nil && info.Size() == 0) {
		return 0, nil
	}
	probe := connect(path, "_query_only=on&_busy_timeout=5000", 1)
	defer func() { err = errors.Join(err, probe.Close()) }()
	var application, tables int
	err = probe.QueryRowContext(ctx, `SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	if denied := explainAccess(path, err); denied != nil {
		return 0, denied
	}
	switch {
	case err != nil:
		return 0, fmt.Errorf("%s is damaged, or is not a Mea Culpa database: %w", path, err)
	case tables > 0 && application != applicationID:
		return 0, fmt.Errorf("%s is not a Mea Culpa database", path)
	case version > SchemaVersion:
		return 0, fmt.Errorf("%s has schema version %d and this program knows up to %d: install a newer Mea Culpa", path, version, SchemaVersion)
	}
	return version, nil
}

func create(tx *Tx) error {
	version, err := Value[int](tx, `PRAGMA user_version`)
	if err != nil || version > 0 {
		return err
	}
	stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, SchemaVersion)
	return tx.Exec(meaculpa.Schema + meaculpa.Seed + stamp)
}

// Close waits for the writes that have been asked for, and closes the file.
func (d *DB) Close() error {
	_ = d.Write(noCancel, func(*Tx) error { return nil }) // only to wait behind them
	return errors.Join(d.readers.Close(), d.writer.conn.Close(), d.writers.Close())
}

// withConnection runs work on a connection of its own to a file that is not open as a DB.
func withConnection(path, options string, work func(*Tx) error) (err error) {
	pool := connect(path, options+"&_busy_timeout=5000&_synchronous=FULL", 1)
	defer func() { err = errors.Join(err, pool.Close()) }()
	conn, err := pool.Conn(noCancel)
	if err != nil {
		return err
	}
	defer conn.Close()
	return work(&Tx{conn: conn})
}

func connect(path, options string, connections int) *sql.DB {
	address := (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath()
	if strings.HasPrefix(address, "//") { // a network share, which SQLite would take for a URI's host
		address = "//" + address
	}
	pool := sql.OpenDB(connector{"file:" + address + "?" + options})
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool
}

type connector struct{ dsn string }

func (c connector) Connect(context.Context) (driver.Conn, error) { return c.Driver().Open(c.dsn) }

// Driver adds fold(text), so that searches ignore case and accents.
func (c connector) Driver() driver.Driver {
	return &sqlite3.SQLiteDriver{ConnectHook: func(conn *sqlite3.SQLiteConn) error {
		return conn.RegisterFunc("fold", game.Fold, true)
	}}
}
