// Package versus is the API of solo games, statistics, rankings and achievements.
package versus

import (
	"net/http"
	"strings"

	"meaculpa/game"
	"meaculpa/game/trivia"
	"meaculpa/handlers/action/versus"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// Dialect is the body limit and the error format of these routes.
var Dialect = call.Dialect{
	MaxBody:  64 << 10,
	Error:    call.CodedError,
	Prefixes: []string{"/game", "/stats", "/ranking", "/achievements"},
}

// API serves solo games and statistics.
type API struct {
	Identify call.Identify
	Versus   *versus.Service
	Attempts *guard.Attempts
}

// Routes lists the routes.
func (api API) Routes() []guard.Route {
	r := call.Router{Identify: api.Identify, Dialect: Dialect}
	routes := []guard.Route{
		call.Route(r, http.MethodPost, "/game/survival/answer", http.StatusOK, guard.Members, api.answerSurvival),
		call.Route(r, http.MethodPost, "/game/precision/answer", http.StatusOK, guard.Members, api.answerPrecision),
		call.Get(r, "/stats/me", guard.Members, api.getStats),
		call.Get(r, "/stats/me/history", guard.Members, api.listGames),
		call.Get(r, "/ranking/:mode", guard.Members, api.getRanking),
		call.Get(r, "/ranking/:mode/me", guard.Members, api.getOwnRank),
		call.Get(r, "/achievements", guard.Members, api.listAchievements),
	}
	for _, mode := range trivia.SoloModes {
		path := "/game/" + strings.ToLower(string(mode))
		routes = append(routes,
			call.Route(r, http.MethodPost, path+"/start", http.StatusOK, guard.Members, api.startSolo(mode)),
			call.Get(r, path+"/current", guard.Members, api.currentSolo(mode)))
	}
	return guard.PartOf(game.Versus, routes)
}
