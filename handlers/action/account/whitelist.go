package account

import (
	"context"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// Whitelist lists the entries.
func (s *Service) Whitelist(ctx context.Context, by game.User, q game.Query) (game.Page[game.Allowed], error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (game.Page[game.Allowed], error) { return store.Whitelist(tx, q) })
}

// Allow puts a Discord id on the whitelist, which is also how a player is promoted. It gives the entry as stored.
func (s *Service) Allow(ctx context.Context, by game.User, discordID, note string, onlyByLink bool) (game.Allowed, error) {
	return action.Write(ctx, s.env, by, game.Admin, func(tx *db.Tx) (none game.Allowed, err error) {
		if err := stillMay(tx, by, game.Admin); err != nil {
			return none, err
		}
		entry := game.Allowed{OnlyByLink: onlyByLink, CreatedAt: s.env.Now(), RenewedAt: s.env.Now()}
		if entry.DiscordID, err = game.DiscordID("discord_id", discordID); err != nil {
			return none, err
		}
		if entry.Note, err = game.OptionalLine("nota", note, game.MaxName); err != nil {
			return none, err
		}
		twin, err := store.Allowed(tx, entry.DiscordID)
		if err != nil {
			return none, err
		}
		if twin.DiscordID != "" {
			return none, game.InField("discord_id", game.Refuse(game.Conflict, "El ID %s ya está en la lista de permitidos.", entry.DiscordID))
		}
		if err := endEarlierAccess(tx, entry.DiscordID); err != nil {
			return none, err
		}
		if err := s.record(tx, by, onEntry(game.EntryAdded, entry.DiscordID)); err != nil {
			return none, err
		}
		if err := store.SaveAllowed(tx, entry); err != nil {
			return none, err
		}
		return store.Allowed(tx, entry.DiscordID)
	})
}

// endEarlierAccess keeps what an id had before it left the whitelist from coming back: its logins,
// and the admin role, which format 1 left stored.
func endEarlierAccess(tx *db.Tx, discordID string) error {
	user, err := store.UserByDiscordID(tx, discordID)
	if err != nil {
		return err
	}
	if err := store.SetRole(tx, user.ID, game.Admin, false); err != nil {
		return err
	}
	return store.DeleteDiscordSessions(tx, discordID)
}

func listed(tx *db.Tx, discordID string) (game.Allowed, error) {
	entry, err := store.Allowed(tx, discordID)
	if err == nil && entry.DiscordID == "" {
		err = game.Refuse(game.NotFound, "El ID %s no está en la lista de permitidos.", discordID)
	}
	return entry, err
}

func unclaimed(tx *db.Tx, discordID string) (game.Allowed, error) {
	entry, err := listed(tx, discordID)
	if err == nil && !entry.ClaimedAt.IsZero() {
		err = game.Refuse(game.Conflict, "El ID %s ya se ha registrado.", discordID)
	}
	return entry, err
}

// Invite gives the token of a new invite link for an unclaimed entry. Any earlier one stops working.
func (s *Service) Invite(ctx context.Context, by game.User, discordID string) (string, error) {
	return action.WriteSecret(ctx, s.env, by, game.Admin, func(tx *db.Tx) (string, error) {
		if err := stillMay(tx, by, game.Admin); err != nil {
			return "", err
		}
		if _, err := unclaimed(tx, discordID); err != nil {
			return "", err
		}
		return s.issueLink(tx, by, game.InviteLink, discordID)
	})
}

// Renew opens an unclaimed entry for another 48 hours, or closes it to all but its link.
func (s *Service) Renew(ctx context.Context, by game.User, discordID string, onlyByLink bool) error {
	return s.changeAsAdmin(ctx, by, func(tx *db.Tx) error {
		entry, err := unclaimed(tx, discordID)
		if err != nil {
			return err
		}
		kind := game.EntryOpened
		if onlyByLink {
			kind = game.EntryClosed
		}
		if err := s.record(tx, by, onEntry(kind, discordID)); err != nil {
			return err
		}
		entry.OnlyByLink, entry.RenewedAt = onlyByLink, s.env.Now()
		return store.SaveAllowed(tx, entry)
	})
}

// Disallow takes an id off the whitelist. Its dm and admin powers end at once, and admin does not come back.
func (s *Service) Disallow(ctx context.Context, by game.User, discordID string) error {
	return s.changeAsAdmin(ctx, by, func(tx *db.Tx) error {
		if _, err := listed(tx, discordID); err != nil {
			return err
		}
		if err := action.Confirm(ctx, "El ID %s dejará de ser DM ahora mismo. Sus expediciones se conservan. ¿Quitarlo?", discordID); err != nil {
			return err
		}
		if err := s.record(tx, by, onEntry(game.EntryRemoved, discordID)); err != nil {
			return err
		}
		return store.DeleteAllowed(tx, discordID)
	})
}
