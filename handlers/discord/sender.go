package discord

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"slices"
	"time"

	"meaculpa/game/discord"
	"meaculpa/handlers/action/bridge"
	"meaculpa/handlers/action/job"
	"meaculpa/handlers/live"
	"meaculpa/views/chat"
)

// retryDelay is the pause after the database fails, as it does when the disk is full.
const retryDelay = 30 * time.Second

// runOutbox sends the outbox, one call at a time, until the context ends.
func (d *Door) runOutbox(ctx context.Context) {
	changes, cancel := d.Env.Hub.Subscribe(live.Outbox)
	defer cancel()
	for ctx.Err() == nil {
		var alarm <-chan time.Time
		var delivery bridge.Delivery
		err := job.Try(func() (err error) {
			if delivery, err = d.Bridge.NextDelivery(ctx); err != nil || delivery.Post.ID == 0 {
				return err
			}
			return d.deliverOrSetAside(ctx, delivery)
		})
		switch {
		case err != nil:
			d.log.Error("the Discord outbox failed", "err", err)
			alarm = time.After(retryDelay)
		case delivery.Post.ID != 0:
			continue
		case delivery.Later:
			alarm = time.After(d.tick)
		}
		select {
		case <-ctx.Done():
		case <-changes:
		case <-alarm:
		}
	}
}

// deliverOrSetAside marks a post as failed if delivering it panics, and so leaves it for the DM to retry.
// Trying again at once would hold up every other expedition's posts, and might send this one twice.
func (d *Door) deliverOrSetAside(ctx context.Context, delivery bridge.Delivery) (err error) {
	panicked := job.Try(func() error {
		err = d.deliver(ctx, &delivery)
		return nil
	})
	if panicked == nil {
		return err
	}
	d.log.Error("a Discord post failed", "expedition", delivery.Post.ExpeditionID, "err", panicked)
	delivery.Post.State, delivery.Post.Fault, delivery.Post.UpdatedAt = discord.Failed, "", d.Env.Now()
	return d.Bridge.Record(ctx, delivery)
}

// deliver makes one call that brings a post's messages nearer to what they should say, and records it.
func (d *Door) deliver(ctx context.Context, delivery *bridge.Delivery) error {
	post, webhook := &delivery.Post, &delivery.Webhook
	messages := d.compose(ctx, *delivery)
	texts := make([]string, len(messages))
	for i, m := range messages {
		texts[i] = m.fingerprint()
	}
	var fault discord.Fault
	if i := post.Outdated(texts); i >= 0 {
		post.State = discord.Sending
		if err := d.Bridge.Record(ctx, *delivery); err != nil {
			return err
		}
		reply := d.sendPart(ctx, delivery, i, messages[i])
		if reply.Status == 0 && ctx.Err() != nil {
			return nil //nolint:nilerr // the server is stopping: the post stays Sending, and the next start says what became of it
		}
		switch fault = reply.faultOf(*webhook); {
		case fault.Disables():
			webhook.Fault, delivery.Learnt = fault, true
		case fault == "" && webhook.Untested:
			webhook.Untested, delivery.Learnt = false, true
		}
		if fault != "" {
			d.log.Warn("Discord did not take a message", "expedition", post.ExpeditionID, "answer", reply.Status, "code", reply.Code)
		}
		webhook.PausedUntil = d.Env.Now().Add(reply.Wait)
	}
	*post = post.After(fault, texts, d.Env.Now())
	return d.Bridge.Record(ctx, *delivery)
}

// sendPart has the post's message number i say m: by an edit if it can, and else by a new message.
func (d *Door) sendPart(ctx context.Context, delivery *bridge.Delivery, i int, m message) answer {
	post, webhook := &delivery.Post, delivery.Webhook
	part := discord.Part{Channel: webhook.Channel(), Text: m.fingerprint(), Reposted: i < len(post.Parts)}
	if i < len(post.Parts) && post.Parts[i].Channel == webhook.Channel() { // only its maker can edit a message
		switch reply := d.client.edit(ctx, webhook, post.Parts[i].MessageID, m); {
		case reply.ok():
			post.Parts[i].Text = part.Text
			return reply
		case reply.Code == unknownMessage: // somebody deleted it: what is still to be said goes in a new one
			post.Parts = slices.Delete(post.Parts, i, i+1)
			return answer{Status: http.StatusOK, Wait: reply.Wait}
		case reply.Code != archivedThread:
			return reply
		}
	}
	if part.Reposted && !post.Subject.HasButtons() {
		m.Content = chat.Correction(m.Content)
	}
	m.Nonce = fmt.Sprintf("%.12x", sha256.Sum256(fmt.Appendf(nil, "%d %d %d %v %s", post.ID, post.Version, i, post.Parts, part.Text)))
	reply := d.client.post(ctx, webhook, m)
	if part.MessageID = reply.ID; reply.ok() {
		post.Parts = slices.Replace(post.Parts, i, min(i+1, len(post.Parts)), part)
	}
	return reply
}
