package dice

// Mean is the expected result, with any result below 0 counted as 0. It is computed, not sampled.
// For a formula that can be negative and has too many outcomes to list, it is the plain mean or 0.
func (e Expr) Mean() float64 {
	if e.root.low < 0 {
		if outcomes := e.outcomes(e.root); outcomes != nil {
			mean := 0.0
			for _, o := range outcomes {
				mean += float64(max(o.value, 0)) * o.chance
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

func (t Term) mean() float64 {
	switch {
	case t.Keep == t.Count:
		return float64(t.Count*(t.Sides+1)) / 2
	case t.KeepLowest:
		return float64(t.Keep*(t.Sides+1)) - t.meanOfHighest()
	default:
		return t.meanOfHighest()
	}
}

// meanOfHighest adds up, for each face, how many of the highest dice are expected to reach it.
func (t Term) meanOfHighest() float64 {
	mean, misses := 0.0, make([]float64, t.Count+1)
	misses[0] = 1
	for face := 1; face <= t.Sides; face++ {
		miss := float64(face-1) / float64(t.Sides)
		for n := 1; n <= t.Count; n++ {
			misses[n] = misses[n-1] * miss
		}
		hits := 1.0 // the chance that n dice reach the face, times the ways to choose them
		for n := 1; n <= t.Count; n++ {
			hits *= (1 - miss) * float64(t.Count-n+1) / float64(n)
			mean += float64(min(n, t.Keep)) * hits * misses[t.Count-n]
		}
	}
	return mean
}
