package discord

import (
	"context"
	"net/url"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/views"
	"meaculpa/views/chat"
)

// CheckWebhook asks Discord about the webhook that an expedition uses and, if told to, posts a greeting through it.
func (d *Door) CheckWebhook(ctx context.Context, by game.User, expeditionID int64, greet bool) error {
	webhook, err := d.Bridge.Webhook(ctx, by, expeditionID)
	if err != nil {
		return err
	}
	if webhook.Fault == discord.Unsealed {
		return refuseFor(webhook.Fault)
	}
	webhook, fault := d.try(ctx, by, webhook, greet)
	if fault == "" || fault.Disables() || fault == discord.NoAccess {
		if err := d.Bridge.NoteWebhook(ctx, webhook); err != nil {
			return err
		}
	}
	if fault != "" {
		return refuseFor(fault)
	}
	return nil
}

// SaveWebhook stores a pasted address, or for discord.BotChannel a channel's id, if Discord accepts it.
// Only a message shows that a channel takes messages, so one that replaces a working webhook, or is the bot's, gets a greeting.
func (d *Door) SaveWebhook(ctx context.Context, by game.User, expeditionID int64, typed string) error {
	candidate, replacesWorking, err := d.Bridge.ReadWebhook(ctx, by, expeditionID, typed)
	if err != nil {
		return err
	}
	candidate, fault := d.try(ctx, by, candidate, replacesWorking || candidate.IsBot())
	if fault != "" {
		return notSaved(refuseFor(fault))
	}
	return d.Bridge.SaveWebhook(ctx, by, candidate)
}

// try tests a webhook or the bot's channel, and gives it back with what was learnt.
func (d *Door) try(ctx context.Context, by game.User, w discord.Webhook, greet bool) (discord.Webhook, discord.Fault) {
	var reply answer
	if w.IsBot() {
		reply = d.client.get(ctx, "/channels/"+w.ID, "Bot "+w.Token)
	} else {
		reply = d.client.get(ctx, webhookPath(discord.Webhook{ID: w.ID, Token: w.Token}, "", url.Values{}), "")
	}
	if reply.ok() {
		w.Name = clip(reply.Name, game.MaxName)
	}
	if reply.ok() && w.IsBot() && !d.isOurGuild(ctx, reply.GuildID) {
		return w, discord.NoAccess // its buttons would be refused
	}
	if reply.ok() && greet {
		greeting := views.Spanish.Say(game.Say("Prueba de %s: las expediciones se publicarán aquí.", by.Name))
		reply = d.client.post(ctx, w, newMessage("🕯️ "+chat.Escape(greeting)))
		w.Untested = !reply.ok()
	}
	fault := reply.faultOf(w)
	if fault.Disables() || (fault == "" && (greet || w.Fault != discord.NeedsThread)) {
		w.Fault = fault
	}
	return w, fault
}

func (d *Door) isOurGuild(ctx context.Context, guildID string) bool {
	application, err := d.Bridge.Application(ctx)
	return err == nil && application.GuildID == guildID
}
