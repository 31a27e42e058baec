package double

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strconv"
)

// Places that behave in their own way.
const (
	ForumWebhook   = "15"  // it takes messages only in a thread
	BotChannel     = "500" // the bot may write in it, and in any other not named here
	ClosedChannel  = "501" // the bot may see it, and not write
	ForeignChannel = "502" // in another server
)

// posted is a message in a channel. Its place is the id of the webhook that made it, or of the bot's channel.
type posted struct {
	Message
	place, thread, nonce string
}

func (d *Discord) postByWebhook(w http.ResponseWriter, r *http.Request) {
	m, err := readMessage(postShape, bodyOf(r))
	if r.URL.Query().Get("wait") != "true" || r.Header.Get("Authorization") != "" || len(m.Components) > 0 || m.Nonce != "" {
		err = errors.New("a webhook's post must wait, and takes no Authorization, buttons or nonce")
	}
	if r.PathValue("id") == ForumWebhook && !r.URL.Query().Has("thread_id") {
		Answer(http.StatusBadRequest, `{"code":220001,"message":"Webhooks posted to forum channels must have a thread_name or thread_id"}`)(w, r)
	} else if !d.refuse(w, err) {
		d.add(w, r, m)
	}
}

func (d *Discord) postByBot(w http.ResponseWriter, r *http.Request) {
	m, err := readMessage(postShape, bodyOf(r))
	earlier := slices.IndexFunc(d.messages, func(p posted) bool { return m.EnforceNonce && p.nonce == m.Nonce })
	switch {
	case r.PathValue("id") == ClosedChannel:
		Answer(http.StatusForbidden, `{"code":50013,"message":"Missing Permissions"}`)(w, r)
	case d.refuse(w, err):
	case earlier >= 0:
		fmt.Fprintf(w, `{"id":"%d"}`, earlier+1)
	default:
		d.add(w, r, m)
	}
}

func (d *Discord) add(w http.ResponseWriter, r *http.Request, m message) {
	thread := r.URL.Query().Get("thread_id")
	delete(d.archived, thread)
	d.messages = append(d.messages, posted{m.shown(), r.PathValue("id"), thread, m.Nonce})
	if d.loseReply {
		d.loseReply = false
		Answer(http.StatusBadGateway, "")(w, r)
		return
	}
	fmt.Fprintf(w, `{"id":"%d"}`, len(d.messages))
}

func (d *Discord) edit(w http.ResponseWriter, r *http.Request) {
	m, err := readMessage(editShape, bodyOf(r))
	n, _ := strconv.Atoi(r.PathValue("message"))
	thread := r.URL.Query().Get("thread_id")
	if n < 1 || n > len(d.messages) || d.messages[n-1].place != r.PathValue("id") || d.messages[n-1].thread != thread {
		err = fmt.Errorf("an edit of %s, which was not posted that way", r.PathValue("message"))
	}
	if d.archived[thread] {
		Answer(http.StatusBadRequest, `{"code":50083,"message":"Thread is archived"}`)(w, r)
	} else if !d.refuse(w, err) {
		d.messages[n-1].Content = m.Content
		if m.Components != nil { // an edit that names no buttons keeps the old ones
			d.messages[n-1].Buttons = m.shown().Buttons
		}
		fmt.Fprintf(w, `{"id":"%d"}`, n)
	}
}

func describeChannel(w http.ResponseWriter, r *http.Request) {
	guild := GuildID
	if r.PathValue("id") == ForeignChannel {
		guild = "1"
	}
	fmt.Fprintf(w, `{"id":%q,"type":0,"guild_id":%q,"name":"tablón"}`, r.PathValue("id"), guild)
}

// Archive archives a thread, until the next message in it.
func (d *Discord) Archive(threadID string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.archived[threadID] = true
}

// LoseReply has the next post made, and then answered with an error.
func (d *Discord) LoseReply() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.loseReply = true
}

// Messages gives what a webhook has posted, or the bot in a channel, as it now stands.
func (d *Discord) Messages(id string) (messages []Message) {
	d.mu.Lock()
	defer d.mu.Unlock()
	for _, m := range d.messages {
		if m.place == id {
			messages = append(messages, m.Message)
		}
	}
	return messages
}

// Channel gives the text of those messages.
func (d *Discord) Channel(id string) (texts []string) {
	for _, m := range d.Messages(id) {
		texts = append(texts, m.Content)
	}
	return texts
}
