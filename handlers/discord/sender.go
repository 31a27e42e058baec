package discord

import (
	"context"
	"net/http"
	"slices"
	"time"

	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action/bridge"
	"meaculpa/handlers/action/job"
	"meaculpa/handlers/live"
	"meaculpa/views/chat"
)

const (
	// pollInterval is how often the outbox is looked at while a post waits for its time.
	pollInterval = 200 * time.Millisecond
	// retryDelay is the pause after the database fails, as it does when the disk is full.
	retryDelay = 30 * time.Second
)

// Run sends the outbox, one call at a time, until the context ends.
func (d *Door) Run(ctx context.Context) {
	changes, cancel := d.Env.Hub.Subscribe(live.Outbox)
	defer cancel()
	defer d.client.http.CloseIdleConnections()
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
			alarm = time.After(pollInterval)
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
	delivery.Post.State, delivery.Post.UpdatedAt = discord.Failed, d.Env.Now()
	return d.Bridge.Record(ctx, delivery)
}

// deliver makes one call that brings a post's messages nearer to what they should say, and records it.
func (d *Door) deliver(ctx context.Context, delivery *bridge.Delivery) error {
	post := &delivery.Post
	// Only the webhook that made a message can edit it.
	post.Parts = slices.DeleteFunc(post.Parts, func(p discord.Part) bool { return p.Channel != delivery.Webhook.Channel() })
	texts := chat.Post(d.inSpanish(ctx, game.Settings{}, game.User{}), delivery.View, *post)
	var fault discord.Fault
	if post.Outdated(texts) >= 0 {
		post.State = discord.Sending
		if err := d.Bridge.Record(ctx, *delivery); err != nil {
			return err
		}
		reply := d.sendPart(ctx, delivery, texts)
		if reply.Status == 0 && ctx.Err() != nil {
			return nil //nolint:nilerr // the server is stopping: the post stays Sending, and the next start says what became of it
		}
		if fault = reply.fault(); fault != "" {
			d.log.Warn("Discord did not take a message", "expedition", post.ExpeditionID, "answer", reply.Status, "code", reply.Code)
		}
		if fault == discord.Gone {
			delivery.Webhook.Fault = fault
		}
		delivery.Webhook.PausedUntil = d.Env.Now().Add(reply.Wait)
	}
	*post = post.After(fault, texts, d.Env.Now())
	return d.Bridge.Record(ctx, *delivery)
}

func (d *Door) sendPart(ctx context.Context, delivery *bridge.Delivery, texts []string) answer {
	post, webhook := &delivery.Post, delivery.Webhook
	i := post.Outdated(texts)
	if i == len(post.Parts) {
		reply := d.client.post(ctx, webhook, texts[i])
		if reply.ok() {
			post.Parts = append(post.Parts, discord.Part{Channel: webhook.Channel(), MessageID: reply.ID, Text: texts[i]})
		}
		return reply
	}
	reply := d.client.edit(ctx, webhook, post.Parts[i].MessageID, texts[i])
	switch {
	case reply.ok():
		post.Parts[i].Text = texts[i]
	case reply.Code == unknownMessage: // somebody deleted it: what is still to be said goes in a new one
		post.Parts = slices.Delete(post.Parts, i, i+1)
		return answer{Status: http.StatusOK, Wait: reply.Wait}
	}
	return reply
}
