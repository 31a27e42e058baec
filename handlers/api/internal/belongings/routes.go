// Package belongings is the API of the Mochila, the shop, transfers, characters' profiles and the roster.
package belongings

import (
	"net/http"

	"meaculpa/game/belongings"
	usecase "meaculpa/handlers/action/belongings"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// Dialect is the body limit and the error format of these routes.
var Dialect = call.Dialect{MaxBody: guard.MaxBody, Error: call.StatusError}

// API serves what characters own.
type API struct {
	Identify    call.Identify
	Belongings  *usecase.Service
	Expeditions *expedition.Service // for what is spent inside an expedition
}

// Routes lists the routes.
func (api API) Routes() []guard.Route {
	r := call.Router{Identify: api.Identify, Dialect: Dialect}
	return []guard.Route{
		call.Get(r, "/personajes", guard.DMs, api.roster),
		call.Get(r, "/mis-personajes", guard.Players, api.listOwn),
		call.Post(r, "/mis-personajes", guard.Players, api.createCharacter),
		call.Get(r, "/personajes/:id", guard.Players, api.getCharacter),
		call.Put(r, "/personajes/:id", guard.Players, api.editCharacter),
		call.Get(r, "/personajes/:id/mochila", guard.Players, api.getMochila),
		call.Post(r, "/personajes/:id/usar", guard.Players, api.spend(belongings.Used)),
		call.Post(r, "/personajes/:id/tirar", guard.Players, api.spend(belongings.Dropped)),
		call.Get(r, "/personajes/:id/ofertas", guard.Players, api.listOffers),
		call.Post(r, "/personajes/:id/lineas/:line/anular", guard.DMs, api.voidLine),
		call.Post(r, "/expediciones/:id/dar", guard.DMs, api.handOver),
		call.Post(r, "/expediciones/:id/todos-usan", guard.DMs, api.allUse),

		call.Get(r, "/tienda", guard.Players, api.getShop),
		call.Put(r, "/tienda", guard.Admins, api.editShop),
		call.Post(r, "/tienda/comprar", guard.Players, api.buy),
		call.Post(r, "/tienda/vender", guard.Players, api.sell),
		call.Post(r, "/tienda/articulos", guard.Admins, api.addListing),
		call.Post(r, "/tienda/articulos/lote", guard.Admins, api.addListings),
		call.Put(r, "/tienda/articulos/:id", guard.Admins, api.editListing),
		call.Delete(r, "/tienda/articulos/:id", guard.Admins, api.removeListing),

		call.Post(r, "/traspasos", guard.Players, api.transfer),
		call.Post(r, "/traspasos/:id/aceptar", guard.Players, answerOffer(api.Belongings.Accept)),
		call.Post(r, "/traspasos/:id/rechazar", guard.Players, answerOffer(api.Belongings.Decline)),
		call.Post(r, "/traspasos/:id/anular", guard.DMs, api.voidTransfer),

		call.Post(r, "/cargos", guard.DMs, api.charge),
		call.Route(r, http.MethodPost, "/cargos/previa", http.StatusOK, guard.DMs, api.previewCharge),
		call.Post(r, "/cargos/:id/anular", guard.DMs, api.voidCharge),
	}
}
