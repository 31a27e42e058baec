// Package camp serves the camp, and its administration.
package camp

import (
	"meaculpa/game/camp"
	"meaculpa/handlers/action/account"
	usecase "meaculpa/handlers/action/camp"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/camp"
)

// Pages holds the services that these pages use.
type Pages struct {
	Camp     *usecase.Service
	Accounts *account.Service // lists the players who can be attacked
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	const tool = pages.HomeURL + "/herramientas/:id"
	routes := []guard.Route{
		site.Page(pages.HomeURL, guard.Members, h.campPage(pages.Home)),
		site.Page(pages.BagURL, guard.Members, h.campPage(pages.Bag)),
		site.Page(pages.ShopURL, guard.Members, h.campPage(pages.Shop)),
		site.Page(pages.GuideURL, guard.Members, h.campPage(pages.Guide)),
		site.Page(pages.LedgerURL, guard.Members, h.ledgerPage),
		site.Page(pages.BreaksURL, guard.Members, h.ownBreaksPage),
		site.Form(pages.WeaponURL, guard.Members, h.equipSword),
		site.Form(pages.ShopURL+"/comprar", guard.Members, h.buyWare),
		site.Form(pages.ShopURL+"/vender", guard.Members, h.sellGoods),
		site.Form(pages.ShopURL+"/vender/:good", guard.Members, h.sellGoods),
		site.Form(pages.ShopURL+"/prestamo", guard.Members, h.borrowPick),
		site.Form(tool+"/vender", guard.Members, tradeTool(h.Camp.SellTool)),
		site.Form(tool+"/reparar", guard.Members, tradeTool(h.Camp.Repair)),
		site.Form(tool+"/mutar", guard.Members, tradeTool(h.Camp.Mutate)),
		site.Page(pages.AdminURL, guard.Admins, h.tuningPage),
		site.Form(pages.AdminURL, guard.Admins, h.saveTuning),
		site.Page(pages.AdminURL+"/roturas", guard.Admins, h.allBreaksPage),
		site.Page(pages.AttacksURL, guard.Admins, h.attacksPage),
		site.Form(pages.AttacksURL, guard.Admins, h.scheduleAttack),
		site.Form(pages.AttacksURL+"/:id/cancelar", guard.Admins, h.cancelAttack),
	}
	for _, area := range camp.Areas {
		routes = append(routes, site.Form(pages.AreaURL(area), guard.Members, h.workArea(area.Key)))
	}
	return routes
}
