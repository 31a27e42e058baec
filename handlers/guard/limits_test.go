package guard

import (
	"fmt"
	"testing"
	"time"

	"meaculpa/game"
)

var aDM = game.User{ID: "dm", Whitelisted: true, Roles: []game.Role{game.DM}}

// admitted counts how many tries in a row go through, and fails unless the next one is told to wait.
func admitted(t *testing.T, try func(n int) error) int {
	t.Helper()
	for n := range 10_000 {
		if err := try(n); err != nil {
			if refusal, is := err.(*game.Error); !is || refusal.Kind != game.TooMany || refusal.RetryAfter <= 0 { //nolint:errorlint // none is wrapped
				t.Fatal(err)
			}
			return n
		}
	}
	return -1
}

func errorOf[T any](_ T, err error) error { return err }

func TestStreamsHaveALimitForEachLinkUserAndAddressAndLeaveRoomForDMs(t *testing.T) {
	player := func(n int) game.User { return game.User{ID: fmt.Sprint(n)} }
	for name, c := range map[string]struct {
		want int
		open func(s *Streams, n int) (func(), error)
	}{
		"a link":       {200, func(s *Streams, n int) (func(), error) { return s.ForLink(fmt.Sprint(n), "link") }},
		"a user":       {30, func(s *Streams, n int) (func(), error) { return s.ForUser(fmt.Sprint(n), player(0)) }},
		"an address":   {1200, func(s *Streams, n int) (func(), error) { return s.ForLink("a", fmt.Sprint(n)) }},
		"an IPv6 /64":  {1200, func(s *Streams, n int) (func(), error) { return s.ForUser(fmt.Sprintf("2001:db8::%x", n), player(n)) }},
		"its sockets":  {400, func(s *Streams, _ int) (func(), error) { return s.ForSocket("a") }},
		"all together": {2000, func(s *Streams, n int) (func(), error) { return s.ForSocket(fmt.Sprint(n)) }},
	} {
		s := &Streams{total: maxStreams}
		var open []func()
		got := admitted(t, func(n int) error {
			closed, err := c.open(s, n)
			if err == nil {
				open = append(open, closed)
			}
			return err
		})
		forDM := admitted(t, func(int) error { return errorOf(s.ForUser("a", aDM)) })
		open[0]()
		if _, err := c.open(s, 0); got != c.want || forDM != streamsPerUser || err != nil {
			t.Errorf("%s: %d admitted, want %d; then %d for a DM; after closing one, %v", name, got, c.want, forDM, err)
		}
	}
}

func TestLoginsThatSucceedAndAPlayersWritesHaveARate(t *testing.T) {
	now := time.Now()
	a := NewAttempts(func() time.Time { return now }, nil)
	right := func() (bool, error) { return true, nil }
	for range 2 {
		got := fmt.Sprint(
			admitted(t, func(int) error { return errorOf(Login(a, "home", "ana", right)) }),
			admitted(t, func(n int) error { return errorOf(Login(a, "tunnel", fmt.Sprint(n), right)) }),
			admitted(t, func(int) error { return errorOf(LoginElsewhere(a, "school", right)) }),
			admitted(t, func(int) error { return a.Write(game.User{ID: "ana"}) }),
			admitted(t, func(int) error { return a.Write(aDM) }))
		if want := "30 300 300 300 -1"; got != want {
			t.Errorf("admitted %s, want %s", got, want)
		}
		now = now.Add(time.Minute)
	}
}

func TestReturnsFromAnotherSiteThatFailCountOnlyAgainstTheAddress(t *testing.T) {
	now := time.Now()
	a := NewAttempts(func() time.Time { return now }, nil)
	cancelled := func() (bool, error) { return false, game.Refuse(game.Forbidden, "") }
	got := admitted(t, func(int) error {
		if _, err := LoginElsewhere(a, "school", cancelled); game.KindOf(err) != game.Forbidden {
			return err
		}
		return nil
	})
	if got != addressFailures.count {
		t.Errorf("admitted %d, want %d", got, addressFailures.count)
	}
}
