package web

import (
	"mime"
	"net/http"
	"path"
	"strings"

	"github.com/labstack/echo/v4"

	"meaculpa/game"
	"meaculpa/views"
	"meaculpa/views/chat"
	pages "meaculpa/views/expedition"
	"meaculpa/views/sheet"
)

// attach sends a file that was made without error.
func (r *request) attach(name string, file []byte, err error) error {
	if err != nil {
		return err
	}
	r.Response().Header().Set(echo.HeaderContentDisposition, mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	return r.Blob(http.StatusOK, contentTypes[path.Ext(name)], file)
}

// download sends sheets in the format that the path ends in. CSV holds only the first.
func (r *request) download(sheets ...sheet.Sheet) error {
	name := strings.Replace(path.Base(r.Path()), ".", "-"+game.ID(r.id("id"))+".", 1)
	if path.Ext(name) == ".csv" {
		file, err := sheet.CSV(sheets[0])
		return r.attach(name, file, err)
	}
	file, err := sheet.Workbook(sheets...)
	return r.attach(name, file, err)
}

func (d *Door) exportSummary(r *request) error {
	view, err := r.view()
	if err != nil {
		return err
	}
	return r.download(sheet.Summary(r.ctx, view), sheet.Settlement(r.ctx, view))
}

func (d *Door) exportSettlement(r *request) error {
	view, err := r.view()
	if err != nil {
		return err
	}
	return r.download(sheet.Settlement(r.ctx, view), sheet.Summary(r.ctx, view))
}

func (d *Door) exportLedger(r *request) error {
	ledger, err := d.Expeditions.Ledger(r.ctx, r.user, r.id("id"), game.Query{})
	if err != nil {
		return err
	}
	return r.download(sheet.Ledger(r.ctx, ledger))
}

// discordTextPage words a room, a floor or, with neither named, the settlement.
func (d *Door) discordTextPage(r *request) error {
	view, err := r.view()
	if err != nil {
		return err
	}
	var lines []string
	var back string
	switch floor := int(parseID(r.QueryParam("piso"))); {
	case r.QueryParam("sala") != "":
		room, err := view.Room(parseID(r.QueryParam("sala")))
		if err != nil {
			return err
		}
		lines, back = chat.Room(r.ctx, view, *room), r.at("/piso")
	case len(view.RoomsOn(floor)) > 0:
		lines, back = chat.Floor(r.ctx, view, floor), r.at("/piso")
	case r.QueryParam("piso") != "":
		return game.Refuse(game.NotFound, "Piso %d no encontrado.", floor)
	default:
		lines, back = chat.Settlement(r.ctx, view), views.ExpeditionURL(view.ID, "/liquidacion")
	}
	return r.render(pages.ForDiscord(view.ID, chat.Parts(lines), back))
}
