package discord

import (
	"context"
	"slices"
	"time"

	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action/bridge"
	"meaculpa/views/chat"
)

// compose gives the messages that a post should now have. Those that it has and no longer needs are struck out.
func (d *Door) compose(ctx context.Context, delivery bridge.Delivery) (messages []message) {
	ctx = d.inSpanish(ctx, game.Settings{}, game.User{})
	post, entry := delivery.Post, delivery.Entry
	if !post.Subject.ForMembers() {
		texts := chat.Post(ctx, delivery.View, post)
		if post.Subject == dungeon.OfCancellation && post.Stands && len(delivery.View.Rooms) == 0 { // those signed up must not turn up
			return []message{calling(entry.SignedUp(), texts[0])}
		}
		for _, text := range texts {
			messages = append(messages, newMessage(text))
		}
		return messages
	}
	if post.Stands {
		messages = composeForMembers(ctx, delivery, d.Env.Now())
	}
	for i := range messages {
		if !delivery.Webhook.IsBot() {
			messages[i].Components = nil
		}
	}
	for len(messages) < len(post.Parts) {
		messages = append(messages, newMessage(chat.Withdrawn(ctx, post)))
	}
	return messages
}

// composeForMembers gives nothing for a post that has been overtaken while it waited.
func composeForMembers(ctx context.Context, delivery bridge.Delivery, now time.Time) []message {
	post, entry := delivery.Post, delivery.Entry
	switch post.Subject {
	case dungeon.OfLoot:
		return lootMessages(ctx, delivery.View, post.RoomID)
	case dungeon.OfBoard:
		m := public(chat.Board(ctx, entry, delivery.Webhook.IsBot())...)
		if entry.Status == dungeon.Pending && !entry.Binned {
			m = m.with(signUpButton("Apuntarme", entry.ID), withdrawButton("Salir", entry.ID))
		}
		return []message{m}
	case dungeon.OfReminder:
		if entry.StillToStart(now) && entry.Notice.StartsAt.Unix() == post.RoomID {
			return []message{calling(entry.SignedUp()[:len(entry.Party)], chat.Reminder(ctx, entry.Expedition))}
		}
	case dungeon.OfMove:
		if entry.StillToStart(now) {
			return []message{calling(entry.SignedUp(), chat.Moved(ctx, entry.Expedition))}
		}
	case dungeon.OfSeat, dungeon.OfRefusal:
		if i := slices.IndexFunc(entry.Requests, func(r dungeon.JoinRequest) bool { return r.ID == post.RoomID }); i >= 0 {
			request := entry.Requests[i]
			return []message{calling([]dungeon.Character{request.Character}, chat.SignUp(ctx, entry.Expedition, request))}
		}
	}
	return nil
}

// calling is a message that pings the players of some characters, and nobody else.
func calling(characters []dungeon.Character, text string) message {
	mentions, ids := chat.Mentions(characters)
	m := public(text)
	if mentions != "" {
		m = public(text, mentions)
	}
	m.Mentions.Users = ids
	return m
}
