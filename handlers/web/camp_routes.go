package web

import (
	"meaculpa/game/camp"
	"meaculpa/handlers/guard"
	pages "meaculpa/views/camp"
)

func (d *Door) campRoutes() []guard.Route {
	const tool = pages.HomeURL + "/herramientas/:id"
	routes := []guard.Route{
		d.page(pages.HomeURL, guard.Members, d.campPage(pages.Home)),
		d.page(pages.BagURL, guard.Members, d.campPage(pages.Bag)),
		d.page(pages.ShopURL, guard.Members, d.campPage(pages.Shop)),
		d.page(pages.GuideURL, guard.Members, d.campPage(pages.Guide)),
		d.page(pages.BreaksURL, guard.Members, d.ownBreaksPage),
		d.form(pages.WeaponURL, guard.Members, d.equipSword),
		d.form(pages.ShopURL+"/comprar", guard.Members, d.buyWare),
		d.form(pages.ShopURL+"/vender", guard.Members, d.sellGoods),
		d.form(pages.ShopURL+"/vender/:good", guard.Members, d.sellGoods),
		d.form(pages.ShopURL+"/prestamo", guard.Members, d.borrowPick),
		d.form(tool+"/vender", guard.Members, tradeTool(d.Camp.SellTool)),
		d.form(tool+"/reparar", guard.Members, tradeTool(d.Camp.Repair)),
		d.form(tool+"/mutar", guard.Members, tradeTool(d.Camp.Mutate)),
		d.page(pages.AdminURL, guard.Admins, d.tuningPage),
		d.form(pages.AdminURL, guard.Admins, d.saveTuning),
		d.page(pages.AdminURL+"/roturas", guard.Admins, d.allBreaksPage),
		d.page(pages.AttacksURL, guard.Admins, d.attacksPage),
		d.form(pages.AttacksURL, guard.Admins, d.scheduleAttack),
		d.form(pages.AttacksURL+"/:id/cancelar", guard.Admins, d.cancelAttack),
	}
	for _, area := range camp.Areas {
		routes = append(routes, d.form(pages.AreaURL(area), guard.Members, d.workArea(area.Key)))
	}
	return routes
}
