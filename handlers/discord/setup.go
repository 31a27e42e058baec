package discord

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/views"
	"meaculpa/views/chat"
)

func refuseFor(fault discord.Fault) error {
	return &game.Error{Kind: game.Conflict, Text: fault.Words()}
}

// CheckWebhook asks Discord about the webhook that an expedition uses and, if told to, posts a greeting through it.
func (d *Door) CheckWebhook(ctx context.Context, by game.User, expeditionID int64, greet bool) error {
	webhook, err := d.Bridge.Webhook(ctx, by, expeditionID)
	if err != nil {
		return err
	}
	if webhook.Fault == discord.Unsealed {
		return refuseFor(webhook.Fault)
	}
	reply := d.client.get(ctx, webhookPath(discord.Webhook{ID: webhook.ID, Token: webhook.Token}, "", url.Values{}), "")
	if reply.ok() || reply.fault() == discord.Gone {
		webhook.Name, webhook.Fault = clip(reply.Name, game.MaxName), reply.fault()
		if err := d.Bridge.NoteWebhook(ctx, webhook); err != nil {
			return err
		}
	}
	if reply.ok() && greet {
		greeting := views.Spanish.Say(game.Say("Prueba de %s: las expediciones se publicarán aquí.", by.Name))
		reply = d.client.post(ctx, webhook, "🕯️ "+chat.Escape(greeting))
	}
	if !reply.ok() {
		return refuseFor(reply.fault())
	}
	return nil
}

// RegisterCommands gives Discord the commands of the games that are open, in place of any it had.
func (d *Door) RegisterCommands(ctx context.Context, by game.User) error {
	if err := by.Require(game.Admin); err != nil {
		return err
	}
	application, err := d.Bridge.Application(ctx)
	if err != nil {
		return err
	}
	if application.BotToken == "" {
		return game.Refuse(game.Invalid, "Falta el token del bot. Pégalo y guarda.")
	}
	settings, err := d.Accounts.Settings(ctx)
	if err != nil {
		return err
	}
	open := slices.DeleteFunc(d.commands(), func(c command) bool { return settings.Allow(c.pastime) != nil })
	path := "/applications/" + application.ID + "/guilds/" + application.GuildID + "/commands"
	switch reply := send(ctx, d.client, http.MethodPut, path, "Bot "+application.BotToken, open); {
	case reply.ok():
		return d.Bridge.NoteRegistered(ctx)
	case reply.Status == http.StatusUnauthorized:
		return game.Refuse(game.Conflict, "Discord no acepta el token del bot. Genera otro en la pestaña Bot y pégalo.")
	case reply.Status == http.StatusForbidden:
		return game.Refuse(game.Conflict, "La aplicación no está instalada en ese servidor, o el token es de otra. Instálala con el enlace de esta página.")
	case reply.Status == http.StatusNotFound:
		return game.Refuse(game.Conflict, "Discord no conoce esa aplicación o ese servidor. Revisa los dos ID.")
	case reply.fault() == discord.Refused:
		return game.Refuse(game.Conflict, "Discord ha rechazado los comandos, con el código %s.", game.ID(reply.Code))
	default:
		return refuseFor(reply.fault())
	}
}
