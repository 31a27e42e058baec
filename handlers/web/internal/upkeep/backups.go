// Package upkeep serves the page of backups.
package upkeep

import (
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/handlers/action/upkeep"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/upkeep"
)

// Pages holds the services that these pages use.
type Pages struct {
	Upkeep *upkeep.Service
}

// downloadLimit is the time that a large copy has to reach a slow line.
const downloadLimit = time.Hour

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	return []guard.Route{
		site.Page(pages.BackupsURL, guard.Admins, h.backupsPage),
		site.Form(pages.BackupsURL, guard.Admins, h.backUpNow),
		site.Form(pages.BackupsURL+"/descargar", guard.Admins, h.downloadBackup),
	}
}

func (h *Pages) backupsPage(r *page.Request) error {
	return page.Show(r, pages.Backups)(h.Upkeep.Backups(r.User))
}

func (h *Pages) backUpNow(r *page.Request) error {
	return r.ThenSay(h.Upkeep.BackUpNow(r.Ctx, r.User), pages.BackupsURL, game.Say("Copia hecha y comprobada."))
}

func (h *Pages) downloadBackup(r *page.Request) error {
	if err := r.AskAgain(); err != nil {
		return err
	}
	if err := http.NewResponseController(r.Response()).SetWriteDeadline(time.Now().Add(downloadLimit)); err != nil {
		return err
	}
	return h.Upkeep.WithCopy(r.Ctx, r.User, func(path, name string) error {
		r.Response().Header().Set(echo.HeaderContentType, "application/vnd.sqlite3")
		return r.Attachment(path, name)
	})
}
