package handlers_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"meaculpa/db"
	"meaculpa/handlers"
	"meaculpa/handlers/action/upkeep"
	. "meaculpa/internal/apptest"
)

func TestRotationKeepsMonthsAndLeavesOtherCommunitiesAlone(t *testing.T) {
	t.Parallel()
	folder := filepath.Join(t.TempDir(), "mis copias")
	other, app := Start(t), Start(t, func(o *handlers.Options) { o.Backups = upkeep.Options{Folder: folder, Keep: 1} })
	admin := app.Login(AdminID)
	app.Eventually("the first copy", func() bool { return admin.Get(backupsPage).Find(".holdings li").Length() == 1 })
	today := app.Env.Now()
	monthsAgo := func(months, day int) string {
		made := time.Date(today.Year(), today.Month()-time.Month(months), day, 0, 0, 0, 0, time.UTC)
		return filepath.Join(folder, made.Format("meaculpa-2006-01-02-150405.db"))
	}
	stays := map[string]bool{monthsAgo(2, 5): false, monthsAgo(13, 20): false}
	for months := 1; months <= 12; months++ {
		stays[monthsAgo(months, 20)] = true
	}
	for path := range stays {
		app.Check(db.Backup(t.Context(), app.Env.DB.Path(), path))
	}
	theirs, unreadable := monthsAgo(30, 1), monthsAgo(31, 1)
	app.Check(db.Backup(t.Context(), other.Env.DB.Path(), theirs))
	app.Check(os.WriteFile(unreadable, []byte("what a failing disk left"), 0o600))
	stays[theirs], stays[unreadable] = true, true

	// Another community's copy of tomorrow does not stand in for ours.
	app.Advance(25 * time.Hour)
	tomorrow := filepath.Join(folder, app.Env.Now().Add(-time.Minute).Format("meaculpa-2006-01-02-150405.db"))
	app.Check(db.Backup(t.Context(), other.Env.DB.Path(), tomorrow))
	if app.Env.Now().Month() != today.Month() {
		delete(stays, monthsAgo(12, 20)) // today's month has become one of the twelve
	}
	app.Check(app.Server.Upkeep.BackUpIfDue(t.Context()))
	for path, want := range stays {
		_, err := os.Stat(path)
		Equal(app, filepath.Base(path)+" stays", err == nil, want)
	}
	page := admin.Get(backupsPage)
	app.Contains("notice", page.Read(".asks"), "otra comunidad", ": 3.")
	newest := filepath.Join(folder, page.Texts(".holdings .grow")[0])
	Equal(app, "ours is newer than theirs", newest > tomorrow, true)
	Equal(app, "the command", page.Read("#restore"), "meaculpa restore --data "+app.Folder()+` "`+newest+`"`)
}
