package expedition

import (
	"slices"

	"meaculpa/db"
	outbox "meaculpa/db/discord"
	store "meaculpa/db/dungeon"
	"meaculpa/game/dungeon"
	"meaculpa/handlers/live"
)

// announce tells open pages of a change, and puts in the outbox what the players' channel should hear of it.
func (s *Service) announce(tx *db.Tx, before, after *dungeon.State) error {
	s.env.Publish(tx, live.Expedition(after.ID))
	if connected, err := outbox.HasWebhook(tx, after.ID); err != nil || !connected {
		return err
	}
	for _, roomID := range dungeon.LootChanged(before, after) {
		if err := s.postLoot(tx, after, roomID); err != nil {
			return err
		}
	}
	news := dungeon.Announcements(before, after)
	if dungeon.BoardChanged(before, after) {
		requests, err := store.SignUps(tx, after.ID)
		if err == nil {
			err = s.postBoard(tx, after.Expedition)
		}
		if err != nil {
			return err
		}
		news = append(news, dungeon.Answers(before, after, requests)...)
	}
	return s.post(tx, after.ID, news...)
}

func (s *Service) post(tx *db.Tx, id int64, news ...dungeon.Announcement) error {
	for _, announcement := range news {
		if err := outbox.Enqueue(tx, id, announcement, s.env.Now()); err != nil {
			return err
		}
		s.env.Publish(tx, live.Outbox)
	}
	return nil
}

// postIf keeps an announcement's message current. It makes a new one only if players could act on that.
func (s *Service) postIf(tx *db.Tx, id int64, announcement dungeon.Announcement, open bool) error {
	if !open {
		if posted, err := outbox.HasPost(tx, id, announcement); err != nil || !posted {
			return err
		}
	}
	return s.post(tx, id, announcement)
}

func (s *Service) postLoot(tx *db.Tx, state *dungeon.State, roomID int64) error {
	finds := state.FindsIn(roomID)
	announcement := dungeon.Announcement{Subject: dungeon.OfLoot, RoomID: roomID, Stands: len(finds) > 0}
	return s.postIf(tx, state.ID, announcement, slices.ContainsFunc(finds, state.OpenToWishes))
}

func (s *Service) postBoard(tx *db.Tx, e dungeon.Expedition) error {
	announcement := dungeon.Announcement{Subject: dungeon.OfBoard, Stands: e.Notice.Published}
	return s.postIf(tx, e.ID, announcement, e.Status == dungeon.Pending && !e.Binned)
}

// postMove tells those signed up for a published expedition of its new start.
func (s *Service) postMove(tx *db.Tx, id int64) error {
	entry, err := s.entry(tx, id)
	notice := entry.Notice
	if err != nil || entry.Status != dungeon.Pending || !notice.Published || notice.MovedFrom.IsZero() || len(entry.SignedUp()) == 0 {
		return err
	}
	return s.post(tx, id, dungeon.Announcement{Subject: dungeon.OfMove, RoomID: int64(notice.Edition), Stands: true})
}

// postRefusal tells a user whom the DM has turned down.
func (s *Service) postRefusal(tx *db.Tx, id int64, userID string) error {
	entry, err := s.entry(tx, id)
	request := entry.Of(userID)
	if err != nil || !request.Declined {
		return err
	}
	return s.post(tx, id, dungeon.Announcement{Subject: dungeon.OfRefusal, RoomID: request.ID, Stands: true})
}
