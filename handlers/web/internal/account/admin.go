package account

import (
	"meaculpa/game"
	"meaculpa/handlers/action"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/account"
)

func readSettings(r *page.Request) game.Settings {
	return game.Settings{Name: r.Text("comunidad"), TimeZone: r.Text("zona"),
		Versus: r.Ticked("versus"), Camp: r.Ticked("campamento"), SignUpOpen: r.Ticked("correo")}
}

func (h *Pages) communityPage(r *page.Request) error {
	keyReplacedAt, err := h.Accounts.KeyReplacedAt(r.Ctx, r.User)
	if err != nil {
		return err
	}
	return r.Draw(pages.CommunityWith(pages.Warnings{StrayProxy: h.Addresses.SawStrayProxy(), KeyReplacedAt: keyReplacedAt}))
}

func (h *Pages) saveSettings(r *page.Request) error {
	return r.Saved(h.Accounts.SaveSettings(r.Ctx, r.User, readSettings(r)), "/admin")
}

func (h *Pages) whitelistPage(r *page.Request) error {
	return page.Show(r, pages.Whitelist)(h.Accounts.Whitelist(r.Ctx, r.User, r.Query()))
}

func (h *Pages) allow(r *page.Request) error {
	if id, err := game.DiscordID("", r.Text("discord_id")); err == nil && !game.IsNumericID(id) && !action.Confirmed(r.Ctx) {
		return game.Ask("«%s» parece un nombre de usuario: un ID de Discord solo tiene cifras, y se copia con «Copiar ID de usuario». Así no podrá entrar con Discord. ¿Añadirlo de todos modos?", id)
	}
	entry, err := h.Accounts.Allow(r.Ctx, r.User, r.Text("discord_id"), r.Text("nota"), r.Ticked("solo_enlace"))
	next := game.Say("ID %s añadido. Puede registrarse en %s durante 48 horas, o con una invitación.", entry.DiscordID, r.Absolute("/register"))
	if entry.HasWayIn {
		next = game.Say("ID %s añadido. Ya tiene cuenta: será DM cuando salga y vuelva a entrar.", entry.DiscordID)
	} else if entry.OnlyByLink {
		next = game.Say("ID %s añadido. Crea su invitación y envíasela.", entry.DiscordID)
	}
	return r.ThenSay(err, "/admin/whitelist", next)
}

// showLink shows a one-time link in the reply itself, since only its hash is kept.
func showLink(r *page.Request, purpose game.LinkPurpose, token string, err error) error {
	if err != nil {
		return err
	}
	return r.Draw(pages.Issued(purpose, r.Absolute(LinkPrefix+token), r.Back()))
}

func (h *Pages) invite(r *page.Request) error {
	token, err := h.Accounts.Invite(r.Ctx, r.User, r.PathText("discordId"))
	return showLink(r, game.InviteLink, token, err)
}

func (h *Pages) renew(r *page.Request) error {
	return r.Then(h.Accounts.Renew(r.Ctx, r.User, r.PathText("discordId"), r.Ticked("solo_enlace")), r.Back())
}

func (h *Pages) takeBack(r *page.Request) error {
	return r.Then(h.Accounts.TakeBack(r.Ctx, r.User, r.PathText("discordId")), r.Back())
}

func (h *Pages) disallow(r *page.Request) error {
	return r.Then(h.Accounts.Disallow(r.Ctx, r.User, r.PathText("discordId")), "/admin/whitelist")
}

func (h *Pages) promotePage(r *page.Request) error {
	return page.Show(r, pages.Promote)(h.Accounts.Users(r.Ctx, r.User, account.Filter{WithDiscordID: true, Role: game.Player}, r.Query()))
}

func (h *Pages) usersPage(r *page.Request) error {
	return page.Show(r, pages.Users)(h.Accounts.Users(r.Ctx, r.User, account.Filter{}, r.Query()))
}

func (h *Pages) setRole(r *page.Request) error {
	return r.Then(h.Accounts.SetRole(r.Ctx, r.User, r.PathText("user"), game.Role(r.PathText("role")), r.Ticked("conceder")), r.Back())
}

// askAgainForAdmin asks for the maker's own password before a link for an admin's account.
// Otherwise a borrowed session could take that account over.
func (h *Pages) askAgainForAdmin(r *page.Request) error {
	user, err := h.Accounts.Member(r.Ctx, r.User, r.PathText("user"))
	if err != nil || !user.Has(game.Admin) {
		return err
	}
	return r.AskAgain()
}

func (h *Pages) issueReset(r *page.Request) error {
	if err := h.askAgainForAdmin(r); err != nil {
		return err
	}
	token, err := h.Accounts.IssueReset(r.Ctx, r.User, r.PathText("user"))
	return showLink(r, game.ResetLink, token, err)
}

func (h *Pages) issueMerge(r *page.Request) error {
	if err := h.askAgainForAdmin(r); err != nil {
		return err
	}
	token, err := h.Accounts.IssueMerge(r.Ctx, r.User, r.PathText("user"))
	return showLink(r, game.MergeLink, token, err)
}

func (h *Pages) deleteUser(r *page.Request) error {
	done := game.Say("Cuenta eliminada.")
	if r.PathText("user") == r.User.ID && r.User.IsUnprovenClaim() {
		done = game.Say("Registro retirado. El jugador y sus personajes se conservan.")
	}
	return r.ThenSay(h.Accounts.Delete(r.Ctx, r.User, r.PathText("user")), "/admin/usuarios", done)
}

func (h *Pages) activityPage(r *page.Request) error {
	return page.Show(r, pages.Activity)(h.Accounts.Activity(r.Ctx, r.User, r.Query()))
}
