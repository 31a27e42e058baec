package web

import (
	"meaculpa/handlers/guard"
	pages "meaculpa/views/discord"
)

func (d *Door) discordRoutes() []guard.Route {
	const setup, posting = pages.SetupURL, "/expediciones/:id/publicacion"
	return []guard.Route{
		d.page(discordLoginPath, guard.Open, d.logInWithDiscord),
		d.form("/cuenta/discord", guard.Members, d.linkDiscord),
		d.page(discordReturnPath, guard.Open, d.returnFromDiscord),
		d.page(setup, guard.Admins, d.discordSetupPage),
		d.form(setup+"/webhook", guard.Admins, d.setWebhook),
		d.form(setup+"/webhook/probar", guard.Admins, d.tryWebhook),
		d.form(setup+"/webhook/quitar", guard.Admins, d.forgetWebhook),
		d.form(setup+"/comandos", guard.Admins, d.saveCommands),
		d.form(setup+"/comandos/registrar", guard.Admins, d.registerCommands),
		d.form(setup+"/comandos/quitar", guard.Admins, d.forgetCommands),
		d.form(setup+"/entrada", guard.Admins, d.saveDiscordLogin),
		d.form(setup+"/entrada/probar", guard.Admins, d.tryDiscordLogin),
		d.form(setup+"/entrada/quitar", guard.Admins, d.forgetDiscordLogin),
		d.page(posting, guard.DMs, d.postingPage),
		d.form(posting, guard.DMs, d.setPosting),
		d.form(posting+"/webhook", guard.DMs, d.setWebhook),
		d.form(posting+"/webhook/quitar", guard.DMs, d.forgetWebhook),
		d.form(posting+"/reintentar", guard.DMs, d.retryPosts),
		d.form(posting+"/descartar", guard.DMs, d.discardPosts),
		d.form("/expediciones/:id/solicitudes/:user", guard.DMs, d.answerRequest),
		d.form("/expediciones/:id/salas/:room/turno", guard.DMs, d.openTurn),
		d.form("/expediciones/:id/salas/:room/turno/cerrar", guard.DMs, d.closeTurn),
	}
}
