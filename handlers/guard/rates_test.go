package guard

import (
	"math"
	"testing"
	"time"

	"meaculpa/game"
)

func TestRaisingARateRaisesTheDefaultForWrites(t *testing.T) {
	now := time.Now()
	for want, rates := range map[int]Rates{
		780: {Answers: 600},
		330: {Starts: 30, Lobby: 30, Reports: 15, Avatars: 15},
		300: {Answers: 1, Logins: 600},
		50:  {Answers: 600, Writes: 50},
		-1:  {Answers: math.MaxInt, Starts: math.MaxInt},
	} {
		a := NewAttempts(func() time.Time { return now }, rates)
		if got := admitted(t, func(int) error { return a.Write(game.User{ID: "ana"}) }); got != want {
			t.Errorf("%v: admitted %d, want %d", rates, got, want)
		}
	}
}
