package web

import (
	"context"
	"net/url"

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
	Identify(ctx context.Context, code, redirectURI string) (discord.Person, error)
}

func (d *Door) discordSetupPage(r *request) error {
	setup, err := d.Bridge.Setup(r.ctx, r.user)
	if err != nil {
		return err
	}
	return r.render(pages.Setup(setup, pages.Addresses{
		Interactions: r.absolute("/discord/interactions"), Redirect: r.absolute(discordReturnPath),
		Install: d.Bot.AuthorizeURL(url.Values{"client_id": {setup.ID}, "scope": {"applications.commands"}, "guild_id": {setup.GuildID}}),
	}))
}

// webhookOwner is the expedition in the address, or else the community.
func (r *request) webhookOwner() int64 {
	if r.Param("id") == "" {
		return discord.Community
	}
	return r.id("id")
}

// savedThen tests what has just been saved. If the test fails, the message says that nothing needs typing again.
func (r *request) savedThen(saveErr error, test func() error, success game.Text) error {
	if saveErr != nil {
		return saveErr
	}
	err := test()
	if game.KindOf(err) != 0 {
		return game.Refuse(game.Conflict, "Se ha guardado, pero la prueba falla. %v", game.TextOf(err))
	}
	return r.thenSay(err, r.back(), success)
}

func (d *Door) setWebhook(r *request) error {
	return r.savedThen(d.Bridge.SetWebhook(r.ctx, r.user, r.webhookOwner(), r.text("webhook")),
		func() error { return d.Bot.CheckWebhook(r.ctx, r.user, r.webhookOwner(), false) }, game.Say("Guardado. Discord reconoce el webhook."))
}

func (d *Door) tryWebhook(r *request) error {
	return r.thenSay(d.Bot.CheckWebhook(r.ctx, r.user, discord.Community, true), r.back(), game.Say("Enviado. Búscalo en el canal."))
}

func (d *Door) forgetWebhook(r *request) error {
	return r.saved(d.Bridge.ForgetWebhook(r.ctx, r.user, r.webhookOwner()), r.back())
}

func (d *Door) saveCommands(r *request) error {
	typed := discord.Application{ID: r.text("aplicacion"), PublicKey: r.text("clave"), GuildID: r.text("servidor"), BotToken: r.text("token")}
	return r.saved(d.Bridge.SaveCommands(r.ctx, r.user, typed), r.back())
}

func (d *Door) registerCommands(r *request) error {
	return r.thenSay(d.Bot.RegisterCommands(r.ctx, r.user), r.back(), game.Say("Discord ha aceptado los comandos."))
}

func (d *Door) forgetCommands(r *request) error {
	return r.saved(d.Bridge.ForgetCommands(r.ctx, r.user), r.back())
}

func (d *Door) saveDiscordLogin(r *request) error {
	return r.savedThen(d.Bridge.SaveLogin(r.ctx, r.user, discord.Application{ID: r.text("aplicacion"), ClientSecret: r.text("secreto")}),
		func() error { return d.Bot.CheckLogin(r.ctx) }, game.Say("Discord acepta el ID y el secreto."))
}

func (d *Door) tryDiscordLogin(r *request) error {
	return r.thenSay(d.Bot.CheckLogin(r.ctx), r.back(), game.Say("Discord acepta el ID y el secreto."))
}

func (d *Door) forgetDiscordLogin(r *request) error {
	return r.saved(d.Bridge.ForgetLogin(r.ctx, r.user), r.back())
}
