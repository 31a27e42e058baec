package game

import (
	"slices"
	"time"
)

// Backup is one of the daily copies of the database.
type Backup struct {
	Name   string
	Size   int64
	MadeAt time.Time
}

// Backups is how the daily copies stand.
type Backups struct {
	Folder   string   // empty if they are switched off
	Copies   []Backup // newest first
	Failure  Text     // why the last try failed, if it did
	FailedAt time.Time
}

// Due reports whether a day has passed since the newest copy. One from the future says that the clock was wrong.
func (b Backups) Due(now time.Time) bool {
	return !slices.ContainsFunc(b.Copies, func(c Backup) bool { return now.Sub(c.MadeAt).Abs() < 24*time.Hour })
}
