// Package dice reads dice notation, and the rolls that people type or paste from a dice bot.
package dice

import (
	"cmp"
	"math/rand/v2"
	"slices"
)

// Term is one group of like dice, such as 4d6kh3.
type Term struct {
	Count, Sides int
	Keep         int  // how many of them count
	KeepLowest   bool // else the highest
}

// kept marks which faces count. Among equal faces the last is dropped.
func (t Term) kept(faces []int64) []bool {
	order := make([]int, len(faces))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		if t.KeepLowest {
			return cmp.Compare(faces[a], faces[b])
		}
		return cmp.Compare(faces[b], faces[a])
	})
	marks := make([]bool, len(faces))
	for _, i := range order[:min(t.Keep, len(order))] {
		marks[i] = true
	}
	return marks
}

// split divides faces into those that count and those dropped, each in the given order.
func (t Term) split(faces []int64) (kept, dropped []int64) {
	for i, counts := range t.kept(faces) {
		if counts {
			kept = append(kept, faces[i])
		} else {
			dropped = append(dropped, faces[i])
		}
	}
	return kept, dropped
}

// node is a number (op 0), a Term (op 'd'), or an operation on two nodes.
type node struct {
	op          byte
	term        int // index into Expr.terms
	left, right *node
	low, high   int64
}

// Expr is parsed dice notation.
type Expr struct {
	root  *node
	terms []Term
}

// Range gives the least and the greatest result.
func (e Expr) Range() (low, high int64) { return e.root.low, e.root.high }

// Terms lists the dice, left to right.
func (e Expr) Terms() []Term { return e.terms }

// Plain gives the expression's only term, if it is just NdS.
func (e Expr) Plain() (Term, bool) {
	if e.root.op != 'd' {
		return Term{}, false
	}
	return e.terms[0], e.terms[0].Keep == e.terms[0].Count
}

// Roll throws the dice.
func (e Expr) Roll(random *rand.Rand) int64 {
	sums := make([]int64, len(e.terms))
	for i, term := range e.terms {
		faces := make([]int64, term.Count)
		for j := range faces {
			faces[j] = 1 + random.Int64N(int64(term.Sides))
		}
		kept, _ := term.split(faces)
		sums[i] = sum(kept)
	}
	return e.root.value(sums)
}

// value works the expression out, given the sum of each term.
func (n *node) value(sums []int64) int64 {
	switch n.op {
	case 'd':
		return sums[n.term]
	case 0:
		return n.low
	default:
		return apply(n.op, n.left.value(sums), n.right.value(sums))
	}
}

func apply[N int64 | float64](op byte, a, b N) N {
	switch op {
	case '+':
		return a + b
	case '-':
		return a - b
	default:
		return a * b
	}
}

func sum(values []int64) (total int64) {
	for _, v := range values {
		total += v
	}
	return total
}
