// Package match is the API of the duels' queue, rooms and rematches.
package match

import (
	"net/http"

	"meaculpa/game"
	"meaculpa/handlers/action/match"
	"meaculpa/handlers/api/internal/call"
	"meaculpa/handlers/guard"
)

// Dialect is the body limit and the error format of these routes.
var Dialect = call.Dialect{
	MaxBody:  64 << 10,
	Error:    call.CodedError,
	Prefixes: []string{"/match"},
}

// API serves duels.
type API struct {
	Identify call.Identify
	Matches  *match.Service
	Attempts *guard.Attempts
}

// Routes lists the routes.
func (api API) Routes() []guard.Route {
	r := call.Router{Identify: api.Identify, Dialect: Dialect}
	return guard.PartOf(game.Versus, []guard.Route{
		call.Route(r, http.MethodPost, "/match/queue", http.StatusOK, guard.Members, api.joinQueue),
		call.Get(r, "/match/queue", guard.Members, api.getQueueStatus),
		call.Route(r, http.MethodDelete, "/match/queue", http.StatusNoContent, guard.Members, api.leaveQueue),
		call.Post(r, "/match/room", guard.Members, api.openRoom),
		call.Route(r, http.MethodPost, "/match/room/join", http.StatusOK, guard.Members, api.joinRoom),
		call.Get(r, "/match/current", guard.Members, api.findMatch),
		call.Get(r, "/match/:matchId", guard.Members, api.findMatch),
		call.Route(r, http.MethodPost, "/match/:matchId/rematch", http.StatusOK, guard.Members, api.rematch),
		call.Route(r, http.MethodDelete, "/match/:matchId/rematch", http.StatusNoContent, guard.Members,
			api.declineRematch),
	})
}
