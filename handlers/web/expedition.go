package web

import (
	"slices"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/expedition"
	"meaculpa/views"
	pages "meaculpa/views/expedition"
)

// at is the address of a page of the request's expedition.
func (r *request) at(rest string) string { return views.ExpeditionURL(r.id("id"), rest) }

func (r *request) view() (dungeon.View, error) {
	if r.played != nil {
		return *r.played, nil
	}
	return r.door.Expeditions.View(r.ctx, r.user, r.id("id"))
}

func (d *Door) dashboard(r *request) error {
	status := dungeon.Status(r.QueryParam("estado"))
	if !slices.Contains(dungeon.Statuses, status) {
		status = ""
	}
	listings, err := d.Expeditions.List(r.ctx, r.user, expedition.Filter{Status: status}, r.query())
	if err != nil {
		return err
	}
	return r.render(pages.Dashboard(listings, status))
}

func (d *Door) binPage(r *request) error {
	return show(r, pages.Bin)(d.Expeditions.List(r.ctx, r.user, expedition.Filter{Binned: true}, r.query()))
}

func (d *Door) newExpeditionPage(r *request) error {
	earlier, err := d.Expeditions.List(r.ctx, r.user, expedition.Filter{}, game.Query{Page: 1})
	return show(r, pages.New)(earlier.Rows, err)
}

func (d *Door) createExpedition(r *request) error {
	created, err := d.Expeditions.Create(r.ctx, r.user, expedition.Draft{
		Date: r.text("fecha"), Notes: r.text("notas"), RotateSpare: r.ticked("rotar"), PartyOf: parseID(r.text("grupo_de")),
	})
	return r.then(err, views.ExpeditionURL(created.ID, ""))
}

func (d *Door) expeditionPage(r *request) error {
	view, err := r.view()
	if err != nil {
		return err
	}
	characters, err := d.Expeditions.Characters(r.ctx, r.user)
	if err != nil {
		return err
	}
	requests, err := d.Expeditions.JoinRequests(r.ctx, r.user, view.ID)
	if err != nil {
		return err
	}
	return r.render(pages.Detail(view, characters, requests))
}

func (d *Door) editExpedition(r *request) error {
	edit := dungeon.Edit{Notes: new(r.text("notas")), RotateSpare: new(r.ticked("rotar"))}
	_, err := d.Expeditions.Update(r.ctx, r.user, r.id("id"), r.text("fecha"), edit)
	return r.saved(err, r.at(""))
}

func (d *Door) setStatus(r *request) error {
	status := dungeon.Status(r.text("estado"))
	_, err := d.Expeditions.Update(r.ctx, r.user, r.id("id"), "", dungeon.Edit{Status: &status})
	if status == dungeon.Underway && r.origin != r.at("/liquidacion") {
		return r.then(err, r.at("/piso"))
	}
	return r.then(err, r.back())
}

func (d *Door) binExpedition(r *request) error {
	return r.thenSay(d.Expeditions.Bin(r.ctx, r.user, r.id("id")), "/dashboard", game.Say("La expedición está en la papelera, y puedes restaurarla."))
}

func (d *Door) restoreExpedition(r *request) error {
	return r.then(d.Expeditions.Restore(r.ctx, r.user, r.id("id")), r.at(""))
}

func (d *Door) journalPage(r *request) error {
	view, err := r.view()
	if err != nil {
		return err
	}
	steps, err := d.Expeditions.Journal(r.ctx, r.user, view.ID, r.query())
	if err != nil {
		return err
	}
	return r.render(pages.Journal(view, steps))
}
