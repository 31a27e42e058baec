package web

import (
	"context"
	"math"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/camp"
	pages "meaculpa/views/camp"
)

func (d *Door) campPage(page func(camp.Visit) templ.Component) func(*request) error {
	return func(r *request) error { return show(r, page)(d.Camp.Visit(r.ctx, r.user)) }
}

// campListPage fetches the page of a log that the request asks for, without counting the log.
func campListPage[T any](r *request, fetch func(game.Slice) ([]T, error)) (game.Page[T], error) {
	limit, offset := r.query().Window()
	rows, err := fetch(game.Slice{Offset: offset, Limit: limit})
	return game.PageOf(r.query(), rows), err
}

func (d *Door) ownBreaksPage(r *request) error {
	visit, err := d.Camp.Visit(r.ctx, r.user)
	if err != nil {
		return err
	}
	return show(r, func(breaks game.Page[camp.Break]) templ.Component { return pages.OwnBreaks(visit, breaks) })(
		campListPage(r, func(slice game.Slice) ([]camp.Break, error) { return d.Camp.Breaks(r.ctx, r.user, slice) }))
}

func (d *Door) workArea(area camp.AreaKey) func(*request) error {
	return func(r *request) error {
		level := int64(1)
		if !r.blank("nivel") {
			level = r.whole("nivel", 1, camp.Levels)
		}
		if r.invalid != nil {
			return r.invalid
		}
		return r.then(d.Camp.WorkBeforeVisit(r.ctx, r.user, area, int(level)), pages.HomeURL)
	}
}

func (d *Door) equipSword(r *request) error {
	weapon, err := d.Camp.Equip(r.ctx, r.user, r.text("arma"))
	return r.thenSay(err, r.back(), camp.Equipped(weapon))
}

// traded goes back to the form's page with a trade's receipt.
func (r *request) traded(receipt camp.Receipt, err error) error {
	if err != nil {
		return err
	}
	return r.thenSay(nil, r.back(), receipt.Text())
}

func (d *Door) buyWare(r *request) error {
	return r.traded(d.Camp.Buy(r.ctx, r.user, r.text("objeto")))
}

func (d *Door) borrowPick(r *request) error { return r.traded(d.Camp.Borrow(r.ctx, r.user)) }

func (d *Door) sellGoods(r *request) error {
	var qty int64
	if r.form.Has("cantidad") {
		qty = r.whole("cantidad", 1, math.MaxInt32)
	}
	if r.invalid != nil {
		return game.RefuseField("cantidad", "Escribe cuántas unidades vendes: un número entero, de 1 en adelante.")
	}
	return r.traded(d.Camp.SellGoods(r.ctx, r.user, r.param("good"), qty))
}

func tradeTool(trade func(context.Context, game.User, string) (camp.Receipt, error)) func(*request) error {
	return func(r *request) error { return r.traded(trade(r.ctx, r.user, game.ID(r.id("id")))) }
}
