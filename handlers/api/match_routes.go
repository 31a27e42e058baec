package api

import (
	"net/http"

	"meaculpa/handlers/guard"
)

func (d *Door) matchRoutes() []guard.Route {
	return []guard.Route{
		routeWith(d, http.MethodPost, "/match/queue", http.StatusOK, guard.Members, d.joinQueue),
		route(d, http.MethodGet, "/match/queue", guard.Members, d.queuePlace),
		routeWith(d, http.MethodDelete, "/match/queue", http.StatusNoContent, guard.Members, d.leaveQueue),
		route(d, http.MethodPost, "/match/room", guard.Members, d.openMatchRoom),
		routeWith(d, http.MethodPost, "/match/room/join", http.StatusOK, guard.Members, d.joinMatchRoom),
		route(d, http.MethodGet, "/match/current", guard.Members, d.findMatch),
		route(d, http.MethodGet, "/match/:matchId", guard.Members, d.findMatch),
		routeWith(d, http.MethodPost, "/match/:matchId/rematch", http.StatusOK, guard.Members, d.rematch),
		routeWith(d, http.MethodDelete, "/match/:matchId/rematch", http.StatusNoContent, guard.Members, d.declineRematch),
	}
}
