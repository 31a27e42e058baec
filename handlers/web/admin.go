package web

import (
	"meaculpa/game"
	"meaculpa/handlers/action/account"
	pages "meaculpa/views/account"
)

func (r *request) settings() game.Settings {
	return game.Settings{Name: r.text("comunidad"), TimeZone: r.text("zona"),
		Versus: r.ticked("versus"), Camp: r.ticked("campamento"), SignUpOpen: r.ticked("correo")}
}

func (d *Door) communityPage(r *request) error {
	return r.render(pages.Community(d.Addresses.SawStrayProxy()))
}

func (d *Door) saveSettings(r *request) error {
	return r.saved(d.Accounts.SaveSettings(r.ctx, r.user, r.settings()), "/admin")
}

func (d *Door) whitelistPage(r *request) error {
	return show(r, pages.Whitelist)(d.Accounts.Whitelist(r.ctx, r.user, r.query()))
}

func (d *Door) allow(r *request) error {
	entry, err := d.Accounts.Allow(r.ctx, r.user, r.text("discord_id"), r.text("nota"), r.ticked("solo_enlace"))
	next := game.Say("ID %s añadido. Puede registrarse en %s durante 48 horas, o con una invitación.", entry.DiscordID, r.absolute("/register"))
	if entry.HasWayIn {
		next = game.Say("ID %s añadido. Ya tiene cuenta: será DM cuando salga y vuelva a entrar.", entry.DiscordID)
	} else if entry.OnlyByLink {
		next = game.Say("ID %s añadido. Crea su invitación y envíasela.", entry.DiscordID)
	}
	return r.thenSay(err, "/admin/whitelist", next)
}

// issued shows a one-time link in the reply itself, since only its hash is kept.
func (r *request) issued(purpose game.LinkPurpose, token string, err error) error {
	if err != nil {
		return err
	}
	return r.render(pages.Issued(purpose, r.absolute(LinkPrefix+token), r.back()))
}

func (d *Door) invite(r *request) error {
	token, err := d.Accounts.Invite(r.ctx, r.user, r.param("discordId"))
	return r.issued(game.InviteLink, token, err)
}

func (d *Door) renew(r *request) error {
	return r.then(d.Accounts.Renew(r.ctx, r.user, r.param("discordId"), r.ticked("solo_enlace")), r.back())
}

func (d *Door) takeBack(r *request) error {
	return r.then(d.Accounts.TakeBack(r.ctx, r.user, r.param("discordId")), r.back())
}

func (d *Door) disallow(r *request) error {
	return r.then(d.Accounts.Disallow(r.ctx, r.user, r.param("discordId")), "/admin/whitelist")
}

func (d *Door) promotePage(r *request) error {
	return show(r, pages.Promote)(d.Accounts.Users(r.ctx, r.user, account.Filter{WithDiscordID: true, Role: game.Player}, r.query()))
}

func (d *Door) usersPage(r *request) error {
	return show(r, pages.Users)(d.Accounts.Users(r.ctx, r.user, account.Filter{}, r.query()))
}

func (d *Door) setRole(r *request) error {
	return r.then(d.Accounts.SetRole(r.ctx, r.user, r.param("user"), game.Role(r.param("role")), r.ticked("conceder")), r.back())
}

func (d *Door) issueReset(r *request) error {
	token, err := d.Accounts.IssueReset(r.ctx, r.user, r.param("user"))
	return r.issued(game.ResetLink, token, err)
}

func (d *Door) issueMerge(r *request) error {
	token, err := d.Accounts.IssueMerge(r.ctx, r.user, r.param("user"))
	return r.issued(game.MergeLink, token, err)
}

func (d *Door) deleteUser(r *request) error {
	return r.thenSay(d.Accounts.Delete(r.ctx, r.user, r.param("user")), "/admin/usuarios", game.Say("Cuenta eliminada."))
}
