package belongings

import (
	"cmp"
	"slices"

	"meaculpa/game"
	"meaculpa/game/belongings"
	"meaculpa/handlers/web/internal/download"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/belongings"
	"meaculpa/views/sheet"
)

func (h *Pages) roster(r *page.Request) (belongings.Roster, error) {
	q := belongings.RosterQuery{Search: r.QueryParam("q"), Life: belongings.Life(r.QueryParam("estado")), Order: r.QueryParam("orden")}
	return h.Belongings.Roster(r.Ctx, r.User, q)
}

func (h *Pages) rosterPage(r *page.Request) error {
	roster, err := h.roster(r)
	if err != nil {
		return err
	}
	return r.Draw(pages.Roster(roster, r.Query()))
}

func (h *Pages) exportRoster(r *page.Request) error {
	roster, err := h.roster(r)
	if err != nil {
		return err
	}
	return download.Sheets(r, sheet.Roster(r.Ctx, roster.Rows))
}

// ticked lists the characters that were ticked or, with "all", every one that the roster's filter finds and that was not unticked.
func (h *Pages) ticked(r *page.Request) (ids []int64, err error) {
	if !r.Ticked("todos") {
		for _, id := range r.Form["personaje"] {
			ids = append(ids, page.ParseID(id))
		}
		return ids, nil
	}
	roster, err := h.Belongings.Roster(r.Ctx, r.User, belongings.RosterQuery{Search: r.Text("filtro_q"), Life: belongings.Life(r.Text("filtro_estado"))})
	for _, row := range roster.Rows {
		if !slices.Contains(r.Form["excepto"], game.ID(row.ID)) {
			ids = append(ids, row.ID)
		}
	}
	return ids, err
}

// charge previews what the roster sends, and applies what the preview sends.
func (h *Pages) charge(r *page.Request) error {
	charge := belongings.Charge{Gold: readGold(r, "oro"), Item: r.Text("objeto"), Reason: r.Text("motivo"), IfShort: belongings.IfShort(r.Text("si_no_alcanza"))}
	if !r.Blank("objeto") {
		charge.Quantity = readQuantity(r, "cantidad")
	}
	if r.Text("sentido") != "dar" {
		charge.Gold, charge.Quantity = -charge.Gold, -charge.Quantity
	}
	ids, err := h.ticked(r)
	if err := cmp.Or(r.Invalid, err); err != nil {
		return err
	}
	if charge.IfShort == "" {
		preview, err := h.Belongings.PreviewCharge(r.Ctx, r.User, ids, charge)
		if err != nil {
			return err
		}
		return r.Draw(pages.Preview(preview, r.Text("sentido")))
	}
	done, err := h.Belongings.Charge(r.Ctx, r.User, ids, charge)
	return r.ThenSay(err, r.Back(), game.Say("Hecho. Personajes afectados: %d.", done.Characters))
}

func (h *Pages) voidCharge(r *page.Request) error {
	return r.ThenSay(h.Belongings.VoidCharge(r.Ctx, r.User, r.ID("id")), r.Back(), game.Say("Anulado"))
}
