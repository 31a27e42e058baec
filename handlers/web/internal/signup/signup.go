// Package signup serves the board that players sign up on, and a player's home.
package signup

import (
	"net/url"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/belongings"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/signup"
)

// Pages holds the services that these pages use.
type Pages struct {
	Expeditions *expedition.Service
	Belongings  *belongings.Service
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	const one = pages.BoardPath + "/:id"
	return []guard.Route{
		site.Page("/mis-personajes", guard.Players, h.homePage),
		site.Page(pages.BoardPath, guard.Players, h.boardPage),
		site.Form(pages.RulesPath, guard.Admins, h.saveRules),
		site.Form(one+"/inscripciones", guard.Players, h.signUp),
		site.Form(one+"/retirarse", guard.Players, h.withdraw),
		site.Page(one+"/calendario.ics", guard.Players, h.calendar),
	}
}

func (h *Pages) homePage(r *page.Request) error {
	board, err := h.Expeditions.Board(r.Ctx, r.User)
	if err != nil {
		return err
	}
	own, err := h.Belongings.Own(r.Ctx, r.User)
	if err != nil {
		return err
	}
	shop, err := h.Belongings.Shop(r.Ctx, r.User, 0, game.Query{Page: 1})
	if err != nil {
		return err
	}
	return r.Draw(pages.Home(board, own, shop))
}

func (h *Pages) boardPage(r *page.Request) error {
	return page.Show(r, pages.Board)(h.Expeditions.Board(r.Ctx, r.User))
}

func (h *Pages) saveRules(r *page.Request) error {
	rules := dungeon.SignUpRules{
		MaxOpen:   int(r.Whole("max_abiertas", 1, dungeon.MaxOpenExpeditions)),
		RestHours: int(r.Whole("horas_descanso", 0, dungeon.MaxRestHours)),
	}
	if r.Invalid != nil {
		return r.Invalid
	}
	return r.Saved(h.Expeditions.EditSignUpRules(r.Ctx, r.User, rules), pages.BoardPath)
}

func (h *Pages) signUp(r *page.Request) error {
	request, err := h.Expeditions.SignUp(r.Ctx, r.User, r.ID("id"), page.ParseID(r.Text("personaje_id")))
	return r.ThenSay(err, r.Back(), request.Words())
}

func (h *Pages) withdraw(r *page.Request) error {
	return r.ThenSay(h.Expeditions.Withdraw(r.Ctx, r.User, r.ID("id")), r.Back(), game.Say("Te has retirado."))
}

func (h *Pages) calendar(r *page.Request) error {
	entry, err := h.Expeditions.BoardEntry(r.Ctx, r.User, r.ID("id"))
	if err != nil {
		return err
	}
	link, err := url.Parse(r.Absolute(pages.BoardPath))
	if err != nil {
		return err
	}
	file, err := pages.Calendar(r.Ctx, entry, link.Hostname(), link.String())
	return r.Attach("expedicion-"+game.ID(entry.ID)+".ics", file, err)
}
