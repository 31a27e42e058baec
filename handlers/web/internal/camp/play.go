package camp

import (
	"context"
	"math"

	"meaculpa/handlers/web/internal/page"

	"github.com/a-h/templ"

	"meaculpa/game"
	"meaculpa/game/camp"
	usecase "meaculpa/handlers/action/camp"
	pages "meaculpa/views/camp"
)

func (h *Pages) campPage(draw func(camp.Visit) templ.Component) func(*page.Request) error {
	return func(r *page.Request) error { return page.Show(r, draw)(h.Camp.Visit(r.Ctx, r.User)) }
}

// campListPage fetches the page of a log that the request asks for, without counting the log.
func campListPage[T any](r *page.Request, fetch func(game.Slice) ([]T, error)) (game.Page[T], error) {
	limit, offset := r.Query().Window()
	rows, err := fetch(game.Slice{Offset: offset, Limit: limit})
	return game.PageOf(r.Query(), rows), err
}

func (h *Pages) ownBreaksPage(r *page.Request) error {
	visit, err := h.Camp.Visit(r.Ctx, r.User)
	if err != nil {
		return err
	}
	return page.Show(r, func(breaks game.Page[camp.Break]) templ.Component { return pages.OwnBreaks(visit, breaks) })(
		campListPage(r, func(slice game.Slice) ([]camp.Break, error) { return h.Camp.Breaks(r.Ctx, r.User, slice) }))
}

func (h *Pages) ledgerPage(r *page.Request) error {
	visit, err := h.Camp.Visit(r.Ctx, r.User)
	if err != nil {
		return err
	}
	entries, err := campListPage(r, func(slice game.Slice) ([]camp.Entry, error) { return h.Camp.Ledger(r.Ctx, r.User, slice) })
	if err != nil {
		return err
	}
	return r.Draw(pages.Ledger(visit, entries))
}

func (h *Pages) workArea(area camp.AreaKey) func(*page.Request) error {
	return func(r *page.Request) error {
		level := int64(1)
		if !r.Blank("nivel") {
			level = r.Whole("nivel", 1, camp.Levels)
		}
		if r.Invalid != nil {
			return r.Invalid
		}
		if area == camp.Farm {
			task := camp.FarmTask(r.Text(pages.TaskField))
			return r.Then(h.Camp.FarmBeforeVisit(r.Ctx, r.User, task, int(level)), pages.HomeURL)
		}
		return r.Then(h.Camp.WorkBeforeVisit(r.Ctx, r.User, area, int(level)), pages.HomeURL)
	}
}

func (h *Pages) equipSword(r *page.Request) error {
	weapon, err := h.Camp.Equip(r.Ctx, r.User, r.Text("arma"))
	return r.ThenSay(err, r.Back(), camp.Equipped(weapon))
}

// showReceipt goes back to the form's page with a trade's receipt.
func showReceipt(r *page.Request, receipt camp.Receipt, err error) error {
	if err != nil {
		return err
	}
	return r.ThenSay(nil, r.Back(), receipt.Text())
}

// withShownPrice holds a trade to the price on its button, if the form gives one.
func withShownPrice(r *page.Request) context.Context {
	if r.Blank(pages.PriceField) {
		return r.Ctx
	}
	return usecase.WithPrice(r.Ctx, page.ParseID(r.Text(pages.PriceField)))
}

func (h *Pages) buyWare(r *page.Request) error {
	receipt, err := h.Camp.Buy(r.Ctx, r.User, r.Text("objeto"))
	return showReceipt(r, receipt, err)
}

func (h *Pages) borrowPick(r *page.Request) error {
	receipt, err := h.Camp.Borrow(r.Ctx, r.User)
	return showReceipt(r, receipt, err)
}

func (h *Pages) sellGoods(r *page.Request) error {
	var qty int64
	if r.Form.Has("cantidad") {
		qty = r.Whole("cantidad", 1, math.MaxInt32)
	}
	if r.Invalid != nil {
		return game.RefuseField("cantidad", "Escribe cuántas unidades vendes: un número entero, de 1 en adelante.")
	}
	receipt, err := h.Camp.SellGoods(withShownPrice(r), r.User, r.PathText("good"), qty)
	return showReceipt(r, receipt, err)
}

func tradeTool(trade func(context.Context, game.User, string) (camp.Receipt, error)) func(*page.Request) error {
	return func(r *page.Request) error {
		receipt, err := trade(withShownPrice(r), r.User, game.ID(r.ID("id")))
		return showReceipt(r, receipt, err)
	}
}
