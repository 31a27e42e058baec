package web

import (
	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
	"meaculpa/views/versus"
)

func (d *Door) versusRoutes() []guard.Route {
	routes := []guard.Route{
		d.versusPage("/versus", guard.Members, d.versusHome),
		d.versusPage("/versus/barra", guard.Members, d.playerBar),
		d.versusPage("/versus/ranking", guard.Members, d.rankingPage),
		d.versusPage("/versus/estadisticas", guard.Members, d.statsPage),
		d.versusPage("/versus/logros", guard.Members, d.achievementsPage),
		d.versusPage(versus.PlayerURL(":id"), guard.Members, d.profilePage),
	}
	for _, mode := range trivia.SoloModes {
		pages := soloPages{d, mode}
		routes = append(routes,
			d.versusPage(versus.ModeURL(mode), guard.Members, pages.intro),
			d.form(versus.ModeURL(mode), guard.Members, pages.start),
			d.versusPage(versus.SoloURL(mode, ":id", ""), guard.Members, pages.show),
			d.form(versus.SoloURL(mode, ":id", "/responder"), guard.Members, pages.answer),
			d.form(versus.SoloURL(mode, ":id", "/terminar"), guard.Members, pages.retire))
	}
	return routes
}
