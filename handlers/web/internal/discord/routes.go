// Package discord serves the set-up of Discord, and each expedition's posting to it.
package discord

import (
	"meaculpa/handlers/action/bridge"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/discord"
)

// Pages holds the services that these pages use.
type Pages struct {
	Bridge      *bridge.Service
	Expeditions *expedition.Service
	Bot         Bot
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	const setup, posting = pages.SetupURL, "/expediciones/:id/publicacion"
	return []guard.Route{
		site.Page(setup, guard.Admins, h.discordSetupPage),
		site.Form(setup+"/webhook", guard.Admins, h.setWebhook),
		site.Form(setup+"/webhook/probar", guard.Admins, h.tryWebhook),
		site.Form(setup+"/webhook/quitar", guard.Admins, h.forgetWebhook),
		site.Form(setup+"/comandos", guard.Admins, h.saveCommands),
		site.Form(setup+"/comandos/registrar", guard.Admins, h.registerCommands),
		site.Form(setup+"/comandos/quitar", guard.Admins, h.forgetCommands),
		site.Form(setup+"/comandos/conectar", guard.Admins, h.reconnect),
		site.Form(setup+"/comandos/comprobar", guard.Admins, h.checkPortal),
		site.Form(setup+"/canal", guard.Admins, h.setChannel),
		site.Form(setup+"/canal/quitar", guard.Admins, h.forgetChannel),
		site.Form(setup+"/entrada", guard.Admins, h.saveDiscordLogin),
		site.Form(setup+"/entrada/probar", guard.Admins, h.tryDiscordLogin),
		site.Form(setup+"/entrada/quitar", guard.Admins, h.forgetDiscordLogin),
		site.Page(posting, guard.DMs, h.postingPage),
		site.Form(posting, guard.DMs, h.setPosting),
		site.Form(posting+"/webhook", guard.DMs, h.setWebhook),
		site.Form(posting+"/webhook/probar", guard.DMs, h.tryWebhook),
		site.Form(posting+"/webhook/quitar", guard.DMs, h.forgetWebhook),
		site.Form(posting+"/reintentar", guard.DMs, h.retryPosts),
		site.Form(posting+"/descartar", guard.DMs, h.discardPosts),
	}
}
