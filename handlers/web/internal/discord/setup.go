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

// installer is the part of the Discord door that tests a setting before it is saved.
// It is apart from Bot because other programs may implement that.
type installer interface {
	SaveWebhook(ctx context.Context, by game.User, expeditionID int64, typed string) error
	SaveCommands(ctx context.Context, by game.User, typed discord.Application) (cleared bool, err error)
	DisableCommands(ctx context.Context, by game.User) (cleared bool, err error)
	CheckPortal(ctx context.Context, by game.User) error
	SaveLogin(ctx context.Context, by game.User, typed discord.Application) error
}

func (h *Pages) installer() installer { return h.Bot.(installer) }

// botPermissions are View Channel, Send Messages and Embed Links.
const botPermissions = "19456"

func (h *Pages) discordSetupPage(r *page.Request) error {
	setup, err := h.Bridge.Setup(r.Ctx, r.User)
	if err != nil {
		return err
	}
	return r.Draw(pages.Setup(setup, pages.Addresses{
		Interactions: r.Absolute("/discord/interactions"), Redirect: r.Absolute(page.DiscordReturnPath),
		Install: h.Bot.AuthorizeURL(url.Values{"client_id": {setup.ID}, "scope": {"bot applications.commands"},
			"permissions": {botPermissions}, "guild_id": {setup.GuildID}}),
	}))
}

// webhookOwner is the expedition in the address, or else the community.
func webhookOwner(r *page.Request) int64 {
	if r.Param("id") == "" {
		return discord.Community
	}
	return r.ID("id")
}

func (h *Pages) setWebhook(r *page.Request) error {
	err := h.installer().SaveWebhook(r.Ctx, r.User, webhookOwner(r), r.Text("webhook"))
	return r.ThenSay(err, r.Back(), game.Say("Guardado. Discord reconoce el webhook."))
}

func (h *Pages) tryWebhook(r *page.Request) error {
	return r.ThenSay(h.Bot.CheckWebhook(r.Ctx, r.User, webhookOwner(r), true), r.Back(), game.Say("Enviado. Búscalo en el canal."))
}

func (h *Pages) setChannel(r *page.Request) error {
	err := h.installer().SaveWebhook(r.Ctx, r.User, discord.BotChannel, r.Text("canal"))
	return r.ThenSay(err, r.Back(), game.Say("Guardado. El bot ha saludado en el canal."))
}

func (h *Pages) forgetChannel(r *page.Request) error {
	return r.Saved(h.Bridge.ForgetWebhook(r.Ctx, r.User, discord.BotChannel), r.Back())
}

func (h *Pages) forgetWebhook(r *page.Request) error {
	return r.Saved(h.Bridge.ForgetWebhook(r.Ctx, r.User, webhookOwner(r)), r.Back())
}

func (h *Pages) saveCommands(r *page.Request) error {
	typed := discord.Application{ID: r.Text("aplicacion"), PublicKey: r.Text("clave"), GuildID: r.Text("servidor"), BotToken: r.Text("token")}
	cleared, err := h.installer().SaveCommands(r.Ctx, r.User, typed)
	return savedCommands(r, cleared, err)
}

// savedCommands also says if old commands are left in the players' menus.
func savedCommands(r *page.Request, cleared bool, err error) error {
	if cleared {
		return r.Saved(err, r.Back())
	}
	return r.ThenSay(err, r.Back(), game.Say("Guardado, pero los comandos anteriores pueden seguir en los menús. Quita la aplicación en Ajustes del servidor, Integraciones."))
}

func (h *Pages) reconnect(r *page.Request) error {
	return r.Then(h.Bridge.Reconnect(r.Ctx, r.User), r.Back())
}

func (h *Pages) checkPortal(r *page.Request) error {
	return r.ThenSay(h.installer().CheckPortal(r.Ctx, r.User), r.Back(), game.Say("Comprobado."))
}

func (h *Pages) registerCommands(r *page.Request) error {
	return r.ThenSay(h.Bot.RegisterCommands(r.Ctx, r.User), r.Back(), game.Say("Discord ha aceptado los comandos."))
}

func (h *Pages) forgetCommands(r *page.Request) error {
	cleared, err := h.installer().DisableCommands(r.Ctx, r.User)
	return savedCommands(r, cleared, err)
}

func (h *Pages) saveDiscordLogin(r *page.Request) error {
	err := h.installer().SaveLogin(r.Ctx, r.User, discord.Application{ID: r.Text("aplicacion"), ClientSecret: r.Text("secreto")})
	return r.ThenSay(err, r.Back(), game.Say("Discord acepta el ID y el secreto."))
}

func (h *Pages) tryDiscordLogin(r *page.Request) error {
	return r.ThenSay(h.Bot.CheckLogin(r.Ctx), r.Back(), game.Say("Discord acepta el ID y el secreto."))
}

func (h *Pages) forgetDiscordLogin(r *page.Request) error {
	return r.Saved(h.Bridge.ForgetLogin(r.Ctx, r.User), r.Back())
}
