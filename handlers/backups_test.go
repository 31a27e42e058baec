package handlers_test

import (
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"meaculpa/handlers"
	"meaculpa/handlers/action/upkeep"
	. "meaculpa/internal/apptest"
)

const backupsPage = "/admin/copias"

func TestDailyBackupsRotateUnlessTheBooksAreWrong(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	app := Start(t, func(o *handlers.Options) { o.Backups = upkeep.Options{Folder: folder, Keep: 3} })
	app.Check(os.WriteFile(filepath.Join(folder, "mine.db"), nil, 0o600))
	app.Play(app.Descend(1, Five...), ReferenceRoom...)
	admin := app.Login(AdminID)
	copies := func() []string { return admin.Get(backupsPage).Texts(".holdings .grow") }
	app.Eventually("the first copy", func() bool { return len(copies()) == 1 })
	first := copies()[0]
	// The first copy may be its month's last, which would be kept. The rest fall alike in every run, within one month.
	app.Check(os.Remove(filepath.Join(folder, first)))
	today := time.Now().UTC()
	app.Advance(time.Until(time.Date(today.Year(), today.Month()+1, 2, 0, 0, 0, 0, time.UTC)))
	admin = app.Login(AdminID)
	app.Check(app.Server.Upkeep.BackUpIfDue(t.Context()))
	first = copies()[0]
	for range 6 {
		app.Advance(13 * time.Hour)
		app.Check(app.Server.Upkeep.BackUpIfDue(t.Context()))
	}
	Equal(app, "copies, and a file that is not one", [2]int{len(copies()), len(Must(os.ReadDir(folder)))}, [2]int{3, 4})
	Equal(app, "the oldest is gone", copies()[2] > first, true)
	app.Contains("state", admin.Get(backupsPage).Read("#last-backup .agrees"), "Última copia")

	oldest := copies()[2]
	for range 3 {
		app.Advance(time.Second)
		admin.Get(backupsPage).Submit(backupsPage).Expect(http.StatusOK)
	}
	Equal(app, "copies on request push out no day", copies()[5], oldest)

	app.Tampered = true
	app.SQL(`UPDATE splits SET total = 10`)
	app.Advance(time.Minute)
	page := admin.Get(backupsPage).Submit(backupsPage).Expect(http.StatusConflict)
	app.Contains("state", page.Read("#last-backup"), "falló", "shares add up")
	Equal(app, "copies", len(copies()), 6)
}

func TestADownloadAsksForThePasswordAgain(t *testing.T) {
	t.Parallel()
	app := Start(t)
	app.Play(app.Descend(1, Five...), ReferenceRoom...)
	page := app.Login(AdminID).Get(backupsPage)
	app.Contains("a wrong password", page.Submit("/descargar", "password", "otra").Expect(http.StatusForbidden).Message(), "no es correcta")
	download := page.Submit("/descargar", "password", Password).Expect(http.StatusOK)
	app.Contains("name", download.Header.Get("Content-Disposition"), "attachment", "meaculpa-")
	file := filepath.Join(t.TempDir(), "copy.db")
	app.Check(os.WriteFile(file, download.Body, 0o600))
	Must(upkeep.Restore(t.Context(), filepath.Join(t.TempDir(), "meaculpa.db"), file))
	for range 10 {
		download = page.Submit("/descargar", "password", "otra")
	}
	download.Expect(http.StatusTooManyRequests)
}
