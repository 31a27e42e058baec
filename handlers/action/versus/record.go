package versus

import (
	"time"

	"meaculpa/db"
	store "meaculpa/db/trivia"
	"meaculpa/game/trivia"
)

// RecordDuel writes a duel into both players' history, stats, rating and achievements.
// It gives each side's change of Elo, which is 0 in a duel that is not rated. A match is recorded once.
func (s *Service) RecordDuel(tx *db.Tx, duel trivia.FinishedDuel) (changes [2]int, err error) {
	now := s.env.Now()
	records := [2]trivia.Record{duel.Record(0, now), duel.Record(1, now)}
	if duel.Rated {
		var ratings [2]int
		for side, record := range records {
			totals, err := store.Totals(tx, record.UserID, duel.Mode)
			if err != nil {
				return changes, err
			}
			ratings[side] = totals.Elo()
		}
		change := trivia.EloChange(ratings[0], ratings[1], records[0].Outcome)
		changes = [2]int{change, -change}
		records[0].EloDelta, records[1].EloDelta = &changes[0], &changes[1]
	}
	for side, record := range records {
		if _, err := s.record(tx, record, duel.Feats(side)); err != nil {
			return changes, err
		}
	}
	return changes, nil
}

// record stores a game, and unlocks the feats of any game along with those of its mode. It gives the new ones.
func (s *Service) record(tx *db.Tx, record trivia.Record, ofMode []trivia.Feat) ([]trivia.Feat, error) {
	if err := store.AddRecord(tx, record); err != nil {
		return nil, err
	}
	career, err := store.Career(tx, record.UserID)
	if err != nil {
		return nil, err
	}
	return s.unlock(tx, record.UserID, append(record.Feats(career), ofMode...), record.FinishedAt)
}

// Unlock gives a player an achievement, unless they have it.
func (s *Service) Unlock(tx *db.Tx, userID string, feat trivia.Feat) error {
	_, err := s.unlock(tx, userID, []trivia.Feat{feat}, s.env.Now())
	return err
}

func (s *Service) unlock(tx *db.Tx, userID string, feats []trivia.Feat, now time.Time) (fresh []trivia.Feat, err error) {
	for _, feat := range feats {
		added, err := store.AddAchievement(tx, userID, feat, now)
		if err != nil {
			return nil, err
		}
		if !added {
			continue
		}
		fresh = append(fresh, feat)
		for _, listener := range s.listeners {
			tx.AfterCommit(func() { listener(userID, feat.UnlockedOn(now)) })
		}
	}
	return fresh, nil
}

// OnUnlock has a listener told of each new achievement, once it is committed.
// Call it before serving. The listener must not block.
func (s *Service) OnUnlock(listener func(userID string, unlocked trivia.Achievement)) {
	s.listeners = append(s.listeners, listener)
}
