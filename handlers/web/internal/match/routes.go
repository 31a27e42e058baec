// Package match serves the lobbies and the rooms of duels.
package match

import (
	usecase "meaculpa/handlers/action/match"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/handlers/web/internal/versusframe"
	"meaculpa/views/match"
	"meaculpa/views/versus"
)

// Pages holds the services that these pages use.
type Pages struct {
	Matches  *usecase.Service
	Attempts *guard.Attempts
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site, frame versusframe.Frame) []guard.Route {
	lobby, room := versus.ModeURL(":mode"), match.URL(":matchId")
	return []guard.Route{
		frame.Page(lobby, guard.Members, h.duelLobby),
		site.Form(lobby+"/cola", guard.Members, h.joinQueue),
		site.Form(lobby+"/salir", guard.Members, h.leaveQueue),
		site.Form(lobby+"/sala", guard.Members, h.openMatchRoom),
		site.Form(match.JoinURL, guard.Members, h.joinMatchRoom),
		frame.Page(room, guard.Members, h.matchPage),
		site.Form(room+"/listo", guard.Members, h.readyForMatch),
		site.Form(room+"/respuesta", guard.Members, h.answerInMatch),
		site.Form(room+"/abandonar", guard.Members, h.abandonMatch),
		site.Form(room+"/revancha", guard.Members, h.rematch),
		site.Form(room+"/rechazar", guard.Members, h.declineRematch),
	}
}
