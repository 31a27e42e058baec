package web

import (
	"context"
	"net/url"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/guard"
	pages "meaculpa/views/discord"
	"meaculpa/views/expedition"
)

// Bot is what the pages ask of the Discord door, which alone calls Discord.
type Bot interface {
	CheckWebhook(ctx context.Context, by game.User, expeditionID int64, greet bool) error
	RegisterCommands(ctx context.Context, by game.User) error
	CheckLogin(ctx context.Context) error
	AuthorizeURL(query url.Values) string
	Identify(ctx context.Context, code, redirectURI string) (discord.Person, error)
}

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

func (d *Door) postingPage(r *request) error {
	if _, err := d.Expeditions.Header(r.ctx, r.user, r.id("id")); err != nil {
		return err
	}
	posting, err := d.Bridge.Posting(r.ctx, r.user, r.id("id"), r.query())
	if err != nil {
		return err
	}
	return r.render(expedition.Posting(r.id("id"), posting))
}

func (d *Door) setPosting(r *request) error {
	return r.then(d.Bridge.SetMuted(r.ctx, r.user, r.id("id"), r.ticked("silenciar")), r.back())
}

func (d *Door) retryPosts(r *request) error {
	return r.then(d.Bridge.Retry(r.ctx, r.user, r.id("id")), r.back())
}

func (d *Door) discardPosts(r *request) error {
	return r.then(d.Bridge.Discard(r.ctx, r.user, r.id("id")), r.back())
}

func (d *Door) answerRequest(r *request) error {
	return r.then(d.Expeditions.AnswerRequest(r.ctx, r.user, r.id("id"), r.param("user"), r.text("personaje"), r.ticked("aceptar")), r.at(""))
}

func (d *Door) openTurn(r *request) error {
	return r.stay(d.Expeditions.OpenTurn(r.ctx, r.user, r.room(), dungeon.Stage(r.text("paso")), parseID(r.text("participante"))))
}

func (d *Door) closeTurn(r *request) error {
	return r.stay(d.Expeditions.CloseTurn(r.ctx, r.user, r.room()))
}
