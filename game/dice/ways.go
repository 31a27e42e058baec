package dice

import "math"

// maxThrows keeps a count of throws exact in a float64, and within an int everywhere.
const maxThrows = 1_000_000_000

// Ways counts the throws that give each result. It gives nil if there are too many to count.
func (e Expr) Ways() map[int64]int {
	throws := 1.0
	for _, term := range e.terms {
		throws *= math.Pow(float64(term.Sides), float64(term.Count))
	}
	if throws > maxThrows {
		return nil
	}
	outcomes := e.outcomes(e.root)
	if outcomes == nil {
		return nil
	}
	ways := make(map[int64]int, len(outcomes))
	for _, o := range outcomes {
		ways[o.value] = int(math.Round(o.chance * throws))
	}
	return ways
}

// Value works the expression out from the sum of each term's kept faces, left to right.
func (e Expr) Value(sums []int64) int64 { return e.root.value(sums) }
