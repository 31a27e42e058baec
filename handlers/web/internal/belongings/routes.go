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
		site.Page("/mis-personajes", guard.Members, h.ownPage),
		site.Form("/mis-personajes", guard.Members, h.createCharacter),
		site.Page(character+"/ficha", guard.Members, h.profilePage),
		site.Form(character+"/ficha", guard.Members, h.saveProfile),
		site.Page(character+"/mochila", guard.Members, h.mochilaPage),
		site.Form(character+"/mochila/:form", guard.Members, h.spend),
		site.Page(character+"/traspaso", guard.Members, h.transferPage),
		site.Form(character+"/traspaso", guard.Members, h.transfer),
		site.Form("/traspasos/:id/aceptar", guard.Members, h.accept),
		site.Form("/traspasos/:id/rechazar", guard.Members, h.decline),
		site.Page(ui.SuggestCharacters, guard.Members, h.suggestCharacters),
		site.Page(ui.SuggestItems, guard.Members, h.suggestItems),

		site.Page("/tienda", guard.Members, h.shopPage),
		site.Form("/tienda/articulos/:id/comprar", guard.Members, h.buy),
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
