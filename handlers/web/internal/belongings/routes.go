// Package belongings serves the Mochila, the shop, transfers, characters' profiles and the roster.
package belongings

import (
	usecase "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/belongings"
	"meaculpa/views/ui"
)

// Pages holds the services that these pages use.
type Pages struct {
	Belongings *usecase.Service
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	const character = "/personajes/:id"
	return []guard.Route{
		site.Form("/mis-personajes", guard.Players, h.createCharacter),
		site.Page(character+"/ficha", guard.Players, h.profilePage),
		site.Form(character+"/ficha", guard.Players, h.saveProfile),
		site.Page(character+"/mochila", guard.Players, h.mochilaPage),
		site.Form(character+"/mochila/:form", guard.Players, h.spend),
		site.Page(character+"/traspaso", guard.Players, h.transferPage),
		site.Form(character+"/traspaso", guard.Players, h.transfer),
		site.Form("/traspasos/:id/aceptar", guard.Players, h.accept),
		site.Form("/traspasos/:id/rechazar", guard.Players, h.decline),
		site.Page(ui.SuggestCharacters, guard.Players, h.suggestCharacters),
		site.Page(ui.SuggestItems, guard.Players, h.suggestItems),

		site.Page("/tienda", guard.Players, h.shopPage),
		site.Form("/tienda/articulos/:id/comprar", guard.Players, h.buy),
		site.Form("/tienda/cliente", guard.DMs, h.chooseCustomer),
		site.Page(pages.AdminPath, guard.Admins, h.adminPage),
		site.Form(pages.AdminPath, guard.Admins, h.saveRules),
		site.Form(pages.AdminPath+"/articulos", guard.Admins, h.addListings),
		site.Form(pages.AdminPath+"/articulos/:id", guard.Admins, h.editListing),

		site.Page("/personajes", guard.DMs, h.rosterPage),
		site.Page("/personajes.csv", guard.DMs, h.exportRoster),
		site.Page("/personajes.xlsx", guard.DMs, h.exportRoster),
		site.Form(pages.ChargePath, guard.DMs, h.charge),
		site.Form(pages.ChargePath+"/:id/anular", guard.DMs, h.voidCharge),
	}
}
