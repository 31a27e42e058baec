package web

import (
	"meaculpa/handlers/guard"
	"meaculpa/views/match"
	"meaculpa/views/versus"
)

func (d *Door) matchRoutes() []guard.Route {
	lobby, room := versus.ModeURL(":mode"), match.URL(":matchId")
	return []guard.Route{
		d.versusPage(lobby, guard.Members, d.duelLobby),
		d.form(lobby+"/cola", guard.Members, d.joinQueue),
		d.form(lobby+"/salir", guard.Members, d.leaveQueue),
		d.form(lobby+"/sala", guard.Members, d.openMatchRoom),
		d.form(match.JoinURL, guard.Members, d.joinMatchRoom),
		d.versusPage(room, guard.Members, d.matchPage),
		d.form(room+"/listo", guard.Members, d.readyForMatch),
		d.form(room+"/respuesta", guard.Members, d.answerInMatch),
		d.form(room+"/abandonar", guard.Members, d.abandonMatch),
		d.form(room+"/revancha", guard.Members, d.rematch),
		d.form(room+"/rechazar", guard.Members, d.declineRematch),
	}
}
