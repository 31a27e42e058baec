package db

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"path/filepath"
	"time"
)

//go:embed migrations
var migrations embed.FS

// upgrade copies an older database, and then migrates it.
func upgrade(ctx context.Context, path string, from int, steps fs.FS) error {
	kept := filepath.Join(filepath.Dir(path), fmt.Sprintf("before-upgrade-%d-%s.db", from, time.Now().Format(stampLayout)))
	if err := Backup(ctx, path, kept); err != nil {
		return fmt.Errorf("copy the database before upgrading it: %w", err)
	}
	return migrate(path, from, steps)
}

// migrate applies every step after a version, all or none.
func migrate(path string, from int, steps fs.FS) error {
	return withConnection(path, "_foreign_keys=off", func(tx *Tx) error {
		if err := tx.Exec(`BEGIN IMMEDIATE`); err != nil {
			return err
		}
		defer tx.Exec(`ROLLBACK`) //nolint:errcheck // it fails only once the transaction has ended
		for version := from + 1; ; version++ {
			step, missing := fs.ReadFile(steps, fmt.Sprintf("migrations/%d.sql", version))
			if missing != nil {
				break
			}
			if err := tx.Exec(fmt.Sprintf("%s\n;PRAGMA user_version = %d", step, version)); err != nil {
				return fmt.Errorf("the upgrade to schema version %d failed, and nothing was changed: %w", version, err)
			}
		}
		broken, err := brokenLinks(tx)
		if err != nil {
			return err
		}
		if len(broken) > 0 {
			return fmt.Errorf("the upgrade failed, and nothing was changed: %s", broken[0])
		}
		return tx.Exec(`COMMIT`)
	})
}
