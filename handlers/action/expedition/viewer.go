package expedition

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base32"

	"meaculpa/db"
	store "meaculpa/db/dungeon"
	"meaculpa/game"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/action"
	"meaculpa/handlers/live"
)

const viewerKeyLength = 12

// viewerToken signs a stored key. The DM can be shown the link again, and a copy of the database alone does not reveal it.
func (s *Service) viewerToken(key string) string {
	if key == "" {
		return ""
	}
	return key + base32.StdEncoding.EncodeToString(s.env.Keys.For("player link " + key))[:24]
}

// ViewerToken gives the token of the player link, or "" if there is none.
func (s *Service) ViewerToken(ctx context.Context, by game.User, id int64) (string, error) {
	key, err := action.Read(ctx, s.env, by, game.DM, func(tx *db.Tx) (string, error) {
		if _, err := header(tx, id); err != nil {
			return "", err
		}
		return store.ViewerKey(tx, id)
	})
	return s.viewerToken(key), err
}

// Share makes a new player link, or revokes it. Either way the old one stops at once.
func (s *Service) Share(ctx context.Context, by game.User, id int64, shared bool) error {
	return action.Do(ctx, s.env, by, game.DM, func(tx *db.Tx) error {
		if _, err := header(tx, id); err != nil {
			return err
		}
		key := ""
		if shared {
			key = rand.Text()[:viewerKeyLength]
		}
		s.env.Publish(tx, live.Expedition(id))
		return store.SetViewerKey(tx, id, key)
	})
}

func (s *Service) watched(tx *db.Tx, token string) (dungeon.Expedition, error) {
	key := token[:min(len(token), viewerKeyLength)]
	expedition, err := store.ExpeditionOfViewer(tx, key)
	if err == nil && (expedition.ID == 0 || subtle.ConstantTimeCompare([]byte(token), []byte(s.viewerToken(key))) != 1) {
		return dungeon.Expedition{}, game.Refuse(game.NotFound, "Este enlace ya no funciona. Pide uno nuevo a tu DM.")
	}
	return expedition, err
}

// Watched gives the expedition that a player link follows, without its rows.
func (s *Service) Watched(ctx context.Context, token string) (dungeon.Expedition, error) {
	return action.Read(ctx, s.env, game.User{}, action.Anyone, func(tx *db.Tx) (dungeon.Expedition, error) { return s.watched(tx, token) })
}

// Watch gives what a player link shows.
func (s *Service) Watch(ctx context.Context, token string) (dungeon.View, error) {
	return action.Read(ctx, s.env, game.User{}, action.Anyone, func(tx *db.Tx) (dungeon.View, error) {
		expedition, err := s.watched(tx, token)
		if err != nil {
			return dungeon.View{}, err
		}
		view, err := s.viewWithoutPacks(tx, expedition.ID)
		if err != nil {
			return view, err
		}
		return view.ForPlayers(), nil
	})
}
