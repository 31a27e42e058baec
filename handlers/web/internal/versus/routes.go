// Package versus serves the home of Versus, its solo games and its statistics.
package versus

import (
	"meaculpa/game/trivia"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/match"
	usecase "meaculpa/handlers/action/versus"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"
	"meaculpa/views/versus"
)

// Pages holds the services that these pages use.
type Pages struct {
	Versus   *usecase.Service
	Matches  *match.Service
	Accounts *account.Service
	Attempts *guard.Attempts
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site, frame versusframe.Frame) []guard.Route {
	routes := []guard.Route{
		frame.Page("/versus", guard.Members, h.versusHome),
		frame.Page("/versus/barra", guard.Members, h.playerBar),
		frame.Page(versus.StandingURL, guard.Members, h.standingNotice),
		frame.Page("/versus/ranking", guard.Members, h.rankingPage),
		frame.Page("/versus/estadisticas", guard.Members, h.statsPage),
		frame.Page("/versus/logros", guard.Members, h.achievementsPage),
		frame.Page(versus.PlayerURL(":id"), guard.Members, h.profilePage),
	}
	for _, mode := range trivia.SoloModes {
		pages := soloPages{h, mode}
		routes = append(routes,
			frame.Page(versus.ModeURL(mode), guard.Members, pages.intro),
			site.Form(versus.ModeURL(mode), guard.Members, pages.start),
			frame.Page(versus.SoloURL(mode, ":id", ""), guard.Members, pages.show),
			site.Form(versus.SoloURL(mode, ":id", "/responder"), guard.Members, pages.answer),
			site.Form(versus.SoloURL(mode, ":id", "/terminar"), guard.Members, pages.retire))
	}
	return routes
}
