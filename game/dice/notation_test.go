package dice_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"meaculpa/game"
	"meaculpa/game/dice"
	"meaculpa/internal/seeded"
)

func TestNotationRanges(t *testing.T) {
	for text, want := range map[string][2]int64{
		"2d6": {2, 12}, "1d6+10": {11, 16}, "1d20x5": {5, 100}, "d%": {1, 100}, "4d6kh3": {3, 18}, "2d6 × 100 gp": {200, 1200},
		"3d6 po": {3, 18}, "1d4−1": {0, 3}, "4D6 DL1": {3, 18}, "4d6d1": {3, 18}, "4d6pl1": {3, 18}, "2d20kl1": {1, 20},
		"(1d8+4)·2": {10, 24}, "1d6+10*5": {51, 56}, "1d4 x 1.000": {1000, 4000}, "1,000": {1000, 1000}, "1d4-1d6": {-5, 3}, "2 d 6 oro": {2, 12},
	} {
		expr, err := dice.Parse(text)
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if low, high := expr.Range(); [2]int64{low, high} != want {
			t.Errorf("%q: got %d-%d, want %v", text, low, high, want)
		}
	}
}

func TestNotationRefusals(t *testing.T) {
	for _, text := range []string{"", "0d6", "1d1", "101d6", "1d1001", "2d6kh3", "2d6kh0", "2d6dl2", "2d", "3d6 sp", "-1d6", "1d6/2", "2d6!", "(1d6", "1d6)",
		"1d6 2", "1000001", "1000000*1000000", "100d6+100d6+1d6", "1d6" + strings.Repeat("+1", 50), "99999999999999999999d6"} {
		if _, err := dice.Parse(text); game.KindOf(err) != game.Invalid {
			t.Errorf("%q: got %v, want a refusal", text, err)
		}
	}
}

func TestRollsReachBothEndsOfTheRangeAndNoFurther(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text := fmt.Sprintf("(%dd%d%s - %d) * %d", rapid.IntRange(2, 3).Draw(t, "count"), rapid.IntRange(2, 4).Draw(t, "sides"),
			rapid.SampledFrom([]string{"", "kh1", "kl2", "dl1"}).Draw(t, "suffix"), rapid.IntRange(0, 9).Draw(t, "minus"), rapid.IntRange(0, 9).Draw(t, "times"))
		expr, err := dice.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		random := rand.New(rand.NewPCG(1, 1))
		least, most := int64(1e9), int64(-1e9)
		for range 1000 {
			roll := expr.Roll(random)
			least, most = min(least, roll), max(most, roll)
		}
		if low, high := expr.Range(); least != low || most != high {
			t.Fatalf("%s rolled %d-%d, and claims %d-%d", text, least, most, low, high)
		}
	})
}

func TestPoolAddsUpLikeDice(t *testing.T) {
	pool, err := dice.NewPool([]string{"2d6", "1d8", "1d4-2", "1d6"})
	low, high := pool.Range()
	if got := fmt.Sprint(pool, " ", low, high, pool.Count(), err); got != "3d6 + 1d8 + 1d4-2 4 28 5 <nil>" {
		t.Errorf("got %s", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range []string{"2d6", "4d6kh3+2", "(1d8+4)x2 po", "d%", "1.000"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expr, err := dice.Parse(text)
		if err != nil {
			return
		}
		low, high := expr.Range()
		if roll := expr.Roll(rand.New(rand.NewPCG(1, 1))); roll < low || roll > high || low < -1e9 || high > 1e9 {
			t.Errorf("%q rolled %d in %d-%d", text, roll, low, high)
		}
	})
}

func TestMeansAreExact(t *testing.T) {
	for text, want := range map[string]float64{
		"2d6": 7, "1d20x5": 52.5, "4d6kh3": 15869.0 / 1296, "2d20kl1": 7.175, "1d6*1d4": 8.75, "1d4-3": 0.25, "1d4-1d4": 0.625, "2d4kh1-3": 7.0 / 16,
	} {
		expr, err := dice.Parse(text)
		if got := expr.Mean(); err != nil || math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: got %v, %v; want %v", text, got, err, want)
		}
	}
}
