// Package expedition serves an expedition's pages: the dashboard, the floor screen, the settlement and the player link.
package expedition

import (
	"slices"

	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/belongings"
	"meaculpa/handlers/action/bridge"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/live"
	"meaculpa/handlers/web/internal/page"
	setup "meaculpa/views/discord"
)

// Pages holds the services that these pages use.
type Pages struct {
	Expeditions *expedition.Service
	Accounts    *account.Service    // checks that a stream's session still holds
	Belongings  *belongings.Service // finds the character that a picker names
	Hub         *live.Hub
	Bridge      *bridge.Service
	Streams     *guard.Streams

	feeds   feeds
	renders renderCache
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	return slices.Concat(h.expeditionRoutes(site), h.boardRoutes(site))
}

func (h *Pages) expeditionRoutes(site *page.Site) []guard.Route {
	const one, member = "/expediciones/:id", "/expediciones/:id/participantes/:member"
	return []guard.Route{
		site.Page("/dashboard", guard.DMs, h.withTrouble(h.dashboard)),
		site.Page("/papelera", guard.DMs, h.binPage),
		site.Page("/expediciones/nueva", guard.DMs, h.newExpeditionPage),
		site.Form("/expediciones", guard.DMs, h.createExpedition),
		site.Page(one, guard.DMs, h.expeditionPage),
		site.Form(one, guard.DMs, h.editExpedition),
		site.Form(one+"/anuncio", guard.DMs, h.editNotice),
		site.Form(one+"/estado", guard.DMs, h.setStatus),
		site.Form(one+"/eliminar", guard.DMs, h.binExpedition),
		site.Form(one+"/restaurar", guard.DMs, h.restoreExpedition),
		site.Form(one+"/participantes", guard.DMs, h.join),
		site.Form(one+"/solicitudes/:user", guard.DMs, h.answerRequest),
		site.Page(member, guard.DMs, h.memberPage),
		site.Form(member+"/desactivar", guard.DMs, h.leave),
		site.Form(member+"/reactivar", guard.DMs, h.comeBack),
		site.Form(member+"/quitar", guard.DMs, h.removeMember),
		site.Form(member+"/oro", guard.DMs, h.setGold),
		site.Page(one+"/resumen", guard.DMs, h.summaryPage),
		site.Page(one+"/resumen.csv", guard.DMs, h.exportSummary),
		site.Page(one+"/resumen.xlsx", guard.DMs, h.exportSummary),
		site.Page(one+"/liquidacion", guard.DMs, h.withTrouble(h.settlementPage)),
		site.Form(one+"/liquidacion", guard.DMs, h.settle),
		site.Page(one+"/liquidacion.csv", guard.DMs, h.exportSettlement),
		site.Page(one+"/liquidacion.xlsx", guard.DMs, h.exportSettlement),
		site.Page(one+"/diario", guard.DMs, h.journalPage),
		site.Page(one+"/discord", guard.DMs, h.discordTextPage),
		site.Page(one+"/compartir", guard.DMs, h.sharePage),
		site.Form(one+"/compartir", guard.DMs, h.share),
		site.Form(one+"/compartir/revocar", guard.DMs, h.revoke),
		site.Page("/partidas/:id", guard.Players, h.playerPage),
		site.Page("/partidas/:id"+page.StreamSuffix, guard.Players, h.playerStream),
		site.Form("/partidas/:id/objetos/:find", guard.Players, h.mark),
		site.Page(page.WatchPath, guard.Open, h.watchPage),
		site.Page(page.WatchPath+page.StreamSuffix, guard.Open, h.watchStream),
	}
}

func (h *Pages) boardRoutes(site *page.Site) []guard.Route {
	const one, room = "/expediciones/:id", "/expediciones/:id/salas/:room"
	return []guard.Route{
		site.Page(one+"/piso", guard.DMs, h.floorPage),
		site.Page(one+page.StreamSuffix, guard.DMs, h.boardStream),
		site.Form(one+"/pisos", guard.DMs, h.layout),
		site.Form(one+"/mochilas/:character/:form", guard.DMs, h.spend),
		site.Form(one+"/todos-usan", guard.DMs, h.allUse),
		site.Form(one+"/deshacer", guard.DMs, h.undo),
		site.Form(room+"/entrada", guard.DMs, h.enter),
		site.Form(room+"/tiradas", guard.DMs, h.addRoll),
		site.Form(room+"/tiradas/:roll", guard.DMs, h.correct),
		site.Form(room+"/objetos", guard.DMs, h.addFind),
		site.Form(room+"/objetos/:find", guard.DMs, h.move),
		site.Form(room+"/objetos/:find/suertes", guard.DMs, h.rollOff),
		site.Form(room+"/no-disputado", guard.DMs, h.giveUndisputed),
		site.Form(room+"/oro", guard.DMs, h.addGold),
		site.Form(room+"/pago", guard.DMs, h.pay),
		site.Form(room+"/reparto", guard.DMs, h.setSharer),
		site.Form(room+"/derrotados", guard.DMs, h.setDefeated),
		site.Form(room+"/enemigos", guard.DMs, h.tickEnemy),
		site.Form(room+"/trato", guard.DMs, h.trade),
		site.Form(room+"/notas", guard.DMs, h.setRoomNotes),
		site.Form(room+"/reabrir", guard.DMs, h.reopenRoom),
		site.Form(room+"/turno", guard.DMs, h.openTurn),
		site.Form(room+"/turno/cerrar", guard.DMs, h.closeTurn),
	}
}

// withTrouble lets a page say what is not getting through to Discord.
func (h *Pages) withTrouble(show page.Handler) page.Handler {
	return func(r *page.Request) error {
		trouble, err := h.Bridge.Trouble(r.Ctx, r.User)
		if err != nil {
			return err
		}
		r.Ctx = setup.WithTrouble(r.Ctx, trouble)
		return show(r)
	}
}
