// Package roster serves players, their characters and their ledgers.
package roster

import (
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
)

// Pages holds the services that these pages use.
type Pages struct {
	Accounts    *account.Service // for personal links
	Expeditions *expedition.Service
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	return []guard.Route{
		site.Page("/jugadores", guard.DMs, h.playersPage),
		site.Form("/jugadores", guard.DMs, h.addPlayer),
		site.Page("/jugadores/:discordId", guard.DMs, h.playerPage),
		site.Form("/jugadores/:discordId/personajes", guard.DMs, h.addCharacter),
		site.Form("/jugadores/:discordId/enlace", guard.DMs, h.issueLink),
		site.Form("/jugadores/:discordId/cerrar-sesiones", guard.DMs, h.endSessions),
		site.Page("/personajes/:id", guard.Players, h.ledgerPage),
		site.Page("/personajes/:id/libro.csv", guard.Players, h.exportLedger),
		site.Page("/personajes/:id/libro.xlsx", guard.Players, h.exportLedger),
		site.Form("/personajes/:id/nombre", guard.DMs, h.renameCharacter),
		site.Form("/personajes/:id/eliminar", guard.DMs, h.deleteCharacter),
		site.Form("/personajes/:id/lineas", guard.DMs, h.addLine),
		site.Form("/personajes/:id/lineas/:line/anular", guard.DMs, h.voidLine),
	}
}
