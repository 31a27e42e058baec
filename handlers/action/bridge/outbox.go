package bridge

import (
	"context"
	"time"

	"meaculpa/db"
	store "meaculpa/db/discord"
	expeditions "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// editableFor is how long a sent post is remembered, and so follows corrections.
const editableFor = 30 * 24 * time.Hour

// Prepare puts back in the queue what the last stop cut short.
func (s *Service) Prepare(ctx context.Context) error { return s.env.DB.Write(ctx, store.Resume) }

// Sweep forgets old posts.
func (s *Service) Sweep(ctx context.Context) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error { return store.Sweep(tx, s.env.Now().Add(-editableFor)) })
}

// Delivery is a post with all that sending it needs. With no post, Later says whether one will fall due by itself.
type Delivery struct {
	Post    discord.Post
	Webhook discord.Webhook
	View    dungeon.View
	Entry   dungeon.BoardEntry // with the Discord ids that View leaves out
	Later   bool
	Learnt  bool // sending it has shown whether the webhook works
}

// NextDelivery gives the oldest post that may go now.
func (s *Service) NextDelivery(ctx context.Context) (Delivery, error) {
	return action.Read(ctx, s.env, server, action.Anyone, func(tx *db.Tx) (next Delivery, err error) {
		heads, err := store.Heads(tx)
		if err != nil {
			return next, err
		}
		for _, post := range heads {
			routes, err := s.routes(tx, post.ExpeditionID)
			if err != nil {
				return next, err
			}
			switch webhook := routes.For(post); {
			case webhook.ID == "" || webhook.Fault != "":
			case s.env.Now().Before(post.NotBefore) || s.env.Now().Before(webhook.PausedUntil):
				next.Later = true
			default:
				delivery := Delivery{Post: post, Webhook: webhook}
				loaded := s.backoff.Run("load an expedition for Discord", game.ID(post.ExpeditionID), s.env.Now(), func() error {
					return s.load(tx, &delivery)
				})
				if loaded {
					return delivery, nil
				}
				next.Later = true
			}
		}
		return next, nil
	})
}

// load reads the expedition that a delivery's post is about.
func (s *Service) load(tx *db.Tx, d *Delivery) error {
	id := d.Post.ExpeditionID
	expedition, err := expeditions.Expedition(tx, id)
	if err != nil {
		return err
	}
	state, err := s.env.States.Get(tx, expedition)
	if err != nil {
		return err
	}
	requests, err := expeditions.SignUps(tx, id)
	if err != nil {
		return err
	}
	d.Entry, d.View = dungeon.NewBoardEntry(state, requests), dungeon.View{State: state}.ForPlayers()
	if d.View.Marks, err = expeditions.Marks(tx, id); err != nil {
		return err
	}
	d.View.Catalog, err = s.env.Catalogs.Get(tx)
	return err
}

// QueueDue queues the reminders that have fallen due, and the message of any published expedition that lacks one.
func (s *Service) QueueDue(ctx context.Context) error {
	unposted := func(tx *db.Tx) ([]discord.Post, error) { return store.Unposted(tx, s.env.Now()) }
	if due, err := action.Read(ctx, s.env, server, action.Anyone, unposted); err != nil || len(due) == 0 {
		return err
	}
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		due, err := unposted(tx)
		for i := 0; err == nil && i < len(due); i++ {
			err = store.Enqueue(tx, due[i].ExpeditionID, due[i].Announcement, s.env.Now())
		}
		s.env.Publish(tx, live.Outbox)
		return err
	})
}

// Record stores how a delivery is going. When posts stop or start getting through, the DM's screen says so.
func (s *Service) Record(ctx context.Context, d Delivery) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		wasStuck, err := store.IsStuck(tx, d.Post.ExpeditionID)
		if err != nil {
			return err
		}
		if err := store.SavePost(tx, d.Post); err != nil {
			return err
		}
		if err := store.Pause(tx, d.Webhook.ID, d.Webhook.PausedUntil); err != nil {
			return err
		}
		if d.Learnt {
			if err := store.NoteWebhook(tx, d.Webhook); err != nil {
				return err
			}
		}
		if stuck, err := store.IsStuck(tx, d.Post.ExpeditionID); err != nil || stuck == wasStuck {
			return err
		}
		s.env.Publish(tx, live.Expedition(d.Post.ExpeditionID))
		return expeditions.Touch(tx, d.Post.ExpeditionID)
	})
}
