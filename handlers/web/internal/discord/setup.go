package discord

import (
	"context"
	"net/url"

	"meaculpa/handlers/web/internal/page"

	"meaculpa/game"
	"meaculpa/game/discord"
	pages "meaculpa/views/discord"
)

// Bot is what the pages ask of the Discord door, which alone calls Discord.
type Bot interface {
	CheckWebhook(ctx context.Context, by game.User, expeditionID int64, greet bool) error
	RegisterCommands(ctx context.Context, by game.User) error
	CheckLogin(ctx context.Context) error
	AuthorizeURL(query url.Values) string
}

func (h *Pages) discordSetupPage(r *page.Request) error {
	setup, err := h.Bridge.Setup(r.Ctx, r.User)
	if err != nil {
		return err
	}
	return r.Draw(pages.Setup(setup, pages.Addresses{
		Interactions: r.Absolute("/discord/interactions"), Redirect: r.Absolute(page.DiscordReturnPath),
		Install: h.Bot.AuthorizeURL(url.Values{"client_id": {setup.ID}, "scope": {"applications.commands"}, "guild_id": {setup.GuildID}}),
	}))
}

// webhookOwner is the expedition in the address, or else the community.
func webhookOwner(r *page.Request) int64 {
	if r.Param("id") == "" {
		return discord.Community
	}
	return r.ID("id")
}

// savedThen tests what has just been saved. If the test fails, the message says that nothing needs typing again.
func savedThen(r *page.Request, saveErr error, test func() error, success game.Text) error {
	if saveErr != nil {
		return saveErr
	}
	err := test()
	if game.KindOf(err) != 0 {
		return game.Refuse(game.Conflict, "Se ha guardado, pero la prueba falla. %v", game.TextOf(err))
	}
	return r.ThenSay(err, r.Back(), success)
}

func (h *Pages) setWebhook(r *page.Request) error {
	return savedThen(r, h.Bridge.SetWebhook(r.Ctx, r.User, webhookOwner(r), r.Text("webhook")),
		func() error { return h.Bot.CheckWebhook(r.Ctx, r.User, webhookOwner(r), false) }, game.Say("Guardado. Discord reconoce el webhook."))
}

func (h *Pages) tryWebhook(r *page.Request) error {
	return r.ThenSay(h.Bot.CheckWebhook(r.Ctx, r.User, discord.Community, true), r.Back(), game.Say("Enviado. Búscalo en el canal."))
}

func (h *Pages) forgetWebhook(r *page.Request) error {
	return r.Saved(h.Bridge.ForgetWebhook(r.Ctx, r.User, webhookOwner(r)), r.Back())
}

func (h *Pages) saveCommands(r *page.Request) error {
	typed := discord.Application{ID: r.Text("aplicacion"), PublicKey: r.Text("clave"), GuildID: r.Text("servidor"), BotToken: r.Text("token")}
	return r.Saved(h.Bridge.SaveCommands(r.Ctx, r.User, typed), r.Back())
}

func (h *Pages) registerCommands(r *page.Request) error {
	return r.ThenSay(h.Bot.RegisterCommands(r.Ctx, r.User), r.Back(), game.Say("Discord ha aceptado los comandos."))
}

func (h *Pages) forgetCommands(r *page.Request) error {
	return r.Saved(h.Bridge.ForgetCommands(r.Ctx, r.User), r.Back())
}

func (h *Pages) saveDiscordLogin(r *page.Request) error {
	return savedThen(r, h.Bridge.SaveLogin(r.Ctx, r.User, discord.Application{ID: r.Text("aplicacion"), ClientSecret: r.Text("secreto")}),
		func() error { return h.Bot.CheckLogin(r.Ctx) }, game.Say("Discord acepta el ID y el secreto."))
}

func (h *Pages) tryDiscordLogin(r *page.Request) error {
	return r.ThenSay(h.Bot.CheckLogin(r.Ctx), r.Back(), game.Say("Discord acepta el ID y el secreto."))
}

func (h *Pages) forgetDiscordLogin(r *page.Request) error {
	return r.Saved(h.Bridge.ForgetLogin(r.Ctx, r.User), r.Back())
}
