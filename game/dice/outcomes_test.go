package dice

import (
	"fmt"
	"maps"
	"math"
	"testing"
)

// everyThrow counts the results of a formula of one term, the slow way.
func everyThrow(e Expr) (ways map[int64]int, throws int) {
	term := e.terms[0]
	ways, throws = map[int64]int{}, int(math.Pow(float64(term.Sides), float64(term.Count)))
	for throw := range throws {
		faces := make([]int64, term.Count)
		for i := range faces {
			faces[i], throw = int64(throw%term.Sides+1), throw/term.Sides
		}
		kept, _ := term.split(faces)
		ways[e.Value([]int64{sum(kept)})]++
	}
	return ways, throws
}

func TestWaysAndMeansAgreeWithEveryThrow(t *testing.T) {
	for _, dice := range []string{"1d7", "3d6", "6d3", "4d6kh3", "4d6kl2", "7d2kh4", "2d20kl1", "2d101kh1"} {
		for _, rest := range []string{"", "-8", "*0", "*3-20"} {
			expr, err := Parse(dice + rest)
			if err != nil {
				t.Fatal(err)
			}
			ways, throws := everyThrow(expr)
			mean := 0.0
			for value, count := range ways {
				mean += float64(max(value, 0)) * float64(count) / float64(throws)
			}
			if !maps.Equal(expr.Ways(), ways) || math.Abs(expr.Mean()-mean) > 1e-9 {
				t.Errorf("%s: mean %v and ways %v, want %v and %v", dice+rest, expr.Mean(), expr.Ways(), mean, ways)
			}
		}
	}
}

func TestTheHighestOfManyLargeDice(t *testing.T) {
	for _, term := range []Term{{Count: 100, Sides: 1000}, {Count: 100, Sides: 2}, {Count: 3, Sides: 151}} {
		want := 0.0
		for face := range term.Sides {
			want += 1 - math.Pow(float64(face)/float64(term.Sides), float64(term.Count))
		}
		if term.Keep = 1; math.Abs(term.mean()-want) > 1e-6 {
			t.Errorf("%+v: %v, want %v", term, term.mean(), want)
		}
	}
}

func TestTheMeanOfManyDiceThatCanFallBelowZero(t *testing.T) {
	above, _ := Parse("100d22-1140")
	below, _ := Parse("1140-100d22")
	if math.Abs(above.Mean()-below.Mean()-10) > 1e-9 || math.Abs(above.Mean()-30.63) > 0.05 { // by the normal curve
		t.Errorf("got %v and %v", above.Mean(), below.Mean())
	}
}

func BenchmarkTwentyMeans(b *testing.B) {
	for _, formula := range []string{"100d22+100d22-%d", "100d22-%d", "6d6kh3-%d", "1d223*1d223-%d", "100d1000kh1+%d"} {
		b.Run(formula, func(b *testing.B) {
			for b.Loop() {
				for row := range 20 {
					expr, _ := Parse(fmt.Sprintf(formula, 3000+row))
					expr.Mean()
				}
			}
		})
	}
}
