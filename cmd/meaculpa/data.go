package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"meaculpa/db"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

const (
	databaseFile = "meaculpa.db"
	keyFile      = "secret.key"
)

// sharedSource is the runtime's generator, which is safe for concurrent use.
type sharedSource struct{}

func (sharedSource) Uint64() uint64 { return rand.Uint64() }

// openData opens a data folder, and makes it if it is new.
func openData(ctx context.Context, dir string) (*action.Env, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, fmt.Errorf("make the data folder: %w", err)
	}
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
