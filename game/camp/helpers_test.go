package camp_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"meaculpa/game"
	. "meaculpa/game/camp"
)

var dawn = time.Date(2030, 1, 1, 6, 0, 0, 0, time.UTC)

func newCamp() *Camp { return New(dawn, Tuning{FarmingFactor: DefaultFarmingFactor}) }

// veteran is a starter kit with every level open.
func veteran() *Camp {
	c := newCamp()
	for _, area := range Areas {
		c.Progress[area.Key] = Progress{Wins: [Levels]int{50, 50, 0}}
	}
	return c
}

// The starter kit's copies, by their place in Tools.
const pick, rod, sword, hoe, can = 0, 1, 2, 3, 4

// loaded gives exactly these rolls. The test fails on one that does not fit its range, and on too few or too many.
func loaded(t *testing.T, rolls ...int) Dice {
	t.Helper()
	t.Cleanup(func() {
		if len(rolls) > 0 {
			t.Errorf("the rolls %v were never drawn", rolls)
		}
	})
	return func(r Range) int {
		if len(rolls) == 0 || rolls[0] < r.Low || rolls[0] > r.High {
			t.Fatalf("asked for a roll in %v, with %v left", r, rolls)
		}
		roll := rolls[0]
		rolls = rolls[1:]
		return roll
	}
}

func run(t *testing.T, c *Camp, area AreaKey, level int, rolls ...int) Result {
	t.Helper()
	result, err := c.Run(area, level, loaded(t, rolls...))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func wait(c *Camp, d time.Duration) { c.Advance(c.Now.Add(d)) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// give buys an item with coins that come from nowhere.
func give(c *Camp, keys ...Key) {
	for _, key := range keys {
		c.Coins += key.Item().Price
		must(c.Buy(key.Item()))
	}
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

// are compares values with their text, parted by spaces.
func are(t *testing.T, what, want string, values ...any) {
	t.Helper()
	same(t, what, strings.TrimSpace(fmt.Sprintln(values...)), want)
}

// refused checks that a rule is turned down with these words, and leaves the camp as it was.
func refused(t *testing.T, c *Camp, words string, rule func() error) {
	t.Helper()
	before := c.Clone()
	if err := rule(); game.KindOf(err) == 0 || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
	same(t, "the camp after a refusal", c, before)
}

func runRefused(t *testing.T, c *Camp, area AreaKey, level int, words string) {
	t.Helper()
	refused(t, c, words, func() error { return errorOf(c.Run(area, level, loaded(t))) })
}

func errorOf[T any](_ T, err error) error { return err }
