package discord

import (
	"net/url"
	"regexp"
	"strings"
	"time"

	"meaculpa/game"
)

// Community is the expedition id of the default webhook, used by expeditions that have none of their own.
const Community = 0

// BotChannel is the expedition id under which the bot's channel is kept. Only the bot's messages can have buttons.
// It is not -1, which doors pass for an id that they cannot read.
const BotChannel = -2

// Webhook is a channel that we can post to: by a webhook, or as the bot, with the channel's id and the bot's token.
// The zero Webhook is none.
type Webhook struct {
	ExpeditionID        int64
	ID, Token, ThreadID string
	Name                string
	Fault               Fault // not empty once it must not be called
	PausedUntil         time.Time
	Untested            bool // no message has gone through it yet
}

// IsBot reports whether it is the bot's channel.
func (w Webhook) IsBot() bool { return w.ExpeditionID == BotChannel }

// Channel tells apart the places that a message can be edited through.
func (w Webhook) Channel() string { return w.ID + "/" + w.ThreadID }

var webhookAddress = regexp.MustCompile(`^https://(?:ptb\.|canary\.)?discord(?:app)?\.com/api(?:/v10)?/webhooks/(\d{1,20})/([\w-]{1,200})/?(?:\?(.*))?$`)

var channelLink = regexp.MustCompile(`^https://(?:ptb\.|canary\.)?discord(?:app)?\.com/channels/\d+/(\d+)/?$`)

// ReadWebhook reads a pasted address. Only its id and token are kept, so no other host is ever called.
func ReadWebhook(text string) (Webhook, error) {
	m := webhookAddress.FindStringSubmatch(strings.Trim(text, "<> \t\r\n"))
	if m == nil {
		return Webhook{}, game.RefuseField("webhook", "Eso no es la dirección de un webhook. Empieza por https://discord.com/api/webhooks/ y se obtiene con «Copiar URL de webhook».")
	}
	query, _ := url.ParseQuery(m[3]) // only thread_id matters, and it is checked
	webhook := Webhook{ID: m[1], Token: m[2], Untested: true}
	if !query.Has("thread_id") {
		return webhook, nil
	}
	var err error
	webhook.ThreadID, err = readID("webhook", query.Get("thread_id"))
	return webhook, err
}

// ReadChannel reads the id of the bot's channel, or a link to that channel.
func ReadChannel(text string) (Webhook, error) {
	if m := channelLink.FindStringSubmatch(strings.TrimSpace(text)); m != nil {
		text = m[1]
	}
	id, err := readID("canal", text)
	return Webhook{ExpeditionID: BotChannel, ID: id}, err
}

// Facts are what the form of the bot's channel would overwrite.
func (w Webhook) Facts() game.Facts {
	return game.Facts{{Field: "canal", Label: game.Say("ID del canal"), Value: w.ID}}
}

// Routes are the channels that an expedition may be posted to, by preference: its own webhook, the community's, the bot's.
type Routes []Webhook

// For gives the channel that a post goes through, or the zero Webhook.
// A correction goes where its message is, for as long as we can reach that. What has buttons prefers the bot.
func (routes Routes) For(post Post) Webhook {
	for _, w := range routes {
		if len(post.Parts) > 0 && post.Parts[0].Channel == w.Channel() && w.Fault == "" && (w.IsBot() || !post.Subject.HasButtons()) {
			return w
		}
	}
	if len(routes) == 0 {
		return Webhook{}
	}
	if last := routes[len(routes)-1]; last.IsBot() && post.Subject.ForMembers() {
		return last
	}
	return routes[0]
}
