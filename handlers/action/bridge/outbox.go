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
				var view dungeon.View
				loaded := s.backoff.Run("load an expedition for Discord", game.ID(post.ExpeditionID), s.env.Now(), func() (err error) {
					view, err = s.view(tx, post.ExpeditionID)
					return err
				})
				if loaded {
					return Delivery{Post: post, Webhook: webhook, View: view}, nil
				}
				next.Later = true
			}
		}
		return next, nil
	})
}

func (s *Service) view(tx *db.Tx, expeditionID int64) (view dungeon.View, err error) {
	expedition, err := expeditions.Expedition(tx, expeditionID)
	if err != nil {
		return view, err
	}
	if view.State, err = s.env.States.Get(tx, expedition); err != nil {
		return view, err
	}
	view.Catalog, err = s.env.Catalogs.Get(tx)
	return view.ForPlayers(), err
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
