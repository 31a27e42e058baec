package expedition

import (
	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/handlers/web/internal/download"
	"meaculpa/views"
	"meaculpa/views/chat"
	pages "meaculpa/views/expedition"
	"meaculpa/views/sheet"
)

func (h *Pages) exportSummary(r *page.Request) error {
	view, err := h.view(r)
	if err != nil {
		return err
	}
	return download.Sheets(r, sheet.Summary(r.Ctx, view), sheet.Settlement(r.Ctx, view))
}

func (h *Pages) exportSettlement(r *page.Request) error {
	view, err := h.view(r)
	if err != nil {
		return err
	}
	return download.Sheets(r, sheet.Settlement(r.Ctx, view), sheet.Summary(r.Ctx, view))
}

// discordTextPage words a room, a floor or, with neither named, the settlement.
func (h *Pages) discordTextPage(r *page.Request) error {
	view, err := h.view(r)
	if err != nil {
		return err
	}
	var lines []string
	var back string
	switch floor := int(page.ParseID(r.QueryParam("piso"))); {
	case r.QueryParam("sala") != "":
		room, err := view.Room(page.ParseID(r.QueryParam("sala")))
		if err != nil {
			return err
		}
		lines, back = chat.Room(r.Ctx, view, *room), pageURL(r, "/piso")
	case len(view.RoomsOn(floor)) > 0:
		lines, back = chat.Floor(r.Ctx, view, floor), pageURL(r, "/piso")
	case r.QueryParam("piso") != "":
		return game.Refuse(game.NotFound, "Piso %d no encontrado.", floor)
	default:
		lines, back = chat.Settlement(r.Ctx, view), views.ExpeditionURL(view.ID, "/liquidacion")
	}
	return r.Draw(pages.ForDiscord(view.ID, chat.Parts(lines), back))
}
