package account

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"meaculpa/game"
	"meaculpa/handlers/ingest"
)

// avatarQueue decodes one picture at a time, since a large one takes over 100 MB.
// A user may have only one waiting, so nobody can fill the queue ahead of the others.
type avatarQueue struct {
	decoding *semaphore.Weighted
	waiting  sync.Map // by user id
}

func newAvatarQueue() *avatarQueue { return &avatarQueue{decoding: semaphore.NewWeighted(1)} }

func (q *avatarQueue) resize(ctx context.Context, userID string, file []byte) ([]byte, error) {
	if _, busy := q.waiting.LoadOrStore(userID, nil); busy {
		return nil, &game.Error{Kind: game.TooMany, Field: "file", RetryAfter: time.Second,
			Text: game.Say("Aún estamos preparando tu imagen anterior. Espera un momento.")}
	}
	defer q.waiting.Delete(userID)
	if err := q.decoding.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer q.decoding.Release(1)
	return ingest.Avatar(file)
}
