package camp

import "math/rand/v2"

// Dice draws a number from a range.
type Dice func(Range) int

// FairDice draws from a random source.
func FairDice(random *rand.Rand) Dice {
	return func(r Range) int { return r.Low + random.IntN(r.High-r.Low+1) }
}

// Range is the whole numbers from Low to High, both included.
type Range struct{ Low, High int }

var percentile = Range{1, 100}

// Chance is an outcome and how often it comes.
type Chance[T any] struct {
	Percent int
	Outcome T
}

// Odds are chances that add up to 100, read in order by one roll.
type Odds[T any] []Chance[T]

func (o Odds[T]) draw(dice Dice) T {
	roll := dice(percentile)
	for _, chance := range o[:len(o)-1] {
		if roll -= chance.Percent; roll <= 0 {
			return chance.Outcome
		}
	}
	return o[len(o)-1].Outcome
}

func divideUp[N int | int64](n, by N) N { return (n + by - 1) / by }
