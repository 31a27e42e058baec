package db

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
)

const stampLayout = "2006-01-02-150405"

// A backup is an ordinary SQLite file followed by this mark and the SHA-256 of all before it. SQLite
// ignores what follows its last page, and has no checksums of its own to notice a changed byte.
const (
	checksumMark = "Mea Culpa SHA256"
	checksumSize = int64(len(checksumMark) + sha256.Size)
)

// Path is the database's file.
func (d *DB) Path() string { return d.path }

// Backup writes a consistent copy of a database, in use or not, to a new file. It appears whole or not at all.
func Backup(ctx context.Context, path, to string) error {
	if err := requireDatabase(ctx, path); err != nil {
		return err
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s already exists: choose another name", to)
	}
	partial, err := snapshot(ctx, path, filepath.Dir(to))
	if err != nil {
		return explainDisk(err)
	}
	defer os.Remove(partial)
	if err := appendChecksum(partial); err != nil {
		return explainDisk(err)
	}
	return rename(partial, to)
}

func requireDatabase(ctx context.Context, path string) error {
	if _, err := os.Stat(path); errors.Is(err, os.ErrNotExist) {
		return fmt.Errorf("there is no database at %s", path)
	} else if err != nil {
		return err
	}
	version, err := VersionOf(ctx, path)
	if err == nil && version == 0 {
		return fmt.Errorf("%s is empty, and not a Mea Culpa database", path)
	}
	return err
}

// PartialPattern matches the copies being written in a folder. A crash can leave one behind.
const PartialPattern = ".meaculpa-*.partial"

// snapshot copies a database into a folder, under a temporary name.
func snapshot(ctx context.Context, path, dir string) (string, error) {
	file, err := os.CreateTemp(dir, PartialPattern)
	if err != nil {
		return "", err
	}
	source := connect(path, "mode=ro&_busy_timeout=5000", 1)
	if err = file.Close(); err == nil {
		_, err = source.ExecContext(ctx, `VACUUM INTO ?`, file.Name())
	}
	if err = errors.Join(err, source.Close()); err != nil {
		os.Remove(file.Name())
	}
	return file.Name(), err
}

func appendChecksum(path string) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return err
	}
	if _, err := file.Write(hash.Sum([]byte(checksumMark))); err != nil {
		return err
	}
	return file.Sync()
}

// verifyChecksum refuses a backup that has changed since it was made. A copy made by other means has no checksum.
func verifyChecksum(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil || size < checksumSize {
		return err
	}
	stored, hash := make([]byte, checksumSize), sha256.New()
	if _, err := file.ReadAt(stored, size-checksumSize); err != nil || !bytes.HasPrefix(stored, []byte(checksumMark)) {
		return err
	}
	if _, err := io.Copy(hash, io.NewSectionReader(file, 0, size-checksumSize)); err != nil {
		return err
	}
	if !bytes.Equal(stored, hash.Sum([]byte(checksumMark))) {
		return fmt.Errorf("%s is damaged: it has changed since the backup was made", path)
	}
	return nil
}

// rename moves a file, and syncs its folder.
func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if dir, err := os.Open(filepath.Dir(to)); err == nil {
		_ = dir.Sync() // Windows cannot sync a folder, and does not need to
		return dir.Close()
	}
	return nil
}
