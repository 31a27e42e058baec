package bridge

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/discord"
	expeditions "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

func (s *Service) webhook(tx *db.Tx, expeditionID int64) (discord.Webhook, error) {
	w, err := store.Webhook(tx, expeditionID)
	if w.Token = s.env.Keys.Unseal(w.Token); w.ID != "" && w.Token == "" {
		w.Fault = discord.Unsealed
	}
	return w, err
}

// requiredRole is the role needed to change a webhook: admin for the community's, and DM for an expedition's.
func requiredRole(expeditionID int64) game.Role {
	if expeditionID == discord.Community {
		return game.Admin
	}
	return game.DM
}

// manage runs a change to how an expedition, or the community, is posted.
func (s *Service) manage(ctx context.Context, by game.User, expeditionID int64, change func(*db.Tx) error) error {
	return action.Do(ctx, s.env, by, requiredRole(expeditionID), func(tx *db.Tx) error {
		if expeditionID != discord.Community {
			if _, err := expeditions.Expedition(tx, expeditionID); err != nil {
				return err
			}
		}
		s.env.Publish(tx, live.Outbox)
		return change(tx)
	})
}

// SetWebhook stores a pasted address.
func (s *Service) SetWebhook(ctx context.Context, by game.User, expeditionID int64, address string) error {
	return s.manage(ctx, by, expeditionID, func(tx *db.Tx) error {
		w, err := discord.ReadWebhook(address)
		if err != nil {
			return err
		}
		w.ExpeditionID, w.Token = expeditionID, s.env.Keys.Seal(w.Token)
		return store.SaveWebhook(tx, w)
	})
}

// ForgetWebhook deletes it.
func (s *Service) ForgetWebhook(ctx context.Context, by game.User, expeditionID int64) error {
	return s.manage(ctx, by, expeditionID, func(tx *db.Tx) error {
		if err := action.Confirm(ctx, "Para volver a usar este webhook habrá que pegar su dirección otra vez. ¿Quitarlo?"); err != nil {
			return err
		}
		return store.SaveWebhook(tx, discord.Webhook{ExpeditionID: expeditionID})
	})
}

// Webhook gives the webhook that an expedition uses, with its token, for the door to test.
func (s *Service) Webhook(ctx context.Context, by game.User, expeditionID int64) (discord.Webhook, error) {
	return action.Read(ctx, s.env, by, requiredRole(expeditionID), func(tx *db.Tx) (discord.Webhook, error) {
		w, err := s.webhook(tx, expeditionID)
		if err == nil && w.ID == "" {
			err = game.Refuse(game.NotFound, "Aún no hay ningún webhook. Pega su dirección.")
		}
		return w, err
	})
}

// NoteWebhook stores what a test has shown of a webhook.
func (s *Service) NoteWebhook(ctx context.Context, w discord.Webhook) error {
	return s.env.DB.Write(ctx, func(tx *db.Tx) error {
		s.env.Publish(tx, live.Outbox)
		return store.NoteWebhook(tx, w)
	})
}

// SetMuted stops or resumes an expedition's posting. What is in the outbox waits meanwhile.
func (s *Service) SetMuted(ctx context.Context, by game.User, expeditionID int64, muted bool) error {
	return s.manage(ctx, by, expeditionID, func(tx *db.Tx) error { return store.SetMuted(tx, expeditionID, muted) })
}

// Retry queues an expedition's unsent posts again.
func (s *Service) Retry(ctx context.Context, by game.User, expeditionID int64) error {
	return s.manage(ctx, by, expeditionID, func(tx *db.Tx) error { return store.Retry(tx, expeditionID) })
}

// Discard gives up on those that are stuck, and lets the rest go.
func (s *Service) Discard(ctx context.Context, by game.User, expeditionID int64) error {
	return s.manage(ctx, by, expeditionID, func(tx *db.Tx) error {
		if err := action.Confirm(ctx, "Los mensajes fallidos y retenidos no se enviarán nunca. ¿Descartarlos?"); err != nil {
			return err
		}
		return store.Discard(tx, expeditionID)
	})
}

// Posting shows a DM where an expedition is posted, and how each post has gone.
func (s *Service) Posting(ctx context.Context, by game.User, expeditionID int64, q game.Query) (discord.Posting, error) {
	return action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (p discord.Posting, err error) {
		if p.Webhook, err = s.webhook(tx, expeditionID); err != nil {
			return p, err
		}
		p.Webhook.Token = ""
		if p.Muted, err = store.Muted(tx, expeditionID); err != nil {
			return p, err
		}
		p.Posts, err = store.Posts(tx, expeditionID, q)
		return p, err
	})
}
