// Package upkeep holds the use cases that keep the data safe: backups, checks and restoring.
package upkeep

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"meaculpa/db"
	"meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// nameLayout names a daily copy by its time in UTC. Rotation touches no other file.
const nameLayout = "meaculpa-2006-01-02-150405.db"

// BackupPattern matches the names of the daily copies.
const BackupPattern = "meaculpa-????-??-??-??????.db"

// Options are the operator's choices.
type Options struct {
	Folder string
	Keep   int // how many days' copies; 0 makes none
}

// Service is those use cases.
type Service struct {
	env     *action.Env
	options Options
	copying sync.Mutex // one copy at a time, for the sake of the disk

	mu       sync.Mutex
	failure  game.Text
	failedAt time.Time
}

// New makes the service.
func New(env *action.Env, options Options) *Service { return &Service{env: env, options: options} }

// Backups tells an admin how the daily copies stand.
func (s *Service) Backups(by game.User) (game.Backups, error) {
	if err := by.Require(game.Admin); err != nil {
		return game.Backups{}, err
	}
	state, err := s.state()
	if err != nil {
		return state, err
	}
	// The paths are absolute, since the command may be run from any folder.
	dataFolder, err := filepath.Abs(filepath.Dir(s.env.DB.Path()))
	file := "meaculpa-….db"
	if err == nil && len(state.Copies) > 0 {
		file, err = filepath.Abs(filepath.Join(state.Folder, state.Copies[0].Name))
	}
	state.RestoreCommand = RestoreCommand(dataFolder, file)
	return state, err
}

// state lists only this community's copies, so that no other's is deleted or passes for today's.
func (s *Service) state() (game.Backups, error) {
	if s.options.Keep == 0 {
		return game.Backups{}, nil
	}
	s.mu.Lock()
	state := game.Backups{Folder: s.options.Folder, Failure: s.failure, FailedAt: s.failedAt}
	s.mu.Unlock()
	var ours string
	err := s.env.DB.Glance(func(tx *db.Tx) (err error) {
		ours, err = db.Community(tx)
		return err
	})
	if err != nil {
		return state, err
	}
	entries, _ := os.ReadDir(s.options.Folder) // a folder that cannot be read has no copies, and the next try says why
	for _, entry := range slices.Backward(entries) {
		madeAt, otherName := time.Parse(nameLayout, entry.Name())
		info, err := entry.Info()
		if otherName != nil || err != nil {
			continue
		}
		// A copy with no community was made before the first run ended.
		if owner, err := db.CommunityOf(filepath.Join(state.Folder, entry.Name())); err != nil || (owner != ours && owner != "") {
			state.Foreign++
		} else {
			state.Copies = append(state.Copies, game.Backup{Name: entry.Name(), Size: info.Size(), MadeAt: madeAt})
		}
	}
	return state, nil
}

// BackUpIfDue makes the daily copy, unless the last is under a day old.
func (s *Service) BackUpIfDue(ctx context.Context) error {
	if state, err := s.state(); err != nil || s.options.Keep == 0 || !state.Due(s.env.Now()) {
		return err
	}
	return s.backUp(ctx)
}

// BackUpNow makes one at an admin's request.
func (s *Service) BackUpNow(ctx context.Context, by game.User) error {
	if err := by.Require(game.Admin); err != nil {
		return err
	}
	if s.options.Keep == 0 {
		return game.Refuse(game.Conflict, "Las copias diarias están desactivadas con --backup-keep 0.")
	}
	return failed(s.backUp(ctx))
}

func failed(err error) error {
	if err == nil {
		return nil
	}
	return game.Refuse(game.Conflict, "La copia ha fallado: %v", reason(err))
}

func reason(err error) game.Text {
	if game.KindOf(err) == game.NoRoom {
		return game.Say("no queda sitio en el disco.")
	}
	return game.TextOf(err)
}

func (s *Service) backUp(ctx context.Context) error {
	s.copying.Lock()
	defer s.copying.Unlock()
	err := s.copyAndRotate(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.failure, s.failedAt = (game.Text{}), (time.Time{}); err != nil {
		s.failure, s.failedAt = reason(err), s.env.Now()
		return err
	}
	slog.Info("backed up", "folder", s.options.Folder)
	return nil
}

// copyAndRotate deletes old copies only once there is a new one, and only if it passes the check:
// damage that nobody has noticed must not push out the last good copy.
func (s *Service) copyAndRotate(ctx context.Context) error {
	if err := os.MkdirAll(s.options.Folder, 0o700); err != nil {
		return err
	}
	name := s.env.Now().Format(nameLayout)
	path := filepath.Join(s.options.Folder, name)
	if _, missing := os.Stat(path); missing == nil {
		return nil // a double click
	}
	if err := db.Backup(ctx, s.env.DB.Path(), path); err != nil {
		return err
	}
	if err := Check(ctx, path); err != nil {
		// It may still be the best there is, but it must not pass for a good one.
		return errors.Join(err, os.Rename(path, filepath.Join(s.options.Folder, "failed-check.db")))
	}
	state, err := s.state()
	if err != nil {
		return err
	}
	for _, old := range state.Expired(s.options.Keep, s.env.Now()) {
		if err := os.Remove(filepath.Join(s.options.Folder, old.Name)); err != nil {
			return err
		}
	}
	return nil
}

// WithCopy makes a fresh copy for an admin, passes its file to use, and deletes it.
func (s *Service) WithCopy(ctx context.Context, by game.User, use func(path, name string) error) error {
	if err := by.Require(game.Admin); err != nil {
		return err
	}
	// Beside the database, since the system's folder for temporary files may be in memory.
	dir, err := os.MkdirTemp(filepath.Dir(s.env.DB.Path()), db.PartialPattern)
	if err != nil {
		return failed(err)
	}
	name := s.env.Now().Format(nameLayout)
	if err = failed(db.Backup(ctx, s.env.DB.Path(), filepath.Join(dir, name))); err == nil {
		err = s.recordDownload(ctx, by)
	}
	if err == nil {
		err = use(filepath.Join(dir, name), name)
	}
	return errors.Join(err, os.RemoveAll(dir))
}

func (s *Service) recordDownload(ctx context.Context, by game.User) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		return account.Record(tx, game.Act{Kind: game.BackupDownloaded, Actor: game.Named{UserID: by.ID}, At: s.env.Now()})
	})
}

// Prepare deletes the half-made copies that a crash left.
func (s *Service) Prepare(context.Context) error {
	for _, dir := range []string{filepath.Dir(s.env.DB.Path()), s.options.Folder} {
		entries, _ := os.ReadDir(dir) // the folder of copies may not exist yet
		for _, entry := range entries {
			info, err := entry.Info()
			// A recent one may belong to a backup command that is running now.
			if partial, _ := filepath.Match(db.PartialPattern, entry.Name()); partial && err == nil && time.Since(info.ModTime()) > time.Hour {
				if err := os.RemoveAll(filepath.Join(dir, entry.Name())); err != nil {
					slog.Warn("a half-made copy could not be deleted", "err", err)
				}
			}
		}
	}
	return nil
}
