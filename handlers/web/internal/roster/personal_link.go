package roster

import (
	"meaculpa/game"
	"meaculpa/handlers/web/internal/page"
	"meaculpa/views"
	pages "meaculpa/views/roster"
)

func (h *Pages) issueLink(r *page.Request) error {
	player, err := h.Expeditions.Player(r.Ctx, r.User, r.PathText("discordId"))
	if err != nil {
		return err
	}
	token, err := h.Accounts.IssuePersonalLink(r.Ctx, r.User, player.DiscordID)
	if err != nil {
		return err
	}
	link := r.Absolute(views.LinkPrefix + token)
	return r.Draw(pages.IssuedLink(player.User, link, page.IsLoopback(link)))
}

func (h *Pages) endSessions(r *page.Request) error {
	discordID := r.PathText("discordId")
	err := h.Accounts.EndPersonalLink(r.Ctx, r.User, discordID)
	return r.ThenSay(err, views.PlayerURL(discordID, ""), game.Say("Su enlace personal ya no vale, y la sesión que abrió se ha cerrado."))
}
