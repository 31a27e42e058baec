package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"meaculpa/db"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/live"
)

const (
	databaseFile  = "meaculpa.db"
	lockFile      = "meaculpa.lock"
	keyFile       = "secret.key"
	backupsFolder = "backups"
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
	if err := refuseLostDatabase(ctx, dir, filepath.Join(dir, backupsFolder)); err != nil {
		return nil, err
	}
	return openData(ctx, dir)
}

// openData opens the database before the key, so that a key with no database always means a lost one.
func openData(ctx context.Context, dir string) (*action.Env, error) {
	database, err := db.Open(ctx, filepath.Join(dir, databaseFile))
	if err != nil {
		return nil, err
	}
	env := &action.Env{DB: database, Hub: live.NewHub(), Clock: time.Now, Random: rand.New(sharedSource{})}
	if env.Keys, err = loadKeys(ctx, env, filepath.Join(dir, keyFile)); err != nil {
		return nil, errors.Join(err, database.Close())
	}
	return env, nil
}

// loadKeys makes a missing key. If a community depended on the old one, it tells the log and the admins.
func loadKeys(ctx context.Context, env *action.Env, path string) (action.Keys, error) {
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		inUse, err := account.New(env).RecordLostKey(ctx)
		if err != nil {
			return action.Keys{}, err
		}
		if inUse {
			slog.Warn("secret.key was missing, so a new one is made: everyone must log in again, player links change, "+
				"and Discord's secrets and webhooks must be entered again. To undo this, stop and put the old file back", "path", path)
		}
	}
	return action.LoadKeys(path)
}

// absolute names a folder in full for a message, since a wrong --data is easy to miss.
func absolute(dir string) string {
	if full, err := filepath.Abs(dir); err == nil {
		return full
	}
	return dir
}
