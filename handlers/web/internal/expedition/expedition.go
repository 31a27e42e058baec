package expedition

import (
	"slices"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/views"
	pages "meaculpa/views/expedition"
)

// pageURL is the address of a page of the request's expedition.
func pageURL(r *page.Request, rest string) string { return views.ExpeditionURL(r.ID("id"), rest) }

func (h *Pages) view(r *page.Request) (dungeon.View, error) {
	return h.Expeditions.View(r.Ctx, r.User, r.ID("id"))
}

func (h *Pages) dashboard(r *page.Request) error {
	status := dungeon.Status(r.QueryParam("estado"))
	if !slices.Contains(dungeon.Statuses, status) {
		status = ""
	}
	listings, err := h.Expeditions.List(r.Ctx, r.User, expedition.Filter{Status: status}, r.Query())
	if err != nil {
		return err
	}
	return r.Draw(pages.Dashboard(listings, status))
}

func (h *Pages) binPage(r *page.Request) error {
	return page.Show(r, pages.Bin)(h.Expeditions.List(r.Ctx, r.User, expedition.Filter{Binned: true}, r.Query()))
}

func (h *Pages) newExpeditionPage(r *page.Request) error {
	earlier, err := h.Expeditions.List(r.Ctx, r.User, expedition.Filter{}, game.Query{Page: 1})
	return page.Show(r, pages.New)(earlier.Rows, err)
}

func (h *Pages) createExpedition(r *page.Request) error {
	created, err := h.Expeditions.Create(r.Ctx, r.User, expedition.Draft{
		Date: r.Text("fecha"), Notes: r.Text("notas"), RotateSpare: r.Ticked("rotar"), PartyOf: page.ParseID(r.Text("grupo_de")),
	})
	return r.Then(err, views.ExpeditionURL(created.ID, ""))
}

func (h *Pages) expeditionPage(r *page.Request) error {
	view, err := h.view(r)
	if err != nil {
		return err
	}
	characters, err := h.Expeditions.Characters(r.Ctx, r.User)
	if err != nil {
		return err
	}
	requests, err := h.Expeditions.JoinRequests(r.Ctx, r.User, view.ID)
	if err != nil {
		return err
	}
	return r.Draw(pages.Detail(view, characters, requests))
}

func (h *Pages) editExpedition(r *page.Request) error {
	edit := dungeon.Edit{Notes: new(r.Text("notas")), RotateSpare: new(r.Ticked("rotar"))}
	_, err := h.Expeditions.Update(r.Ctx, r.User, r.ID("id"), r.Text("fecha"), edit)
	return r.Saved(err, pageURL(r, ""))
}

func (h *Pages) editNotice(r *page.Request) error {
	change := expedition.NoticeChange{Start: r.Sent("empieza"), NoticeEdit: dungeon.NoticeEdit{
		Title: r.Sent("titulo"), Description: r.Sent("descripcion"),
		TargetFloor: new(int(r.Whole("piso_objetivo", 0, dungeon.Floors))), Seats: new(int(r.Whole("plazas", 1, dungeon.MaxParty))),
		Published: new(r.Ticked("publicada")), DMChooses: new(r.Ticked("elijo")),
	}}
	if r.Invalid != nil {
		return r.Invalid
	}
	return r.Saved(h.Expeditions.EditNotice(r.Ctx, r.User, r.ID("id"), change), pageURL(r, ""))
}

func (h *Pages) setStatus(r *page.Request) error {
	status := dungeon.Status(r.Text("estado"))
	_, err := h.Expeditions.Update(r.Ctx, r.User, r.ID("id"), "", dungeon.Edit{Status: &status})
	if status == dungeon.Underway && r.Origin != pageURL(r, "/liquidacion") {
		return r.Then(err, pageURL(r, "/piso"))
	}
	return r.Then(err, r.Back())
}

func (h *Pages) binExpedition(r *page.Request) error {
	return r.ThenSay(h.Expeditions.Bin(r.Ctx, r.User, r.ID("id")), "/dashboard", game.Say("La expedición está en la papelera, y puedes restaurarla."))
}

func (h *Pages) restoreExpedition(r *page.Request) error {
	return r.Then(h.Expeditions.Restore(r.Ctx, r.User, r.ID("id")), pageURL(r, ""))
}

func (h *Pages) journalPage(r *page.Request) error {
	view, err := h.view(r)
	if err != nil {
		return err
	}
	steps, err := h.Expeditions.Journal(r.Ctx, r.User, view.ID, r.Query())
	if err != nil {
		return err
	}
	return r.Draw(pages.Journal(view, steps))
}
