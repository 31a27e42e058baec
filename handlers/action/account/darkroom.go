package account

import (
	"context"
	"sync"
	"time"

	"meaculpa/game"
	"meaculpa/handlers/ingest"
)

// darkroom decodes one picture at a time, since a large one takes over 100 MB.
// A user may have only one in line, so nobody can pile files up ahead of the others.
type darkroom struct {
	turn   chan struct{}
	inLine sync.Map // by user id
}

func newDarkroom() *darkroom { return &darkroom{turn: make(chan struct{}, 1)} }

func (d *darkroom) redraw(ctx context.Context, userID string, file []byte) ([]byte, error) {
	if _, busy := d.inLine.LoadOrStore(userID, nil); busy {
		return nil, &game.Error{Kind: game.TooMany, Field: "file", RetryAfter: time.Second,
			Text: game.Say("Aún estamos preparando tu imagen anterior. Espera un momento.")}
	}
	defer d.inLine.Delete(userID)
	select {
	case d.turn <- struct{}{}:
		defer func() { <-d.turn }()
		return ingest.Avatar(file)
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}
