package dice

import "math"

// maxOutcomes bounds the work of listing a formula's results.
const maxOutcomes = 50_000

// outcome is a result and its chance.
type outcome struct {
	value  int64
	chance float64
}

// outcomes lists each result once, or gives nil if there are too many.
func (e Expr) outcomes(n *node) []outcome {
	switch {
	case n.op == 0:
		return []outcome{{n.low, 1}}
	case n.op != 'd':
		return combine(n.op, e.outcomes(n.left), e.outcomes(n.right))
	case e.terms[n.term].Keep == e.terms[n.term].Count:
		return e.terms[n.term].outcomesOfAll()
	default:
		return e.terms[n.term].outcomesOfKept()
	}
}

func combine(op byte, left, right []outcome) []outcome {
	if left == nil || right == nil || len(left) > maxOutcomes/len(right) {
		return nil
	}
	combined := make([]outcome, 0, len(left)*len(right))
	for _, a := range left {
		for _, b := range right {
			combined = append(combined, outcome{apply(op, a.value, b.value), a.chance * b.chance})
		}
	}
	if isShift(op, left) || isShift(op, right) {
		return combined
	}
	return merged(combined)
}

// isShift reports whether an operand is one number that leaves different results different.
func isShift(op byte, operand []outcome) bool {
	return len(operand) == 1 && (op != '*' || operand[0].value != 0)
}

// merged adds up the chances of equal results.
func merged(all []outcome) (distinct []outcome) {
	places := map[int64]int{}
	for _, o := range all {
		if i, seen := places[o.value]; seen {
			distinct[i].chance += o.chance
		} else {
			places[o.value], distinct = len(distinct), append(distinct, o)
		}
	}
	return distinct
}

// outcomesOfAll adds one die at a time. Each total comes from a window of the earlier totals, as wide as the die.
func (t Term) outcomesOfAll() []outcome {
	if (t.Count-1)*(t.Sides-1)+1 > maxOutcomes/t.Sides {
		return nil
	}
	chances, next := []float64{1}, []float64{} // from the lowest total up
	for range t.Count {
		window := 0.0
		for i := range len(chances) + t.Sides - 1 {
			if i < len(chances) {
				window += chances[i]
			}
			if i >= t.Sides {
				window -= chances[i-t.Sides]
			}
			next = append(next, max(window, 0)/float64(t.Sides))
		}
		chances, next = next, chances[:0]
	}
	all := make([]outcome, len(chances))
	for i, chance := range chances {
		all[i] = outcome{int64(t.Count + i), chance}
	}
	return all
}

// outcomesOfKept goes through the throws with their faces in rising order, each weighed by the orders that it can fall in.
func (t Term) outcomesOfKept() []outcome {
	if math.Pow(float64(t.Sides), float64(t.Count)) > maxOutcomes {
		return nil
	}
	var all []outcome
	// Thrown dice have been placed, of which the last equal ones show the face last.
	var place func(thrown, last, equal int, total int64, chance float64)
	place = func(thrown, last, equal int, total int64, chance float64) {
		if thrown == t.Count {
			all = append(all, outcome{total, chance})
			return
		}
		kept := int64(0)
		if (t.KeepLowest && thrown < t.Keep) || (!t.KeepLowest && thrown >= t.Count-t.Keep) {
			kept = 1
		}
		for face := last; face <= t.Sides; face++ {
			place(thrown+1, face, equal+1, total+kept*int64(face), chance*float64(thrown+1)/float64((equal+1)*t.Sides))
			equal = 0
		}
	}
	place(0, 1, 0, 0, 1)
	return merged(all)
}
