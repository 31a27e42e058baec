package dungeon

import (
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"meaculpa/db"
	"meaculpa/game/dungeon"
)

// maxCachedStates is more expeditions than a community plays at once.
const maxCachedStates = 128

// States caches the rows of the expeditions being played, each for as long as its revision stays the same.
// The rows that it gives are shared: clone a state before changing it.
type States struct {
	once sync.Once
	kept *lru.Cache[int64, *dungeon.State]
}

func (s *States) cache() *lru.Cache[int64, *dungeon.State] {
	s.once.Do(func() { s.kept, _ = lru.New[int64, *dungeon.State](maxCachedStates) }) // it fails only on a size of 0
	return s.kept
}

// Get gives an expedition's live rows as this transaction sees them.
func (s *States) Get(tx *db.Tx, expedition dungeon.Expedition) (*dungeon.State, error) {
	if kept, found := s.cache().Get(expedition.ID); found && kept.Revision == expedition.Revision {
		state := *kept
		state.Expedition = expedition
		return &state, nil
	}
	state, err := Load(tx, expedition)
	if err == nil {
		s.Keep(tx, state)
	}
	return state, err
}

// Keep caches a state, but only after the commit: after a rollback, its revision number is reused for other rows.
func (s *States) Keep(tx *db.Tx, state *dungeon.State) {
	tx.AfterCommit(func() { s.cache().Add(state.ID, state) })
}
