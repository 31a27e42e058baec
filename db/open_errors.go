package db

import (
	"errors"
	"fmt"
	"slices"

	"github.com/mattn/go-sqlite3"
)

// explainAccess words a failure that is no fault of the file's content. It gives nil for any other.
func explainAccess(path string, err error) error {
	failure, _ := errors.AsType[sqlite3.Error](err)
	switch {
	case slices.Contains([]sqlite3.ErrNo{sqlite3.ErrReadonly, sqlite3.ErrCantOpen, sqlite3.ErrPerm}, failure.Code):
		return fmt.Errorf("cannot open %s: this user needs permission to read and write it and its folder, "+
			"and the disk must not be read-only (%w)", path, err)
	case failure.Code == sqlite3.ErrFull || failure.Code == sqlite3.ErrIoErr:
		return fmt.Errorf("cannot open %s: the disk is full or failing (%w)", path, err)
	case failure.Code == sqlite3.ErrBusy || failure.Code == sqlite3.ErrLocked:
		return fmt.Errorf("cannot open %s: another program has it locked (%w)", path, err)
	}
	return nil
}

func openError(path string, err error) error {
	if denied := explainAccess(path, err); denied != nil {
		return denied
	}
	return fmt.Errorf("open %s: %w", path, err)
}
