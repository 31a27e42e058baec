package job_test

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"meaculpa/game"
	"meaculpa/handlers/action/job"
	. "meaculpa/internal/apptest"
)

// triedAt offers a job every second for an hour, and lists the seconds at which it ran.
func triedAt(backoff *job.Backoff, id string, work func() error) (seconds []int) {
	for second := range 3600 {
		backoff.Run("test", id, time.Unix(int64(second), 0), func() error {
			seconds = append(seconds, second)
			return work()
		})
	}
	return seconds
}

func TestAFailingJobIsRetriedLessAndLessOften(t *testing.T) {
	log := CaptureLog(t)
	var backoff job.Backoff
	want := []int{0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 1023, 1623, 2223, 2823, 3423}
	for id, work := range map[string]func() error{
		"error": func() error { return errors.New("bad row") },
		"panic": func() error { panic("bad row") },
	} {
		if got := triedAt(&backoff, id, work); !slices.Equal(got, want) {
			t.Errorf("%s: tried at %v", id, got)
		}
	}
	if logged := strings.Count(log(), "bad row"); logged != 2*len(want) {
		t.Errorf("logged %d times", logged)
	}
	for id, outcome := range map[string]error{"sound": nil, "full disk": game.Refuse(game.NoRoom, "")} {
		if tries := len(triedAt(&backoff, id, func() error { return outcome })); tries != 3600 {
			t.Errorf("%s: tried %d times", id, tries)
		}
	}
}
