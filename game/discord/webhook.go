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

// Webhook is a channel that we can post to. The zero Webhook is none.
type Webhook struct {
	ExpeditionID        int64
	ID, Token, ThreadID string
	Name                string
	Fault               Fault // not empty once it must not be called
	PausedUntil         time.Time
}

// Channel tells apart the places that a message can be edited through.
func (w Webhook) Channel() string { return w.ID + "/" + w.ThreadID }

var webhookAddress = regexp.MustCompile(`^https://(?:(?:ptb\.|canary\.)?discord\.com|discordapp\.com)/api(?:/v10)?/webhooks/(\d{1,20})/([\w-]{1,200})/?(?:\?(.*))?$`)

// ReadWebhook reads a pasted address. Only its id and token are kept, so no other host is ever called.
func ReadWebhook(text string) (Webhook, error) {
	m := webhookAddress.FindStringSubmatch(strings.Trim(text, "<> \t\r\n"))
	if m == nil {
		return Webhook{}, game.RefuseField("webhook", "Eso no es la dirección de un webhook. Empieza por https://discord.com/api/webhooks/ y se obtiene con «Copiar URL de webhook».")
	}
	query, _ := url.ParseQuery(m[3]) // only thread_id matters, and it is checked
	webhook := Webhook{ID: m[1], Token: m[2]}
	if !query.Has("thread_id") {
		return webhook, nil
	}
	var err error
	webhook.ThreadID, err = readID("webhook", query.Get("thread_id"))
	return webhook, err
}

// Fault is what went wrong in a call to Discord. The values are stored.
type Fault string

// The faults.
const (
	RateLimited Fault = "rate_limited"
	Down        Fault = "down"    // it answered with an error of its own
	Silent      Fault = "silent"  // it did not answer
	Gone        Fault = "gone"    // the webhook was deleted, or its token changed
	Unsealed    Fault = "key"     // the token was sealed with a key that we no longer have
	Refused     Fault = "refused" // it would not take the message
	Interrupted Fault = "interrupted"
)

// Words says what happened, and what to do about it.
func (f Fault) Words() game.Text {
	switch f {
	case RateLimited:
		return game.Say("Discord ha pedido que esperemos.")
	case Down:
		return game.Say("Discord ha respondido con un error suyo.")
	case Silent:
		return game.Say("Discord no ha respondido. Comprueba la conexión de este servidor a internet.")
	case Gone:
		return game.Say("Discord ya no reconoce el webhook. Crea otro y pega su dirección.")
	case Unsealed:
		return game.Say("La clave de este servidor ha cambiado, y el webhook guardado no se puede leer. Pega su dirección de nuevo.")
	case Refused:
		return game.Say("Discord ha rechazado el mensaje. Si el canal es un foro, añade ?thread_id= y el ID de un hilo a la dirección del webhook.")
	case Interrupted:
		return game.Say("El servidor se detuvo mientras lo enviaba, así que puede aparecer dos veces.")
	default:
		return game.Plain("")
	}
}
