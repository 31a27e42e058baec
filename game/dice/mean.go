package dice

import "math"

// Mean is the expected result, with any result below 0 counted as 0. It is computed, not sampled.
// For a formula that can be negative and has too many outcomes to list, it is the plain mean or 0.
func (e Expr) Mean() float64 {
	if e.root.low < 0 {
		if chances := e.chances(e.root); chances != nil {
			mean := 0.0
			for value, chance := range chances {
				mean += float64(max(value, 0)) * chance
			}
			return mean
		}
	}
	return max(e.mean(e.root), 0)
}

// mean may multiply means, since every term is thrown on its own.
func (e Expr) mean(n *node) float64 {
	switch n.op {
	case 'd':
		return e.terms[n.term].mean()
	case 0:
		return float64(n.low)
	default:
		return apply(n.op, e.mean(n.left), e.mean(n.right))
	}
}

// mean adds up, for each face, how many of the kept dice are expected to reach it.
func (t Term) mean() float64 {
	if t.Keep == t.Count {
		return float64(t.Count*(t.Sides+1)) / 2
	}
	highest := 0.0
	for face := 1; face <= t.Sides; face++ {
		reach, ways := float64(t.Sides-face+1)/float64(t.Sides), 1.0
		for n := 1; n <= t.Count; n++ {
			ways *= float64(t.Count-n+1) / float64(n)
			highest += float64(min(n, t.Keep)) * ways * math.Pow(reach, float64(n)) * math.Pow(1-reach, float64(t.Count-n))
		}
	}
	if t.KeepLowest {
		return float64(t.Keep*(t.Sides+1)) - highest
	}
	return highest
}

// maxOutcomes bounds the work of listing a formula's results.
const maxOutcomes = 50_000

// chances gives the chance of each result, or nil if there are too many.
func (e Expr) chances(n *node) map[int64]float64 {
	switch n.op {
	case 0:
		return map[int64]float64{n.low: 1}
	case 'd':
		return e.terms[n.term].chances()
	default:
		return combine(n.op, e.chances(n.left), e.chances(n.right))
	}
}

func combine(op byte, left, right map[int64]float64) map[int64]float64 {
	if left == nil || right == nil || len(left)*len(right) > maxOutcomes {
		return nil
	}
	combined := map[int64]float64{}
	for a, p := range left {
		for b, q := range right {
			combined[apply(op, a, b)] += p * q
		}
	}
	return combined
}

func (t Term) chances() map[int64]float64 {
	if t.Keep == t.Count {
		one, all := map[int64]float64{}, map[int64]float64{0: 1}
		for face := range int64(t.Sides) {
			one[face+1] = 1 / float64(t.Sides)
		}
		for range t.Count {
			all = combine('+', all, one)
		}
		return all
	}
	throws := math.Pow(float64(t.Sides), float64(t.Count))
	if throws > maxOutcomes {
		return nil
	}
	all, faces := map[int64]float64{}, make([]int64, t.Count)
	for throw := range int64(throws) {
		for i := range faces {
			faces[i], throw = throw%int64(t.Sides)+1, throw/int64(t.Sides)
		}
		kept, _ := t.split(faces)
		all[sum(kept)] += 1 / throws
	}
	return all
}
