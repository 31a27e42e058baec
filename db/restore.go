package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Auditor gives a sentence for each thing that is wrong in a database of the current version.
type Auditor func(*Tx) ([]string, error)

func audit(tx *Tx, path string, auditor Auditor) error {
	problems, err := auditor(tx)
	if denied := explainAccess(path, err); denied != nil {
		return denied
	}
	if err != nil {
		return fmt.Errorf("%s is damaged: %w", path, err)
	}
	if len(problems) > 0 {
		return fmt.Errorf("%s is damaged:\n  %s", path, strings.Join(problems, "\n  "))
	}
	return nil
}

// Verify checks a database, in use or not, and runs the auditors on it. It changes nothing.
func Verify(ctx context.Context, path string, books Auditor) error {
	if err := requireDatabase(ctx, path); err != nil {
		return err
	}
	if version, _ := VersionOf(ctx, path); version < SchemaVersion {
		current, err := verifiedCopy(ctx, path, os.TempDir(), books)
		os.Remove(current)
		return err
	}
	return withConnection(path, "_query_only=on", func(tx *Tx) error {
		if err := tx.Exec(`BEGIN`); err != nil {
			return err
		}
		if err := audit(tx, path, Check); err != nil {
			return err
		}
		return audit(tx, path, books)
	})
}

// verifiedCopy copies a database into a folder, brings it to the current version, and checks it.
// Whatever it returns names a file for the caller to remove.
func verifiedCopy(ctx context.Context, path, dir string, books Auditor) (string, error) {
	// The original is checked first, since copying rebuilds indexes and would hide damage.
	if err := withConnection(path, "_query_only=on", func(tx *Tx) error { return audit(tx, path, Check) }); err != nil {
		return "", err
	}
	current, err := snapshot(ctx, path, dir)
	if err != nil {
		return "", explainDisk(err)
	}
	version, err := VersionOf(ctx, current)
	if err == nil {
		err = migrate(current, version, migrations)
	}
	if err != nil {
		return current, err
	}
	return current, withConnection(current, "_query_only=on", func(tx *Tx) error { return audit(tx, path, books) })
}

// Restore puts a verified backup in the place of a database that nobody has open. Prepare changes the copy first.
// The database that it replaces is kept, under the name returned; "" means that there was none.
func Restore(ctx context.Context, path, from string, books Auditor, prepare func(*Tx) error) (kept string, err error) {
	if err := requireDatabase(ctx, from); err != nil {
		return "", err
	}
	if err := verifyChecksum(from); err != nil {
		return "", err
	}
	restored, err := verifiedCopy(ctx, from, filepath.Dir(path), books)
	defer os.Remove(restored)
	if err == nil {
		err = withConnection(restored, "_foreign_keys=on", prepare)
	}
	if err != nil {
		return "", err
	}
	if kept, err = renameWithLog(ctx, path); err != nil {
		return kept, err
	}
	return kept, rename(restored, path)
}

// renameWithLog renames a database with its log, which must not be left to be applied to another. It may be damaged.
func renameWithLog(ctx context.Context, path string) (kept string, err error) {
	_, _ = VersionOf(ctx, path) // opening and closing an undamaged one checkpoints its log
	name := filepath.Join(filepath.Dir(path), "replaced-"+time.Now().Format(stampLayout))
	for _, taken := os.Lstat(name + ".db"); taken == nil; _, taken = os.Lstat(name + ".db") {
		name += "+"
	}
	for _, suffix := range []string{"-shm", "-wal", ""} {
		switch err := os.Rename(path+suffix, name+".db"+suffix); {
		case err == nil && suffix == "":
			kept = name + ".db"
		case err != nil && !errors.Is(err, os.ErrNotExist):
			return "", err
		}
	}
	return kept, nil
}
