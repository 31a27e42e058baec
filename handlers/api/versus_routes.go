package api

import (
	"net/http"
	"strings"

	"meaculpa/game/trivia"
	"meaculpa/handlers/guard"
)

func (d *Door) versusRoutes() []guard.Route {
	routes := []guard.Route{
		route(d, get, "/users/:id", guard.Members, d.getProfile),
		routeWith(d, post, "/game/survival/answer", http.StatusOK, guard.Members, d.answerSurvival),
		routeWith(d, post, "/game/precision/answer", http.StatusOK, guard.Members, d.answerPrecision),
		route(d, get, "/stats/me", guard.Members, d.getStats),
		route(d, get, "/stats/me/history", guard.Members, d.listGames),
		route(d, get, "/ranking/:mode", guard.Members, d.getRanking),
		route(d, get, "/ranking/:mode/me", guard.Members, d.getOwnRank),
		route(d, get, "/achievements", guard.Members, d.listAchievements),
	}
	for _, mode := range trivia.SoloModes {
		path := "/game/" + strings.ToLower(string(mode))
		routes = append(routes,
			routeWith(d, post, path+"/start", http.StatusOK, guard.Members, d.startSolo(mode)),
			route(d, get, path+"/current", guard.Members, d.currentSolo(mode)))
	}
	return routes
}
