// Package camp is the API of the camp and its administration.
package camp

import (
	"net/http"

	"meaculpa/game"
	"meaculpa/game/camp"
	campaction "meaculpa/handlers/action/camp"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// Dialect is the body limit and the error format of these routes.
var Dialect = call.Dialect{MaxBody: guard.MaxBody, Error: call.StatusError}

// API serves the camp.
type API struct {
	Identify call.Identify
	Camp     *campaction.Service
}

// Routes lists the routes.
func (api API) Routes() []guard.Route {
	r := call.Router{Identify: api.Identify, Dialect: Dialect}
	const base, tool, admin, ok = "/campamento", "/campamento/herramientas/:id", "/campamento/admin", http.StatusOK
	routes := []guard.Route{
		call.Get(r, base, guard.Members, api.visitCamp),
		call.Put(r, base+"/arma", guard.Members, api.equipSword),
		call.Get(r, base+"/monedas", guard.Members, api.listLedger),
		call.Get(r, base+"/roturas", guard.Members, api.listOwnBreaks),
		call.Get(r, base+"/tienda", guard.Members, api.listShopItems),
		call.Route(r, http.MethodPost, base+"/tienda/comprar", ok, guard.Members, api.buyItem),
		call.Route(r, http.MethodPost, base+"/tienda/vender", ok, guard.Members, api.sellGoods),
		call.Route(r, http.MethodPost, base+"/tienda/prestamo", ok, guard.Members, api.borrowPick),
		call.Route(r, http.MethodPost, tool+"/vender", ok, guard.Members, tradeTool(api.Camp.SellTool)),
		call.Route(r, http.MethodPost, tool+"/reparar", ok, guard.Members, tradeTool(api.Camp.Repair)),
		call.Route(r, http.MethodPost, tool+"/mutar", ok, guard.Members, tradeTool(api.Camp.Mutate)),
		call.Get(r, admin+"/desgaste", guard.Admins, api.getTuning),
		call.Put(r, admin+"/desgaste", guard.Admins, api.putTuning),
		call.Get(r, admin+"/roturas", guard.Admins, api.listAllBreaks),
		call.Get(r, admin+"/ataques", guard.Admins, api.listAttacks),
		call.Post(r, admin+"/ataques", guard.Admins, api.scheduleAttack),
		call.Route(r, http.MethodPost, admin+"/ataques/:id/cancelar", ok, guard.Admins, api.cancelAttack),
	}
	for _, area := range camp.Areas {
		routes = append(routes, call.Route(r, http.MethodPost, base+"/"+area.Command, ok, guard.Members,
			api.workArea(area.Key)))
	}
	return guard.PartOf(game.Camp, routes)
}
