package api

import (
	"net/http"

	"meaculpa/game/camp"
	"meaculpa/handlers/guard"
)

func (d *Door) campRoutes() []guard.Route {
	const base, tool, admin, ok = "/campamento", "/campamento/herramientas/:id", "/campamento/admin", http.StatusOK
	routes := []guard.Route{
		route(d, get, base, guard.Members, d.visitCamp),
		route(d, put, base+"/arma", guard.Members, d.equipSword),
		route(d, get, base+"/roturas", guard.Members, d.listOwnBreaks),
		route(d, get, base+"/tienda", guard.Members, d.listWares),
		routeWith(d, post, base+"/tienda/comprar", ok, guard.Members, d.buyWare),
		routeWith(d, post, base+"/tienda/vender", ok, guard.Members, d.sellGoods),
		routeWith(d, post, base+"/tienda/prestamo", ok, guard.Members, d.borrowPick),
		routeWith(d, post, tool+"/vender", ok, guard.Members, tradeTool(d.Camp.SellTool)),
		routeWith(d, post, tool+"/reparar", ok, guard.Members, tradeTool(d.Camp.Repair)),
		routeWith(d, post, tool+"/mutar", ok, guard.Members, tradeTool(d.Camp.Mutate)),
		route(d, get, admin+"/desgaste", guard.Admins, d.getTuning),
		route(d, put, admin+"/desgaste", guard.Admins, d.putTuning),
		route(d, get, admin+"/roturas", guard.Admins, d.listAllBreaks),
		route(d, get, admin+"/ataques", guard.Admins, d.listAttacks),
		route(d, post, admin+"/ataques", guard.Admins, d.scheduleAttack),
		routeWith(d, post, admin+"/ataques/:id/cancelar", ok, guard.Admins, d.cancelAttack),
	}
	for _, area := range camp.Areas {
		routes = append(routes, routeWith(d, post, base+"/"+area.Command, ok, guard.Members, d.workArea(area.Key)))
	}
	return routes
}
