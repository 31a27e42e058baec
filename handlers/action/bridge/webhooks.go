package bridge

import (
	"cmp"
	"context"

	"meaculpa/db"
	store "meaculpa/db/discord"
	expeditions "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/discord"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

// routes lists an expedition's channels, with their tokens.
func (s *Service) routes(tx *db.Tx, expeditionID int64) (discord.Routes, error) {
	routes, err := store.Routes(tx, expeditionID)
	for i := 0; err == nil && i < len(routes); i++ {
		w := &routes[i]
		if !w.IsBot() {
			if w.Token = s.env.Keys.Unseal(w.Token); w.Token == "" {
				w.Fault = discord.Unsealed
			}
			continue
		}
		var a discord.Application
		a, err = s.application(tx)
		if w.Token = a.BotToken; w.Token == "" {
			w.Fault = discord.BadToken
		}
	}
	return routes, err
}

// webhook gives the channel that an expedition's play goes to. For the community or the bot, it gives only their own.
func (s *Service) webhook(tx *db.Tx, expeditionID int64) (discord.Webhook, error) {
	routes, err := s.routes(tx, expeditionID)
	for _, w := range routes {
		if isExpedition(expeditionID) || w.ExpeditionID == expeditionID {
			return w, err
		}
	}
	return discord.Webhook{}, err
}

func isExpedition(id int64) bool { return id != discord.Community && id != discord.BotChannel }

// requireOwner refuses an expedition that does not exist.
func requireOwner(tx *db.Tx, expeditionID int64) (err error) {
	if isExpedition(expeditionID) {
		_, err = expeditions.Expedition(tx, expeditionID)
	}
	return err
}

// requiredRole is the role needed to change a channel: DM for an expedition's, and admin for the community's and the bot's.
func requiredRole(expeditionID int64) game.Role {
	if isExpedition(expeditionID) {
		return game.DM
	}
	return game.Admin
}

// manage runs a change to how an expedition, or the community, is posted.
func (s *Service) manage(ctx context.Context, by game.User, expeditionID int64, change func(*db.Tx) error) error {
	return action.Do(ctx, s.env, by, requiredRole(expeditionID), func(tx *db.Tx) error {
		if err := requireOwner(tx, expeditionID); err != nil {
			return err
		}
		s.env.Publish(tx, live.Outbox)
		return change(tx)
	})
}

// SetWebhook stores a pasted address, untested.
func (s *Service) SetWebhook(ctx context.Context, by game.User, expeditionID int64, address string) error {
	w, _, err := s.ReadWebhook(ctx, by, expeditionID, address)
	if err != nil {
		return err
	}
	return s.SaveWebhook(ctx, by, w)
}

// ReadWebhook reads a pasted address, or for discord.BotChannel a channel's id, for the door to test before it is saved.
func (s *Service) ReadWebhook(ctx context.Context, by game.User, expeditionID int64, typed string) (w discord.Webhook, replacesWorking bool, err error) {
	if err := by.Require(requiredRole(expeditionID)); err != nil {
		return w, false, err
	}
	err = s.env.DB.Read(ctx, func(tx *db.Tx) error {
		if err := requireOwner(tx, expeditionID); err != nil {
			return err
		}
		stored, err := s.webhook(tx, expeditionID)
		if err != nil {
			return err
		}
		replacesWorking = stored.ID != "" && stored.ExpeditionID == expeditionID && stored.Fault == ""
		if expeditionID != discord.BotChannel {
			w, err = discord.ReadWebhook(typed)
			w.ExpeditionID = expeditionID
			return err
		}
		// A stale form must not greet a channel that it will not save. One sent twice is stale too, but its repeat must pass.
		if w, err = discord.ReadChannel(typed); err != nil || w.ID != stored.ID {
			err = cmp.Or(action.Fresh(ctx, stored.Facts()), err)
		}
		if err != nil {
			return err
		}
		a, err := s.application(tx)
		if w.Token = a.BotToken; err == nil && w.Token == "" {
			err = game.Refuse(game.Invalid, "Falta el token del bot. Pégalo y guarda.")
		}
		return err
	})
	return w, replacesWorking, err
}

// SaveWebhook stores what ReadWebhook gave. Posts that were failing try the new channel at once.
func (s *Service) SaveWebhook(ctx context.Context, by game.User, w discord.Webhook) error {
	return s.manage(ctx, by, w.ExpeditionID, func(tx *db.Tx) error {
		if w.IsBot() {
			stored, err := s.webhook(tx, discord.BotChannel)
			if err == nil {
				err = action.Fresh(ctx, stored.Facts())
			}
			if err == nil {
				err = store.RequeueBoards(tx)
			}
			if err != nil {
				return err
			}
			w.Token = "" // the application keeps it
		}
		w.Token = s.env.Keys.Seal(w.Token)
		if err := store.SaveWebhook(tx, w); err != nil {
			return err
		}
		return store.Hasten(tx)
	})
}

// ForgetWebhook deletes it.
func (s *Service) ForgetWebhook(ctx context.Context, by game.User, expeditionID int64) error {
	return s.manage(ctx, by, expeditionID, func(tx *db.Tx) error {
		err := action.Confirm(ctx, "Para volver a usar este webhook habrá que pegar su dirección otra vez. ¿Quitarlo?")
		if expeditionID == discord.BotChannel {
			err = action.Confirm(ctx, "El bot dejará de publicar, y los mensajes nuevos no tendrán botones. ¿Quitar el canal?")
		}
		if err != nil {
			return err
		}
		return store.SaveWebhook(tx, discord.Webhook{ExpeditionID: expeditionID})
	})
}

// Webhook gives the webhook that an expedition uses, with its token, for the door to test.
func (s *Service) Webhook(ctx context.Context, by game.User, expeditionID int64) (discord.Webhook, error) {
	return action.Read(ctx, s.env, by, requiredRole(expeditionID), func(tx *db.Tx) (discord.Webhook, error) {
		if err := requireOwner(tx, expeditionID); err != nil {
			return discord.Webhook{}, err
		}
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

// SetMuted stops or resumes an expedition's posting. New messages wait meanwhile, and corrections still go.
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
		if _, err := expeditions.Expedition(tx, expeditionID); err != nil {
			return p, err
		}
		if p.Webhook, err = s.webhook(tx, expeditionID); err != nil {
			return p, err
		}
		p.Webhook.Token = ""
		if p.Muted, err = store.Muted(tx, expeditionID); err != nil {
			return p, err
		}
		if p.Failing, err = store.IsStuck(tx, expeditionID); err != nil {
			return p, err
		}
		p.Posts, err = store.Posts(tx, expeditionID, q)
		return p, err
	})
}
