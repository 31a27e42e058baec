package account

import (
	"context"
	"time"

	"meaculpa/db"
	store "meaculpa/db/account"
	"meaculpa/game"
	"meaculpa/handlers/action"
)

// keyNoticeLifetime is how long admins are told that the secret key was replaced.
const keyNoticeLifetime = 14 * 24 * time.Hour

// record adds a line to the activity log, in the transaction of the act itself.
func (s *Service) record(tx *db.Tx, by game.User, act game.Act) error {
	act.Actor, act.At = game.Named{UserID: by.ID}, s.env.Now()
	return store.Record(tx, act)
}

func onUser(kind game.ActKind, userID string) game.Act {
	return game.Act{Kind: kind, Subject: game.Named{UserID: userID}}
}

func onEntry(kind game.ActKind, discordID string) game.Act {
	return game.Act{Kind: kind, Subject: game.Named{DiscordID: discordID}}
}

func onLink(kind game.ActKind, link game.Link) game.Act {
	act := onUser(kind, link.Subject)
	if link.Purpose == game.InviteLink {
		act = onEntry(kind, link.Subject)
	}
	act.Detail = string(link.Purpose)
	return act
}

// Activity lists who did what to accounts and backups, newest first.
func (s *Service) Activity(ctx context.Context, by game.User, q game.Query) (game.Page[game.Act], error) {
	return action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (game.Page[game.Act], error) {
		return store.Activity(tx, q)
	})
}

// RecordLostKey notes that the secret key is missing, and reports whether a community depended on it.
// It is for the command line.
func (s *Service) RecordLostKey(ctx context.Context) (inUse bool, err error) {
	return action.Write(ctx, s.env, anonymous, action.Anyone, func(tx *db.Tx) (bool, error) {
		if community, err := db.Community(tx); err != nil || community == "" {
			return false, err
		}
		return true, s.record(tx, anonymous, game.Act{Kind: game.SecretKeyReplaced})
	})
}

// KeyReplacedAt gives when a lost secret key was replaced, if that was recent, or else the zero time.
func (s *Service) KeyReplacedAt(ctx context.Context, by game.User) (time.Time, error) {
	at, err := action.Read(ctx, s.env, by, game.Admin, func(tx *db.Tx) (time.Time, error) {
		return store.LastTime(tx, game.SecretKeyReplaced)
	})
	if s.env.Now().Sub(at) > keyNoticeLifetime {
		return time.Time{}, err
	}
	return at, err
}
