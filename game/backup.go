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

// Backups is the status of the daily copies.
type Backups struct {
	Folder         string   // empty if they are switched off
	Copies         []Backup // newest first
	Failure        Text     // why the last try failed, if it did
	FailedAt       time.Time
	Foreign        int    // copies in the folder that are another community's or unreadable; they are not in Copies
	RestoreCommand string // restores the newest copy into this server's data folder
}

// Due reports whether a day has passed since the newest copy.
// A copy dated in the future means that the clock was wrong.
func (b Backups) Due(now time.Time) bool {
	return !slices.ContainsFunc(b.Copies, func(c Backup) bool { return now.Sub(c.MadeAt).Abs() < 24*time.Hour })
}

// Beyond gives the copies to delete, keeping those of the given number of most recent days that have a copy.
func (b Backups) Beyond(days int, now time.Time) []Backup {
	seen := map[string]bool{}
	for i, c := range b.Copies {
		if !c.MadeAt.After(now) {
			seen[c.MadeAt.Format(time.DateOnly)] = true
		}
		if len(seen) > days {
			return b.Copies[i:]
		}
	}
	return nil
}

// MonthsKept is how many earlier months keep their last copy, besides the daily ones.
const MonthsKept = 12

// Expired gives the copies that rotation deletes: those Beyond the days to keep, except the last of each recent month.
// As with days, only months that have a copy count, so a wrong clock cannot expire them all.
func (b Backups) Expired(days int, now time.Time) []Backup {
	const month = "2006-01"
	lastOf := map[string]Backup{}
	for _, c := range b.Copies {
		key := c.MadeAt.Format(month)
		if _, seen := lastOf[key]; !seen && key < now.Format(month) && len(lastOf) < MonthsKept {
			lastOf[key] = c
		}
	}
	return slices.DeleteFunc(slices.Clone(b.Beyond(days, now)), func(c Backup) bool {
		return lastOf[c.MadeAt.Format(month)] == c
	})
}
