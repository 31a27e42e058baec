package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"meaculpa/db"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

const (
	databaseFile = "meaculpa.db"
	lockFile     = "meaculpa.lock"
	keyFile      = "secret.key"
)

// sharedSource is the runtime's generator, which is safe for concurrent use.
type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }

var errInUse = errors.New("another Mea Culpa is running on this data folder")

// lockData makes a data folder if it is new, and keeps other servers out of it. The system lifts the lock if we die.
func lockData(dir string) (release func(), err error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("lock the data folder: %w", err)
	case !locked:
		return nil, fmt.Errorf("%w, %s: stop it first, or choose another folder with --data", errInUse, dir)
	}
	return func() { lock.Close() }, nil
}

// shareData opens a data folder that a server may be using, unless it would have to be upgraded under that server.
func shareData(ctx context.Context, dir string) (*action.Env, error) {
	release, err := lockData(dir)
	if err == nil {
		defer release()
	} else if version, _ := db.VersionOf(ctx, filepath.Join(dir, databaseFile)); !errors.Is(err, errInUse) || version != db.SchemaVersion {
		return nil, err
	}
	return openData(ctx, dir)
}

func openData(ctx context.Context, dir string) (*action.Env, error) {
	keys, err := action.LoadKeys(filepath.Join(dir, keyFile))
	if err != nil {
		return nil, err
	}
	database, err := db.Open(ctx, filepath.Join(dir, databaseFile))
	if err != nil {
		return nil, err
	}
	return &action.Env{DB: database, Hub: live.NewHub(), Keys: keys, Clock: time.Now, Random: rand.New(sharedSource{})}, nil
}
