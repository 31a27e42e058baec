package account

import (
	"meaculpa/game"
	"meaculpa/handlers/action/account"
	"meaculpa/handlers/web/internal/page"
	pages "meaculpa/views/account"
)

func readSettings(r *page.Request) game.Settings {
	return game.Settings{Name: r.Text("comunidad"), TimeZone: r.Text("zona"),
		Versus: r.Ticked("versus"), Camp: r.Ticked("campamento"), SignUpOpen: r.Ticked("correo")}
}

func (h *Pages) communityPage(r *page.Request) error {
	return r.Draw(pages.Community(h.Addresses.SawStrayProxy()))
}

func (h *Pages) saveSettings(r *page.Request) error {
	return r.Saved(h.Accounts.SaveSettings(r.Ctx, r.User, readSettings(r)), "/admin")
}

func (h *Pages) whitelistPage(r *page.Request) error {
	return page.Show(r, pages.Whitelist)(h.Accounts.Whitelist(r.Ctx, r.User, r.Query()))
}

func (h *Pages) allow(r *page.Request) error {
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

func (h *Pages) issueReset(r *page.Request) error {
	token, err := h.Accounts.IssueReset(r.Ctx, r.User, r.PathText("user"))
	return showLink(r, game.ResetLink, token, err)
}

func (h *Pages) issueMerge(r *page.Request) error {
	token, err := h.Accounts.IssueMerge(r.Ctx, r.User, r.PathText("user"))
	return showLink(r, game.MergeLink, token, err)
}

func (h *Pages) deleteUser(r *page.Request) error {
	return r.ThenSay(h.Accounts.Delete(r.Ctx, r.User, r.PathText("user")), "/admin/usuarios", game.Say("Cuenta eliminada."))
}
