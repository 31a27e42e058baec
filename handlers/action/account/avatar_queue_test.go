package account

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"

	"meaculpa/game"
)

func TestAUserHasOnePictureInLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := newAvatarQueue()
		queue.decoding.TryAcquire(1)
		upload := func(ctx context.Context, userID string) <-chan error {
			outcome := make(chan error, 1)
			go func() {
				_, err := queue.resize(ctx, userID, []byte("not a picture"))
				outcome <- err
			}()
			synctest.Wait()
			return outcome
		}
		ctx, leave := context.WithCancel(t.Context())
		first, other := upload(ctx, "ana"), upload(t.Context(), "bea")
		if err := <-upload(t.Context(), "ana"); game.KindOf(err) != game.TooMany {
			t.Errorf("a second picture: %v", err)
		}
		leave()
		if err := <-first; !errors.Is(err, context.Canceled) {
			t.Errorf("a user who left: %v", err)
		}
		queue.decoding.Release(1)
		for _, err := range []error{<-other, <-upload(t.Context(), "ana")} {
			if game.KindOf(err) != game.Invalid {
				t.Errorf("a file that had its turn: %v", err)
			}
		}
	})
}
