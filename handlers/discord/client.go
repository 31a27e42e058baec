package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"meaculpa/game/discord"
)

const (
	maxAnswer = 1 << 20
	// longestWait keeps an absurd rate limit from pausing a webhook forever.
	longestWait = time.Hour
)

// Discord's codes for errors.
const (
	unknownChannel    = 10003
	unknownMessage    = 10008
	unknownWebhook    = 10015
	cloudflareBlock   = 40333
	missingAccess     = 50001
	notATextChannel   = 50008
	missingPermission = 50013
	badWebhookToken   = 50027
	archivedThread    = 50083
	forumNeedsThread  = 220001
)

// client calls Discord's REST API. Addresses hold tokens, so no error of it ever quotes one.
type client struct {
	base, agent string
	http        *http.Client
}

// answer is what came of a call. Status is 0 if Discord did not answer.
type answer struct {
	Status int           `json:"-"`
	Wait   time.Duration `json:"-"` // before the next call
	body   []byte

	ID          string  `json:"id"`
	Name        string  `json:"name"`
	GuildID     string  `json:"guild_id"`
	Code        int     `json:"code"`
	RetryAfter  float64 `json:"retry_after"`
	AccessToken string  `json:"access_token"`
}

func (a answer) ok() bool { return a.Status/100 == 2 }

// decodes reads the body into a value, and reports whether it could.
func (a answer) decodes(into any) bool { return json.Unmarshal(a.body, into) == nil }

// fault classifies the answer to a call on a webhook.
func (a answer) fault() discord.Fault {
	switch {
	case a.ok():
		return ""
	case a.Status == 0:
		return discord.Silent
	case a.Status == http.StatusTooManyRequests:
		return discord.RateLimited
	case a.Status == http.StatusUnauthorized, a.Code == unknownWebhook, a.Code == badWebhookToken:
		return discord.Gone
	case a.Code == forumNeedsThread:
		return discord.NeedsThread
	case a.Code == unknownChannel: // the webhook's thread
		return discord.Refused
	case a.Status == http.StatusForbidden, a.Status == http.StatusNotFound:
		return discord.Blocked
	case a.Status/100 == 4:
		return discord.Refused
	default:
		return discord.Down
	}
}

// faultOf classifies the answer to a call on a webhook, or on the bot's channel.
func (a answer) faultOf(w discord.Webhook) discord.Fault {
	switch {
	case w.IsBot() && a.Status == http.StatusUnauthorized:
		return discord.BadToken
	case w.IsBot() && slices.Contains([]int{unknownChannel, missingAccess, notATextChannel, missingPermission}, a.Code):
		return discord.NoAccess
	default:
		return a.fault()
	}
}

func (c client) call(ctx context.Context, method, path, authorization, contentType string, body []byte) answer {
	request, err := http.NewRequestWithContext(ctx, method, c.base+path, bytes.NewReader(body))
	if err != nil {
		return answer{}
	}
	request.Header.Set("User-Agent", c.agent)
	request.Header.Set("Content-Type", contentType)
	if authorization != "" {
		request.Header.Set("Authorization", authorization)
	}
	reply, err := c.http.Do(request)
	if err != nil {
		return answer{}
	}
	defer reply.Body.Close()
	a := answer{Status: reply.StatusCode}
	if a.body, err = io.ReadAll(io.LimitReader(reply.Body, maxAnswer)); err != nil {
		return answer{}
	}
	_ = json.Unmarshal(a.body, &a) // a list, or a proxy's page, has none of these fields
	a.Wait = waitOf(a, reply.Header)
	return a
}

func waitOf(a answer, header http.Header) time.Duration {
	seconds := 0.0
	switch {
	case a.Status == http.StatusTooManyRequests && a.RetryAfter > 0:
		seconds = a.RetryAfter
	case a.Status == http.StatusTooManyRequests:
		seconds, _ = strconv.ParseFloat(header.Get("Retry-After"), 64)
		if !(seconds > 0) {
			seconds = 5
		}
	case header.Get("X-RateLimit-Remaining") == "0":
		seconds, _ = strconv.ParseFloat(header.Get("X-RateLimit-Reset-After"), 64)
	}
	return time.Duration(min(seconds, longestWait.Seconds()) * float64(time.Second))
}

func (c client) get(ctx context.Context, path, authorization string) answer {
	return c.call(ctx, http.MethodGet, path, authorization, "application/json", nil)
}

func send[T any](ctx context.Context, c client, method, path, authorization string, body T) answer {
	text, _ := json.Marshal(body) // our own types always encode
	return c.call(ctx, method, path, authorization, "application/json", text)
}

func webhookPath(w discord.Webhook, rest string, query url.Values) string {
	if w.ThreadID != "" {
		query.Set("thread_id", w.ThreadID)
	}
	return (&url.URL{Path: "/webhooks/" + w.ID + "/" + w.Token + rest, RawQuery: query.Encode()}).String()
}

// post makes a message. A webhook is asked to wait for it, since without that a lost one goes unreported.
func (c client) post(ctx context.Context, w discord.Webhook, m message) answer {
	if w.IsBot() {
		m.EnforceNonce = m.Nonce != ""
		return send(ctx, c, http.MethodPost, "/channels/"+w.ID+"/messages", "Bot "+w.Token, m)
	}
	m.Nonce = ""
	return send(ctx, c, http.MethodPost, webhookPath(w, "", url.Values{"wait": {"true"}}), "", m)
}

func (c client) edit(ctx context.Context, w discord.Webhook, messageID string, m message) answer {
	if w.IsBot() {
		return send(ctx, c, http.MethodPatch, "/channels/"+w.ID+"/messages/"+messageID, "Bot "+w.Token, m.asEdit())
	}
	return send(ctx, c, http.MethodPatch, webhookPath(w, "/messages/"+messageID, url.Values{}), "", m)
}
