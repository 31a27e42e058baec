package web

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/guard"
	"meaculpa/views/upkeep"
)

// downloadLimit is the time that a large copy has to reach a slow line.
const downloadLimit = time.Hour

func (d *Door) backupRoutes() []guard.Route {
	return []guard.Route{
		d.page(upkeep.BackupsURL, guard.Admins, d.backupsPage),
		d.form(upkeep.BackupsURL, guard.Admins, d.backUpNow),
		d.form(upkeep.BackupsURL+"/descargar", guard.Admins, d.downloadBackup),
	}
}

func (d *Door) backupsPage(r *request) error {
	return show(r, upkeep.Backups)(d.Upkeep.Backups(r.user))
}

func (d *Door) backUpNow(r *request) error {
	return r.thenSay(d.Upkeep.BackUpNow(r.ctx, r.user), upkeep.BackupsURL, game.Say("Copia hecha y comprobada."))
}

func (d *Door) downloadBackup(r *request) error {
	if err := r.askAgain(); err != nil {
		return err
	}
	if err := http.NewResponseController(r.Response()).SetWriteDeadline(time.Now().Add(downloadLimit)); err != nil {
		return err
	}
	return d.Upkeep.WithCopy(r.ctx, r.user, func(path, name string) error {
		r.Response().Header().Set(echo.HeaderContentType, "application/vnd.sqlite3")
		return r.Attachment(path, name)
	})
}
