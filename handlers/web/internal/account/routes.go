// Package account serves logging in, one's own account, and the administration of users.
package account

import (
	"slices"

	"meaculpa/handlers/action/account"
	"meaculpa/handlers/action/bridge"
	"meaculpa/handlers/action/expedition"
	"meaculpa/handlers/guard"
	"meaculpa/handlers/web/internal/page"
)

// Pages holds the services that these pages use.
type Pages struct {
	Accounts    *account.Service
	Expeditions *expedition.Service // makes the sample party on the first run
	Bridge      *bridge.Service
	Discord     DiscordLogin
	Attempts    *guard.Attempts
	Addresses   *guard.Addresses
}

// Routes lists the pages and forms.
func (h *Pages) Routes(site *page.Site) []guard.Route {
	return slices.Concat(h.loginRoutes(site), h.adminRoutes(site))
}

func (h *Pages) loginRoutes(site *page.Site) []guard.Route {
	return []guard.Route{
		site.Page("/", guard.Open, h.home),
		site.Page("/login", guard.Open, h.loginPage),
		site.Form("/login", guard.Open, h.login),
		site.Form("/logout", guard.Open, h.logout),
		site.Page("/register", guard.Open, h.registerPage),
		site.Form("/register", guard.Open, h.register),
		site.Page("/register/correo", guard.Open, h.signUpPage),
		site.Form("/register/correo", guard.Open, h.signUp),
		site.Page(LinkPrefix+":token", guard.Open, h.linkPage),
		site.Form(LinkPrefix+":token", guard.Open, h.spendLink),
		site.Page("/cuenta", guard.Members, h.accountPage),
		site.Form("/cuenta/password", guard.Members, h.changePassword),
		site.Page(discordLoginPath, guard.Open, h.logInWithDiscord),
		site.Form("/cuenta/discord", guard.Members, h.linkDiscord),
		site.Page(page.DiscordReturnPath, guard.Open, h.returnFromDiscord),
		site.Page(passwordQuestionPath, guard.Open, h.passwordQuestionPage),
		site.Form(passwordQuestionPath, guard.Open, h.keepPassword),
		site.Form(passwordQuestionPath+"/borrar", guard.Open, h.disownPassword),
		site.Page(historyQuestionPath, guard.Open, h.historyQuestionPage),
		site.Form(historyQuestionPath, guard.Open, h.linkKeeping),
	}
}

func (h *Pages) adminRoutes(site *page.Site) []guard.Route {
	return []guard.Route{
		site.Page("/admin", guard.Admins, h.communityPage),
		site.Form("/admin/ajustes", guard.Admins, h.saveSettings),
		site.Page("/admin/whitelist", guard.Admins, h.whitelistPage),
		site.Form("/admin/whitelist", guard.Admins, h.allow),
		site.Form("/admin/whitelist/:discordId/invitacion", guard.Admins, h.invite),
		site.Form("/admin/whitelist/:discordId/renovar", guard.Admins, h.renew),
		site.Form("/admin/whitelist/:discordId/retirar", guard.Admins, h.takeBack),
		site.Form("/admin/whitelist/:discordId/eliminar", guard.Admins, h.disallow),
		site.Page("/admin/promover", guard.Admins, h.promotePage),
		site.Page("/admin/usuarios", guard.Admins, h.usersPage),
		site.Form("/admin/usuarios/:user/roles/:role", guard.Admins, h.setRole),
		site.Form("/admin/usuarios/:user/password", guard.Admins, h.issueReset),
		site.Form("/admin/usuarios/:user/vincular", guard.Admins, h.issueMerge),
		site.Form("/admin/usuarios/:user/eliminar", guard.Admins, h.deleteUser),
		site.Page("/admin/actividad", guard.Admins, h.activityPage),
	}
}
